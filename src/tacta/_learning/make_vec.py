"""Adjusts `gymnasium.make_vec` for our environments, through the one thing of ours that it calls.

It refuses `wrappers` and `vector_kwargs` for an environment with a vector entry point, where it
would otherwise choose "sync". And in "sync" and "async" it gives every row the same `seed`. It
passes all these through a deep copy of the spec's `kwargs`, so that is where both are put right.
"""

from __future__ import annotations

import multiprocessing
import os
from typing import TYPE_CHECKING, Any

from gymnasium import VectorizeMode

from tacta._learning.adapters import any_seed

if TYPE_CHECKING:
    from gymnasium.envs.registration import EnvSpec


def adjust(spec: EnvSpec) -> None:
    spec.kwargs = arguments = _Arguments(spec.kwargs)
    arguments.spec = spec


def for_row(arguments: dict[str, Any], row: int) -> dict[str, Any]:
    """Each row has the next seed, as after `reset(seed=...)`."""
    if arguments.get("seed") is None:
        return {**arguments}
    return {**arguments, "seed": any_seed(arguments["seed"]) + row}


class _Arguments(dict[str, Any]):
    spec: EnvSpec

    def __init__(self, arguments: Any) -> None:
        super().__init__(arguments)
        self.asked: dict[str, Any] = {}

    def pop(self, key: str, /, *default: Any) -> Any:
        """`make_vec` pops each of its own arguments, with the caller's value as the default."""
        value = self.asked[key] = super().pop(key, *default)
        self._process, self._copies = os.getpid(), 0
        chooses = key in ("vector_kwargs", "wrappers") and not self.asked["vectorization_mode"]
        if chooses and (value or self.spec.additional_wrappers):
            self.spec.vector_entry_point = None
        return value

    def copy(self) -> dict[str, Any]:
        """`make_vec` takes a copy for each single environment, and a last one for its own spec."""
        return _Arguments(for_row(self, self._next_row() if "wrappers" in self.asked else 0))

    def _next_row(self) -> int:
        if os.getpid() != self._process:  # Worker processes are numbered.
            return int(multiprocessing.current_process().name.rpartition("-")[2])
        if self.asked["vectorization_mode"] not in (None, "sync", VectorizeMode.SYNC):
            return 0
        self._copies += 1
        return int((self._copies - 1) % max(self.asked["num_envs"], 1))
