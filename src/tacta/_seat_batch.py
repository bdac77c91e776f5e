"""One seat's episodes in many games at once, with the opponents moved by the core."""

from __future__ import annotations

import itertools
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.utils import seeding

from tacta import _core
from tacta._arguments import seed_of
from tacta._errors import IllegalMoveError
from tacta._vector_env import VectorEnv

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tacta._spaces import Observation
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
        self._played = np.zeros((count, 32), np.int32)
        self._lengths = np.zeros(count, np.int64)

    def seed(self, row: int, seed: int) -> None:
        self._rows[row] = _Row(*seeding.np_random(seed), turn=seed)

    def begin(self, rows: NDArray[np.bool_]) -> None:
        """Start an episode in those rows, and play each up to the seat's first decision."""
        starts = self._model._starts
        self._lengths[rows] = 0
        for tries in itertools.count():
            if not rows.any():
                return
            starts.check_tries(tries, self._model.seat)
            for row in np.flatnonzero(rows).tolist():
                if row not in self._rows:
                    self.seed(row, seed_of(None))
                state = self._rows[row]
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
                    self._slots.action_in(chosen[row], np.flatnonzero(self._batch.masks[row]))
                else:
                    _core.vector_env_check_action(self._games._handle, row, chosen[row])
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
            held = self._slots.actions(self._games.legal_actions())
            actions[numbers] = held[numbers, chosen[numbers]]
        if self._lengths.max() == self._played.shape[1]:
            self._played = np.hstack([self._played, self._played])
        self._played[numbers, self._lengths[numbers]] = actions[numbers]
        self._lengths += rows
        rewards = np.where(rows, self._send(actions), 0)
        return rewards, rows & self._batch.done

    def masks(self) -> NDArray[np.bool_]:
        if self._slots:
            return self._slots.masks(self._games.legal_actions())
        return self._batch.masks.copy()

    def observe(self) -> Observation:
        cells = self._batch.observations
        if self._slots:
            legal, features = self._games.legal_actions(), self._games.action_features()
            return self._slots.observe(cells, legal, features)
        return {"observation": cells.copy(), "action_mask": self.masks().view(np.int8)}

    def hand_over(self, row: int, env: Env) -> Observation:
        """Bring a single environment to where a row is, and return its observation."""
        state = self._rows[row]
        env._np_random, env._np_random_seed, env._turn = state.generator, state.seed, state.turn
        start, seed, opponent_seed = self._orders[row, 1:].tolist()
        bot = env._begin(env._starts.game(start, seed), opponent_seed)
        for action in self._played[row, : self._lengths[row]].tolist():
            env.game.play(action)
            env._let_others_play(bot)
        env._bot = None if env.game.is_over else bot
        return env._encoding.observe(env.game, env.seat)

    def close(self) -> None:
        self._games.close()

    def _send(self, actions: NDArray[np.integer[Any]]) -> NDArray[np.float64]:
        self._orders[:, 0] = actions
        opponent = OPPONENTS[str(self._model._opponent)]
        return _core.vector_env_step_seat(
            self._games._handle, self._model.seat, opponent, self._orders
        )
