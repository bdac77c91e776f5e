"""Reading text as editors really save it, within limits, and writing it atomically."""

from __future__ import annotations

import contextlib
import json
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, repeat
from operator import itemgetter
from pathlib import Path
from typing import Any

from tacta._errors import FormatError

PathLike = str | os.PathLike[str]

MAX_JSON_VALUES = 2_000_000
MAX_NESTING = 32
# tomllib takes time and memory quadratic in the parts of a dotted key.
MAX_DOTS_IN_A_TOML_LINE = 100

_DEPTH_STEPS = {"start_array": 1, "start_map": 1, "end_array": -1, "end_map": -1}
_ONES = bytes(code if code in b'[]{},:"' else ord("1") for code in range(256))
_BLANKS = b" \t\r\n" + bytes(range(128, 256))
_ERROR_PLACE = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")


def check_size(size: int, limit: int, source: str) -> None:
    if size > limit:
        raise FormatError(f"{source}: larger than the limit of {limit // 1024:,} KiB")


def read_bytes(path: PathLike, limit: int) -> bytes:
    file = Path(path)
    check_size(file.stat().st_size, limit, str(file))
    with file.open("rb") as stream:
        data = stream.read(limit + 1)  # A pipe or a device has no size to ask for.
    check_size(len(data), limit, str(file))
    return data


def decode(content: str | bytes, source: str) -> str:
    """Text without byte order marks."""
    try:
        if isinstance(content, bytes):
            content = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        encoding = error.encoding.upper()
        raise FormatError(
            f"{source}: line {line} is not valid {encoding}; save the file as UTF-8 text"
        ) from None
    return content.lstrip("\ufeff")


def _filled(content: str | bytes, source: str) -> str:
    text = decode(content, source)
    if not text or text.isspace():
        raise FormatError(f"{source}: it is empty")
    return text


def json_depths(content: str | bytes, source: str) -> Iterator[int]:
    """The depth after each token, until `ijson.JSONError`. It builds nothing and never recurses."""
    import ijson

    # UTF-8 stays as bytes, since one emoji would make it four times as large as text.
    if isinstance(content, str) or not json.detect_encoding(content).startswith("utf-8"):
        content = decode(content, source).encode("ascii", "ignore")
    # ijson gets the punctuation, with short numbers for all else. It would stop at lone
    # surrogates, NaN and long numbers, which json reads, and it is slow on long strings.
    data = content.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_ONES, _BLANKS)
    while b"11111" in data:
        data = data.replace(b"11111", b"1")
    # Each is a least count of values. One value has at most four quotes, with its key's.
    counts = sum(map(data.count, b",[{")), sum(map(data.count, b"]}")), data.count(b'"') // 4
    if max(counts) > MAX_JSON_VALUES:
        raise FormatError(f"{source}: more than the limit of {MAX_JSON_VALUES:,} values")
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
        if MAX_NESTING + 1 in json_depths(content, source):
            raise FormatError(f"{source}: nested more than {MAX_NESTING} deep")
    text = _filled(content, source)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise FormatError(f"{source}: not valid JSON: {_with_cause(error, text)}") from None


def parse_toml(content: str | bytes, source: str) -> dict[str, Any]:
    import tomllib

    lines = re.split("\r\n|\r|\n", _filled(content, source))
    for number, line in enumerate(lines, 1):
        if line.count(".") > MAX_DOTS_IN_A_TOML_LINE:
            raise FormatError(f"{source}: line {number} has over {MAX_DOTS_IN_A_TOML_LINE} dots")
    text = "\n".join(lines)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise FormatError(f"{source}: nested more than {MAX_NESTING} deep") from None
    except ValueError as error:
        raise FormatError(f"{source}: not valid TOML: {_with_cause(error, text)}") from None


def write_atomically(path: PathLike, text: str) -> None:
    """Whatever goes wrong, the file holds all of its old content or all of the new."""
    data = text.encode()
    given = Path(path)
    if given.exists() and not given.is_file():  # A pipe or a device cannot be replaced.
        given.write_bytes(data)
        return
    target = given.resolve()
    draft = target.with_name(f".tacta-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(given)) from None
    finally:
        if draft.exists():
            draft.unlink()
