"""All of a server's games: making, loading and changing them, and letting idle ones go."""

from __future__ import annotations

import asyncio
import math
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tacta import Game, Move, TactaError, from_json
from tacta.server._limits import Limits
from tacta.server._refusal import Refusal
from tacta.server._requests import GameRequest
from tacta.server._room import Room, bot_to_move
from tacta.server._seats import Seats, digest, new_secret
from tacta.server._setup import set_up
from tacta.server._store import Store, StoredGame, damaged
from tacta.server._thinking import Thinkers
from tacta.types.server import Changed, CreatedGame, Hint, Played, Review

T = TypeVar("T")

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
            self._thinkers.close()
            self._store.close()

    async def create(self, request: GameRequest) -> CreatedGame:
        game, setup, names = await asyncio.to_thread(set_up, request, self.limits)
        created = CreatedGame(
            id=secrets.token_hex(12),
            tokens=[None] * game.players,
            invitations=[None] * game.players,
        )
        humans = [seat for seat, bot in enumerate(setup["bots"]) if bot is None]
        for seat in humans:
            invited = request.invite and seat != humans[0]
            (created["invitations"] if invited else created["tokens"])[seat] = new_secret()
        tokens, invitations = (
            {digest(secret): seat for seat, secret in enumerate(given) if secret}
            for given in (created["tokens"], created["invitations"])
        )
        seats = Seats(setup, tokens, invitations, names, [], request.takebacks, game.ply)
        moves = [move.notation for move in game.history]
        stored = StoredGame(seats, game.at(0).to_json(), moves, time.time())
        await self._store.add_game(
            created["id"],
            stored,
            bot_is_next=bot_to_move(game, seats) is not None,
            max_games=self.limits.max_games,
        )
        self._open(Room(created["id"], game, seats, stored.moved_at))
        return created

    async def room(self, game_id: str) -> Room:
        room = self._rooms.get(game_id)
        if room is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            room = await asyncio.shield(self._loading[game_id])
        self._keep(room)
        return room

    async def play(self, room: Room, choose: Callable[[], Sequence[Move]]) -> Played:
        """`choose` checks the room, once nothing else can change it, and gives a whole action."""
        return await self._to_the_end(self._play(room, choose))

    async def amend(self, room: Room, change: Callable[[], Seats | Game]) -> Changed:
        """In the same way, `change` gives new seats, or the game at an earlier ply."""
        return await self._to_the_end(self._amend(room, change))

    async def hint(self, room: Room, seat: int | None) -> Hint:
        """A ply has one hint, however often it is asked for."""
        room.require_turn(seat)
        room.hint = room.hint or self._thinkers.hint(room.game)
        return await asyncio.shield(room.hint)

    async def review(self, room: Room) -> Review:
        room.require_end("the review")
        room.review = room.review or self._thinkers.review(room.game)
        return await asyncio.shield(room.review)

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

    async def _load(self, game_id: str) -> Room:
        try:
            stored = await self._store.read_game(game_id)
            if stored is None:
                raise Refusal("no_such_game", "this server has no such game")
            game = await asyncio.to_thread(_replay, stored)
            return self._open(Room(game_id, game, stored.seats, stored.moved_at))
        except (TactaError, TypeError, ValueError) as error:
            raise damaged(game_id, error) from None
        finally:
            del self._loading[game_id]

    async def _play(self, room: Room, choose: Callable[[], Sequence[Move]]) -> Played:
        async with room.writing:
            moves, game = choose(), room.game.copy()
            notations = [move.notation for move in moves]
            for notation in notations:
                game.play(notation)  # As a replay will.
            bot_is_next = bot_to_move(game, room.seats) is not None
            now = await self._store.add_moves(
                room.id, room.game.ply, notations, bot_is_next=bot_is_next
            )
            room.advance(game, [move.kind for move in moves], now)
        self._announce(room)
        return Played(ply=game.ply, to_move=game.to_move)

    async def _amend(self, room: Room, change: Callable[[], Seats | Game]) -> Changed:
        async with room.writing:
            changed = change()
            if changed is not room.seats:
                seats = changed if isinstance(changed, Seats) else room.seats
                game = room.game if isinstance(changed, Seats) else changed
                seats = replace(seats, revision=seats.revision + 1)
                bot_is_next = bot_to_move(game, seats) is not None
                await self._store.amend_game(room.id, seats, game.ply, bot_is_next=bot_is_next)
                room.seats = seats
                if game is not room.game:
                    room.rewind(game)
        self._announce(room)
        return Changed(revision=room.seats.revision)

    def _open(self, room: Room) -> Room:
        self._keep(room)
        self._announce(room)
        return room

    def _announce(self, room: Room) -> None:
        for changed in self._watchers.get(room.id, ()):
            changed.set()
        if bot_to_move(room.game, room.seats):
            self._wake_bots(room.id)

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
            game = room.game
            if (bot := bot_to_move(game, room.seats)) is None:
                return False
            move = await self._thinkers.bot_move(bot, room)

            def still_wanted() -> list[Move]:
                if room.game is not game or bot_to_move(game, room.seats) is None:
                    raise Refusal("changed", "a move was taken back, or the seat")
                return [move]

            await self.play(room, still_wanted)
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
