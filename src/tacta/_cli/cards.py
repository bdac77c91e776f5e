"""`tacta cards`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tacta import CardSet, FormatError, OptionError
from tacta._cli import report
from tacta._cli._outputs import write_out
from tacta._cli._upgrade import upgrade
from tacta._storage.card_set import (
    GAMES,
    NEWEST_VERSIONS,
    builtin_card_sets,
    builtin_path,
    mistakes_in,
)

HELP = "Print a built-in card set to copy, or check or upgrade one of your own."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=GAMES, help="the set to print (default: tacta)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", metavar="FILE", help="check this card set instead")
    add("--upgrade", metavar="FILE", help="rewrite this card set for the newest rules")


def _refuse(mistakes: list[str]) -> None:
    for mistake in mistakes[:-1]:
        report(mistake)
    if mistakes:
        raise FormatError(mistakes[-1])


def run(arguments: argparse.Namespace) -> None:
    name = arguments.upgrade if arguments.check is None else arguments.check
    if name is None:
        write_out(builtin_path(arguments.game or GAMES[0]).read_text("utf-8"))
        return
    path = Path(name)
    if arguments.upgrade is not None and path.exists() and not path.is_file():
        raise OptionError(f"{name}: --upgrade needs an ordinary file")
    try:
        cards = CardSet.load(path)
    except FormatError:
        if path.is_file():  # A pipe can be read only once.
            _refuse(mistakes_in(path))
        raise
    if arguments.game not in (None, cards.game):
        raise OptionError(f"{name}: it is for {cards.game}, not {arguments.game}")
    if arguments.upgrade is None:
        # A card that does nothing keeps no set from loading, or from being upgraded.
        _refuse(CardSet._mistakes(cards.to_dict(), f"{path}: card set", builtin_card_sets()))
        print(f"{name}: {cards.name!r} is a valid card set for {cards.game}")
    elif cards.to_dict()["version"] == NEWEST_VERSIONS[cards.game]:
        print(f"{name}: it already has the newest version, and is unchanged")
    else:
        for change in upgrade(path, cards):
            print(f"{name}: {change}")
