"""Spaces, observations and rendering, as PettingZoo and Gymnasium both want them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tacta._arguments import choice

if TYPE_CHECKING:
    from tacta._game import Game

Observation: TypeAlias = dict[str, NDArray[np.signedinteger[Any]]]

RENDER_MODES = ("ansi", "human", "svg")


def observation_space(game: Game) -> spaces.Space[Any]:
    cell = game.observation(0).dtype.type
    limits = np.iinfo(cell)
    return spaces.Dict(
        observation=spaces.Box(limits.min, limits.max, game.observation_shape, cell),
        action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
    )


def observe(game: Game, seat: int) -> Observation:
    """The mask is empty for a seat that is not to move: it would show the mover's cards."""
    mask = game.action_mask() if game.to_move == seat else np.zeros(game.num_actions, bool)
    return {"observation": game.observation(seat), "action_mask": mask.view(np.int8)}


def render_mode_of(mode: str | None) -> str | None:
    return None if mode is None else choice("render_mode", mode, RENDER_MODES)


def render(game: Game, mode: str | None, seat: int | None) -> str | None:
    if mode == "human":
        print(game, end="\n\n")
    elif mode == "ansi":
        return str(game)
    elif mode == "svg":
        return game.svg(seat)
    return None
