"""`tacta engine`."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import sys
from collections.abc import Iterator
from typing import BinaryIO

from tacta import FormatError, Game, Move, TactaError, _core
from tacta._base.arguments import seed_of
from tacta._base.printable import printable
from tacta._cli._bot_flags import BOT_HELP, NamedBot
from tacta._games.match import new_dispatcher
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json
from tacta._storage.saves import MAX_SAVE_BYTES
from tacta.arena._entrants import derived_seed, describe
from tacta.bots import Bot
from tacta.bots._hosting import close_bot, steady_choice

HELP = "Hold a match or be a bot, in JSON-RPC 2.0 on standard input and output."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot", default="search", help=f"what answers 'choose' (default: search): {BOT_HELP}"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fixes all luck (default: random)")


def run(arguments: argparse.Namespace) -> None:
    seed = seed_of(arguments.seed)
    with _output_to_ourselves() as answers:
        named = NamedBot(arguments.bot, check=False)  # It may be slow to make.
        with named.naming_errors():
            bot = named(derived_seed(seed, "bot"))
        try:
            _serve(new_dispatcher(choose=functools.partial(_choose, bot), seed=seed), answers)
        finally:
            close_bot(bot)


@contextlib.contextmanager
def _output_to_ourselves() -> Iterator[BinaryIO]:
    """Whatever a bot prints, from Python or not, goes to standard error meanwhile."""
    with os.fdopen(os.dup(1), "wb") as answers, contextlib.redirect_stdout(sys.stderr):
        os.dup2(2, 1)
        try:
            yield answers
        finally:
            os.dup2(answers.fileno(), 1)


def _choose(bot: Bot, game: Game, seconds: float | None) -> Move:
    try:
        move: Move = game.move(steady_choice(bot, game.copy(), seconds))
    except Exception as error:
        raise TactaError(describe(error)) from error
    return move


def _serve(dispatcher: _core.Match, answers: BinaryIO) -> None:
    while line := _next_line():
        try:
            check_size(len(line), MAX_SAVE_BYTES, "request")
            reply = dispatcher.reply(parse_json(line, "request")) if line.strip() else None
        except FormatError as error:
            reply = _core.Match.unreadable(str(error))
        if reply is not None:
            answers.write(printable(f"{reply}\n").encode())
            answers.flush()


def _next_line() -> bytes:
    """Of a line past the limit, only the start is kept."""
    line = piece = sys.stdin.buffer.readline(MAX_SAVE_BYTES + 1)
    while piece and not piece.endswith(b"\n"):
        piece = sys.stdin.buffer.readline(MAX_SAVE_BYTES)
    return line
