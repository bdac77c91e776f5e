"""The server under load. See benchmarks/load.py and crowd.py."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from benchmarks.harness import Figure, Row

if TYPE_CHECKING:
    from benchmarks.load import Load

GAMES = 200
PACE = 550  # Moves a second.


@functools.cache
def load(pace: int | None) -> Load:
    from benchmarks.load import measure

    return measure(GAMES, pace)


def latency() -> tuple[float, str]:
    paced = load(PACE)
    return paced.percentile_ms(
        99
    ), f"median {paced.percentile_ms(50):.1f} ms, {paced.rate:.0f} moves/s"


def lost() -> tuple[float, str]:
    runs = load(None), load(PACE)
    return sum(run.lost for run in runs), f"of {sum(len(run.waits) for run in runs):,}"


def wait(scenario: str) -> float:
    from benchmarks import crowd

    return crowd.longest_wait(getattr(crowd, scenario))


ROWS: list[Row] = [
    Figure(
        "server.moves",
        f"Server, {GAMES} games at once, unpaced",
        "moves/s",
        lambda: load(None).rate,
        slow=True,
    ),
    Figure(
        "server.latency",
        f"Server, {GAMES} games at {PACE} moves/s: 99th percentile",
        "ms",
        latency,
        slow=True,
    ),
    Figure("server.lost", "Server: acknowledged moves lost to a kill", "moves", lost, slow=True),
    Figure(
        "server.people",
        "Server, beside 40 games of bots: longest wait for an instant bot or a hint",
        "ms",
        functools.partial(wait, "beside_bots"),
        slow=True,
    ),
    Figure(
        "server.past",
        "Server, while a past of 20,000 plies is read: longest wait of another request",
        "ms",
        functools.partial(wait, "beside_long_pasts"),
        slow=True,
    ),
]
