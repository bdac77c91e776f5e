"""The `tacta` command.

Each command is a module here with `HELP`, `add_arguments(parser)` and `run(arguments)`. All are
imported at start-up, so each imports its extras inside `run`. To fail, raise a TactaError.
"""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import tacta
from tacta._base.printable import printable
from tacta._cli._screen import escaping_controls

COMMANDS = ("demo", "play", "show", "review", "arena", "cards", "bench", "serve", "engine")

FAILED, MISUSED = 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise tacta.OptionError(f"{message} (see '{self.prog} --help')")


def build_parser() -> argparse.ArgumentParser:
    # Without abbreviations, a new flag cannot break anyone's script.
    parser = _Parser(prog="tacta", description="Play TACTA and TACTICA.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"tacta {tacta.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        command = commands.add_parser(
            name, help=module.HELP, description=module.HELP, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command, and returns its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            parser = build_parser()
            arguments = parser.parse_args(argv)
            if "run" in arguments:
                with escaping_controls():
                    arguments.run(arguments)
            else:
                parser.print_help()
        finally:
            _flush()
    except BrokenPipeError:
        return PIPE_CLOSED
    except KeyboardInterrupt:
        print("tacta: interrupted", file=sys.stderr)
        return INTERRUPTED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        report(_explained(error))
        return MISUSED if isinstance(error, tacta.OptionError) else FAILED
    return 0


def report(problem: str) -> None:
    print("tacta: error:", printable(" ".join(problem.split())), file=sys.stderr)


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Python would try again as it exits, and print its own complaint.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, tacta.TactaError | ImportError):
        return str(error)
    return f"{type(error).__name__}: {error}"
