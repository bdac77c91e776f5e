// What lies under tacta.Match, the server and `tacta engine`.
#include <atomic>

#include "card_sets.hpp"
#include "core/values/json.hpp"
#include "game/match/dispatcher.hpp"
#include "game/match/outside.hpp"
#include "game_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

Value parsed_by_python(std::string_view text) {
  const py::object parse = py::module_::import("tacta._storage.parsing").attr("parse_json");
  try {
    return from_python(parse(text_of(text), "save"), Reader::Source::kDocument, "save");
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_ValueError)) throw;
    throw FormatError(utf8_of(py::str(error.value())));
  }
}

struct ChosenByPython {
  py::object choose;

  std::string operator()(const Game& game, std::optional<double> seconds) const {
    const py::object types = py::module_::import("tacta._games.loading").attr("GAME_TYPES");
    const py::object copy = types[text_of(game.position().name())].attr("_blank")();
    set_game(copy, game);
    return utf8_of(py::str(choose(copy, seconds)));
  }
};

// Each call works on a copy, since other Python code runs meanwhile.
class HeldMatch {
 public:
  HeldMatch(Host host, uint64_t seed) : dispatcher_(std::move(host), seed) {}
  HeldMatch(const HeldMatch& other) : dispatcher_(other.dispatcher_) {}

  Value request(const std::string& method, py::handle params) {
    const Value given = from_python(params, Reader::Source::kArguments, "");
    Dispatcher copy = dispatcher_;
    if (find_name(kSearchingRequests, method)) {  // Others end sooner than a wait for the GIL.
      WithoutGil released;
      Interrupt interrupt([&] {
        if (is_stopped_) throw MatchError("changed", "nobody waits for this any longer");
        released.interrupt().poll();
      });
      return copy.answer(method, given, interrupt);
    }
    Interrupt interrupt(yield_to_python);
    Value answer = copy.answer(method, given, interrupt);
    if (find_name(kChangingRequests, method)) dispatcher_ = std::move(copy);
    return answer;
  }

  Value reply(py::handle message) {
    const Value given = from_python(message, Reader::Source::kDocument, "request");
    Dispatcher copy = dispatcher_;
    Interrupt interrupt(yield_to_python);
    Value answer = copy.reply(given, interrupt);
    dispatcher_ = std::move(copy);
    return answer;
  }

  void copy_game_to(py::handle game) { set_game(game, dispatcher_.match().game()); }
  void stop() { is_stopped_ = true; }

 private:
  Dispatcher dispatcher_;
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace

void bind_match(py::module_& module) {
  Class type = Class::holding<HeldMatch>(module, "tacta._core.Match");
  // The built-in card sets are kept for as long as the module is.
  type.method("__init__", [](py::handle self, py::tuple builtins, uint64_t seed, double seconds,
                             std::vector<std::string> named_bots, py::handle choose) {
    Host host{builtins_in(builtins), parsed_by_python, seconds, std::move(named_bots)};
    if (!choose.is_none()) host.choose = ChosenByPython{py::reinterpret_borrow<py::object>(choose)};
    set_up(self, std::make_unique<HeldMatch>(std::move(host), seed));
  });
  type.static_method("question",
                     [](const Game& game, std::optional<double> seconds, py::tuple builtins) {
                       return py::bytes(question_about(game, seconds, builtins_in(builtins)));
                     });
  type.method("copy", [](const HeldMatch& match) {
    py::object twin = owned(PyType_GenericAlloc(Holder<HeldMatch>::type, 0));
    set_up(twin, std::make_unique<HeldMatch>(match));
    return twin;
  });
  type.method("request", [](HeldMatch& match, std::string method, py::handle params) {
    return match.request(method, params);
  });
  // A late TACTA view has thousands of numbers, and making a Python object of each only to write it
  // out would be most of what a server does.
  type.method("request_json", [](HeldMatch& match, std::string method, py::handle params) {
    return text_of(write_json(match.request(method, params)));
  });
  type.method("reply", [](HeldMatch& match, py::handle message) -> py::object {
    const Value reply = match.reply(message);
    return reply.is_null() ? py::object(py::none()) : text_of(write_json(reply));
  });
  type.static_method("unreadable", [](std::string cause) {
    return text_of(write_json(Dispatcher::unreadable(cause)));
  });
  type.method("copy_game_to", [](HeldMatch& match, py::handle game) { match.copy_game_to(game); });
  type.method("stop", [](HeldMatch& match) { match.stop(); });
}

}  // namespace tacta::bindings
