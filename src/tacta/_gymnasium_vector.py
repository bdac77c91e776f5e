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
from tacta._adapters import GYMNASIUM_IDS
from tacta._arguments import choice, seed_of, threads_of, whole
from tacta._errors import IllegalMoveError, OptionError
from tacta._make_vec import for_row
from tacta._seat_batch import OPPONENTS, SeatBatch
from tacta._spaces import Observation

if TYPE_CHECKING:
    from tacta.gymnasium import Env


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """What `gymnasium.make_vec` makes: `num_envs` of `Env` with those arguments, stepped in C++.

    Its results are those of Gymnasium's `SyncVectorEnv`. For whatever needs single environments,
    such as `envs`, `call`, rendering or an opponent written in Python, it hands its episodes over
    to one of those, and from then on has that one's speed.
    """

    __module__ = "tacta.gymnasium"

    def __init__(self, game: str, num_envs: int = 1, *, threads: int = 1, **arguments: Any) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, _core.MAX_VECTOR_GAMES)
        threads = threads_of(threads)
        self._id = GYMNASIUM_IDS[choice("game", game, list(GYMNASIUM_IDS))]
        made = gymnasium.make(self._id, **arguments)
        self._model = model = cast("Env", made.unwrapped)
        self._arguments = {**arguments, "positions": model._starts.positions or None}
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
        else:
            self._rows = self._new_singles()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode in each row, with the seeds `seed`, `seed + 1` and so on."""
        rows = self._rows
        if not isinstance(rows, SeatBatch) or {"position", "reset_mask"} & set(options or ()):
            return self._singles().reset(seed=cast(Any, seed), options=options)
        seeds = [*map(self._seed_of, range(self.num_envs), self._spread(seed))]
        self._started = False
        for row, own in enumerate(seeds):
            if own is not None:
                rows.seed(row, own)
        self._ended = np.zeros(self.num_envs, bool)
        rows.begin(~self._ended)
        self._arguments["seed"], self._started = None, True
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
        if chosen.dtype.kind in "OU":  # Moves or notation.
            return self._singles().step(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions: expected integers, got {chosen.dtype}")
        chosen = chosen.astype(np.int64)
        refused = np.zeros(self.num_envs, bool)
        infos: dict[str, Any] = {}
        for row, error in rows.refusals(chosen, ~self._ended).items():
            if self._model._raises:
                raise IllegalMoveError(f"row {row}: {error}", error.code)
            self._model._warn_once(error)
            refused[row], infos = True, self._add_info(infos, {"illegal_action": str(error)}, row)
        self._started = False  # An interrupt would leave the rows at different steps.
        rewards, over = rows.play(chosen, ~(self._ended | refused))
        rows.begin(self._ended)
        rewards[refused] = -1
        self._ended, self._started = over | refused, True
        return rows.observe(), rewards, self._ended.copy(), np.zeros_like(over), infos

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """That method's result, or that attribute, for each row. "action_masks" keeps the speed."""
        if name == "action_masks" and self._started and isinstance(self._rows, SeatBatch):
            return tuple(self._rows.masks())
        return self._singles().call(name, *arguments, **keywords)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call(name)`."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Set an attribute of each single environment, from a list or to one value."""
        self._singles().set_attr(name, values)

    def render(self) -> tuple[Any, ...]:
        """Each row's `Env.render()`."""
        return self._singles().render() if self.render_mode else (None,) * self.num_envs

    def close_extras(self, **arguments: Any) -> None:
        """Free the games and the threads. `close` calls it."""
        if hasattr(self, "_rows"):  # Some versions also close one whose arguments were refused.
            self._rows.close()

    @property
    def envs(self) -> list[gymnasium.Env[Any, Any]]:
        """The single environments."""
        return self._singles().envs

    @property  # type: ignore[misc]
    def np_random(self) -> Any:
        """Each row's generator."""
        return self.call("np_random")

    @property
    def np_random_seed(self) -> Any:
        """The seed of each row's generator."""
        return self.call("np_random_seed")

    def __getstate__(self) -> dict[str, Any]:
        self._singles()
        return vars(self)

    def _spread(self, seed: Any) -> Sequence[Any]:
        if not isinstance(seed, Sequence | np.ndarray):
            return [for_row({"seed": seed}, row)["seed"] for row in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"seed: expected {self.num_envs} seeds, got {len(seed)}")
        return list(seed)

    def _seed_of(self, row: int, given: object) -> int | None:
        return for_row(self._arguments, row).get("seed") if given is None else seed_of(given)

    def _new_singles(self) -> SyncVectorEnv[Observation, Any]:
        rows = (for_row(self._arguments, row) for row in range(self.num_envs))
        return SyncVectorEnv([partial(gymnasium.make, self._id, **row) for row in rows])

    def _singles(self) -> SyncVectorEnv[Observation, Any]:
        batch = self._rows
        if not isinstance(batch, SeatBatch):
            return batch
        singles = self._new_singles()
        if self._started:
            singles.reset()  # Their wrappers insist on one.
            envs = (cast("Env", env.unwrapped) for env in singles.envs)
            seen: list[Any] = [batch.hand_over(row, env) for row, env in enumerate(envs)]
            singles._env_obs, singles._autoreset_envs = seen, self._ended
        self._rows = singles
        batch.close()
        return singles
