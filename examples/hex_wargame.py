"""A little wargame on tacta.hex alone: a river, a road, woods, zones of control and sight.

python examples/hex_wargame.py [SEED]      prints the battle, and writes wargame.svg
"""

import random
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from tacta import hex

LAYOUT: hex.Layout = "odd-q"
MAP = """
..ff....^^..f.
.fff.....^..ff
..f...........
..............
....f.....f...
.^..ff...fff..
.^^.......f...
"""
GROUND = np.array([list(row) for row in MAP.split()])
COSTS = {".": 2, "f": 4, "^": 0}  # Plain, forest and peak. A road costs 1.
ROAD_ROW, RIVER_COLUMN, MOVE = 3, 6, 6


@dataclass
class Unit:
    side: str
    at: hex.Hex
    reach: int
    strength: int = 3


def make_grid() -> hex.Grid:
    rows, columns = GROUND.shape
    crossings = [
        ((row, RIVER_COLUMN), bank)
        for row in range(rows)
        for bank in hex.neighbours((row, RIVER_COLUMN), layout=LAYOUT)
        if bank[1] > RIVER_COLUMN and 0 <= bank[0] < rows
    ]
    road = list(pairwise((ROAD_ROW, column) for column in range(columns)))
    edges: dict[tuple[hex.Hex, hex.Hex], int] = {}
    for steps, cost in (crossings, MOVE), (road, 1):  # The road bridges the river.
        for one, other in steps:
            edges[one, other] = edges[other, one] = cost
    return hex.Grid(np.vectorize(COSTS.get)(GROUND), layout=LAYOUT, edges=edges)


def targets(grid: hex.Grid, unit: Unit, at: hex.Hex, enemies: list[Unit]) -> list[Unit]:
    seen = grid.visible(at, unit.reach, opaque=GROUND != ".")
    return [enemy for enemy in enemies if enemy.at in seen]


def advance(grid: hex.Grid, unit: Unit, units: list[Unit], enemies: list[Unit]) -> hex.Path | None:
    """To the cheapest hex from which it can strike, or else towards the nearest enemy."""
    zones = [near for enemy in enemies for near in hex.neighbours(enemy.at, layout=LAYOUT)]
    moves = grid.field(unit.at, budget=MOVE, blocked=[other.at for other in units], stop=zones)
    if strikes := [at for at in moves.hexes if targets(grid, unit, at, enemies)]:
        return moves.path(min(strikes, key=lambda at: moves.cost[at]))
    towards = grid.field([enemy.at for enemy in enemies], reverse=True)
    return moves.path(min(moves.hexes, key=lambda at: towards.cost[at]))


def main(seed: int) -> None:
    grid, dice = make_grid(), random.Random(seed)
    units = [
        Unit(side, (row, column), reach)
        for side, column in (("West", 0), ("East", 13))
        for row, reach in ((2, 1), (3, 1), (4, 3))
    ]
    while len({unit.side for unit in units}) > 1:
        unit = dice.choice(units)
        enemies = [other for other in units if other.side != unit.side]
        if (path := advance(grid, unit, units, enemies)) and path.cost:
            unit.at = path.hexes[-1]
            print(unit.side, "moves", "-".join(map(hex.to_name, path.hexes)))
            Path("wargame.svg").write_text(grid.svg(path, marked=[other.at for other in units]))
        if in_reach := targets(grid, unit, unit.at, enemies):
            target = min(in_reach, key=lambda enemy: enemy.strength)
            target.strength -= dice.randint(0, 2)
            print(unit.side, "strikes", hex.to_name(target.at))
            units = [other for other in units if other.strength > 0]
    print(units[0].side, "wins")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
