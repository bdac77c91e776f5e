// The rest of tacta.Game, as functions that take the game first.
#include <pybind11/numpy.h>

#include "card_sets.hpp"
#include "core/values/json.hpp"
#include "game/checks.hpp"
#include "game/documents/positions.hpp"
#include "game_type.hpp"
#include "move_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

using Source = Reader::Source;

void bind_setup(py::module_& module) {
  module.def("check_card_set",
             [](py::handle data, const std::string& name, const py::tuple& builtins) {
               const Value written = from_python(data, Source::kDocument, name);
               auto checked = std::make_unique<CheckedCardSet>(CheckedCardSet{
                   read_card_set(Reader(written, Source::kDocument, name), builtins_in(builtins))});
               py::capsule capsule(checked.get(), "tacta.CardSet",
                                   [](void* held) { delete static_cast<CheckedCardSet*>(held); });
               return py::make_tuple(capsule, to_python(checked.release()->value));
             });
  module.def("card_set_mistakes",
             [](py::handle data, const std::string& name, const py::tuple& builtins) {
               const std::vector<std::string> messages = card_set_mistakes(
                   from_python(data, Source::kDocument, name), name, builtins_in(builtins));
               return to_python(List(messages.begin(), messages.end()));
             });
  module.def("start", [](py::handle game, py::handle options, py::capsule cards, uint64_t seed) {
    const Value chosen = from_python(options, Source::kArguments, "");
    set_game(game, Game(Reader(chosen, Source::kArguments), cards_in(cards).reader(), seed));
  });
  module.def("arrange", [](py::handle game, const std::string& name, py::handle position,
                           py::handle cards, const py::tuple& builtins, uint64_t seed) {
    set_game(game, game_from_position(name, from_python(position, Source::kDocument, "position"),
                                      cards.is_none() ? nullptr : &cards_in(cards).value,
                                      builtins_in(builtins), seed));
  });
  module.def("load", [](py::handle game, py::handle save) {
    Interrupt interrupt(yield_to_python);
    set_game(game, Game::load(from_python(save, Source::kDocument, "save"), interrupt));
  });
  module.def("from_code", [](py::handle game, const py::str& code, const py::tuple& builtins) {
    Interrupt interrupt(yield_to_python);
    set_game(game, Game::from_code(utf8_of(code), builtins_in(builtins), interrupt));
  });
  module.def("rewind", [](py::handle game, int64_t ply) { game_of(game).rewind(ply); });
  module.def("play_order", [](py::handle game, const py::str& notation) {
    const std::string text = utf8_of(notation);
    game_of(game).play_order(text);
  });
  module.def("set_tags",
             [](py::handle game, py::handle tags) { set_game(game, tagged_copy(game, tags)); });
  module.def("assign", [](py::handle game, py::handle source) { set_game(game, game_of(source)); });
  module.def("rematch", [](py::handle game, py::handle source, uint64_t seed) {
    set_game(game, game_of(source).rematch(seed));
  });
  module.def("resample", [](py::handle game, py::handle source, Seat seat, uint64_t seed) {
    set_game(game, game_of(source).resample(seat, seed));
  });
}

// Binds `tell(game, arguments...)`. Its result is a Value of its own before Python sees any of it.
template <class... Arguments, class Tell>
void def_report(py::module_& module, const char* name, Tell tell) {
  module.def(name, [tell](py::handle game, Arguments... arguments) {
    return to_python(Value(std::invoke(tell, std::as_const(game_of(game)), arguments...)));
  });
}

// Binds `(game.*tell)(arguments..., interrupt)`, on a copy, since Python code runs meanwhile.
template <class... Arguments, class Tell>
void def_replay(py::module_& module, const char* name, Tell tell) {
  def_report<Arguments...>(module, name, [tell](const Game& game, Arguments... arguments) {
    Interrupt interrupt(yield_to_python);
    return (Game(game).*tell)(arguments..., interrupt);
  });
}

template <class Tell>
void def_fact(py::module_& module, const char* name, Tell tell) {
  def_report(module, name,
             [tell](const Game& game) -> Value { return std::invoke(tell, game.position()); });
}

