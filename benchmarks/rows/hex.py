"""`tacta.hex` from Python, on maps with costs of 1 or 2 and 15% of the hexes blocked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from benchmarks.harness import Contenders, Race, Row
from benchmarks.rows._hex_peers import Costs, solvers
from tacta._bench import Work
from tacta.hex import Grid, Hex

_CHECKED = 3


def problem(shape: tuple[int, int], count: int) -> tuple[Costs, list[tuple[Hex, Hex]]]:
    """A map, and pairs of different hexes drawn evenly from its main open region."""
    rng = np.random.default_rng(0)
    cost = (rng.integers(1, 3, shape) * (rng.random(shape) >= 0.15)).astype(np.int32)
    region = np.argwhere(Grid(cost).distances((shape[0] // 2, shape[1] // 2)) > 0)
    pairs = (rng.choice(region, 2, replace=False).tolist() for _ in range(count))
    return cost, [(tuple(start), tuple(goal)) for start, goal in pairs]


def paths(shape: tuple[int, int], count: int) -> Contenders:
    cost, pairs = problem(shape, count)
    works, answers = {}, {}
    for solver in solvers(cost):
        queries = [(solver.node(start), solver.node(goal)) for start, goal in pairs]
        answers[solver.name] = [solver.cost_of(solver.path(*ends)) for ends in queries[:_CHECKED]]
        works[solver.name] = _batch(solver.path, queries)
    _check(answers)
    return works


def distances(shape: tuple[int, int], count: int) -> Contenders:
    cost, pairs = problem(shape, count)
    works, answers = {}, {}
    for solver in solvers(cost):
        if solver.distances:
            queries = [(solver.node(start),) for start, _ in pairs]
            table = solver.table_of(solver.distances(*queries[0]))
            table[pairs[0][0]] = 0  # rustworkx leaves the start out.
            answers[solver.name] = table.tolist()
            works[solver.name] = _batch(solver.distances, queries)
    _check(answers)
    return works


def _batch(call: Callable[..., object], queries: Sequence[tuple[Any, ...]]) -> Work:
    def work() -> int:
        for query in queries:
            call(*query)
        return len(queries)

    return work


def _check(answers: dict[str, Any]) -> None:
    if different := [name for name, answer in answers.items() if answer != answers["tacta"]]:
        raise AssertionError(f"tacta's answers differ from those of {', '.join(different)}")


ROWS: list[Row] = [
    Race(
        f"hex.{call}.{shape[0]}x{shape[1]}",
        f"Hex {call}() on {shape[0]} x {shape[1]}",
        "calls/s",
        partial(setup, shape, count),
        at_least,
    )
    for call, setup, shape, count, at_least in [
        ("path", paths, (15, 13), 500, 10),
        ("distances", distances, (15, 13), 500, 10),
        ("path", paths, (256, 256), 24, 5),
        ("distances", distances, (256, 256), 4, 5),
    ]
]
