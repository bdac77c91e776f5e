"""The file that `tacta play` keeps its game in."""

from __future__ import annotations

import os
from pathlib import Path

from tacta import FormatError, Game, Match, load
from tacta._cli._outputs import STANDARD_OUTPUT, new_file_like, set_aside
from tacta._cli._seats import BOT_TAG

_DEFAULT_NAME = "tacta-game.json"


def is_ordinary(name: str) -> bool:
    """Whether it can be written again and again, unlike a pipe or a device."""
    return name != STANDARD_OUTPUT and (Path(name).is_file() or not Path(name).exists())


def new_save_name() -> str:
    folder = Path() if os.access(os.curdir, os.W_OK) else Path.home()
    return str(new_file_like(folder / _DEFAULT_NAME))


class SaveFile:
    """Writing to it loses no other game, even one that another run has just put there."""

    def __init__(self, name: str) -> None:
        self.name, self._path = name, Path(name)
        self._written = b""

    def write(self, match: Match) -> None:
        if self._path.is_file() and not (self._is_as_written() or self._leads_to(match.game)):
            set_aside(self._path)
        match.save(self._path)
        if self._path.is_file():
            self._written = self._path.read_bytes()

    def _is_as_written(self) -> bool:
        size = self._path.stat().st_size
        return size == len(self._written) and self._path.read_bytes() == self._written

    def _leads_to(self, game: Game) -> bool:
        try:
            earlier = load(self._path)
        except FormatError:
            return False
        back = len(game.history) - len(earlier.history)
        tags = {(name, text) for name, text in earlier.tags.items() if not name.startswith(BOT_TAG)}
        if back < 0 or not tags <= game.tags.items():
            return False
        then = game.at(game.ply - back)
        then.tags = earlier.tags
        return then.to_json() == earlier.to_json()
