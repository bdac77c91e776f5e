"""One game in memory."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any, TypedDict

from tacta.server._keys import Keys
from tacta.server._match import Match
from tacta.server._refusal import Refusal
from tacta.types.server import BotSeat, RecordedSeats, Redraw


class Summary(TypedDict):
    """The match's answer to "summary"."""

    ply: int
    to_move: int | None
    bot_is_next: bool
    moves: list[str]
    redraws: list[Redraw]
    match: RecordedSeats


def mover_bot(summary: Summary) -> BotSeat | None:
    """None also for a seat that has resigned, whose bot is the match's own choice."""
    mover, seats = summary["to_move"], summary["match"]
    return None if mover is None or mover in seats["resigned"] else seats["bots"][mover]


def _decision(summary: Summary) -> object:
    """While this stays the same, a search is still of use."""
    now = summary["ply"], summary["match"]["taken_back"], summary["to_move"]
    return now, summary["bot_is_next"], mover_bot(summary)


class Room:
    """`match` and `keys` are never changed, only replaced once the new ones are on disk."""

    def __init__(self, game_id: str, match: Match, keys: Keys, moved_at: float) -> None:
        self.id = game_id
        self.match = match
        self.summary: Summary = match.ask("summary")
        self.keys = keys
        self.moved_at = moved_at
        self.writing = asyncio.Lock()
        self._searches: dict[str, asyncio.Future[Any]] = {}
        self._waiting: Counter[asyncio.Future[Any]] = Counter()

    def replace(self, match: Match, summary: Summary) -> None:
        if self._searches and _decision(summary) != _decision(self.summary):
            for search in self._searches.values():
                search.cancel()
            self._searches.clear()
        self.match, self.summary = match, summary

    async def share(self, name: str, start: Callable[[], asyncio.Future[Any]]) -> Any:
        """The result of a search, which all who ask share until the game moves on.

        That cancels the search, and so does the cancelling of all who wait for it. One that
        has failed is started again.
        """
        search = self._searches.get(name)
        if search is None or search.cancelled() or (search.done() and search.exception()):
            search = self._searches[name] = start()
        self._waiting[search] += 1
        try:
            await asyncio.wait([search])
        finally:
            self._waiting -= Counter([search])
            if search not in self._waiting:
                search.cancel()
        if search.cancelled():
            raise Refusal("changed", "the game has moved on")
        return search.result()
