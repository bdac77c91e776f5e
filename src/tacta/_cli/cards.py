"""`tacta cards`."""

from __future__ import annotations

import argparse

from tacta import CardSet, OptionError
from tacta._card_set import GAMES, builtin_path
from tacta._cli._outputs import STANDARD_OUTPUT, write

HELP = "Print a built-in card set to copy, or check one of your own."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=GAMES, help="the set to print (default: tacta)")
    add("--check", metavar="FILE", help="check this card set instead")


def run(arguments: argparse.Namespace) -> None:
    if arguments.check is None:
        write(STANDARD_OUTPUT, builtin_path(arguments.game or GAMES[0]).read_text("utf-8"))
        return
    cards = CardSet.load(arguments.check)
    if arguments.game not in (None, cards.game):
        raise OptionError(f"{arguments.check}: it is for {cards.game}, not {arguments.game}")
    print(f"{arguments.check}: {cards.name!r} is a valid card set for {cards.game}")
