"""One seat's episodes in many games at once, with the opponents moved by the core."""

from __future__ import annotations

import itertools
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.utils import seeding

from tacta._base.arguments import seed_of
from tacta._base.errors import IllegalMoveError
from tacta._learning.slots import NEXT_PAGE
from tacta._learning.vector_env import VectorEnv

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._learning.spaces import Observation
    from tacta.gymnasium import Env

# The core's name for each opponent that it can move.
OPPONENTS = {"random": "uniform", "engaged": "engaged", "greedy": "greedy"}
_WAIT, _BEGIN = -1, -2


@dataclass
class _Row:
    """The random state of the single `Env` that a row stands for."""

    generator: np.random.Generator
    seed: int
    turn: int
    """Its place in the positions."""


class SeatBatch:
    """Each row plays exactly the episodes that a copy of `model` would."""

    def __init__(self, model: Env, count: int, threads: int) -> None:
        self._model = model
        self._slots = model._encoding.slots
        self._games = VectorEnv(
            model.game.rematch(0),
            count,
            positions=model._starts.positions or None,
            threads=threads,
            max_bytes=sys.maxsize,
        )
        self._batch = self._games.batch
        self._rows: dict[int, _Row] = {}
        # For each row, the numbers of the core's SeatOrder: an action, and how its episode began.
        self._orders = np.zeros((count, 4), np.int64)
        self._passed = np.zeros(count, np.int64)  # The moves on pages of slots already turned.

    def seed(self, row: int, seed: int) -> None:
        self._rows[row] = _Row(*seeding.np_random(seed), turn=seed)

    def row(self, row: int) -> _Row:
        if row not in self._rows:
            self.seed(row, seed_of(None))
        return self._rows[row]

    def begin(self, rows: NDArray[np.bool_]) -> None:
        """Start an episode in those rows, and play each up to the seat's first decision."""
        starts = self._model._starts
        self._passed[rows] = 0
        for tries in itertools.count():
            if not rows.any():
                return
            starts.check_tries(tries, self._model.seat)
            for row in np.flatnonzero(rows).tolist():
                state = self.row(row)
                seeds = self._model._draw_seeds(state.generator)
                self._orders[row, 1:] = state.turn % max(len(starts.positions), 1), *seeds
                state.turn += 1
            self._send(np.where(rows, _BEGIN, _WAIT))
            rows = rows & self._batch.done

    def refusals(
        self, chosen: NDArray[np.int64], rows: NDArray[np.bool_]
    ) -> dict[int, IllegalMoveError]:
        """Why each illegal choice among those rows is so."""
        masks = self.masks() if self._slots else self._batch.masks
        within = chosen.clip(0, masks.shape[1] - 1)
        legal = (within == chosen) & masks[np.arange(len(chosen)), within]
        errors = {}
        for row in np.flatnonzero(rows & ~legal).tolist():
            try:
                if self._slots:
                    self._slots.check(chosen[row], masks[row])
                else:
                    self._games._check_action(row, chosen[row])
            except IllegalMoveError as error:
                errors[row] = error
        return errors

    def play(
        self, chosen: NDArray[np.int64], rows: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Play legal choices in those rows. Returns the rewards, and which games this ended."""
        numbers = np.flatnonzero(rows)
        actions = np.full(len(rows), _WAIT)
        actions[numbers] = chosen[numbers]
        if self._slots:
            held = self._slots.actions(self._games.legal_actions(), self._passed)
            actions[numbers] = held[numbers, chosen[numbers]]
            turning = actions == NEXT_PAGE
            self._passed[turning] += self._slots.count - 1
            self._passed[rows & ~turning] = 0
            actions[turning] = _WAIT
        rewards = np.where(rows, self._send(actions), 0)
        return rewards, rows & self._batch.done

    def masks(self) -> NDArray[np.bool_]:
        if self._slots:
            return self._slots.masks(self._games.legal_actions(), self._passed)
        return self._batch.masks.copy()

    def observe(self) -> Observation:
        cells = self._batch.observations
        if self._slots:
            legal, features = self._games.legal_actions(), self._games.action_features()
            return self._slots.observe(cells, legal, self._passed, features)
        return {"observation": cells.copy(), "action_mask": self.masks().view(np.int8)}

    def close(self) -> None:
        self._games.close()

    def _send(self, actions: NDArray[np.integer[Any]]) -> NDArray[np.float64]:
        self._orders[:, 0] = actions
        opponent = OPPONENTS[str(self._model._opponent)]
        return self._games._step_seat(self._model.seat, opponent, self._orders)
