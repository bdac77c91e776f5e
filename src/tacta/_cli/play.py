"""`tacta play`."""

from __future__ import annotations

import argparse

from tacta._cli._bot_flags import add_bots_flag
from tacta._cli._game_flags import add_game_flags
from tacta._cli._match import play_out

HELP = "Play a game in the terminal, or let bots play one, and save it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_bots_flag(parser, ". For a person, say human (default: the save's seats, or greedy)")
    add = parser.add_argument
    add(
        "-o",
        "--output",
        metavar="FILE",
        help="the save; - for standard output. Bots alone need it (default: a new tacta-game.json)",
    )
    add("--resume", metavar="SAVE", help="go on from a save or a code")
    add(
        "--picture",
        metavar="FILE",
        help="also draw the end, and each turn of a person with its numbered moves, as SVG or PNG",
    )
    add("--moves", action="store_true", help="print each move")


def run(arguments: argparse.Namespace) -> None:
    play_out(
        arguments,
        save=arguments.output,
        picture=arguments.picture,
        list_moves=arguments.moves,
        takes_people=True,
    )
