"""A loop that a user writes in Numba, which lists, plays and reads the score at every ply."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

import tacta
from benchmarks.harness import Contenders, Race, Row
from tacta._cli import _timing


@functools.cache
def compiled() -> Callable[..., tuple[int, int]]:
    import numba

    from tacta.numba import random_below

    @numba.njit
    def playouts(start: Any, count: int, rng: Any) -> tuple[int, int]:
        """Their plies, and the sum of the scores."""
        state, actions = start.copy(), np.empty(start.num_actions(), np.int32)
        plies = scores = 0
        for _ in range(count):
            state.copy_from(start)
            while not state.is_over():
                state.play(actions[random_below(state.legal_actions(actions), rng)])
                scores += state.score(0)
                plies += 1
        return plies, scores

    return playouts


def contenders(game: tacta.Game, count: int) -> Contenders:
    playouts, start, rng = compiled(), tacta.numba.State(game), np.zeros(1, np.uint64)
    return {
        "Numba": lambda: playouts(start, count, rng)[0],
        "OpenSpiel C++ rollouts": _timing.peer_playouts(),
    }


ROWS: list[Row] = [
    Race(
        "tacta.numba",
        "TACTA in Numba: legal_actions(), play() and score()",
        "plies/s",
        lambda: contenders(tacta.Tacta(seed=0), 1000),
    ),
    Race(
        "tactica.numba",
        "TACTICA in Numba: legal_actions(), play() and score()",
        "plies/s",
        lambda: contenders(tacta.Tactica(seed=0), 50),
    ),
]
