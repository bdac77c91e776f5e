"""Bots as the command line names them: `greedy`, `search:seconds=0.1`, `my_bots.Careful`."""

from __future__ import annotations

import argparse
import ast
import contextlib
import importlib
import itertools
import re
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tacta
from tacta import OptionError, _core
from tacta.arena._entrants import describe, make_bot
from tacta.bots import Bot, Greedy, OnnxNetwork, Random, Search
from tacta.bots._hosting import close_bot

HUMAN, EXTERNAL = "human", "external"
_SEARCH_SECONDS = 0.1  # What a Search without a budget takes.
BOT_HELP = (
    f"{', '.join(_core.BOT_NAMES)} or your own module.Class, with any arguments as in "
    "search:seconds=0.1,threads=2; or a program, as in 'external:node bot.js'"
)


def add_bots_flag(parser: argparse.ArgumentParser, note: str = "", **settings: Any) -> None:
    parser.add_argument(
        "--bots",
        nargs="+",
        metavar="BOT",
        help=f"{BOT_HELP}. The last bot fills the seats that are left{note}",
        **settings,
    )


class NamedBot:
    """Makes the bot that a word of the command line names. Unlike some bots, it can be pickled."""

    def __init__(self, words: str, against_people: bool = False, *, check: bool = True) -> None:
        self.words, self.against_people = words, against_people
        name, _, settings = words.partition(":")
        self._maker = _maker_named(name.strip())
        self._settings: dict[str, Any] = (
            _program_settings(words, settings)
            if name.strip().lower() == EXTERNAL
            else dict(_setting(words, part) for part in settings.split(",") if part)
        )
        with self.naming_errors():
            if self._maker is Search and isinstance(path := self._settings.get("network"), str):
                self._settings["network"] = OnnxNetwork(path)
            if check:
                close_bot(self(seed=0))

    @contextlib.contextmanager
    def naming_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise OptionError(f"bot {self.words}: {describe(error)}") from error

    def __call__(self, seed: int) -> Bot:
        return make_bot(self._maker, seed, **self._settings)

    def as_seat(self) -> dict[str, Any] | None:
        """Against people, the match's own bot if it has this one: its time shows no secret."""
        if not self.against_people or self._maker not in (Random, Greedy, Search):
            return None
        settings = {key: value for key, value in self._settings.items() if value != "battles"}
        if settings.keys() - {"level", "seconds"}:
            return None
        if self._maker is Search:
            return settings or {"seconds": _SEARCH_SECONDS}
        return {"kind": self._maker.__name__}

    def __repr__(self) -> str:
        return self.words


def _maker_named(name: str) -> Any:
    module_name, _, member = name.rpartition(".")
    if name.lower() in (*_core.BOT_NAMES, EXTERNAL):
        return getattr(tacta.bots, name.title())
    if name.lower() == HUMAN:
        raise OptionError(f"bot {name}: only 'tacta play' seats a person")
    if not module_name or member == "py":
        known = ", ".join(_core.BOT_NAMES)
        raise OptionError(f"bot {name}: expected {known}, external:COMMAND or module.Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return getattr(importlib.import_module(module_name), member)
    except Exception as error:
        raise OptionError(f"bot {name}: {describe(error)}") from error


def _program_settings(words: str, line: str) -> dict[str, Any]:
    """As in a shell, words with "=" may come before the command."""
    try:
        parts = shlex.split(line)
    except ValueError as error:
        raise OptionError(f"bot {words}: {error}") from None
    leading = [*itertools.takewhile(re.compile(r"\w+=").match, parts)]
    return dict(_setting(words, part) for part in leading) | {"command": parts[len(leading) :]}


def _setting(words: str, part: str) -> tuple[str, Any]:
    key, equals, value = (piece.strip() for piece in part.partition("="))
    if not equals:
        raise OptionError(f"bot {words}: expected key=value, got {part!r}")
    if key == "seed":
        raise OptionError(f"bot {words}: its seed comes from --seed")
    try:
        return key, ast.literal_eval({"true": "True", "false": "False"}.get(value, value))
    except (ValueError, SyntaxError):
        return key, value
