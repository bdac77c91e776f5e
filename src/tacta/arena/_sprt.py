"""The sequential test. A stored match's verdict is worked out again, so it cannot change."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias

from tacta.arena._statistics import interval

if TYPE_CHECKING:
    from tacta.arena._match import MatchPlan
    from tacta.arena._record import Record

Verdict: TypeAlias = Literal["better", "not_better"]

_ERROR_RATE = 0.05
_MAX_STAKE = 0.9  # Of a bettor's wealth, so that no deal ruins it.


class SequentialTest:
    """Tells a mean score of at most `low` from one of at least `high`, deal by deal.

    One bettor stakes on each deal's score being above `low`, and one on its being below `high`.
    A bettor who is wrong cannot expect to gain, so by Ville's inequality multiplies its wealth by
    20 with a chance of at most 1 in 20, however the scores are spread. The stakes are about
    Kelly's, which makes the wealth close to the likelihood ratio of Wald's test.
    """

    def __init__(self, low: float, high: float) -> None:
        self.verdict: Verdict | None = None
        self.deals = 0
        self._low, self._high = low, high
        self._total = self._squares = 0.0
        self._wealth: dict[Verdict, float] = {"better": 0.0, "not_better": 0.0}  # As logarithms.

    def add(self, score: float) -> None:
        # Where the score is surely far beyond a bound, a larger stake decides sooner.
        least, most = interval(self.deals, self._total, self._squares)
        up = self._stake(max(least, self._high) - self._low, self._low)
        down = self._stake(self._high - min(most, self._low), 1 - self._high)
        self._wealth["better"] += math.log1p(up * (score - self._low))
        self._wealth["not_better"] += math.log1p(down * (self._high - score))
        self.deals += 1
        self._total += score
        self._squares += score**2
        richer = max(self._wealth, key=self._wealth.__getitem__)
        if self._wealth[richer] >= -math.log(_ERROR_RATE):
            self.verdict = richer

    def _stake(self, edge: float, worst_loss: float) -> float:
        # One deal of the greatest variance is added, as the first few may all be alike.
        spread = self._squares - self._total**2 / max(1, self.deals) + 0.25
        return min(edge / (spread / (self.deals + 1) + edge**2), _MAX_STAKE / worst_loss)


class Judge:
    """Tests a match's first bot on whole deals, in their order, however the games arrive."""

    def __init__(self, match: MatchPlan, bounds: tuple[float, float]) -> None:
        self._match, self._name = match, next(iter(match.bots))
        self._waiting: dict[int, list[Record]] = {}
        self.test = SequentialTest(*map(self._expected_score, bounds))

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self._waiting.setdefault(record.deal, []).append(record)
        size = len(self._match.lineups)
        while not self.test.verdict and len(self._waiting.get(self.test.deals, ())) == size:
            games = [one for one in self._waiting.pop(self.test.deals) if self._name in one.bots]
            shares = (self._match.shares(record)[self._name] for record in games)
            self.test.add(math.fsum(shares) / len(games))

    def _expected_score(self, elo: float) -> float:
        odds, sides = 10 ** (elo / 400), len(self._match.sides)
        held = Counter(one.count(self._name) for one in self._match.lineups if self._name in one)
        total = sum(games * own * odds / (own * odds + sides - own) for own, games in held.items())
        return total / held.total()
