"""Card sets: the cards, sizes and house numbers that a game is played with."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tacta import _core
from tacta._base.arguments import choice, whole
from tacta._base.assets import ASSETS
from tacta._base.errors import OptionError
from tacta._storage.files import PathLike, read_bytes
from tacta._storage.parsing import parse_json, parse_toml
from tacta._storage.pickles import set_attributes

NEWEST_VERSIONS = {"tacta": 1, "tactica": 3}
GAMES = tuple(NEWEST_VERSIONS)
MAX_BYTES = 256 * 1024


def builtin_path(name: str) -> Path:
    return ASSETS / "cards" / f"{choice('name', name, GAMES)}.toml"


def _read(path: PathLike) -> tuple[object, str]:
    """A file's tables, and what its messages start with."""
    file = Path(path)
    parse = parse_json if file.suffix.lower() == ".json" else parse_toml
    return parse(read_bytes(file, MAX_BYTES), str(file)), f"{file}: card set"


def mistakes_in(path: PathLike) -> list[str]:
    """The message of every mistake in a card set. A file that cannot be parsed raises."""
    return CardSet._mistakes(*_read(path), builtin_card_sets())


class CardSet(_core.CardSet):
    """A checked, immutable card set. Get one from `load`, `from_dict` or `builtin`."""

    __module__ = "tacta"
    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("use CardSet.load, CardSet.from_dict or CardSet.builtin")

    @classmethod
    def _checked(cls, data: object, source: str, builtins: tuple[CardSet, ...]) -> CardSet:
        cards = cls.__new__(cls)
        _core.CardSet.__init__(cards, data, source, builtins)
        return cards

    @classmethod
    def load(cls, path: PathLike) -> CardSet:
        """Read a TOML file, or JSON if its name ends in `.json`."""
        return cls._checked(*_read(path), builtin_card_sets())

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> CardSet:
        """A card set from the tables that its file would hold."""
        if not isinstance(data, Mapping):
            raise TypeError(f"data: expected a dict, got {type(data).__name__}")
        return cls._checked(data, "card set", builtin_card_sets())

    @staticmethod
    def builtin(name: str, *, version: int | None = None) -> CardSet:
        """The cards that come with the game "tacta" or "tactica", by default of the newest version.

        A game is played by the rules of its card set's version.
        """
        newest = NEWEST_VERSIONS[name := choice("name", name, GAMES)]
        return _builtin(name, newest if version is None else whole("version", version, 1, newest))

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, CardSet) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.game, self.name))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self.to_dict(),), self.__getstate__()

    def __setstate__(self, state: object) -> None:
        set_attributes(self, state)

    def __repr__(self) -> str:
        return f"<CardSet {self.name!r} for {self.game}>"


@functools.cache
def _builtin(name: str, version: int) -> CardSet:
    path = builtin_path(name)
    if version < NEWEST_VERSIONS[name]:
        path = path.with_stem(f"{name}-v{version}")
    return CardSet._checked(*_read(path), ())


@functools.cache
def builtin_card_sets() -> tuple[CardSet, ...]:
    """Every built-in card set, oldest first."""
    return tuple(
        _builtin(name, version)
        for name, newest in NEWEST_VERSIONS.items()
        for version in range(1, newest + 1)
    )


def card_set_for(game: str, card_set: CardSet | PathLike | None) -> CardSet:
    """What a `card_set=` argument names."""
    if card_set is None:
        return _builtin(game, NEWEST_VERSIONS[game])
    if isinstance(card_set, str | os.PathLike):
        card_set = CardSet.load(card_set)
    elif not isinstance(card_set, CardSet):
        raise TypeError(f"card_set: expected a CardSet or a path, got {type(card_set).__name__}")
    if card_set.game != game:
        raise OptionError(f"card_set: it is for {card_set.game}, not {game}")
    return card_set
