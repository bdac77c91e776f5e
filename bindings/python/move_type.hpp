// The base class of tacta.Move. A move that is listed holds only its action and where the game
// stood, and is described when Python first asks.
#pragma once

#include <optional>
#include <span>

#include "game/game.hpp"
#include "support.hpp"

namespace tacta::bindings {

// Legal moves of `game`, as a list of the class that `owner`, a tacta.Game, has for its moves.
py::list move_objects(py::handle owner, const Game& game, std::span<const Action> actions);
py::object move_object(py::handle owner, const Game& game, Move move);

// The action of a move object that was made where `game` now stands.
std::optional<Action> action_if_current(PyObject* object, const Game& game);

void bind_move_type(py::module_& module);

}  // namespace tacta::bindings
