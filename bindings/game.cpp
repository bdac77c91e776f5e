// The rest of tacta.Game, as functions that take the game first.
#include <pybind11/numpy.h>

#include "game_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

using Source = Reader::Source;

// A checked card set, kept converted so that a new game need not convert it again.
struct CheckedCardSet {
  Value value;

  Reader reader() const { return Reader(value, Source::kDocument, "card set"); }
};

void bind_setup(py::module_& module) {
  module.def("check_card_set", [](py::handle data, const std::string& name) {
    const Value written = from_python(data, Source::kDocument, name);
    auto checked = std::make_unique<CheckedCardSet>(
        CheckedCardSet{check_card_set(Reader(written, Source::kDocument, name))});
    py::capsule capsule(checked.get(), "tacta.CardSet",
                        [](void* held) { delete static_cast<CheckedCardSet*>(held); });
    return py::make_tuple(capsule, to_python(checked.release()->value));
  });
  const auto cards_in = [](const py::capsule& capsule) {
    const void* held = PyCapsule_GetPointer(capsule.ptr(), "tacta.CardSet");
    if (!held) throw py::error_already_set();
    return static_cast<const CheckedCardSet*>(held)->reader();
  };
  module.def("start", [=](py::handle game, py::handle options, py::capsule cards, uint64_t seed) {
    const Value chosen = from_python(options, Source::kArguments, "");
    set_game(game, Game(Reader(chosen, Source::kArguments), cards_in(cards), seed));
  });
  module.def("arrange", [=](py::handle game, py::handle options, py::capsule cards,
                            py::handle position, uint64_t seed) {
    const Value chosen = from_python(options, Source::kDocument, "position.options");
    const Value written = from_python(position, Source::kDocument, "position");
    set_game(game, Game(Reader(chosen, Source::kDocument, "position.options"), cards_in(cards),
                        Reader(written, Source::kDocument, "position"), seed));
  });
  module.def("load", [](py::handle game, py::handle save) {
    set_game(game, Game::load(from_python(save, Source::kDocument, "save")));
  });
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
  def_fact(module, "observation_version", &Position::observation_version);
  def_fact(module, "observation_shape", [](const Position& position) {
    const std::vector<int> shape = position.observation_shape();
    return List(shape.begin(), shape.end());
  });
  def_fact(module, "teams", [](const Position& position) {
    List teams;
    for (Seat seat = 0; seat < position.players(); ++seat) teams.emplace_back(position.team(seat));
    return teams;
  });
  def_report(module, "outcome", &Game::outcome);
  def_report(module, "legal_moves", &Game::legal_moves);
  def_report(module, "history", &Game::history);
  def_report(module, "save", &Game::save);
  def_report<Seat>(module, "view", &Game::view);
  def_report<Seat, int>(module, "events", &Game::events);
  module.def("seed", [](py::handle game) { return game_of(game).seed(); });
  module.def("information_key", [](py::handle game, Seat seat) {
    game_of(game).check_viewer(seat);
    return game_of(game).position().information_key(seat);
  });
  module.def("move", [](py::handle game, py::handle move) {
    const Move found = find_move(game, move);
    return to_python(game_of(game).describe(found));
  });
  module.def("query", [](py::handle game, const std::string& question, py::handle arguments) {
    const Value given = from_python(arguments, Source::kArguments, "");
    return to_python(game_of(game).position().query(question, Reader(given, Source::kArguments)));
  });
}

void bind_arrays(py::module_& module) {
  module.def("observation", [](py::handle game, Seat seat) {
    const Game snapshot = game_of(game);
    snapshot.check_viewer(seat);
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
