"""The games on disk."""

from __future__ import annotations

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from tacta._base.printable import printable
from tacta.server._database import FILE_NAME, StorageError, open_database
from tacta.server._keys import Keys
from tacta.server._refusal import Refusal
from tacta.server._room import Summary

T = TypeVar("T")
_MoveRow = tuple[str, int, str, float, bool]

_log = logging.getLogger("tacta.server")
_ROWS_AN_INSERT = 150  # Five values each, and an old SQLite binds at most 999.
# A column of a game's last move, or of the game itself before any.
_LATEST = "coalesce((SELECT {0} FROM moves WHERE game = id ORDER BY ply DESC LIMIT 1), games.{0})"


@dataclass
class StoredGame:
    record: dict[str, Any]
    keys: Keys
    moved_at: float


def damaged(game_id: str, cause: object) -> Refusal:
    _log.error("game %s is damaged: %s", game_id, printable(str(cause)))
    return Refusal("damaged_game", "the server's copy of this game is damaged")


def _whole_roster(roster: dict[str, Any], setup: dict[str, Any], keys: Keys) -> dict[str, Any]:
    """Of a game that version 1 or 2 wrote."""
    roster.pop("first_ply", None)
    people = [*keys.tokens.values(), *keys.invitations.values()]
    moved = {key: setup[key] for key in ("bots", "invite", "seed_given", "card_set_given")}
    return roster | moved | {"people": people, "redraws": []}


def _is_corruption(error: sqlite3.Error) -> bool:
    # The module's own errors, such as that of text which is not UTF-8, have no code.
    return (
        getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 255 == sqlite3.SQLITE_CORRUPT
    )


