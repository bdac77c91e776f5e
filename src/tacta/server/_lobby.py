"""All of a server's games: making, loading and changing them, and letting idle ones go."""

from __future__ import annotations

import asyncio
import logging
import math
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tacta import Game, TactaError, from_json
from tacta.server._limits import Limits
from tacta.server._refusal import Refusal
from tacta.server._requests import GameRequest
from tacta.server._room import Room, digest, new_secret
from tacta.server._setup import set_up
from tacta.server._store import Store, StoredGame
from tacta.server._thinking import Thinkers
from tacta.types.server import CreatedGame, Hint, Played, Seating

T = TypeVar("T")

_log = logging.getLogger("tacta.server")
_RETRY_SECONDS = 2
_HOUR = 3600


def _replay(stored: StoredGame) -> Game:
    game = from_json(stored.save)
    for notation in stored.moves:
        game.play(notation)
    return game


class Lobby:
    """It belongs to the event loop's thread."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self._store = store
        self._thinkers = Thinkers(limits)
        # A room lives while it is recent or in use, so that no game ever has two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[float, Room]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._writes: set[asyncio.Task[Any]] = set()

    @property
    def games_in_memory(self) -> int:
        return len(self._rooms)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            self._start_chore(self._release_idle_games())
            if self.limits.keep_days < math.inf:
                self._start_chore(self._delete_old_games())
            for game_id in await self._store.games_awaiting_bots():
                self._start_chore(self._play_bot(game_id))
            yield
        finally:
            while tasks := [*self._chores, *self._writes, *self._loading.values()]:
                for chore in self._chores:
                    chore.cancel()
                await asyncio.wait(tasks)
            self._thinkers.close()
            self._store.close()

    async def create(self, request: GameRequest) -> CreatedGame:
        game, setup = await asyncio.to_thread(set_up, request, self.limits)
        stored = StoredGame(setup, game.to_json())
        created = CreatedGame(
            id=secrets.token_hex(12),
            tokens=[None] * game.players,
            invitations=[None] * game.players,
        )
        humans = [seat for seat, bot in enumerate(setup["bots"]) if bot is None]
        for seat in humans:
            invited = request.invite and seat != humans[0]
            secret = new_secret()
            (created["invitations"] if invited else created["tokens"])[seat] = secret
            (stored.invitations if invited else stored.tokens)[digest(secret)] = seat
        room = Room(created["id"], game, stored)
        bot_is_next = room.bot_to_move(game) is not None
        await self._store.add_game(
            room.id, stored, bot_is_next=bot_is_next, max_games=self.limits.max_games
        )
        self._keep(room)
        if bot_is_next:
            self._start_chore(self._play_bot(room.id))
        return created

    async def room(self, game_id: str) -> Room:
        room = self._rooms.get(game_id)
        if room is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            room = await asyncio.shield(self._loading[game_id])
        self._keep(room)
        return room

    async def join(self, room: Room, invitation: str) -> Seating:
        return await self._to_the_end(self._join(room, digest(invitation)))

    async def play(self, room: Room, seat: int | None, ply: int, move: int | str) -> Played:
        return await self._to_the_end(self._play(room, seat, ply, move))

    async def hint(self, room: Room, seat: int | None) -> Hint:
        """A ply has one hint, however often it is asked for."""
        room.require_turn(seat)
        game = room.game
        if room.hint is None:
            room.hint = self._thinkers.hint(game)
        move = await asyncio.shield(room.hint)
        return Hint(ply=game.ply, move=game.move(move).to_dict())

    @contextmanager
    def watching(self, game_id: str) -> Iterator[asyncio.Event]:
        """An event that each move sets. Watching does not keep the game in memory."""
        moved = asyncio.Event()
        watchers = self._watchers.setdefault(game_id, set())
        watchers.add(moved)
        try:
            yield moved
        finally:
            watchers.remove(moved)
            if not watchers:
                del self._watchers[game_id]

    async def _load(self, game_id: str) -> Room:
        try:
            stored = await self._store.read_game(game_id)
            if stored is None:
                raise Refusal("no_such_game", "this server has no such game")
            room = Room(game_id, await asyncio.to_thread(_replay, stored), stored)
            self._keep(room)
            return room
        except (TactaError, ValueError) as error:
            _log.error("game %s cannot be replayed: %s", game_id, error)
            raise Refusal("damaged_game", "the stored game cannot be replayed") from None
        finally:
            del self._loading[game_id]

    async def _join(self, room: Room, invitation: bytes) -> Seating:
        async with room.writing:
            if (seat := room.invitations.get(invitation)) is None:
                raise Refusal("bad_invitation", "this invitation is wrong, or has been used")
            token = new_secret()
            await self._store.seat_guest(room.id, seat, digest(token))
            room.tokens[digest(token)] = room.invitations.pop(invitation)
        return Seating(seat=seat, token=token)

    async def _play(self, room: Room, seat: int | None, ply: int, move: int | str) -> Played:
        async with room.writing:
            room.require_turn(seat, ply)
            game = room.game.copy()
            notation = game.move(move).notation
            game.play(notation)  # As a replay will.
            bot_is_next = room.bot_to_move(game) is not None
            await self._store.add_move(room.id, ply, notation, bot_is_next=bot_is_next)
            room.game, room.hint = game, None
        for moved in self._watchers.get(room.id, ()):
            moved.set()
        if bot_is_next:
            self._start_chore(self._play_bot(room.id))
        return Played(ply=game.ply, to_move=game.to_move)

    async def _play_bot(self, game_id: str) -> None:
        while True:
            try:
                room = await self.room(game_id)
                game = room.game
                if (bot := room.bot_to_move(game)) is not None:
                    move = await self._thinkers.bot_move(bot, game)
                    await self.play(room, game.to_move, game.ply, move.notation)
                return
            except Refusal as refusal:
                if refusal.reply["code"] != "storage_failed":
                    return  # The game is damaged, or has been deleted.
            await asyncio.sleep(_RETRY_SECONDS)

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
                self._recent.popitem(last=False)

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
