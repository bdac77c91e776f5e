"""Reading text as editors really save it, within limits, and writing it atomically."""

from __future__ import annotations

import codecs
import json
import os
import re
import stat
import unicodedata
from pathlib import Path
from typing import Any

import numpy as np

from tacta._errors import FormatError

PathLike = str | os.PathLike[str]

MAX_JSON_VALUES = 2_000_000
MAX_NESTING = 32
# tomllib takes time and memory quadratic in the parts of a dotted key.
MAX_DOTS_IN_A_TOML_LINE = 100

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_JSON_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_ERROR_PLACE = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")
_NOT_BRACKETS = bytes(code for code in range(128) if code not in b"[]{}")


def check_size(size: int, limit: int, source: str) -> None:
    if size > limit:
        raise FormatError(f"{source}: larger than the limit of {limit // 1024:,} KiB")


def read_text(path: PathLike, limit: int) -> str:
    file = Path(path)
    check_size(file.stat().st_size, limit, str(file))
    with file.open("rb") as stream:
        data = stream.read(limit + 1)  # A pipe or a device has no size to ask for.
    check_size(len(data), limit, str(file))
    return decode(data, str(file))


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:4].count(0) == 2:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, source: str) -> str:
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(
            f"{source}: line {line} is not valid {encoding.upper()}; save the file as UTF-8 text"
        ) from None


def _content(text: str, source: str) -> str:
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise FormatError(f"{source}: it is empty")
    return text


def _check_json_shape(text: str, source: str) -> None:
    """Refuses what would exhaust the parser's memory or its C stack."""
    # Each is a least count of values. One value has at most four quotes, with its key's.
    counts = sum(map(text.count, ",[{")), sum(map(text.count, "]}")), text.count('"') // 4
    if max(counts) > MAX_JSON_VALUES:
        raise FormatError(f"{source}: more than the limit of {MAX_JSON_VALUES:,} values")
    marks = _JSON_STRING.sub("", text).encode("ascii", "ignore").translate(None, _NOT_BRACKETS)
    brackets = np.frombuffer(marks, np.uint8) | 0x20  # Square brackets become curly ones.
    steps = np.where(brackets == ord("{"), np.int8(1), np.int8(-1))
    if steps.cumsum(dtype=np.int32).max(initial=0) > MAX_NESTING:
        raise FormatError(f"{source}: nested more than {MAX_NESTING} deep")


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


def parse_json(text: str, source: str) -> Any:
    text = _content(text, source)
    _check_json_shape(text, source)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise FormatError(f"{source}: not valid JSON: {_with_cause(error, text)}") from None


def parse_toml(text: str, source: str) -> dict[str, Any]:
    import tomllib

    lines = re.split("\r\n|\r|\n", _content(text, source))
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
