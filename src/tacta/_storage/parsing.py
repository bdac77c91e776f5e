"""JSON and TOML, with errors that name the cause."""

from __future__ import annotations

import json
import re
import unicodedata
from typing import Any

from tacta._base.errors import FormatError
from tacta._storage.files import decode

# tomllib needs memory by the square of a key's parts: gigabytes, for a file within the size limit.
_KEY_PART = r"""[ \t]*(?:[\w-]+|"(?:\\.|[^"\\\n])*"|'[^'\n]*')[ \t]*"""
_ENDLESS_TOML_KEY = re.compile(rf"(?:\.{_KEY_PART}){{32}}")
_ERROR_PLACE = re.compile(r"line (\d+),? column (\d+)(?: \(char \d+)?\)$")


def _filled(content: str | bytes, source: str) -> str:
    text = decode(content, source)
    if not text or text.isspace():
        raise FormatError(f"{source}: it is empty")
    return text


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
    text = _filled(content, source)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise FormatError(f"{source}: nested too deep") from None
    except ValueError as error:
        raise FormatError(f"{source}: not valid JSON: {_with_cause(error, text)}") from None


def parse_toml(content: str | bytes, source: str) -> dict[str, Any]:
    import tomllib

    text = re.sub("\r\n?", "\n", _filled(content, source))
    if _ENDLESS_TOML_KEY.search(text):
        raise FormatError(f"{source}: nested too deep: a key has 32 dots or more")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise FormatError(f"{source}: nested too deep") from None
    except ValueError as error:
        raise FormatError(f"{source}: not valid TOML: {_with_cause(error, text)}") from None
