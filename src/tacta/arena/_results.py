"""A match's games, and what they say about the bots."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from tacta._extras import needs_extra
from tacta.arena._statistics import elo, interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from tacta._game import Game
    from tacta.arena._match import Match
    from tacta.arena._record import Record


@dataclass(frozen=True)
class Standing:
    """How one bot did."""

    __module__ = "tacta.arena"

    name: str
    """The bot's name, or in self-play the side's."""
    games: int
    """The games that count."""
    wins: int
    """Those that it won, and shared with no other bot."""
    draws: int
    """Those in which it shared the win, or nobody won."""
    losses: int
    """Those in which it had no share of the win."""
    errors: int
    """Those that it lost by raising or by an illegal move."""
    score: float
    """Its share of the wins, from 0 to 1."""
    score_interval: tuple[float, float]
    """The 95% interval of `score`."""
    par: float
    """What an equal bot would score."""
    elo: float
    """Its lead over the bots that it met."""
    elo_interval: tuple[float, float]
    """The 95% interval of `elo`. An end can be infinite."""


class Results:
    """What `play` and `load` return. `str()` gives a table."""

    __module__ = "tacta.arena"

    seed: int
    """The match's seed."""
    records: tuple[Record, ...]
    """The games, in the order of the schedule."""
    standings: dict[str, Standing]
    """By name, the best first. They count only the deals that were played from every seat."""

    def __init__(self, match: Match, records: Iterable[Record]) -> None:
        self._match = match
        self.seed = match.seed
        self.records = tuple(sorted(records, key=lambda record: record.number))
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        for record in self._of_whole_deals():
            self._count(record)
        standings = (tally.standing(name) for name, tally in self._tallies.items())
        self.standings = {one.name: one for one in sorted(standings, key=lambda one: -one.elo)}

    def replay(self, record: Record) -> Game:
        """The game of a record, after its last move."""
        game = self._match.game.rematch(record.seed)
        for move in record.moves:
            game.play(move)
        return game

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draws each score and its interval as the deals add up. Needs the extra `plot`."""
        if ax is None:
            with needs_extra("plot", "Results.plot"):
                from matplotlib import pyplot
            ax = pyplot.subplots(layout="constrained")[1]
        curves = []
        for name in self.standings:
            scores = 100 * self._tallies[name].deal_scores()
            deals = np.arange(1.0, len(scores) + 1)
            sums = deals, scores.cumsum() / 100, (scores**2).cumsum() / 100**2
            low, high = 100 * np.array(list(map(interval, *sums))).T
            curves += ax.plot(deals, scores.cumsum() / deals)
            ax.fill_between(deals, low, high, color=curves[-1].get_color(), alpha=0.15, lw=0)
        ax.set(xlabel="Deals", ylabel="Score (%), with its 95% interval", ylim=(-2, 102))
        ax.locator_params(axis="x", integer=True)
        ax.grid(alpha=0.3)
        # Set afterwards, as a label would lose a leading underscore and read $ as mathematics.
        labels = ax.legend(curves, ["bot"] * len(curves)).get_texts()
        for label, name in zip(labels, self.standings, strict=True):
            label.set(text=name, parse_math=False)
        return ax

    def __str__(self) -> str:
        titles = "Bot", "Games", "Won", "Drawn", "Lost", "Errors", "Score", "95%", "Elo", "95%"
        rows = [titles, *map(_row, self.standings.values())]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            for name, *cells in rows
        ]
        first_errors = {}
        for record in reversed(self.records):
            if record.error_seat is not None:
                first_errors[record.bots[record.error_seat]] = record
        for name, record in sorted(first_errors.items()):
            lines.append(f"First error of {name}, in game {record.number}: {record.error}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        scores = "".join(f", {name} {one.score:.1%}" for name, one in self.standings.items())
        return f"<Results: {len(self.records)} games{scores}>"

    def _of_whole_deals(self) -> Iterator[Record]:
        for _, group in itertools.groupby(self.records, lambda record: record.deal):
            if len(games := list(group)) == len(self._match.lineups):
                yield from games

    def _count(self, record: Record) -> None:
        sides = self._match.sides
        names = [record.bots[seats[0]] for seats in sides]
        if len(self._match.bots) == 1:  # Alone, a bot measures the seats.
            names = ["seat " + "+".join(map(str, seats)) for seats in sides]
        named = list(zip(names, sides, strict=True))
        sharing = [name for name, seats in named if seats[0] in record.winners] or names
        erred = [name for name, seats in named if record.error_seat in seats]
        for name in dict.fromkeys(names):
            tally = self._tallies[name]
            tally.shares[record.deal].append(sharing.count(name) / len(sharing))
            tally.errors += name in erred
            tally.par = names.count(name) / len(names)


class _Tally:
    def __init__(self) -> None:
        self.shares: dict[int, list[float]] = defaultdict(list)  # Of each game, by deal.
        self.errors = 0
        self.par = 0.0

    def deal_scores(self) -> np.typing.NDArray[np.float64]:
        return np.array([sum(games) / len(games) for games in self.shares.values()])

    def standing(self, name: str) -> Standing:
        shares = [share for games in self.shares.values() for share in games]
        games, wins, losses = len(shares), shares.count(1), shares.count(0)
        score, deals = sum(shares) / games, self.deal_scores()
        low, high = interval(len(deals), float(deals.sum()), float(deals @ deals))
        # A clean sweep is rated as if one game had been drawn, to keep the estimate finite.
        rated = score if 0 < score < 1 else score + (self.par - score) / games
        return Standing(
            name=name,
            games=games,
            wins=wins,
            draws=games - wins - losses,
            losses=losses,
            errors=self.errors,
            score=score,
            score_interval=(low, high),
            par=self.par,
            elo=elo(rated, self.par),
            elo_interval=(elo(low, self.par), elo(high, self.par)),
        )


def _row(one: Standing) -> tuple[str, ...]:
    return (
        one.name,
        *map(str, (one.games, one.wins, one.draws, one.losses, one.errors)),
        f"{one.score:.1%}",
        "{:.1%} to {:.1%}".format(*one.score_interval),
        f"{one.elo:+z.0f}",
        "{:+z.0f} to {:+z.0f}".format(*one.elo_interval),
    )
