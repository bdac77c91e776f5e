"""Every way found to ask SciPy, rustworkx and tcod for hex paths.

Each graph is built once, and each solver takes and gives hexes in its own numbering, so no peer
is timed on set-up or on conversion. `cost_of` and `table_of` read its answers for the check.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tacta.hex import Grid, Hex, neighbours

Costs = NDArray[np.int32]


@dataclass(frozen=True)
class Solver:
    name: str
    node: Callable[[Hex], Any]
    path: Callable[[Any, Any], Any]
    cost_of: Callable[[Any], int]
    distances: Callable[[Any], Any] | None = None
    table_of: Callable[[Any], NDArray[Any]] = np.asarray


def solvers(cost: Costs) -> list[Solver]:
    grid = Grid(cost)
    ours = Solver("tacta", tuple, grid.path, lambda path: path.cost, grid.distances)
    edges = [
        (here[0] * cost.shape[1] + here[1], there[0] * cost.shape[1] + there[1], float(cost[there]))
        for here in map(tuple, np.argwhere(cost).tolist())
        for there in neighbours(here)
        if there in grid and cost[there]
    ]
    return [ours, *_scipy(cost, edges), *_rustworkx(cost, edges), *_tcod(cost)]


def _numbering(cost: Costs) -> tuple[Callable[[Hex], int], Callable[[Any], int]]:
    """A hex's node in a graph, and the cost of a list of nodes."""
    return (
        lambda hex: hex[0] * cost.shape[1] + hex[1],
        lambda nodes: int(cost.flat[list(nodes)[1:]].sum()),
    )


def _scipy(cost: Costs, edges: list[tuple[int, int, float]]) -> list[Solver]:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    sources, targets, weights = zip(*edges, strict=True)
    ends = np.array([sources, targets], np.int32)
    graph = csr_array((weights, tuple(ends)), shape=(cost.size, cost.size))
    node, cost_of = _numbering(cost)

    def solver(name: str, min_only: bool) -> Solver:
        def path(start: int, goal: int) -> list[int]:
            before = dijkstra(graph, indices=start, return_predecessors=True, min_only=min_only)[1]
            nodes = [goal]
            while nodes[-1] != start:
                nodes.append(before.item(nodes[-1]))
            return nodes[::-1]

        return Solver(
            name,
            node,
            path,
            cost_of,
            lambda start: dijkstra(graph, indices=start, min_only=min_only),
            lambda found: np.where(np.isinf(found), -1, found).reshape(cost.shape),
        )

    return [solver("SciPy dijkstra", False), solver("SciPy dijkstra, min_only", True)]


def _rustworkx(cost: Costs, edges: list[tuple[int, int, float]]) -> list[Solver]:
    import rustworkx as rx

    graph: Any = rx.PyDiGraph()
    graph.add_nodes_from(range(cost.size))
    graph.add_edges_from(edges)
    node, cost_of = _numbering(cost)
    rows, columns = np.indices(cost.shape).reshape(2, -1)
    row_of, slant_of = rows.tolist(), (columns - rows // 2).tolist()

    def astar(start: int, goal: int) -> Any:
        row, slant = row_of[goal], slant_of[goal]

        def estimate(at: int) -> Any:
            down, across = row_of[at] - row, slant_of[at] - slant
            return (abs(down) + abs(across) + abs(down + across)) / 2

        return rx.digraph_astar_shortest_path(graph, start, goal.__eq__, float, estimate)

    def table_of(lengths: Any) -> NDArray[Any]:
        table = np.full(cost.shape, -1)
        table.flat[list(lengths.keys())] = list(lengths.values())
        return table

    return [
        Solver(
            "rustworkx Dijkstra",
            node,
            lambda start, goal: rx.digraph_dijkstra_shortest_paths(graph, start, goal, float)[goal],
            cost_of,
            lambda start: rx.digraph_dijkstra_shortest_path_lengths(graph, start, float),
            table_of,
        ),
        Solver("rustworkx A*", node, astar, cost_of),
    ]


def _tcod(cost: Costs) -> list[Solver]:
    """On a sheared copy of the map, where the six neighbours are six of a square's eight."""
    import tcod.path

    rows, columns = np.mgrid[: cost.shape[0], : cost.shape[1]]
    slants = columns - rows // 2 + len(cost) // 2
    sheared = np.zeros((len(cost), slants.max() + 1), np.int8)
    sheared[rows, slants] = cost
    sides = np.array([[0, 1, 1], [1, 0, 1], [1, 1, 0]], np.intc)
    unreached = tcod.path.maxarray(sheared.shape)
    graph = tcod.path.CustomGraph(sheared.shape)
    graph.add_edges(edge_map=sides, cost=sheared)
    graph.set_heuristic(cardinal=1, diagonal=1)
    finder = tcod.path.Pathfinder(graph)

    def node(hex: Hex) -> Hex:
        return hex[0], int(slants[hex])

    def cost_of(cells: NDArray[Any]) -> int:
        return int(sheared[tuple(cells[1:].T)].sum())

    def table_of(found: NDArray[Any]) -> Any:
        return np.where(found == unreached, -1, found)[rows, slants]

    def rooted(start: Hex) -> Any:
        finder.clear()
        finder.add_root(start)
        return finder

    def resolve(start: Hex) -> Any:
        rooted(start).resolve()
        return finder.distance

    def flood(start: Hex) -> Any:
        found = unreached.copy()
        found[start] = 0
        return tcod.path.dijkstra2d(found, sheared, edge_map=sides, out=found)

    def astar(start: Hex, goal: Hex) -> Any:
        return rooted(start).path_to(goal)

    def descend(start: Hex, goal: Hex) -> Any:
        return tcod.path.hillclimb2d(flood(start), goal, edge_map=sides)[::-1]

    return [
        Solver("tcod Pathfinder", node, astar, cost_of, resolve, table_of),
        Solver("tcod dijkstra2d", node, descend, cost_of, flood, table_of),
    ]
