"""The games that one run of a match has, and those that it still needs."""

from __future__ import annotations

from collections.abc import Iterator

from tacta.arena._journal import Journal
from tacta.arena._match import MatchPlan
from tacta.arena._record import Record
from tacta.arena._sprt import Judge


class Ledger:
    """Under a sequential test, a game is held back until the deals before its own are judged.

    So neither the results nor the file depend on how far an executor ran ahead.
    """

    def __init__(self, match: MatchPlan, games: int, journal: Journal | None) -> None:
        self._schedule, self._journal = match.schedule, journal
        self._deals = -(-games // len(match.lineups))
        self._records = dict(journal.records) if journal else {}
        self._held: dict[int, list[Record]] = {}
        asked_for = [record for record in self._records.values() if record.deal < self._deals]
        self.count, self.total = len(asked_for), self._deals * len(match.lineups)
        self._judge = Judge(match, match.sprt) if match.sprt else None
        if self._judge:
            self._judge.add(asked_for)

    @property
    def is_decided(self) -> bool:
        return bool(self._judge and self._judge.test.verdict)

    def missing(self) -> Iterator[int]:
        for deal in range(self._deals):
            for number in self._schedule.numbers(deal):
                if self.is_decided:
                    return
                if number not in self._records:
                    yield number

    def add(self, record: Record) -> None:
        if self._judge is None:
            return self._keep(record)
        self._held.setdefault(record.deal, []).append(record)
        while not self.is_decided and (due := self._held.pop(self._judge.test.deals, None)):
            for one in due:
                self._keep(one)
            self._judge.add(due)

    def records(self) -> list[Record]:
        """Those of the deals that were needed, and all from before the newest bots joined."""
        deals = self._judge.test.deals if self._judge else self._deals
        inherited = self._schedule.inherited
        return [one for one in self._records.values() if one.deal < deals or one.number < inherited]

    def _keep(self, record: Record) -> None:
        if self._journal:
            self._journal.add(record)
        self._records[record.number] = record
        self.count += 1
