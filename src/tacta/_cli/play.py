"""`tacta play`."""

from __future__ import annotations

import argparse

from tacta._cli._bot_flags import add_bots_flag
from tacta._cli._bot_game import play_out
from tacta._cli._game_flags import add_game_flags

HELP = "Let bots play a game, and save it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_bots_flag(parser, ["greedy"])
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", required=True, help="the save; - for standard output")
    add("--picture", metavar="FILE", help="also draw the end of the game, as SVG or PNG")
    add("--moves", action="store_true", help="print each move")


def run(arguments: argparse.Namespace) -> None:
    play_out(
        arguments, save=arguments.output, picture=arguments.picture, list_moves=arguments.moves
    )
