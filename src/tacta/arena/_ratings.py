"""Ratings on one scale: a side's expected share of a win is its share of the sides' strength."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacta.arena._statistics import Z

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]

_ELO = 400 / math.log(10)  # For a unit of the logarithm of strength.
_MAX_STEPS = 200


@dataclass(frozen=True)
class Rating:
    """A bot's place on the scale that all the bots of a match share."""

    __module__ = "tacta.arena"

    name: str
    """The bot's name, or in self-play the side's."""
    elo: float
    """Its lead over the anchor."""
    interval: tuple[float, float]
    """The 95% interval of `elo`."""


def fit(
    names: list[str], anchor: str, deals: Indices, players: Indices, shares: Floats, turns: int
) -> dict[str, Rating]:
    """The ratings, best first.

    Each game has its deal, counted from 0, and for each side a place in `names` and a share of the
    win. The same bots play a deal `turns` times.
    """
    model = _Model(len(names), players, shares)
    free = np.array([name != anchor for name in names])
    best = model.maximum(np.zeros(len(names)), free)
    variances = np.zeros((len(names), len(names)))
    variances[np.ix_(free, free)] = np.linalg.inv(model.slopes(best)[1][np.ix_(free, free)])

    # The model takes games to be independent. How far each deal pulls a rating shows by what
    # factor its variance really differs. As for a score, a few wilder deals are added.
    surprises = np.zeros((deals.max() + 1, len(names)))
    np.add.at(surprises, (deals[:, None], players), shares - _chances(best[players]))
    spreads = ((surprises @ variances) ** 2).sum(axis=0)
    ratings = [Rating(anchor, 0.0, (0.0, 0.0))]
    for bot in map(int, np.flatnonzero(free)):
        variance = variances[bot, bot]
        # Where nearly all games go one way, only the few upsets tell anything.
        telling = min(deals.max(), 4 / turns / variance)
        seen = spreads[bot] / variance
        factor = (telling * seen + Z**2 * max(turns, 2 * seen)) / (telling + Z**2)
        drop = Z**2 * factor / 2
        reach = variances[bot] * math.sqrt(2 * drop / variance)
        low, high = (model.limit(best, free, bot, way * reach, drop) for way in (-1, 1))
        ratings.append(Rating(names[bot], _ELO * float(best[bot]), (_ELO * low, _ELO * high)))
    ratings.sort(key=lambda one: (-round(one.elo, 3), names.index(one.name)))
    return {rating.name: rating for rating in ratings}


class _Model:
    """The likelihood of the games, for the logarithms of the bots' strengths."""

    def __init__(self, count: int, players: Indices, shares: Floats) -> None:
        order = np.argsort(players, axis=1)
        self._count = count
        self._tables, table_of = np.unique(np.sort(players), axis=0, return_inverse=True)
        self._wins = np.zeros(self._tables.shape)
        np.add.at(self._wins, table_of.ravel(), np.take_along_axis(shares, order, axis=1))
        self._games = self._wins.sum(axis=1, keepdims=True)
        self._pairs = self._tables[:, :, None] * count + self._tables[:, None, :]
        self._soften_sweeps()

    def likelihood(self, levels: Floats) -> float:
        levels = levels[self._tables]
        return float((self._wins * (levels - np.logaddexp.reduce(levels, 1, keepdims=True))).sum())

    def slopes(self, levels: Floats) -> tuple[Floats, Floats]:
        """The likelihood's gradient, and its negated Hessian."""
        chances = _chances(levels[self._tables])
        expected = self._games * chances
        gradient = np.bincount(self._tables.ravel(), (self._wins - expected).ravel(), self._count)
        links = self._by_pair(expected[:, :, None] * chances[:, None, :])
        np.fill_diagonal(links, 0)
        return gradient.astype(np.float64), np.diag(links.sum(axis=1)) - links

    def maximum(self, levels: Floats, free: NDArray[np.bool_]) -> Floats:
        """Newton's method on the `free` levels, with steps short enough never to overshoot far."""
        levels = levels.copy()
        for _ in range(_MAX_STEPS if free.any() else 0):
            gradient, curvature = self.slopes(levels)
            step = np.zeros(self._count)
            step[free] = np.linalg.solve(curvature[np.ix_(free, free)], gradient[free])
            if (length := np.ptp(step)) < 1e-7:
                break
            levels += step * math.log1p(length) / length
        return levels

    def limit(
        self, best: Floats, free: NDArray[np.bool_], bot: int, guess: Floats, drop: float
    ) -> float:
        """The level of `bot`, the way of `guess`, where the best likelihood is lower by `drop`."""
        others = free & (np.arange(self._count) != bot)
        goal, levels = self.likelihood(best) - drop, best + guess
        for _ in range(_MAX_STEPS):
            levels = self.maximum(levels, others)
            step = (goal - self.likelihood(levels)) / self.slopes(levels)[0][bot]
            levels[bot] += np.clip(step, -2, 2)
            if abs(step) < 1e-5:
                break
        return float(levels[bot])

    def _soften_sweeps(self) -> None:
        """Where some bots never took anything from the rest, about one game a bot is a draw."""
        won = np.broadcast_to(self._wins[:, :, None], self._pairs.shape)
        reaches = (self._by_pair(won) + np.eye(self._count)) > 0
        for bot in range(self._count):
            reaches |= reaches[:, [bot]] & reaches[[bot]]
        swept = ~reaches.ravel()[self._pairs].all(axis=(1, 2))
        if swept.any():
            most = max((self._tables[swept] == bot).any(axis=1).sum() for bot in range(self._count))
            draw = 1 / self._tables.shape[1]
            self._wins[swept] += (draw - self._wins[swept] / self._games[swept]) / most

    def _by_pair(self, amounts: Floats) -> Floats:
        sums = np.bincount(self._pairs.ravel(), amounts.ravel(), self._count**2)
        return sums.astype(np.float64).reshape(self._count, self._count)


def _chances(levels: Floats) -> Floats:
    chances: Floats = np.exp(levels - np.logaddexp.reduce(levels, axis=1, keepdims=True))
    return chances
