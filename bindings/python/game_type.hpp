// The Python object that holds a Game.
#pragma once

#include <pybind11/numpy.h>

#include "class.hpp"
#include "game/bots/reports.hpp"

namespace tacta::bindings {

// Throws TypeError unless `object` is an initialised game. Python code, a finaliser included, may
// play on or replace the game, so keep nothing that points into it while any can run.
Game& game_of(py::handle object);
template <>
inline Game& held_by<Game>(py::handle object) {
  return game_of(object);
}

// Puts `game` into an object of the game type.
void set_game(py::handle object, Game game);

// The game's own dictionary, which its user may change.
py::object tags_of(py::handle object);
// The game with these tags, which are checked.
Game tagged_copy(py::handle object, py::handle tags);

// The legal move that a Move object, an action or notation names.
Move find_move(py::handle game, py::handle move);
// The same, or an order, for a search to study.
void study(search::Plan& plan, py::handle game, py::handle move);

// The type of its observations.
inline py::dtype cell_type(const Position& model) {
  return model.cell_bytes() == 1 ? py::dtype::of<int8_t>() : py::dtype::of<int16_t>();
}

py::tuple teams_tuple(const Position& model);

}  // namespace tacta::bindings
