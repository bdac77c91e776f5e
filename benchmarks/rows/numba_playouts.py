"""What a user writes in Numba: a loop that lists, plays and scores, and the example's search."""

from __future__ import annotations

import functools
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from benchmarks.rows.search import score
from tacta._cli import _timing

EXAMPLE = Path(__file__).parents[2] / "examples" / "numba_search.py"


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


def example_score(game: Callable[[], tacta.Game], games: int) -> tuple[float, str]:
    return score(game, runpy.run_path(str(EXAMPLE))["NumbaSearch"](), tacta.bots.Greedy(), games)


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
    *(
        Figure(
            f"strength.{name.lower()}.numba_example",
            f"{name}, examples/numba_search.py against Greedy",
            "%",
            functools.partial(example_score, game, games),
            slow=True,
        )
        for name, game, games in (("TACTA", tacta.Tacta, 1000), ("TACTICA", tacta.Tactica, 120))
    ),
]
