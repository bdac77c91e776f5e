"""Rewriting an owner's TACTICA card set of version 1 as version 2."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tacta import CardSet, FormatError
from tacta._card_set import MAX_BYTES
from tacta._files import check_size, read_bytes, write_atomically
from tacta._parsing import parse_json, parse_toml

_ORIGINS = ("rulebook", "ruling", "house")
_ADJACENT = "adjacent_only"

_Keys = tuple[str, ...]


def upgrade(path: Path, cards: CardSet) -> list[str]:
    """Rewrites the file that `cards` came from, and tells what changed."""
    data = read_bytes(path, MAX_BYTES)
    is_json = path.suffix.lower() == ".json"
    parse = parse_json if is_json else parse_toml
    tables = parse(data, str(path))
    tagged = _has_tags(tables)
    places = list(_places_to_change(tables, cards.to_dict(), tagged))
    tables[_spelling(tables, "version")] = 2
    for keys in places:
        table = _at(tables, *keys)
        table[_spelling(table, _ADJACENT)] = {"rulebook": False} if tagged else False

    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # With the order named, the mark stays in the text.
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    whole = data.decode(encoding)
    text = whole.lstrip("\ufeff")
    marks = whole.removesuffix(text)
    ends = re.findall("\r\n|\r|\n", text)
    # tomlkit keeps a mixture of line ends, but knows no lone CR and adds only LF.
    end = "\n" if {*ends} in ({"\r\n", "\n"}, set()) else ends[0]
    if end != "\n" or "\r" in ends:
        text = re.sub("\r\n?", "\n", text)
    text = _as_json(text, tables) if is_json else _as_toml(text, places, tagged)
    data = (marks + text.replace("\n", end)).encode(encoding)

    try:
        check_size(len(data), MAX_BYTES, "the result")
        if parse(data, "the result") != tables:
            raise FormatError("its layout cannot be kept")
        CardSet.from_dict(tables)
    except FormatError as error:
        raise FormatError(f"{path}: cannot be upgraded, and is unchanged: {error}") from None
    write_atomically(path, [data])
    return ["version is now 2", *(f"{'.'.join(keys)}.{_ADJACENT} is now false" for keys in places)]


def _places_to_change(tables: Any, complete: Any, tagged: bool) -> Iterator[_Keys]:
    """The `advanced` tables of the file. `complete` also has what a base supplies."""
    for card, uses in (_at(tables, "tactics") or {}).items():
        for phase in uses or {}:
            use = _at(complete, "tactics", card, phase)
            if _plain(_at(use, "effect")) != "boost":
                continue
            value = _at(uses, phase, "advanced", _ADJACENT)
            is_owners = _at(value, "house") is not None or _at(value, "rulebook") is not None
            is_done = value is False and not tagged
            is_inherited = value is None and _at(tables, "base") is not None
            is_trained = _plain(_at(use, "advanced", "off_per_training"))
            if is_trained and not (is_owners or is_done or is_inherited):
                yield "tactics", card, phase, "advanced"


def _as_json(old: str, tables: object) -> str:
    indent = re.match(r"\s*\{\s*\n([ \t]*)", old)
    text = json.dumps(tables, ensure_ascii=old.isascii(), indent=indent[1] if indent else None)
    return text + "\n" * old.endswith("\n")


def _as_toml(old: str, places: list[_Keys], tagged: bool) -> str:
    import tomlkit

    document = tomlkit.parse(old)
    document[_spelling(document, "version")] = 2
    # tomlkit cannot rename a key where it stands, so the values are marked, and tagged as text.
    retag, tag = os.urandom(8).hex(), os.urandom(8).hex()
    for keys in places:
        table = _at(document, *keys)
        if isinstance(value := _at(table, _ADJACENT), Mapping):
            _at(table, _ADJACENT)[_spelling(value, "ruling")] = retag
        else:
            table[_spelling(table, _ADJACENT)] = tag if tagged else False
    key = r"""(?:"[^"\n]*"|'[^'\n]*'|(?<!\w)\w+)"""
    text = re.sub(rf'{key}([ \t]*=[ \t]*)"{retag}"', r"rulebook\1false", tomlkit.dumps(document))
    return re.sub(rf'(?<![ \t])([ \t]*=[ \t]*)"{tag}"', r".rulebook\1false", text)


def _folded(key: str) -> str:
    """A key as the core's reader compares it."""
    return re.sub("[ -]", "_", key.strip(" \t\r\n")).encode().lower().decode()


def _spelling(table: Mapping[str, Any], name: str) -> str:
    return next((key for key in table if _folded(key) == _folded(name)), name)


def _at(tree: Any, *names: str) -> Any:
    for name in names:
        tree = tree.get(_spelling(tree, name)) if isinstance(tree, Mapping) else None
    return tree


def _plain(value: Any) -> Any:
    """A value without its origin."""
    return next(iter(value.values())) if isinstance(value, dict) else value


def _has_tags(tree: object) -> bool:
    return isinstance(tree, dict) and any(
        _has_tags(value) if isinstance(value, dict) else _folded(key) in _ORIGINS
        for key, value in tree.items()
    )
