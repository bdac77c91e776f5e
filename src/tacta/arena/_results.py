"""A match's games, and what they say about the bots."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from tacta._base.errors import OptionError
from tacta._base.extras import needs_extra
from tacta._base.printable import printable
from tacta.arena._ratings import Rating, fit
from tacta.arena._sprt import Judge, Verdict
from tacta.arena._statistics import elo, interval
from tacta.arena._tables import cross_lines, ending_lines, error_lines, one_line, standings_lines

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from tacta._games.game import Game
    from tacta.arena._match import MatchPlan
    from tacta.arena._record import Record

_RESULTS = ("won", "drawn", "lost")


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
    """Those that it lost by raising, by an illegal move or on time."""
    score: float
    """Its share of the wins, from 0 to 1."""
    score_interval: tuple[float, float]
    """The 95% interval of `score`."""
    par: float
    """What an equal bot would score."""
    elo: float
    """Its lead over the bots that it met. `Results.ratings` has all bots on one scale."""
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
    verdict: Verdict | None = None
    """What the sequential test found of the first bot: "better", "not_better" or None."""

    def __init__(self, match: MatchPlan, records: Iterable[Record]) -> None:
        self._match = match
        self.seed = match.seed
        self.records = tuple(sorted(records, key=lambda record: record.number))
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        for record in self._of_whole_deals([len(match.lineups)]):
            self._count(record)
        standings = (
            tally.standing(name, len(match.sides)) for name, tally in self._tallies.items()
        )
        self.standings = {one.name: one for one in sorted(standings, key=lambda one: -one.elo)}
        if match.sprt:
            judge = Judge(match, match.sprt)
            judge.add(self.records)
            self.verdict, self._deals_tested = judge.test.verdict, judge.test.deals

    def ratings(self, anchor: str | None = None) -> dict[str, Rating]:
        """Elo on one scale, fitted to all the games at once. By name, the best first.

        `anchor` names the bot at 0. By default it is the last of those that began the match.
        """
        match, anchor = self._match, self._anchor(anchor)
        if not (records := self._of_whole_deals(match.schedule.sizes)):
            return {}
        places: dict[str, int] = {}
        players = [
            [places.setdefault(name, len(places)) for name in match.rated(record.bots)]
            for record in records
        ]
        if anchor not in places:
            raise OptionError(f"anchor: {printable(anchor)} has not yet played a whole deal")
        deals = np.unique([record.deal for record in records], return_inverse=True)[1]
        sharing = np.array(list(map(match.sharing, records)))
        shares = sharing / sharing.sum(axis=1, keepdims=True)
        turns = len(match.sides) if len(match.bots) > 1 else 1
        return fit(list(places), anchor, deals, np.array(players), shares, turns)

    def cross_table(self) -> dict[str, dict[str, float]]:
        """`[a][b]` is the score of `a` against `b`, from 0 to 1, in the games that both played.

        With more than two sides, it is its part of what a side of each won: equals have 0.5.
        """
        won: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for record in self._of_whole_deals(self._match.schedule.sizes):
            names, shares = self._match.rated(record.bots), self._match.shares(record)
            for name, other in itertools.permutations(shares, 2):
                won[name][other] += shares[name] / names.count(name)
        return {
            name: {
                other: ours / both if (both := ours + won[other][name]) else 0.5
                for other, ours in row.items()
            }
            for name, row in won.items()
        }

    def endings(self) -> dict[str, dict[str, dict[str, int]]]:
        """`[name][result][reason]` counts a bot's games that were "won", "drawn" or "lost" so."""
        counts = {name: {result: Counter[str]() for result in _RESULTS} for name in self.standings}
        for record in self._of_whole_deals([len(self._match.lineups)]):
            for name, share in self._match.shares(record).items():
                counts[name][_RESULTS[(share < 1) + (share == 0)]][record.reason] += 1
        return {
            name: {result: dict(reasons.most_common()) for result, reasons in results.items()}
            for name, results in counts.items()
        }

    def table(self, anchor: str | None = None) -> str:
        """What `str()` gives: scores, ratings, cross-table, endings, verdict and first errors."""
        ratings = self.ratings(anchor)
        lines = standings_lines(self.standings, ratings, self._anchor(anchor))
        if len(ratings) > 2:
            lines += ["", *cross_lines(self.cross_table(), list(ratings))]
        if self.standings:
            lines += ["", *ending_lines(self.endings())]
        sizes = self._match.schedule.sizes
        if more := len(self._of_whole_deals(sizes)) - len(self._of_whole_deals(sizes[-1:])):
            lines.append(f"Elo also counts {more:,} games of deals that newer bots have not played")
        if bounds := self._match.sprt:
            found = (self.verdict or "undecided").replace("_", " ")
            lines.append(
                f"Test of {next(iter(self._match.bots))}, {bounds[0]:+zg} against {bounds[1]:+zg} "
                f"Elo: {found} after {self._deals_tested * sizes[-1]:,} games"
            )
        return "\n".join(map(one_line, lines + error_lines(self.records)))

    def replay(self, record: Record) -> Game:
        """The game of a record, after its last move."""
        game = self._match.deal(record.seed)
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
            label.set(text=printable(name), parse_math=False)
        return ax

    def __str__(self) -> str:
        return self.table()

    def __repr__(self) -> str:
        scores = "".join(f", {name} {one.score:.1%}" for name, one in self.standings.items())
        return f"<Results: {len(self.records)} games{one_line(scores)}>"

    def _anchor(self, anchor: object) -> str:
        match = self._match
        if anchor is not None and not isinstance(anchor, str):
            raise TypeError(f"anchor: expected a bot's name, got {type(anchor).__name__}")
        names = list(match.bots) if len(match.bots) > 1 else match.rated(())
        if anchor is None:
            return match.stages[0].bots[-1] if match.stages else names[-1]
        if anchor not in names:
            expected = printable(" or ".join(names))
            raise OptionError(f"anchor: expected {expected}, got {anchor[:40]!r}")
        return anchor

    def _of_whole_deals(self, sizes: list[int]) -> list[Record]:
        """Of each deal, the games of its first lineups: the most of `sizes` that are all there."""
        deals: dict[int, dict[int, Record]] = defaultdict(dict)
        for record in self.records:
            deals[record.deal][self._match.schedule.locate(record.number)[1]] = record
        counted: list[Record] = []
        for _, games in sorted(deals.items()):
            missing = next(place for place in itertools.count() if place not in games)
            whole = max((size for size in sizes if size <= missing), default=0)
            counted += (games[place] for place in range(whole))
        return counted

    def _count(self, record: Record) -> None:
        names, sides = self._match.rated(record.bots), self._match.sides
        erred = list(itertools.compress(names, (record.error_seat in seats for seats in sides)))
        for name, share in self._match.shares(record).items():
            tally = self._tallies[name]
            tally.shares[record.deal].append(share)
            tally.errors += name in erred
            tally.sides += names.count(name)


class _Tally:
    def __init__(self) -> None:
        self.shares: dict[int, list[float]] = defaultdict(list)  # Of each game, by deal.
        self.errors = 0
        self.sides = 0  # Those that it held, over all its games.

    def deal_scores(self) -> np.typing.NDArray[np.float64]:
        return np.array([sum(games) / len(games) for games in self.shares.values()])

    def standing(self, name: str, sides: int) -> Standing:
        shares = [share for games in self.shares.values() for share in games]
        games, wins, losses = len(shares), shares.count(1), shares.count(0)
        score, deals = sum(shares) / games, self.deal_scores()
        par = self.sides / (games * sides)
        low, high = interval(len(deals), float(deals.sum()), float(deals @ deals))
        # A clean sweep is rated as if one game had been drawn, to keep the estimate finite.
        rated = score if 0 < score < 1 else score + (par - score) / games
        return Standing(
            name=name,
            games=games,
            wins=wins,
            draws=games - wins - losses,
            losses=losses,
            errors=self.errors,
            score=score,
            score_interval=(low, high),
            par=par,
            elo=elo(rated, par),
            elo_interval=(elo(low, par), elo(high, par)),
        )
