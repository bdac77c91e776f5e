"""`tacta demo`."""

from __future__ import annotations

import argparse

from tacta._cli._bot_flags import add_bots_flag
from tacta._cli._game_flags import add_game_flags
from tacta._cli._match import play_out

HELP = "Watch bots play a whole game, and get a picture of its end."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    bots = ["search:iterations=200", "greedy"]
    add_bots_flag(parser, f" (default: {' '.join(bots)})", default=bots)
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="demo.svg", help="the picture (default: demo.svg)"
    )
    parser.set_defaults(resume=None)


def run(arguments: argparse.Namespace) -> None:
    play_out(arguments, save=None, picture=arguments.output, list_moves=True)
