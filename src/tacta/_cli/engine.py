"""`tacta engine`."""

from __future__ import annotations

import argparse
import sys

from tacta import FormatError, _core
from tacta._cli._outputs import write_out
from tacta._games.match import new_dispatcher
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json
from tacta._storage.saves import MAX_SAVE_BYTES

HELP = "Hold one match, and answer JSON-RPC 2.0 on standard input and output, a message a line."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    dispatcher = new_dispatcher()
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
