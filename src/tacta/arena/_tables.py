"""Results as text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tacta._base.printable import printable

if TYPE_CHECKING:
    from tacta.arena._ratings import Rating
    from tacta.arena._record import Record
    from tacta.arena._results import Standing


def one_line(text: str) -> str:
    """Safe in a terminal, and unable to pass for another row."""
    return printable(text).replace("\n", " ").replace("\t", " ")


def standings_lines(
    standings: Mapping[str, Standing], ratings: Mapping[str, Rating], anchor: str
) -> list[str]:
    rows = [["Bot", "Games", "Won", "Drawn", "Lost", "Errors", "Score", "95%", "Elo", "95%"]]
    for name, rating in ratings.items():
        cells = _score_cells(standings[name]) if name in standings else ["-"] * 7
        bounds = "anchor" if name == anchor else "{:+z.0f} to {:+z.0f}".format(*rating.interval)
        rows.append([name, *cells, f"{rating.elo:+z.0f}", bounds])
    return _aligned(rows)


def cross_lines(scores: Mapping[str, Mapping[str, float]], names: Sequence[str]) -> list[str]:
    rows = [["Score against", *(str(number + 1) for number in range(len(names)))]]
    for number, name in enumerate(names):
        cells = (f"{scores[name][other]:.1%}" if other in scores[name] else "-" for other in names)
        rows.append([f"{number + 1} {name}", *cells])
    return _aligned(rows)


def ending_lines(endings: Mapping[str, Mapping[str, Mapping[str, int]]]) -> list[str]:
    """A column for each way that any game ended."""
    results = list(next(iter(endings.values())))
    ways = [
        (result, reason)
        for result in results
        for reason in sorted({reason for bot in endings.values() for reason in bot[result]})
    ]
    rows = [["Endings", *(result.title() for result, _ in ways)], ["", *(way[1] for way in ways)]]
    for name, bot in endings.items():
        rows.append([name, *(str(bot[result].get(reason, 0)) for result, reason in ways)])
    return _aligned(rows)


def error_lines(records: Sequence[Record]) -> list[str]:
    first = {one.bots[one.error_seat]: one for one in records[::-1] if one.error_seat is not None}
    return [
        f"First error of {name}, in game {record.number}: {record.error}"
        for name, record in sorted(first.items())
    ]


def _score_cells(one: Standing) -> list[str]:
    return [
        *map(str, (one.games, one.wins, one.draws, one.losses, one.errors)),
        f"{one.score:.1%}",
        "{:.1%} to {:.1%}".format(*one.score_interval),
    ]


def _aligned(rows: list[list[str]]) -> list[str]:
    rows = [list(map(one_line, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]
