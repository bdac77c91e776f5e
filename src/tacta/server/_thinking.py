"""Bots, hints and reviews, on threads away from the event loop."""

from __future__ import annotations

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tacta import _core
from tacta.server._match import Match
from tacta.server._named_bots import NamedBots
from tacta.server._refusal import Refusal
from tacta.server._room import Room, Summary, mover_bot


def _search(
    threads: ThreadPoolExecutor, match: Match, method: str, **params: object
) -> asyncio.Future[Any]:
    """Cancelling it takes the search out of the queue, or stops it."""
    own = match.copy()
    answer = asyncio.wrap_future(threads.submit(own.ask, method, **params))
    answer.add_done_callback(lambda _: own.stop())
    return answer


class Thinkers:
    """Whatever a person waits for has threads of its own, so that it never queues behind bots."""

    def __init__(self, threads: int, named: NamedBots) -> None:
        self._named = named
        # By whether a person waits. One that stalls must not hold up the server's own.
        self._for_named = {key: ThreadPoolExecutor(threads, "tacta-named") for key in (False, True)}
        self._for_people = ThreadPoolExecutor(threads, "tacta-bot")
        self._for_bots = ThreadPoolExecutor(threads, "tacta-bots-alone")
        self._for_reviews = ThreadPoolExecutor(1, "tacta-review")

    def close(self) -> None:
        for threads in (named := self._for_named.values()):
            threads.shutdown(wait=False, cancel_futures=True)
        self._named.release()
        for threads in self._for_people, self._for_bots, self._for_reviews, *named:
            threads.shutdown(cancel_futures=True)
        self._named.release()

    async def hint(self, room: Room, seat: int) -> Any:
        if seat != room.summary["to_move"] or room.summary["bot_is_next"]:
            return room.match.ask("hint", seat=seat)  # Its refusal needs no thread.
        return await room.share(
            "hint", lambda: _search(self._for_people, room.match, "hint", seat=seat)
        )

    async def review(self, room: Room) -> Any:
        if room.summary["to_move"] is not None:
            return room.match.ask("review")  # Nor does this.
        return await room.share("review", lambda: _search(self._for_reviews, room.match, "review"))

    async def thought(self, room: Room) -> Any:
        """A bot's move, once all its time is up: a quick answer could tell what it holds."""
        return await room.share(
            "think", lambda: asyncio.create_task(self._think(room.id, room.match, room.summary))
        )

    async def _think(self, game_id: str, match: Match, summary: Summary) -> Any:
        bot, seats = mover_bot(summary), summary["match"]
        playing = {*seats["people"]} - {*seats["resigned"]}
        is_awaited = any(seats["bots"][seat] is None for seat in playing)
        if bot and bot["kind"] not in _core.BOT_NAMES:
            return await self._ask_named(self._for_named[is_awaited], game_id, bot["kind"], match)
        if bot and bot["kind"] != "search":  # These take microseconds.
            thought = match.ask("think")
        else:
            threads = self._for_people if is_awaited else self._for_bots
            thought = await _search(threads, match, "think")
        await asyncio.sleep(thought["seconds"])
        return thought

    async def _ask_named(
        self, threads: ThreadPoolExecutor, game_id: str, kind: str, match: Match
    ) -> Any:
        """Its thought has no move if it has failed."""
        if kind not in self._named.names:  # The game waits for a server that has it again.
            logging.getLogger("tacta.server").error("game %s needs the bot %r", game_id, kind)
            raise Refusal("not_allowed", "this server lacks that bot")
        thought, game = match.ask("think"), match.game()
        pace = asyncio.sleep(thought["seconds"])
        choice = threads.submit(self._named.choose, game_id, kind, game, thought)
        move, _ = await asyncio.gather(asyncio.wrap_future(choice), pace)
        return thought | {"move": move}
