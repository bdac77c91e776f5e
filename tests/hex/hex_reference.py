"""Hex maps from their pixel centres alone: hexes are neighbours if their centres are 1 apart."""

import heapq
import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np

from tacta.hex import Grid

LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q", "axial"]


def centre(hex, layout):
    row, column = hex
    rise = math.sqrt(3) / 2
    return {
        "odd-r": (column + (row % 2 == 1) / 2, row * rise),
        "even-r": (column + (row % 2 == 0) / 2, row * rise),
        "odd-q": (column * rise, row + (column % 2 == 1) / 2),
        "even-q": (column * rise, row + (column % 2 == 0) / 2),
        "axial": (column + row / 2, row * rise),
    }[layout]


def adjacent(hex, layout):
    near = ((hex[0] + down, hex[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1))
    gaps = ((other, math.dist(centre(hex, layout), centre(other, layout))) for other in near)
    return [other for other, gap in gaps if math.isclose(gap, 1)]


@dataclass
class Map:
    cost: np.ndarray
    layout: str
    level: np.ndarray | None = None
    climb: int = 2
    edges: dict = field(default_factory=dict)

    @classmethod
    def random(cls, rng, shape, layout, costs):
        open_ground = rng.random(shape) >= rng.choice([0, 0.1, 0.3])
        made = cls(rng.integers(*costs, shape, endpoint=True) * open_ground, layout)
        if rng.random() < 0.4:
            made.level, made.climb = rng.integers(2, size=shape), int(rng.choice([2, 7]))
        share = rng.choice([0, 0, 0.2])
        prices = [0, 1, costs[1], 2 * costs[1]]
        made.edges = {ends: int(rng.choice(prices)) for ends in made.pairs if rng.random() < share}
        return made

    @cached_property
    def hexes(self):
        return list(np.ndindex(self.cost.shape))

    @cached_property
    def pairs(self):
        inside = set(self.hexes)
        return [(a, b) for a in self.hexes for b in adjacent(a, self.layout) if b in inside]

    @cached_property
    def steps(self):
        steps = {hex: {} for hex in self.hexes}
        for here, there in self.pairs:
            price = int(self.cost[there])
            if price and self.level is not None and self.level[here] != self.level[there]:
                price = max(price, self.climb)
            if price := self.edges.get((here, there), price):
                steps[here][there] = price
        return steps

    def grid(self):
        return Grid(
            self.cost, level=self.level, climb=self.climb, layout=self.layout, edges=self.edges
        )

    def some(self, rng, share):
        return {hex for hex in self.hexes if rng.random() < share}

    def one(self, rng):
        return self.hexes[rng.integers(len(self.hexes))]

    def costs_from(self, start, blocked=(), stop=()):
        found, queue = {}, [(0, start)]
        while queue:
            cost, here = heapq.heappop(queue)
            if here in found:
                continue
            found[here] = cost
            if here == start or here not in stop:
                for there, price in self.steps[here].items():
                    if there not in blocked:
                        heapq.heappush(queue, (cost + price, there))
        return found

    def walk(self, hexes, blocked=(), stop=()):
        """What a route costs. It fails if a step is not allowed."""
        assert not set(hexes[1:]) & set(blocked)
        assert not set(hexes[1:-1]) & set(stop)
        return sum(self.steps[here][there] for here, there in pairwise(hexes))

    def table(self, hexes):
        flags = np.zeros(self.cost.shape, bool)
        for hex in hexes:
            flags[hex] = True
        return flags
