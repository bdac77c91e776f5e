"""Spaces, observations and actions, as PettingZoo and Gymnasium both want them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tacta._base.arguments import integer
from tacta._learning.slots import NEXT_PAGE, SlotCount, Slots

if TYPE_CHECKING:
    from tacta._games.game import Game

Observation: TypeAlias = dict[str, NDArray[Any]]


class Encoding:
    """What an agent sees and sends: the game's own arrays and actions, or slots."""

    passed = 0
    """The moves on the pages of slots that the mover has turned."""

    def __init__(self, game: Game, slots: SlotCount | None) -> None:
        self.slots = None if slots is None else Slots(game, slots)
        self._model = game

    def observation_space(self) -> spaces.Space[Any]:
        if self.slots:
            return self.slots.observation_space()
        cell = self._model.observation(0).dtype.type
        limits = np.iinfo(cell)
        return spaces.Dict(
            observation=spaces.Box(limits.min, limits.max, self._model.observation_shape, cell),
            action_mask=spaces.Box(0, 1, (self._model.num_actions,), np.int8),
        )

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self.slots.count if self.slots else self._model.num_actions)

    def observe(self, game: Game, seat: int) -> Observation:
        """A seat that is not to move is shown no moves: they would show the mover's cards."""
        cells, moves = game.observation(seat), game.to_move == seat
        if self.slots:
            shown = np.s_[None, : None if moves else 0]
            legal, features = game.legal_actions()[shown], game.action_features()[shown]
            rows = self.slots.observe(cells[None], legal, np.array([self.passed]), features)
            return {key: row[0] for key, row in rows.items()}
        mask = game.action_mask() if moves else np.zeros(game.num_actions, bool)
        return {"observation": cells, "action_mask": mask.view(np.int8)}

    def mask(self, game: Game) -> NDArray[np.bool_]:
        if self.slots:
            return np.arange(self.slots.count) < len(game.legal_actions()) - self.passed
        return game.action_mask()

    def play(self, game: Game, action: SupportsIndex) -> None:
        if self.slots:
            slot = integer("action", action)
            self.slots.check(slot, self.mask(game))
            (held,) = self.slots.actions(game.legal_actions()[None], np.array([self.passed]))
            action = held[slot]
            if action == NEXT_PAGE:
                self.passed += self.slots.count - 1
                return
        game.play(action)
        self.passed = 0
