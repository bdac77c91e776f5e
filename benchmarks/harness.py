"""The two kinds of row, and how rows are found and measured."""

from __future__ import annotations

import importlib
import pkgutil
import statistics
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from benchmarks import rows as row_modules
from tacta._cli._timing import Work, interleave, ratios

Contenders: TypeAlias = Mapping[str, Work]


@dataclass(frozen=True)
class Result:
    """A measured row."""

    name: str
    title: str
    unit: str
    value: float
    peer: str | None = None
    peer_value: float | None = None
    ratio: float | None = None
    spread: tuple[float, float] | None = None
    note: str = ""
    samples: dict[str, list[float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Race:
    """A speed, as a ratio to the fastest of its peers.

    `setup` returns the works by name, ours first, or a context manager that gives them. It is
    not timed, and it imports the peers, so that one missing peer costs only its own rows.
    """

    name: str
    title: str
    unit: str
    setup: Callable[[], Contenders | AbstractContextManager[Contenders]]
    slow: bool = False

    def contenders(self) -> AbstractContextManager[Contenders]:
        made = self.setup()
        return nullcontext(made) if isinstance(made, Mapping) else made

    def measure(self, seconds: float, rounds: int) -> Result:
        with self.contenders() as works:
            rates = interleave(works, seconds * len(works), rounds)
        medians = {name: statistics.median(samples) for name, samples in rates.items()}
        ours, *peers = rates
        comparison: dict[str, Any] = {}
        if peers:
            peer = max(peers, key=medians.__getitem__)
            by_round = ratios(rates[ours], rates[peer])
            low, _, high = statistics.quantiles(by_round, method="inclusive")
            comparison = {
                "peer": peer,
                "peer_value": medians[peer],
                "ratio": statistics.median(by_round),
                "spread": (low, high),
            }
        return Result(self.name, self.title, self.unit, medians[ours], samples=rates, **comparison)


@dataclass(frozen=True)
class Figure:
    """A number that is not a speed: a size, a win rate, a latency.

    `compute` returns the number, or the number and a short note such as its confidence interval.
    """

    name: str
    title: str
    unit: str
    compute: Callable[[], float | tuple[float, str]]
    slow: bool = False

    def measure(self, seconds: float, rounds: int) -> Result:
        found = self.compute()
        value, note = found if isinstance(found, tuple) else (found, "")
        return Result(self.name, self.title, self.unit, float(value), note=note)


Row: TypeAlias = Race | Figure


def all_rows() -> list[Row]:
    """The games' rows, which are the headline, and then the other modules' by name."""
    found = (module.name for module in pkgutil.iter_modules(row_modules.__path__))
    return [
        row
        for name in dict.fromkeys(["games", *found])
        if not name.startswith("_")
        for row in importlib.import_module(f"{row_modules.__name__}.{name}").ROWS
    ]


def select(rows: Sequence[Row], patterns: Sequence[str], *, slow: bool) -> list[Row]:
    """The rows with a pattern in their name; without patterns, the quick ones unless `slow`."""
    if not patterns:
        return [row for row in rows if slow or not row.slow]
    return [row for row in rows if any(pattern.lower() in row.name for pattern in patterns)]
