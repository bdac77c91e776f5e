// The methods of tacta.Game's base class that sit in no inner loop.
#include "card_sets.hpp"
#include "game/checks.hpp"
#include "game/documents/positions.hpp"
#include "game_type.hpp"
#include "move_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

using Source = Reader::Source;

// `tell(game, interrupt)` on a copy, since Python code runs meanwhile.
template <class Tell>
auto replayed(const Game game, Tell tell) {
  Interrupt interrupt(yield_to_python);
  return std::invoke(tell, game, interrupt);
}

void bind_setup(Class type) {
  type.method("_deal",
              [](py::handle self, py::handle options, const CheckedCardSet& cards, uint64_t seed) {
                const Value chosen = from_python(options, Source::kArguments, "");
                set_game(self, Game(Reader(chosen, Source::kArguments), cards.reader(), seed));
              });
  type.method("_arrange", [](py::handle self, std::string name, py::handle position,
                             py::handle cards, py::tuple builtins, uint64_t seed) {
    const Value* const own = cards.is_none() ? nullptr : &held_by<CheckedCardSet>(cards).value;
    set_game(self, game_from_position(name, from_python(position, Source::kDocument, "position"),
                                      own, builtins_in(builtins), seed));
  });
  type.method("_read_save", [](py::handle self, py::handle save) {
    Interrupt interrupt(yield_to_python);
    set_game(self, Game::load(from_python(save, Source::kDocument, "save"), interrupt));
  });
  type.method("_read_code", [](py::handle self, std::string code, py::tuple builtins) {
    Interrupt interrupt(yield_to_python);
    set_game(self, Game::from_code(code, builtins_in(builtins), interrupt));
  });
  type.method("_become", [](py::handle self, const Game& other) { set_game(self, other); });
  type.method("_become_rematch", [](py::handle self, const Game& other, uint64_t seed) {
    set_game(self, other.rematch(seed));
  });
  type.method("_become_resample", [](py::handle self, const Game& other, Seat seat, uint64_t seed) {
    set_game(self, other.resample(seat, seed));
  });
  type.method("_become_reseeded", [](py::handle self, const Game& other, uint64_t seed) {
    set_game(self, other.reseeded(seed));
  });
  type.method("_rewind_to", [](Game& game, int64_t ply) { game.rewind(ply); });
  type.method("_apply_order", [](Game& game, std::string notation) { game.play_order(notation); });
  type.method("_set_tags",
              [](py::handle self, py::handle tags) { set_game(self, tagged_copy(self, tags)); });
}

void bind_facts(Class type) {
  type.property(
      "options", [](const Game& game) -> Value { return game.position().options(); },
      "The constructor's arguments, ready for JSON, without `card_set` and `seed`.");
  type.property(
      "seed", [](const Game& game) { return game.seed(); },
      "The seed of the game's chance. It gives away every hidden card.");
  type.property(
      "observation_version", [](const Game& game) { return game.position().observation_version(); },
      "The version of the layout of observations and action features.");
  type.property(
      "observation_shape",
      [](const Game& game) { return py::tuple(py::cast(game.position().observation_shape())); },
      "The shape of every observation.");
  type.property(
      "teams", [](const Game& game) { return teams_tuple(game.position()); },
      "The seats of each team. Without teams, each seat is its own.");
  type.property(
      "_state_bytes", [](const Game& game) { return game.position().state_bytes(); }, nullptr);
  type.method("_game_name", [](const Game& game) -> Value { return game.position().name(); });
  type.method("_card_tables", [](const Game& game) -> Value { return game.position().card_set(); });
  type.method("_broken_invariant",
              [](const Game& game) -> Value { return game.position().broken_invariant(); });
  type.method("_code_path",
              [](const Game& game) { return static_cast<int>(game.position().code_path()); });
  type.method("_check_start", [](const Game& model, const Game& start, std::string name) {
    check_start(model.position(), start.position(), name);
  });
  type.method("_get_tags", [](py::handle self) { return tags_of(self); });
}

void bind_reports(Class type) {
  type.method("_outcome_fields", [](const Game& game) { return game.outcome(); });
  type.method("_list_history", [](const Game& game) { return replayed(game, &Game::history); });
  type.method("_list_choices", [](const Game& game) { return replayed(game, choices_made); });
  type.method("_list_orders", [](const Game& game) { return game.legal_orders(); });
  type.method("_find_order",
              [](const Game& game, std::string notation) { return game.find_order(notation); });
  type.method("_find_move", [](py::handle self, py::handle move) {
    const Move found = find_move(self, move);
    return move_object(self, game_of(self), found);
  });
  type.method("_view_for", [](const Game& game, Seat seat) {
    return written_in_python([&](Writer& out) { game.write_view(seat, out); });
  });
  type.method("_events_for", [](const Game& game, Seat seat, int since) {
    Interrupt interrupt(yield_to_python);
    return Game(game).events(seat, since, interrupt);
  });
  type.method("_key_for", [](const Game& game, Seat seat) {
    check_viewer(game.position(), seat);
    return game.position().information_key(seat);
  });
  type.method("_answer_query", [](const Game& game, std::string question, py::handle arguments) {
    const Value given = from_python(arguments, Source::kArguments, "");
    return game.position().query(question, Reader(given, Source::kArguments));
  });
  type.method("_write_save", [](py::handle self) {
    return replayed(tagged_copy(self, tags_of(self)), &Game::save);
  });
  type.method("_write_code", [](py::handle self, py::tuple builtins) {
    Interrupt interrupt(yield_to_python);
    return tagged_copy(self, tags_of(self)).code(builtins_in(builtins), interrupt);
  });
  type.method("_write_position", [](const Game& game, py::tuple builtins) {
    return written_position(game.position(), builtins_in(builtins));
  });
  type.method("_position_for", [](const Game& game, py::tuple builtins, Seat seat) {
    return written_position(game.position(), builtins_in(builtins), seat);
  });
}

void bind_arrays(Class type) {
  type.method("_observation_for", [](const Game& game, Seat seat) {
    const std::unique_ptr<Position> position = game.position().clone();
    check_viewer(*position, seat);
    py::array cells(cell_type(*position), position->observation_shape());
    position->observe(seat, cells.mutable_data());
    return cells;
  });
  type.method(
      "action_features",
      [](const Game& game) {
        const std::unique_ptr<Position> position = game.position().clone();
        const std::span<const Action> listed = position->listed_actions();
        const std::vector<Action> actions(listed.begin(), listed.end());
        py::array_t<float> rows(
            {static_cast<int>(actions.size()), position->action_feature_count()});
        if (!actions.empty()) position->action_features(actions, rows.mutable_data());
        return rows;
      },
      "A row of numbers for each of `legal_actions()`, saying what it would do.");
}

}  // namespace

void bind_game(py::module_& module) {
  for (const auto bind : {bind_setup, bind_facts, bind_reports, bind_arrays}) {
    bind(Class(module.attr("GameBase")));
  }
}

}  // namespace tacta::bindings
