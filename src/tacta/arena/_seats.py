"""The bots of one game, and their clocks."""

from __future__ import annotations

import contextlib
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Any, NamedTuple

from tacta._base.errors import LateBotError
from tacta._games.game import Game
from tacta.bots import Bot, External
from tacta.bots._hosting import close_bot, takes_seconds


class TimeLimits(NamedTuple):
    move_seconds: float | None = None
    clock: tuple[float, float] | None = None  # For a game, and added after each move.


class Seats:
    """A bot in this process cannot be stopped, so a late one loses when it returns."""

    def __init__(self, limits: TimeLimits, players: int, run: str | None = None) -> None:
        self.spent = [0.0] * players
        self._limits, self._run = limits, run
        self._left = [limits.clock[0] if limits.clock else None] * players
        self._bots: dict[int, tuple[Bot, bool]] = {}  # With whether it is told its time.
        self._is_abandoned = False
        _playing.add(self)

    def __contains__(self, seat: int) -> bool:
        return seat in self._bots

    def add(self, seat: int, bot: Bot) -> None:
        """Starting it is not timed."""
        is_external = isinstance(bot, External)
        self._bots[seat] = bot, is_external or (bool(self._limits.clock) and takes_seconds(bot))
        if isinstance(bot, External):
            bot.start()

    def ask(self, seat: int, game: Game) -> Any:
        if self._is_abandoned:
            raise CancelledError
        bot, is_told = self._bots[seat]
        left, for_a_move = self._left[seat], self._limits.move_seconds
        limit = min((each for each in (left, for_a_move) if each is not None), default=None)
        told = {"seconds": limit} if is_told and limit is not None else {}
        began = time.perf_counter()
        try:
            choice = bot.choose(game, **told)
        finally:
            self.spent[seat] += (spent := time.perf_counter() - began)
        if limit is not None and spent >= limit:
            took = f"a move took more than {limit:g} s"
            raise LateBotError(took if limit == for_a_move else "its clock ran out")
        if left is not None and self._limits.clock:
            self._left[seat] = left - spent + self._limits.clock[1]
        return choice

    def close(self) -> None:
        _playing.discard(self)
        with contextlib.ExitStack() as each:
            for bot, _ in self._bots.values():
                each.callback(close_bot, bot)

    def _abandon(self) -> None:
        self._is_abandoned = True
        for bot, _ in list(self._bots.values()):
            if isinstance(bot, External):
                bot.close()


_playing: set[Seats] = set()


@contextlib.contextmanager
def new_run() -> Iterator[str]:
    """Names one call of `play`. Games of it that other threads still play stop when it ends."""
    run = uuid.uuid4().hex
    try:
        yield run
    finally:
        for seats in _playing.copy():
            if seats._run == run:
                seats._abandon()