void bind_reports(py::module_& module) {
  def_fact(module, "name", &Position::name);
  def_fact(module, "options", &Position::options);
  def_fact(module, "card_set", &Position::card_set);
  def_fact(module, "state_bytes", &Position::state_bytes);
  def_fact(module, "position", &Position::write);
  def_fact(module, "broken_invariant", &Position::broken_invariant);
  def_fact(module, "runs_vector_code", &Position::runs_vector_code);
  def_fact(module, "observation_version", &Position::observation_version);
  def_fact(module, "observation_shape", [](const Position& position) {
    const std::vector<int> shape = position.observation_shape();
    return List(shape.begin(), shape.end());
  });
  def_report(module, "teams", [](const Game& game) { return teams_of(game.position()); });
  def_report(module, "outcome", &Game::outcome);
  def_replay(module, "history", &Game::history);
  def_report(module, "choices_made", [](const Game& game) {
    Interrupt interrupt(yield_to_python);
    return choices_made(Game(game), interrupt);
  });
  def_report(module, "legal_orders", &Game::legal_orders);
  def_report<py::str>(module, "order", [](const Game& game, const py::str& notation) {
    return Game(game).find_order(utf8_of(notation));
  });
  module.def("tags", tags_of);
  module.def("save", [](py::handle game) {
    Interrupt interrupt(yield_to_python);
    return to_python(tagged_copy(game, tags_of(game)).save(interrupt));
  });
  module.def("code", [](py::handle game, const py::tuple& builtins) {
    Interrupt interrupt(yield_to_python);
    return tagged_copy(game, tags_of(game)).code(builtins_in(builtins), interrupt);
  });
  module.def("view", [](py::handle game, Seat seat) {
    return written_in_python([&](Writer& out) { game_of(game).write_view(seat, out); });
  });
  def_replay<Seat, int>(module, "events", &Game::events);
  module.def("written_position", [](py::handle game, const py::tuple& builtins) {
    return to_python(written_position(game_of(game).position(), builtins_in(builtins)));
  });
  // A late TACTA view has thousands of numbers, and making a Python object of each only to write it
  // out would be most of what a server does.
  module.def("view_json", [](py::handle game, Seat seat) {
    return text_of(write_json(game_of(game).view(seat)));
  });
  module.def("legal_moves_json",
             [](py::handle game) { return text_of(write_json(game_of(game).legal_moves())); });
  module.def("seed", [](py::handle game) { return game_of(game).seed(); });
  module.def("information_key", [](py::handle game, Seat seat) {
    check_viewer(game_of(game).position(), seat);
    return game_of(game).position().information_key(seat);
  });
  module.def("move", [](py::handle game, py::handle move) {
    const Move found = find_move(game, move);
    return move_object(game, game_of(game), found);
  });
  module.def("query", [](py::handle game, const std::string& question, py::handle arguments) {
    const Value given = from_python(arguments, Source::kArguments, "");
    return to_python(game_of(game).position().query(question, Reader(given, Source::kArguments)));
  });
}

void bind_arrays(py::module_& module) {
  module.def("observation", [](py::handle game, Seat seat) {
    const Game snapshot = game_of(game);
    check_viewer(snapshot.position(), seat);
    const Position& position = snapshot.position();
    py::array cells(position.cell_bytes() == 1 ? py::dtype::of<int8_t>() : py::dtype::of<int16_t>(),
                    position.observation_shape());
    position.observe(seat, cells.mutable_data());
    return cells;
  });
  module.def("action_features", [](py::handle game) {
    const std::unique_ptr<Position> position = game_of(game).position().clone();
    const std::span<const Action> listed = position->listed_actions();
    const std::vector<Action> actions(listed.begin(), listed.end());
    py::array_t<float> rows({static_cast<int>(actions.size()), position->action_feature_count()});
    if (!actions.empty()) position->action_features(actions, rows.mutable_data());
    return rows;
  });
}

}  // namespace

void bind_game(py::module_& module) {
  bind_setup(module);
  bind_reports(module);
  bind_arrays(module);
}

}  // namespace tacta::bindings
