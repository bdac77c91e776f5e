"""TACTA's legal moves as a fixed row of slots, for learners whose actions cannot change in number.

Arrays have a row for each game, and are padded as those of `VectorEnv` are.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tacta._base.arguments import choice, whole
from tacta._base.errors import IllegalMoveError, OptionError

if TYPE_CHECKING:
    from tacta._games.game import Game

SlotCount: TypeAlias = int | Literal["auto"]
Numbers: TypeAlias = NDArray[np.integer[Any]]

_EMPTY, NEXT_PAGE = -1, -2
# "auto" is these and a slot for each card of a round, since each opens about one new place.
_SPARE_SLOTS = 64
# Places in the arrays that docs/tacta-observations.md describes.
_HEAD_CELLS, _SEAT_CELLS_BEFORE_DECK, _CARD_CELLS = 15, 32, 18
_OWN_LOST, _RIVALS_LOST = 5, 6
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)
_LIMIT = np.finfo(np.float32).max


class Slots:
    """Moves that do not fit come in pages, and the last slot then turns to the next page.

    `passed` is each game's number of moves on the pages before this one.
    """

    def __init__(self, game: Game, count: SlotCount) -> None:
        if game._name != "tacta":
            raise OptionError("slots: only TACTA has them; TACTICA's actions keep their meaning")
        self._features = game.action_features().shape[1] + 1
        self._players = game.players
        self._seat_cells = _SEAT_CELLS_BEFORE_DECK + len(game.card_set.to_dict()["cards"])
        if isinstance(count, str):
            choice("slots", count, ["auto"])
            card_cells = game.observation_shape[0] - _HEAD_CELLS - self._players * self._seat_cells
            count = min(_SPARE_SLOTS + card_cells // _CARD_CELLS, game.num_actions)
        self.count = whole("slots", count, 2, game.num_actions)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-_LIMIT, _LIMIT, (self._players, 3), np.float32),
            features=spaces.Box(-_LIMIT, _LIMIT, (self.count, self._features), np.float32),
            action_mask=spaces.Box(0, 1, (self.count,), np.int8),
        )

    def actions(self, legal: Numbers, passed: Numbers) -> Numbers:
        """The action in each slot up to the last one in use, or else _EMPTY or NEXT_PAGE."""
        places = self._places(legal, passed)
        return np.where(places >= 0, np.take_along_axis(legal, places, axis=1), places)

    def check(self, slot: int, mask: NDArray[np.bool_]) -> None:
        """Refuse a slot that one game's mask rules out."""
        if not 0 <= slot < self.count:
            raise IllegalMoveError(f"a slot is a number from 0 to {self.count - 1}", "out_of_range")
        if not mask[slot]:
            raise IllegalMoveError(f"slot {slot} holds no move", "empty_slot")

    def masks(self, legal: Numbers, passed: Numbers) -> NDArray[np.bool_]:
        left = (legal >= 0).sum(axis=1) - passed
        masks: NDArray[np.bool_] = np.arange(self.count) < left[:, None]
        return masks

    def observe(
        self, cells: NDArray[Any], legal: Numbers, passed: Numbers, features: NDArray[np.float32]
    ) -> dict[str, NDArray[Any]]:
        places = self._places(legal, passed)
        held = places >= 0
        features = features[np.arange(len(legal))[:, None], places]
        features[~held] = 0
        gains = features[..., _RIVALS_LOST] - features[..., _OWN_LOST]
        mean = gains.sum(axis=1, keepdims=True) / np.maximum(held.sum(axis=1, keepdims=True), 1)
        # A stock network takes its inputs as they are, and learns first from the largest.
        slots = np.zeros((len(legal), self.count, self._features), np.float32)
        slots[:, : places.shape[1], :-1] = features / 64
        slots[:, : places.shape[1], -1] = np.where(held, gains - mean, 0)
        return {
            "observation": self._standing(cells),
            "features": slots,
            "action_mask": self.masks(legal, passed).view(np.int8),
        }

    def _places(self, legal: Numbers, passed: Numbers) -> NDArray[np.intp]:
        """Each slot's place among the legal actions, which are shuffled by a hash of them all.

        In their own order, the one in the middle beats Random nearly every time.
        """
        listed = legal >= 0
        hashes = _scrambled(legal.astype(np.uint64)) * listed
        ranks = _scrambled(hashes + hashes.sum(axis=1, keepdims=True))
        ranks[~listed] = np.iinfo(np.uint64).max
        total, width = listed.sum(axis=1), legal.shape[1]
        page = passed[:, None] + np.arange(min(self.count, width))
        places = np.take_along_axis(ranks.argsort(axis=1, kind="stable"), page % width, axis=1)
        places[page >= total[:, None]] = _EMPTY
        places[total - passed > self.count, -1:] = NEXT_PAGE
        return places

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
