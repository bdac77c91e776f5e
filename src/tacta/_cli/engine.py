"""`tacta engine`."""

from __future__ import annotations

import argparse
import contextlib
import functools
import sys

from tacta import FormatError, Game, Move, _core
from tacta._base.arguments import seed_of
from tacta._cli._bot_flags import BOT_HELP, NamedBot
from tacta._cli._outputs import write_out
from tacta._games.match import new_dispatcher
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json
from tacta._storage.saves import MAX_SAVE_BYTES
from tacta.arena._entrants import derived_seed
from tacta.bots import Bot
from tacta.bots._hosting import close_bot, takes_seconds

HELP = "Hold a match or be a bot, in JSON-RPC 2.0 on standard input and output."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot", default="search", help=f"what answers 'choose' (default: search): {BOT_HELP}"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fixes all luck (default: random)")


def run(arguments: argparse.Namespace) -> None:
    seed = seed_of(arguments.seed)
    with contextlib.redirect_stdout(sys.stderr):  # What a bot prints is no answer.
        bot = NamedBot(arguments.bot)(derived_seed(seed, "bot"))
    try:
        _serve(new_dispatcher(choose=functools.partial(_choose, bot), seed=seed))
    finally:
        close_bot(bot)


def _choose(bot: Bot, game: Game, seconds: float | None) -> Move:
    told = {"seconds": seconds} if seconds is not None and takes_seconds(bot) else {}
    with contextlib.redirect_stdout(sys.stderr):
        move: Move = game.move(bot.choose(game.copy(), **told))
    return move


def _serve(dispatcher: _core.Match) -> None:
    while line := _next_line():
        try:
            check_size(len(line), MAX_SAVE_BYTES, "request")
            reply = dispatcher.reply(parse_json(line, "request")) if line.strip() else None
        except FormatError as error:
            reply = _core.Match.unreadable(str(error))
        if reply is not None:
            write_out(f"{reply}\n")
            sys.stdout.flush()


def _next_line() -> bytes:
    """Of a line past the limit, only the start is kept."""
    line = piece = sys.stdin.buffer.readline(MAX_SAVE_BYTES + 1)
    while piece and not piece.endswith(b"\n"):
        piece = sys.stdin.buffer.readline(MAX_SAVE_BYTES)
    return line
