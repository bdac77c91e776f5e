"""Rewriting an owner's TACTICA card set in the newest version."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tacta import CardSet, FormatError
from tacta._storage.card_set import MAX_BYTES, NEWEST_VERSIONS
from tacta._storage.files import check_size, read_bytes, write_atomically
from tacta._storage.parsing import parse_json, parse_toml

_ORIGINS = ("rulebook", "ruling", "house")
_ADJACENT = "adjacent_only"
_NEWEST = NEWEST_VERSIONS["tactica"]

_Keys = tuple[str, ...]


def upgrade(path: Path, cards: CardSet) -> list[str]:
    """Rewrites the file that `cards` came from, and tells what changed."""
    data = read_bytes(path, MAX_BYTES)
    is_json = path.suffix.lower() == ".json"
    parse = parse_json if is_json else parse_toml
    tables = parse(data, str(path))
    tagged = _has_tags(tables)
    complete = cards.to_dict()
    places = list(_places_to_change(tables, complete, tagged)) if complete["version"] == 1 else []
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # With the order named, the mark stays in the text.
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    text = data.decode(encoding)
    end = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"

    try:
        tables[_spelling(tables, "version")] = _NEWEST
        if not is_json:
            text = _first_that_reads_as(
                tables, _edits(text, r"""(version["' \t]*=[ \t]*)[^\s#]+""", rf"\g<1>{_NEWEST}")
            )
        for keys in places:
            table = _at(tables, *keys)
            table[_spelling(table, _ADJACENT)] = {"rulebook": False} if tagged else False
            if not is_json:
                text = _first_that_reads_as(tables, _with_new_value(text, tagged, end))
        data = (_as_json(text, tables, end) if is_json else text).encode(encoding)
        check_size(len(data), MAX_BYTES, "the result")
        result = CardSet.from_dict(parse(data, "the result")).to_dict()
    except FormatError as error:
        raise FormatError(f"{path}: cannot be upgraded, and is unchanged: {error}") from None
    write_atomically(path, [data])
    usual = CardSet.builtin("tactica").to_dict()["rules"]
    before = dict(_values(complete))
    return [
        *(
            f"{key} is now {json.dumps(value)}"
            for key, value in _values({"version": _NEWEST} | result)
            if value != before.get(key)  # Also what the newer base brings.
        ),
        *(
            f"to play with the house rule {key}, add {key} = {_plain(usual[key])} to [rules]"
            for key in usual
            if key not in result["rules"]
        ),
    ]


def _values(tree: Any, *keys: str) -> Iterator[tuple[str, Any]]:
    """Each value of a card set by its dotted key, without its origin."""
    if not isinstance(tree, dict):
        yield ".".join(key for key in keys if key not in _ORIGINS), tree
        return
    for key, branch in tree.items():
        yield from _values(branch, *keys, key)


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


def _as_json(old: str, tables: object, end: str) -> str:
    bare = old.lstrip("\ufeff")
    indent = re.match(r"\s*\{\s*[\r\n]([ \t]*)", bare)
    text = json.dumps(tables, ensure_ascii=bare.isascii(), indent=indent[1] if indent else None)
    return old.removesuffix(bare) + text.replace("\n", end) + end * old.endswith(end)


def _first_that_reads_as(tables: object, texts: Iterable[str]) -> str:
    """TOML is edited as text, to keep its comments. The parser tells which edit is right."""
    for text in texts:
        with suppress(FormatError):
            if parse_toml(text, "the result") == tables:
                return text
    raise FormatError("its layout cannot be kept")


def _edits(text: str, pattern: str, replacement: str) -> Iterator[str]:
    """The text with each match in turn replaced."""
    for found in re.finditer(pattern, text, re.IGNORECASE):
        yield text[: found.start()] + found.expand(replacement) + text[found.end() :]


def _with_new_value(text: str, tagged: bool, end: str) -> Iterator[str]:
    """Edits for each way in which TOML can spell `adjacent_only`, or leave it out."""
    tag, flag = ".rulebook" * tagged, r"([ \t]*=[ \t]*)(?:true|false)"
    yield from _edits(text, rf"""(?:ruling|["'] *ruling *["']){flag}""", r"rulebook\1false")
    yield from _edits(text, flag, rf"{tag}\1false")
    pair = f"{_ADJACENT}{tag} = false"
    neighbour = r"""([\w"'. \t]*?)["']?off[ _-]per[ _-]training"""
    yield from _edits(text, rf"(?<=[\r\n]){neighbour}[^\r\n]*", rf"\g<0>{end}\1{pair}")
    yield from _edits(text, rf"(?<=[{{,]){neighbour}", rf"\1{pair},\g<0>")
    yield from _edits(text, r"""advanced["' ]*\][^\r\n]*""", rf"\g<0>{end}{pair}")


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