class Store:
    """The database, used from one thread of its own so that the event loop never waits on disk."""

    def __init__(self, folder: Path) -> None:
        with ExitStack() as opened:
            try:
                self._database = open_database(folder, opened)
                self._games = len(self._ids())
            except FileExistsError:
                raise StorageError(f"{folder}: this is a file, not a folder") from None
            except (OSError, sqlite3.Error) as error:
                raise StorageError(f"{folder / FILE_NAME}: {error}") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "tacta-store"))
            self._opened = opened.pop_all()
        self._unwritten: list[tuple[list[_MoveRow], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._opened.close()

    async def add_game(
        self, game_id: str, game: StoredGame, summary: Summary, *, max_games: int
    ) -> None:
        save = {**game.record, "moves": []}
        del save["match"]
        save.pop("redraws", None)

        def add() -> None:
            if self._games >= max_games:
                raise Refusal("too_many_games", f"this server keeps at most {max_games:,} games")
            with self._database as database:
                database.execute("BEGIN")
                database.execute(
                    "INSERT INTO games VALUES (?, ?, 0, '', ?, NULL)",
                    (game_id, game.moved_at, json.dumps(save)),
                )
                database.executemany(
                    "INSERT INTO moves VALUES (?, ?, ?, ?, 0)",
                    ((game_id, *move, game.moved_at) for move in enumerate(game.record["moves"])),
                )
                self._write_seats(game_id, summary, game.keys)
            self._games += 1

        await self._run(add)

    async def amend_game(self, game_id: str, summary: Summary, keys: Keys) -> None:
        """Replaces the seats, and drops any moves that were taken back."""

        def amend() -> None:
            with self._database as database:
                database.execute("BEGIN")
                self._rows("DELETE FROM moves WHERE game = ? AND ply >= ?", game_id, summary["ply"])
                self._write_seats(game_id, summary, keys)

        await self._run(amend)

    async def read_game(self, game_id: str) -> StoredGame | None:
        def read() -> StoredGame | None:
            try:
                return self._read(game_id)
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                raise damaged(game_id, repr(error)) from None

        return await self._run(read)

    async def add_moves(self, game_id: str, summary: Summary) -> float:
        """Returns their time, once all are on disk. Any that come meanwhile share a commit."""
        written, now = asyncio.get_running_loop().create_future(), time.time()
        moves = enumerate(summary["moves"], summary["ply"] - len(summary["moves"]))
        rows = [(game_id, *move, now, summary["bot_is_next"]) for move in moves]
        self._unwritten.append((rows, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_moves())
        await written
        return now

    async def games_awaiting_bots(self) -> list[str]:
        return await self._run(lambda: self._ids(_LATEST.format("bot_is_next")))

    async def delete_games(self, *, untouched_since: float, sparing: Collection[str]) -> None:
        def delete() -> None:
            old = self._ids(f"{_LATEST.format('time')} < ?", untouched_since)
            with self._database as database:
                database.execute("BEGIN")
                rows = [(game_id,) for game_id in old if game_id not in sparing]
                database.executemany("DELETE FROM games WHERE id = ?", rows)
            self._games -= len(rows)

        await self._run(delete)

    def _ids(self, condition: str | None = None, *values: object) -> list[str]:
        """It asks of one game at a time, so that a damaged page costs only the games on it."""
        ids: list[str] = []
        try:
            ids.extend(game_id for (game_id,) in self._database.execute("SELECT id FROM games"))
        except sqlite3.DatabaseError as error:
            if not _is_corruption(error):
                raise
            _log.error("the list of games is damaged: %s", printable(str(error)))

        def fits(game_id: str) -> bool:
            with suppress(sqlite3.DatabaseError):  # Reading that game will report it.
                select = f"SELECT 1 FROM games WHERE id = ? AND {condition}"
                return bool(self._rows(select, game_id, *values))
            return False

        return ids if condition is None else list(filter(fits, ids))

    def _read(self, game_id: str) -> StoredGame | None:
        found = self._rows("SELECT setup, save, roster, time FROM games WHERE id = ?", game_id)
        if not found:
            return None
        setup, save, roster, started_at = found[0]
        rows = self._rows("SELECT * FROM seats WHERE game = ?", game_id)
        keys = Keys(
            tokens={token: seat for _, seat, token, _ in rows if token},
            invitations={invitation: seat for _, seat, _, invitation in rows if invitation},
        )
        seats = json.loads(roster or "{}")
        if setup:
            seats = _whole_roster(seats, json.loads(setup), keys)
        moves = self._rows(
            "SELECT ply, notation, time FROM moves WHERE game = ? ORDER BY ply", game_id
        )
        for expected, (ply, _, _) in enumerate(moves):
            if ply != expected:
                raise damaged(game_id, f"the move of ply {expected} is missing")
        played = {"moves": [notation for _, notation, _ in moves], "redraws": seats.pop("redraws")}
        record = json.loads(save) | played | {"match": seats}
        return StoredGame(record, keys, moves[-1][2] if moves else started_at)

    def _write_seats(self, game_id: str, summary: Summary, keys: Keys) -> None:
        bot_is_next = summary["bot_is_next"]
        roster = {**summary["match"], "redraws": summary["redraws"]}
        del roster["outcome"]  # A move can change it, and writes no roster.
        change = "UPDATE games SET setup = '', roster = ?, bot_is_next = ? WHERE id = ?"
        self._rows(change, json.dumps(roster), bot_is_next, game_id)
        change = "UPDATE moves SET bot_is_next = ? WHERE (game, ply) = (?, ?)"
        self._rows(change, bot_is_next, game_id, summary["ply"] - 1)
        self._rows("DELETE FROM seats WHERE game = ?", game_id)
        seated = [(game_id, seat, secret, None) for secret, seat in keys.tokens.items()]
        invited = [(game_id, seat, None, secret) for secret, seat in keys.invitations.items()]
        self._database.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", [*seated, *invited])

    async def _write_moves(self) -> None:
        while self._unwritten:
            batch = [self._unwritten.pop(0)]
            room = _ROWS_AN_INSERT - len(batch[0][0])
            while self._unwritten and (room := room - len(self._unwritten[0][0])) >= 0:
                batch.append(self._unwritten.pop(0))
            await self._write(batch)

    async def _write(self, batch: list[tuple[list[_MoveRow], asyncio.Future[None]]]) -> None:
        # One statement, because the thread must win back the GIL after each.
        values = [value for rows, _ in batch for row in rows for value in row]
        insert = "INSERT INTO moves VALUES " + ", ".join(["(?, ?, ?, ?, ?)"] * (len(values) // 5))
        try:
            await self._run(lambda: self._rows(insert, *values))
        except Refusal as refusal:
            if len(batch) == 1 or refusal.reply["code"] == "storage_failed":
                for _, written in batch:
                    written.set_exception(refusal)
            else:  # One game's damage must not cost the others their moves.
                for entry in batch:
                    await self._write([entry])
        else:
            for _, written in batch:
                written.set_result(None)

    def _rows(self, statement: str, *values: object) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            _log.error("the database failed: %s", printable(str(error)))
            if _is_corruption(error) or isinstance(error, sqlite3.IntegrityError):
                raise Refusal("damaged_game", "the server's database is damaged here") from None
            raise Refusal("storage_failed", "the server's database failed: try again") from None
