"""Gymnasium's vector entry point."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.vector.utils import batch_space

from tacta import _core
from tacta._base.arguments import choice, threads_of, whole
from tacta._base.errors import IllegalMoveError, OptionError
from tacta._learning.adapters import GYMNASIUM_IDS, any_seed
from tacta._learning.make_vec import for_row
from tacta._learning.seat_batch import OPPONENTS, SeatBatch
from tacta._learning.spaces import Observation

if TYPE_CHECKING:
    from tacta.gymnasium import Env

_NEEDS_SINGLES = 'it needs single environments: give make_vec vectorization_mode="sync"'


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """What `gymnasium.make_vec` makes: `num_envs` of `Env` with those arguments, stepped in C++.

    Its results are those of Gymnasium's `SyncVectorEnv`, to which it leaves rendering, a time limit
    and an opponent that the core cannot move. Otherwise it has no single environments: for `envs`,
    `call` and the like, pass `vectorization_mode="sync"`.
    """

    __module__ = "tacta.gymnasium"

    def __init__(self, game: str, num_envs: int = 1, *, threads: int = 1, **arguments: Any) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, _core.MAX_VECTOR_GAMES)
        threads = threads_of(threads)
        name = GYMNASIUM_IDS[choice("game", game, list(GYMNASIUM_IDS))]
        made = gymnasium.make(name, **arguments)
        self._model = model = cast("Env", made.unwrapped)
        self.autoreset_mode: AutoresetMode = AutoresetMode.NEXT_STEP
        """The step after an episode's last ignores that row's action, and starts the next."""
        self.metadata = {**made.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = made.render_mode
        self.single_observation_space = made.observation_space
        self.single_action_space = made.action_space
        self.observation_space = batch_space(made.observation_space, self.num_envs)
        self.action_space = batch_space(made.action_space, self.num_envs)
        self._ended = np.zeros(self.num_envs, bool)
        self._started = False
        self._rows: SeatBatch | SyncVectorEnv[Observation, Any]
        plain = self.render_mode is None and arguments.get("max_episode_steps") in (None, -1)
        if plain and isinstance(model._opponent, str) and model._opponent in OPPONENTS:
            self._rows = SeatBatch(model, self.num_envs, threads)
            self._seed(self._rows, arguments.get("seed"))
        else:
            arguments["positions"] = model._starts.positions or None  # An iterator is used up.
            rows = (for_row(arguments, row) for row in range(self.num_envs))
            self._rows = SyncVectorEnv([partial(gymnasium.make, name, **row) for row in rows])

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode in each row, with the seeds `seed`, `seed + 1` and so on."""
        rows = self._rows
        if not isinstance(rows, SeatBatch):
            return rows.reset(seed=cast(Any, seed), options=options)
        options = options or {}
        if options.get("position") is not None:
            raise OptionError(f"position: {_NEEDS_SINGLES}, or positions=")
        chosen = np.asarray(options.get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind != "b":
            raise OptionError(f"reset_mask: expected {self.num_envs} booleans")
        if not (self._started or chosen.all()):
            raise gymnasium.error.ResetNeeded("no episodes are running: reset all rows first")
        self._seed(rows, seed, chosen)
        self._started = False
        rows.begin(chosen)
        self._ended, self._started = self._ended & ~chosen, True
        return rows.observe(), {}

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        """Play an action in each row, and the other seats' moves up to the next decision."""
        rows = self._rows
        if not isinstance(rows, SeatBatch):
            return rows.step(actions)
        if not self._started:
            raise gymnasium.error.ResetNeeded("no episodes are running: call reset() first")
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,):
            raise OptionError(f"actions: expected the shape ({self.num_envs},), got {chosen.shape}")
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions: expected integers, got {chosen.dtype}")
        chosen = chosen.astype(np.int64)
        refused = np.zeros(self.num_envs, bool)
        reasons = np.full(self.num_envs, None)
        for row, error in rows.refusals(chosen, ~self._ended).items():
            if self._model._raises:
                raise IllegalMoveError(f"row {row}: {error}", error.code)
            self._model._warn_once(error)
            refused[row], reasons[row] = True, str(error)
        infos = {"illegal_action": reasons, "_illegal_action": refused} if refused.any() else {}
        self._started = False  # An interrupt would leave the rows at different steps.
        rewards, over = rows.play(chosen, ~(self._ended | refused))
        rows.begin(self._ended)
        rewards[refused] = -1
        self._ended, self._started = over | refused, True
        return rows.observe(), rewards, self._ended.copy(), np.zeros_like(over), infos

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """That method's result, or that attribute, for each row. "action_masks" always works."""
        if name == "action_masks" and isinstance(self._rows, SeatBatch):
            return tuple(self._rows.masks())
        return self._singles(name).call(name, *arguments, **keywords)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call(name)`."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Set an attribute of each single environment, from a list or to one value."""
        self._singles(name).set_attr(name, values)

    def render(self) -> tuple[Any, ...]:
        """Each row's `Env.render()`."""
        return self._singles("render").render() if self.render_mode else (None,) * self.num_envs

    def close_extras(self, **arguments: Any) -> None:
        """Free the games and the threads. `close` calls it."""
        if hasattr(self, "_rows"):  # Some versions also close one whose arguments were refused.
            self._rows.close()

    @property
    def envs(self) -> list[gymnasium.Env[Any, Any]]:
        """The single environments."""
        return self._singles("envs").envs

    @property  # type: ignore[misc]
    def np_random(self) -> Any:
        """Each row's generator."""
        if isinstance(rows := self._rows, SeatBatch):
            return tuple(rows.row(row).generator for row in range(self.num_envs))
        return rows.np_random

    @property
    def np_random_seed(self) -> Any:
        """The seed of each row's generator."""
        if isinstance(rows := self._rows, SeatBatch):
            return tuple(rows.row(row).seed for row in range(self.num_envs))
        return rows.np_random_seed

    def _seed(self, rows: SeatBatch, seed: Any, chosen: Any = None) -> None:
        if seed is None:
            return
        if not isinstance(seed, Sequence | np.ndarray):
            seed = range(any_seed(seed), any_seed(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise OptionError(f"seed: expected {self.num_envs} seeds, got {len(seed)}")
        seeds = {row: any_seed(own) for row, own in enumerate(seed) if own is not None}
        for row, own in seeds.items():
            if chosen is None or chosen[row]:
                rows.seed(row, own)

    def _singles(self, wanted: str) -> SyncVectorEnv[Observation, Any]:
        if isinstance(self._rows, SeatBatch):
            raise AttributeError(f"{wanted}: {_NEEDS_SINGLES}")
        return self._rows
