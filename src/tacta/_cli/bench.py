"""`tacta bench`."""

from __future__ import annotations

import argparse

from tacta._cli import _timing

HELP = "Measure the engine's speed on this machine."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seconds", type=float, default=5.0, metavar="S", help="about how long (default: 5)"
    )


def run(arguments: argparse.Namespace) -> None:
    print(_timing.run(arguments.seconds))
