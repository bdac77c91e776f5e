"""Confidence intervals and Elo."""

from __future__ import annotations

import math

Z = 1.959964  # For 95%.


def interval(deals: float, total: float, squares: float) -> tuple[float, float]:
    """A 95% interval for a mean score, from the sum of the deals' scores and of their squares.

    The games of a deal are not independent, so the deal is the unit. As in Agresti and Coull's
    interval, about two lost and two won deals are added, so that it never shrinks to a point.
    """
    count = deals + Z**2
    mean = (total + Z**2 / 2) / count
    variance = (squares + Z**2 / 2) / count - mean**2
    margin = Z * math.sqrt(variance / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)


def elo(score: float, par: float) -> float:
    """The rating gap that explains `score`, where an equal would score `par`."""
    if score in (0, 1):
        return math.inf if score else -math.inf
    return 400 * math.log10(score / (1 - score) * (1 - par) / par)
