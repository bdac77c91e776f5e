"""Whether time and memory grow in proportion, at ten times the games."""

from __future__ import annotations

import multiprocessing
import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.harness import Contenders, Figure, Race, Row
from benchmarks.rows import batch_search, batches
from tacta._cli._timing import Work


def steps(name: str, games: int) -> Work:
    return batches.batched(name, choices=True, games=games)


def contenders(make: Callable[[int], Work], games: int) -> Contenders:
    return {"ten times": make(10 * games), f"{games:,} games": make(games)}


def kilobytes_a_game(make: Callable[[int], Work], games: int) -> float:
    make(2)()  # What any process needs is not the games'.
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    make(games)()
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / games


def memory(make: Callable[[int], Work], games: int) -> tuple[float, str]:
    """The peak of a fresh process, for each size."""
    fresh = multiprocessing.get_context("forkserver")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool:
        few, many = pool.map(partial(kilobytes_a_game, make), (games, 10 * games))
    return many, f"{few:.0f} kB at {games:,} games"


def rows_of(
    name: str, title: str, unit: str, make: Callable[[int], Work], games: int
) -> tuple[Row, Row]:
    title = f"{title}, {10 * games:,} games"
    return (
        Race(f"{name}.time", title, unit, partial(contenders, make, games), slow=True),
        Figure(f"{name}.memory", f"{title}: each", "kB", partial(memory, make, games), slow=True),
    )


ROWS: list[Row] = [
    row
    for name in ("tacta", "tactica")
    for path, title, unit, make, games in (
        ("steps", "VectorEnv with choices()", "steps/s", steps, batches.GAMES),
        ("search", "BatchSearch", "simulations/s", batch_search.batch_search, batch_search.GAMES),
    )
    for row in rows_of(
        f"scaling.{name}.{path}", f"{name.upper()} {title}", unit, partial(make, name), games
    )
]
