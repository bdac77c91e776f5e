"""TACTA's legal moves as a fixed row of slots, for learners whose actions cannot change in number.

Arrays have a row for each game, and are padded as those of `VectorEnv` are.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces

from tacta._arguments import whole
from tacta._errors import IllegalMoveError, OptionError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._game import Game

# Places in the arrays that docs/tacta-observations.md describes.
_HEAD_CELLS, _SEAT_CELLS_BEFORE_DECK = 15, 32
_OWN_LOST, _RIVALS_LOST = 5, 6
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)
_LIMIT = np.finfo(np.float32).max


class Slots:
    def __init__(self, game: Game, count: int) -> None:
        if game._name != "tacta":
            raise OptionError("slots: only TACTA has them; TACTICA's actions keep their meaning")
        self.count = whole("slots", count, 1, game.num_actions)
        self._features = game.action_features().shape[1] + 1
        self._players = game.players
        self._seat_cells = _SEAT_CELLS_BEFORE_DECK + len(game.card_set.to_dict()["cards"])

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-_LIMIT, _LIMIT, (self._players, 3), np.float32),
            features=spaces.Box(-_LIMIT, _LIMIT, (self.count, self._features), np.float32),
            action_mask=spaces.Box(0, 1, (self.count,), np.int8),
        )

    def actions(self, legal: NDArray[np.integer[Any]]) -> NDArray[np.integer[Any]]:
        """The action in each slot up to the last one in use, or -1."""
        return np.take_along_axis(legal, self._places(legal), axis=1)

    def action_in(self, slot: int, legal: NDArray[np.integer[Any]]) -> int:
        """The action in a slot, among one game's legal actions."""
        if not 0 <= slot < self.count:
            raise IllegalMoveError(f"a slot is a number from 0 to {self.count - 1}", "out_of_range")
        if slot >= len(legal):
            raise IllegalMoveError(f"slot {slot} holds no move", "empty_slot")
        return int(self.actions(legal[None])[0, slot])

    def masks(self, legal: NDArray[np.integer[Any]]) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = np.arange(self.count) < (legal >= 0).sum(axis=1, keepdims=True)
        return masks

    def observe(
        self, cells: NDArray[Any], legal: NDArray[np.integer[Any]], features: NDArray[np.float32]
    ) -> dict[str, NDArray[Any]]:
        masks, places = self.masks(legal), self._places(legal)
        features = features[np.arange(len(legal))[:, None], places]
        held = masks[:, : places.shape[1]]
        gains = features[..., _RIVALS_LOST] - features[..., _OWN_LOST]
        mean = gains.sum(axis=1, keepdims=True) / np.maximum(held.sum(axis=1, keepdims=True), 1)
        # A stock network takes its inputs as they are, and learns first from the largest.
        slots = np.zeros((len(legal), self.count, self._features), np.float32)
        slots[:, : places.shape[1], :-1] = features / 64
        slots[:, : places.shape[1], -1] = np.where(held, gains - mean, 0)
        return {
            "observation": self._standing(cells),
            "features": slots,
            "action_mask": masks.view(np.int8),
        }

    def _places(self, legal: NDArray[np.integer[Any]]) -> NDArray[np.intp]:
        """Each slot's place among the legal actions, which are shuffled by a hash of them all.

        In their own order, the one in the middle beats Random nearly every time.
        """
        listed = legal >= 0
        hashes = _scrambled(legal.astype(np.uint64)) * listed
        ranks = _scrambled(hashes + hashes.sum(axis=1, keepdims=True))
        ranks[~listed] = np.iinfo(np.uint64).max
        return ranks.argsort(axis=1, kind="stable")[:, : self.count]

    def _standing(self, cells: NDArray[Any]) -> NDArray[np.float32]:
        blocks = cells[:, _HEAD_CELLS : _HEAD_CELLS + self._players * self._seat_cells]
        seats = blocks.reshape(len(cells), self._players, -1)[..., :4].astype(np.float32)
        score, exposed, unplayed, cards_left = np.moveaxis(seats, -1, 0)
        dots = score + unplayed
        lead = dots - dots.mean(axis=1, keepdims=True)
        return np.stack([lead / 8, exposed / 16, cards_left / 16], axis=-1)


def _scrambled(numbers: NDArray[np.uint64]) -> NDArray[np.uint64]:
    for _ in range(2):
        numbers = (numbers ^ numbers >> np.uint64(32)) * _GOLDEN_RATIO
    return numbers
