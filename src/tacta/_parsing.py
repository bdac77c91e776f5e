"""JSON and TOML. Whatever is past a limit is refused before a parser spends much on it."""

from __future__ import annotations

import codecs
import contextlib
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate, repeat
from operator import itemgetter
from typing import Any

from tacta._errors import FormatError
from tacta._files import PIECE, decode

MAX_JSON_VALUES = 2_000_000
MAX_NESTING = 32
# As the core weighs a document. Checking first spares building one that it would refuse.
MAX_JSON_WEIGHT, _VALUE_WEIGHT = 80_000_000, 40
# tomllib's time is quadratic in a key's dots, and each dot may cost it a table. The largest card
# set, with every key in full, has 5 dots in a key and under 8,000 in all.
MAX_DOTS_IN_A_TOML_KEY = 7
MAX_DOTS_IN_TOML_KEYS = 10_000

_DEPTH_STEPS = {"start_array": 1, "start_map": 1, "end_array": -1, "end_map": -1}
_ONES = bytes(code if code in b'[]{},:"' else ord("1") for code in range(256))
# Texts and comments, which need not end, and the punctuation between them.
_TOML_TOKEN = re.compile(
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*|[][{}.,=\n]",
    re.DOTALL,
)
_ERROR_PLACE = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")


def _filled(content: str | bytes, source: str) -> str:
    text = decode(content, source)
    if not text or text.isspace():
        raise FormatError(f"{source}: it is empty")
    return text


def _outline(content: str | bytes, source: str) -> bytes:
    """JSON's punctuation, with empty texts, and short numbers for all else. It checks the sizes."""
    pieces: Iterable[Any] = (content[at : at + PIECE] for at in range(0, len(content), PIECE))
    if isinstance(content, bytes):
        pieces = codecs.iterdecode(pieces, json.detect_encoding(content), "ignore")
    outline, escape = bytearray(), b""
    starts = ends = quotes = letters = 0
    for piece in pieces:
        data = (escape + piece.encode("ascii", "ignore")).replace(b"\\\\", b"")
        escape = b"\\" if data.endswith(b"\\") else b""
        data = data.removesuffix(escape).replace(b'\\"', b"")
        parts = data.split(b'"')
        texts = slice(1 - quotes % 2, None, 2)
        inside = b"".join(parts[texts])
        letters += len(inside) - inside.count(b"\\") - 5 * inside.count(b"\\u")
        parts[texts] = [b""] * len(parts[texts])
        data = b'"'.join(parts).translate(_ONES, b" \t\r\n")
        while b"11111" in data:
            data = data.replace(b"11111", b"1")
        outline += data.lstrip(b"1") if outline.endswith(b"1") else data
        starts += sum(map(data.count, b",[{"))
        ends += sum(map(data.count, b"]}"))
        quotes += len(parts) - 1
        # Each is a least count of values. One value has at most four quotes, with its key's.
        if max(starts, ends, quotes // 4) > MAX_JSON_VALUES:
            raise FormatError(f"{source}: more than the limit of {MAX_JSON_VALUES:,} values")
    values_and_keys = starts - outline.count(b"[]") - outline.count(b"{}") + outline.count(b":")
    if _VALUE_WEIGHT * values_and_keys + letters > MAX_JSON_WEIGHT:
        raise FormatError(f"{source}: too large: over {MAX_JSON_WEIGHT // 10**6} MB of values")
    return bytes(outline)


def json_depths(content: str | bytes, source: str) -> Iterator[int]:
    """The depth after each token, until `ijson.JSONError`. It builds nothing and never recurses."""
    import ijson

    # ijson would stop at lone surrogates, NaN and long numbers, which json reads, and it is slow
    # on long strings.
    data = _outline(content, source)
    events = map(itemgetter(0), ijson.basic_parse(data, buf_size=2**18))
    return accumulate(map(_DEPTH_STEPS.get, events, repeat(0)))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {key[:40]!r} is given twice")
        table[key] = value
    return table


def _with_cause(error: ValueError, text: str) -> str:
    """A parser's message, naming what pasting leaves behind and the eye misses."""
    if text.lstrip().startswith("```"):
        return f"{error}; remove the lines of ``` around it"
    if place := _ERROR_PLACE.search(str(error)):
        line, column = map(int, place.groups())
        found = text.split("\n", line)[line - 1][column - 1 : column]
        if not found.isascii():
            name = unicodedata.name(found, "character").lower()
            return f"{error}; found U+{ord(found):04X} ({name})"
    return str(error)


def parse_json(content: str | bytes, source: str) -> Any:
    import ijson

    # json has no limit of its own, and would overflow the C stack. It words other faults better.
    with contextlib.suppress(ijson.JSONError):
        if any(depth > MAX_NESTING for depth in json_depths(content, source)):
            raise FormatError(f"{source}: nested more than {MAX_NESTING} deep")
    text = _filled(content, source)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise FormatError(f"{source}: not valid JSON: {_with_cause(error, text)}") from None


def _check_toml_depth(text: str, source: str) -> None:
    depth = dots = all_dots = 0
    for token in _TOML_TOKEN.finditer(text):
        mark = token[0][0]
        if mark in "=]" and (all_dots := all_dots + dots) > MAX_DOTS_IN_TOML_KEYS:
            raise FormatError(f"{source}: its keys have over {MAX_DOTS_IN_TOML_KEYS:,} dots in all")
        if mark not in "\"'":  # A quoted part does not end its key.
            dots = dots + 1 if mark == "." else 0
        depth += (mark in "[{") - (mark in "]}")
        if depth > MAX_NESTING:
            raise FormatError(f"{source}: nested more than {MAX_NESTING} deep")
        if dots > MAX_DOTS_IN_A_TOML_KEY:
            line = text.count("\n", 0, token.start()) + 1
            raise FormatError(
                f"{source}: line {line} has over {MAX_DOTS_IN_A_TOML_KEY} dots in one key"
            )


def parse_toml(content: str | bytes, source: str) -> dict[str, Any]:
    import tomllib

    text = re.sub("\r\n?", "\n", _filled(content, source))
    _check_toml_depth(text, source)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise FormatError(f"{source}: not valid TOML: {_with_cause(error, text)}") from None
