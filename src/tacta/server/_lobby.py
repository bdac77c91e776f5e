"""All of a server's games: making, loading and changing them, and letting idle ones go."""

from __future__ import annotations

import asyncio
import functools
import math
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tacta._base.errors import ShortageError
from tacta._games.match import new_dispatcher
from tacta.server._keys import Keys, digest, new_secret
from tacta.server._limits import Limits
from tacta.server._match import Match
from tacta.server._named_bots import NamedBots
from tacta.server._refusal import Refusal
from tacta.server._requests import GameRequest
from tacta.server._room import Room, Summary
from tacta.server._store import Store, StoredGame, damaged
from tacta.server._thinking import Thinkers
from tacta.types.server import Changed, CreatedGame, Played

T = TypeVar("T")

_RETRY_SECONDS = 2
_HOUR = 3600


def _resign_bot(room: Room, thought: dict[str, Any], match: Match) -> Keys:
    now = room.summary["ply"], room.summary["match"]["taken_back"], room.summary["bot_is_next"]
    if now == (thought["ply"], thought["taken_back"], True):
        match.ask("resign", seat=thought["seat"])
    return room.keys


class Lobby:
    """It belongs to the event loop's thread."""

    def __init__(self, store: Store, limits: Limits, bots: NamedBots) -> None:
        self.limits, self.bots = limits, bots
        self.thinkers = Thinkers(limits.bot_threads, bots)
        self._store = store
        # A room lives while it is recent or in use, so that no game ever has two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[float, Room]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._writes: set[asyncio.Task[Any]] = set()
        self._with_bots_at_work: set[str] = set()
        self._has_started = False

    @property
    def games_in_memory(self) -> int:
        return len(self._rooms)

    def start(self) -> None:
        """Begins the work that nobody asks for, unless it has begun."""
        if not self._has_started:
            self._has_started = True
            self._start_chore(self._release_idle_games())
            self._start_chore(self._resume_bots())
            if self.limits.keep_days < math.inf:
                self._start_chore(self._delete_old_games())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            self.start()
            yield
        finally:
            while tasks := [*self._chores, *self._writes, *self._loading.values()]:
                for chore in self._chores:
                    chore.cancel()
                await asyncio.wait(tasks)
            self.thinkers.close()
            self._store.close()

    async def create(self, request: GameRequest) -> CreatedGame:
        for bot in filter(None, request.bots or ()):
            self.bots.require(bot.kind)
        match = await self._begin("new", **request.for_the_core())
        record = await asyncio.to_thread(match.ask, "record")
        seats, people = len(record["match"]["bots"]), record["match"]["people"]
        created = CreatedGame(
            id=secrets.token_hex(12), tokens=[None] * seats, invitations=[None] * seats
        )
        for seat in people:
            invited = request.invite and seat != people[0]
            (created["invitations"] if invited else created["tokens"])[seat] = new_secret()
        tokens, invitations = (
            {digest(secret): seat for seat, secret in enumerate(given) if secret}
            for given in (created["tokens"], created["invitations"])
        )
        stored = StoredGame(record, Keys(tokens, invitations), time.time())
        room = Room(created["id"], match, stored.keys, stored.moved_at)
        await self._store.add_game(room.id, stored, room.summary, max_games=self.limits.max_games)
        self._open(room)
        return created

    async def room(self, game_id: str) -> Room:
        room = self._rooms.get(game_id)
        if room is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            room = await asyncio.shield(self._loading[game_id])
        self._keep(room)
        return room

    async def play(self, room: Room, method: str, **params: object) -> Played:
        """For a request that makes moves."""
        return await self._to_the_end(self._play(room, method, params))

    async def amend(self, room: Room, change: Callable[[Match], Keys]) -> Changed:
        """Once nothing else can alter the room, `change` is given a copy of its match."""
        return await self._to_the_end(self._amend(room, change))

    @contextmanager
    def watching(self, game_id: str) -> Iterator[asyncio.Event]:
        """An event that each change sets. Watching does not keep the game in memory."""
        moved = asyncio.Event()
        watchers = self._watchers.setdefault(game_id, set())
        watchers.add(moved)
        try:
            yield moved
        finally:
            watchers.remove(moved)
            if not watchers:
                del self._watchers[game_id]

    async def _begin(self, method: str, **params: object) -> Match:
        match = Match(new_dispatcher(self.limits.max_think_seconds, self.bots.names))
        await asyncio.to_thread(match.json, method, **params)
        return match

    async def _load(self, game_id: str) -> Room:
        try:
            stored = await self._store.read_game(game_id)
            if stored is None:
                raise Refusal("no_such_game", "this server has no such game")
            try:
                match = await self._begin("open", record=stored.record)
            except Refusal as refusal:
                raise damaged(game_id, refusal) from None
            return self._open(Room(game_id, match, stored.keys, stored.moved_at))
        finally:
            del self._loading[game_id]

    async def _play(self, room: Room, method: str, params: dict[str, object]) -> Played:
        async with room.writing:
            match = room.match.copy()
            played: Played = match.ask(method, **params)
            summary: Summary = match.ask("summary", since=room.summary["ply"])
            room.moved_at = await self._store.add_moves(room.id, summary)
            room.replace(match, summary)
        self._announce(room)
        return played

    async def _amend(self, room: Room, change: Callable[[Match], Keys]) -> Changed:
        async with room.writing:
            keys = change(match := room.match.copy())
            summary: Summary = match.ask("summary")
            if summary["match"]["revision"] != room.summary["match"]["revision"]:
                await self._store.amend_game(room.id, summary, keys)
                room.replace(match, summary)
                room.keys = keys
        self._announce(room)
        return Changed(revision=summary["match"]["revision"])

    def _open(self, room: Room) -> Room:
        self._keep(room)
        self._announce(room)
        return room

    def _announce(self, room: Room) -> None:
        for changed in self._watchers.get(room.id, ()):
            changed.set()
        if room.summary["bot_is_next"]:
            self._wake_bots(room.id)
        elif room.summary["to_move"] is None:
            self._release_bots(room.id)

    def _release_bots(self, game_id: str) -> None:
        if self.bots.names:
            self._start_chore(asyncio.to_thread(self.bots.release, game_id))

    def _wake_bots(self, game_id: str) -> None:
        if game_id not in self._with_bots_at_work:
            self._with_bots_at_work.add(game_id)
            self._start_chore(self._play_bots(game_id))

    async def _resume_bots(self) -> None:
        with suppress(Refusal):  # The store has logged it, and a game's next request wakes them.
            for game_id in await self._store.games_awaiting_bots():
                self._wake_bots(game_id)

    async def _play_bots(self, game_id: str) -> None:
        try:
            while await self._play_bot(game_id):
                pass
        finally:
            self._with_bots_at_work.remove(game_id)

    async def _play_bot(self, game_id: str) -> bool:
        """Whether there may be more to do."""
        try:
            room = await self.room(game_id)
            if not room.summary["bot_is_next"]:
                return False
            if (thought := await self.thinkers.thought(room))["move"] is None:
                await self.amend(room, functools.partial(_resign_bot, room, thought))
            else:
                await self.play(room, "play_thought", **thought)
        except ShortageError:
            await asyncio.sleep(_RETRY_SECONDS)
        except Refusal as refusal:
            if refusal.reply["code"] == "storage_failed":
                await asyncio.sleep(_RETRY_SECONDS)
            return refusal.reply["code"] in ("storage_failed", "changed")
        return True

    def _keep(self, room: Room) -> None:
        self._rooms[room.id] = room
        self._recent[room.id] = time.monotonic(), room
        self._recent.move_to_end(room.id)
        if len(self._recent) > self.limits.max_games_in_memory:
            self._recent.popitem(last=False)

    async def _release_idle_games(self) -> None:
        while True:
            await asyncio.sleep(min(self.limits.idle_seconds / 4, _HOUR))
            oldest = time.monotonic() - self.limits.idle_seconds
            while self._recent and next(iter(self._recent.values()))[0] < oldest:
                if (game_id := self._recent.popitem(last=False)[0]) not in self._with_bots_at_work:
                    self._release_bots(game_id)

    async def _delete_old_games(self) -> None:
        while True:
            with suppress(Refusal):  # The store has logged it.
                await self._store.delete_games(
                    untouched_since=time.time() - self.limits.keep_days * 24 * _HOUR,
                    sparing={*self._rooms, *self._loading},
                )
            await asyncio.sleep(_HOUR)

    def _start_chore(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    async def _to_the_end(self, write: Coroutine[None, None, T]) -> T:
        """Memory must follow the disk even if whoever asked is cancelled."""
        task = asyncio.create_task(write)
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)
        return await asyncio.shield(task)
