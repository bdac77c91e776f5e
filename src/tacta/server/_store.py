"""The games on disk. The database is a stored format: every released version must stay readable.

A game is its save at ply 0, which carries its rules and cards, and a row for each move.
"""

from __future__ import annotations

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tacta._errors import TactaError
from tacta.server._refusal import Refusal
from tacta.types.server import Setup

T = TypeVar("T")
_MoveRow = tuple[str, int, str, float, bool]

_log = logging.getLogger("tacta.server")
_APPLICATION_ID = int.from_bytes(b"TACT")
_VERSION = 1
_MOVES_A_COMMIT = 150  # Five values each, and an old SQLite binds at most 999.
_TABLES = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, time REAL NOT NULL, bot_is_next INTEGER NOT NULL,
    setup TEXT NOT NULL, save TEXT NOT NULL
);
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
    token_hash BLOB, invitation_hash BLOB, PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE moves (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, ply INTEGER NOT NULL,
    notation TEXT NOT NULL, time REAL NOT NULL, bot_is_next INTEGER NOT NULL,
    PRIMARY KEY (game, ply)
) WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {_VERSION};
COMMIT;
"""
# A column of a game's last move, or of the game itself before any.
_LATEST = "coalesce((SELECT {0} FROM moves WHERE game = id ORDER BY ply DESC LIMIT 1), games.{0})"


class StorageError(TactaError):
    """The data folder cannot be used. The message says why."""

    __module__ = "tacta.server"


@dataclass
class StoredGame:
    setup: Setup
    save: str
    tokens: dict[bytes, int] = field(default_factory=dict)  # From a hash to its seat.
    invitations: dict[bytes, int] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)


def _connect(path: Path, timeout: float) -> sqlite3.Connection:
    # Seeds give away every card, so other users of the machine are kept out. An existing file is
    # left unopened: closing it would drop this process's locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    return sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)


def _hold_folder(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's lock is portable and ends with the process, however that ends."""
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StorageError(f"{folder}: another server is using this folder") from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != _APPLICATION_ID:
        raise StorageError(f"{path}: this is another program's database")
    if version > _VERSION:
        raise StorageError(f"{path}: format {version} is from a newer release of tacta")
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    if not tables:
        database.executescript(_TABLES)


class Store:
    """The database, used from one thread of its own so that the event loop never waits on disk."""

    def __init__(self, folder: Path) -> None:
        path = folder / "games.sqlite3"
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = opened.enter_context(closing(_connect(folder / "server.lock", 0)))
                _hold_folder(lock, folder)
                self._database = opened.enter_context(closing(_connect(path, 5)))
                _prepare(self._database, path)
                self._games: int = self._rows("SELECT count(*) FROM games")[0][0]
            except FileExistsError:
                raise StorageError(f"{folder}: this is a file, not a folder") from None
            except (OSError, sqlite3.Error) as error:
                raise StorageError(f"{path}: {error}") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "tacta-store"))
            self._opened = opened.pop_all()
        self._unwritten: list[tuple[_MoveRow, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._opened.close()

    async def add_game(
        self, game_id: str, game: StoredGame, *, bot_is_next: bool, max_games: int
    ) -> None:
        def add() -> None:
            if self._games >= max_games:
                raise Refusal("too_many_games", f"this server keeps at most {max_games:,} games")
            seats = [(game_id, seat, digest, None) for digest, seat in game.tokens.items()]
            invited = [(game_id, seat, None, digest) for digest, seat in game.invitations.items()]
            with self._database as database:
                database.execute("BEGIN")
                database.execute(
                    "INSERT INTO games VALUES (?, ?, ?, ?, ?)",
                    (game_id, time.time(), bot_is_next, json.dumps(game.setup), game.save),
                )
                database.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", [*seats, *invited])
            self._games += 1

        await self._run(add)

    async def read_game(self, game_id: str) -> StoredGame | None:
        def read() -> StoredGame | None:
            found = self._rows("SELECT setup, save FROM games WHERE id = ?", game_id)
            if not found:
                return None
            game = StoredGame(json.loads(found[0][0]), found[0][1])
            for seat, token, invitation in self._rows(
                "SELECT seat, token_hash, invitation_hash FROM seats WHERE game = ?", game_id
            ):
                (game.tokens if token else game.invitations)[token or invitation] = seat
            moves = self._rows("SELECT notation FROM moves WHERE game = ? ORDER BY ply", game_id)
            game.moves = [notation for (notation,) in moves]
            return game

        return await self._run(read)

    async def seat_guest(self, game_id: str, seat: int, token_hash: bytes) -> None:
        update = (
            "UPDATE seats SET token_hash = ?, invitation_hash = NULL WHERE (game, seat) = (?, ?)"
        )
        await self._run(lambda: self._rows(update, token_hash, game_id, seat))

    async def add_move(self, game_id: str, ply: int, notation: str, *, bot_is_next: bool) -> None:
        """Returns once the move is on disk. Moves that arrive during a commit share the next."""
        written = asyncio.get_running_loop().create_future()
        self._unwritten.append(((game_id, ply, notation, time.time(), bot_is_next), written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_moves())
        await written

    async def games_awaiting_bots(self) -> list[str]:
        select = f"SELECT id FROM games WHERE {_LATEST.format('bot_is_next')}"
        return [game_id for (game_id,) in await self._run(lambda: self._rows(select))]

    async def delete_games(self, *, untouched_since: float, sparing: Collection[str]) -> None:
        def delete() -> None:
            select = f"SELECT id FROM games WHERE {_LATEST.format('time')} < ?"
            old = [row for row in self._rows(select, untouched_since) if row[0] not in sparing]
            with self._database as database:
                database.execute("BEGIN")
                database.executemany("DELETE FROM games WHERE id = ?", old)
            self._games -= len(old)

        await self._run(delete)

    async def _write_moves(self) -> None:
        while batch := self._unwritten[:_MOVES_A_COMMIT]:
            del self._unwritten[:_MOVES_A_COMMIT]
            try:
                await self._insert([row for row, _ in batch])
            except Refusal as refusal:
                for _, written in batch:
                    written.set_exception(refusal)
            else:
                for _, written in batch:
                    written.set_result(None)

    async def _insert(self, rows: list[_MoveRow]) -> None:
        # One statement, because the thread must win back the GIL after each.
        insert = "INSERT INTO moves VALUES " + ", ".join(["(?, ?, ?, ?, ?)"] * len(rows))
        await self._run(lambda: self._rows(insert, *(value for row in rows for value in row)))

    def _rows(self, statement: str, *values: object) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            _log.error("the database failed: %s", error)
            raise Refusal("storage_failed", "the server's database failed: try again") from None
