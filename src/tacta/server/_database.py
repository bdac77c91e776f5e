"""Opening the data folder. The database is a stored format: every released version stays readable.

A game is its save at ply 0, which carries its rules and cards, a row for each move, the hashes of
its seats' secrets, and its roster: the key "match" of its record, with its "redraws".
"""

from __future__ import annotations

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from tacta._base.errors import TactaError

FILE_NAME = "games.sqlite3"
_APPLICATION_ID = int.from_bytes(b"TACT")
_FIRST_VERSION = f"""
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
PRAGMA user_version = 1;
COMMIT;
"""
# Each script makes the next version of the one before.
_VERSIONS = [
    _FIRST_VERSION,
    "BEGIN; ALTER TABLE games ADD COLUMN roster TEXT; PRAGMA user_version = 2; COMMIT",
    "PRAGMA user_version = 3",  # A game's `setup` moves into its roster when that is next written.
]


class StorageError(TactaError):
    """The data folder cannot be used. The message says why."""

    __module__ = "tacta.server"


def _connect(path: Path, timeout: float) -> sqlite3.Connection:
    # Seeds give away every card, so other users of the machine are kept out. An existing file is
    # left unopened: closing it would drop this process's locks on it.
    if not path.exists():
        path.touch(mode=0o600)
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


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
    if version > len(_VERSIONS):
        raise StorageError(f"{path}: format {version} is from a newer release of tacta")
    # On macOS, a plain sync leaves the data in the drive's cache.
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        " PRAGMA foreign_keys = ON"
    )
    for script in _VERSIONS[version:]:
        database.executescript(script)


def open_database(folder: Path, opened: ExitStack) -> sqlite3.Connection:
    """It holds the folder until `opened` is closed."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _hold_folder(opened.enter_context(closing(_connect(folder / "server.lock", 0))), folder)
    database = opened.enter_context(closing(_connect(folder / FILE_NAME, 5)))
    _prepare(database, folder / FILE_NAME)
    return database
