"""The render modes of PettingZoo and Gymnasium."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

import numpy as np

from tacta._base.arguments import choice
from tacta._base.extras import needs_extra

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._games.game import Game

MODES = ("ansi", "human", "rgb_array", "svg")
FRAMES_A_SECOND = 1
_FRAME_WIDTH, _FRAME_HEIGHT = 960, 720


def mode_of(mode: str | None) -> str | None:
    return None if mode is None else choice("render_mode", mode, MODES)


def render(game: Game, mode: str | None, seat: int | None) -> str | NDArray[np.uint8] | None:
    if mode == "human":
        print(game, end="\n\n")
    elif mode == "ansi":
        return str(game)
    elif mode == "svg":
        return game.svg(seat)
    elif mode == "rgb_array":
        return _frame(game, seat)
    return None


def _frame(game: Game, seat: int | None) -> NDArray[np.uint8]:
    """The picture, fitted on black into the one size that a video needs."""
    with needs_extra("image", 'The render mode "rgb_array"'):
        from PIL import Image, ImageOps

    picture = Image.open(io.BytesIO(game.png(seat, width=_FRAME_WIDTH))).convert("RGBA")
    opaque = Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture)
    return np.array(ImageOps.pad(opaque.convert("RGB"), (_FRAME_WIDTH, _FRAME_HEIGHT)))
