"""`tacta.hex` from Python, on maps with costs of 1 or 2 and 15% of the hexes blocked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.harness import Contenders, Race, Row
from benchmarks.rows._hex_peers import Costs, solvers
from tacta._cli._timing import Work
from tacta.hex import Grid, Hex, ring

_CHECKED = 3
_LARGE = (512, 512)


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


def crowded(form: Callable[[list[Hex]], Any]) -> Contenders:
    """A move's reach among 50 units and 50 hexes of their zones, all within 12 steps."""
    cost, pairs = problem(_LARGE, 200)
    grid, rng, queries = Grid(cost), np.random.default_rng(1), []
    for start, _ in pairs:
        near = [hex for radius in range(1, 13) for hex in ring(start, radius) if hex in grid]
        chosen = [near[index] for index in rng.permutation(len(near))[:100]]
        queries.append((start, form(chosen[:50]), form(chosen[50:])))
    return {
        "tacta": _batch(lambda at, b, s: grid.reachable(at, 6, blocked=b, stop=s), queries),
        "a plain query": _batch(lambda at, _, __: grid.reachable(at, 6), queries),
    }


def _as_table(hexes: list[Hex]) -> NDArray[np.bool_]:
    table = np.zeros(_LARGE, bool)
    table[*zip(*hexes, strict=True)] = True
    return table


def many_sources() -> Contenders:
    cost, pairs = problem(_LARGE, 80)
    grid, starts = Grid(cost), [start for start, _ in pairs]
    return {
        name: _batch(
            lambda some: grid.field(some).cost, [(starts[n::4][:count],) for n in range(4)]
        )
        for name, count in (("tacta", 20), ("one source", 1))
    }


def sight() -> Contenders:
    from hexutil import Hex as Doubled

    def doubled(hex: Hex) -> Any:
        return Doubled(2 * hex[1] + hex[0] % 2, hex[0])

    cost, pairs = problem((64, 64), 100)
    grid, opaque = Grid(cost), cost == 0
    clear = {doubled(hex) for hex in np.argwhere(cost).tolist()}.__contains__
    return {
        "tacta": _batch(
            lambda at: grid.visible(at, 10, opaque=opaque), [pair[:1] for pair in pairs]
        ),
        "hexutil": _batch(
            lambda at: at.field_of_view(clear, 10), [(doubled(at),) for at, _ in pairs]
        ),
    }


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
    )
    for call, setup, shape, count in [
        ("path", paths, (15, 13), 500),
        ("distances", distances, (15, 13), 500),
        ("path", paths, (256, 256), 24),
        ("distances", distances, (256, 256), 4),
    ]
]
ROWS += [
    *(
        Race(
            f"hex.crowded.{name}",
            f"Hex reachable(), with 100 obstacles as {name}",
            "calls/s",
            partial(crowded, form),
        )
        for name, form in (("lists", list), ("arrays", _as_table))
    ),
    Race("hex.sources", "Hex field() of 20 sources on 512 x 512", "calls/s", many_sources),
    Race("hex.visible", "Hex visible(), radius 10", "calls/s", sight),
]
