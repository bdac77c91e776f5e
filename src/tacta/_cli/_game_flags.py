"""The flags that set a game up, for every command that starts one."""

from __future__ import annotations

import argparse
import inspect
import re
from typing import Any

from tacta import CardSet, FormatError, Game, Match, OptionError, from_json
from tacta._base.arguments import choice
from tacta._games.loading import GAME_TYPES, is_code
from tacta._storage.card_set import GAMES
from tacta._storage.files import decode, read_bytes
from tacta._storage.saves import MAX_SAVE_BYTES

_OPTIONS = (
    *("players", "first", "variant", "suits", "table", "decks", "colours"),
    *("battles", "advanced", "victory_points", "points_only", "forfeit", "thinning"),
)


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    # Not `choices`, which would blame the game for the value of a misspelt flag.
    parser.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help="tacta or tactica (default: the card set's, or tacta)",
    )
    add = parser.add_argument_group("options of both games").add_argument
    add("--players", type=int, metavar="N", help="the count of seats")
    add("--first", type=int, metavar="SEAT", help="the seat that starts, counted from 0")
    add("--card-set", metavar="FILE", help="your own cards: see 'tacta cards'")
    add("--seed", type=int, metavar="N", help="fixes the deal and the bots' luck")

    add = parser.add_argument_group("options of TACTA").add_argument
    add(
        "--variant", type=_variant, metavar="NAME", help="quick, limited_space, sabotage or team_up"
    )
    add("--suits", type=_names, metavar="SUIT,SUIT", help="of circle, square and triangle")
    add("--table", type=_size, metavar="WIDTHxHEIGHT", help="a table edge; a card is 100x160")
    add("--decks", type=_names, nargs="+", metavar="CARD,CARD", help="each seat's, top first")
    add("--colours", type=_names, metavar="COLOUR,COLOUR", help="each seat's, such as red,pink")

    add = parser.add_argument_group("options of TACTICA").add_argument
    switch = argparse.BooleanOptionalAction
    add("--battles", type=int, metavar="N", help="3 (the default), or 1 for a one-off game")
    add("--advanced", action=switch, help="the advanced game (default: off)")
    add("--victory-points", type=int, metavar="N", help="the points that win a battle")
    add("--points-only", action=switch, help="whether nothing else wins one (default: off)")
    add("--forfeit", action=switch, help="whether a side may forfeit (default: on)")
    add("--thinning", action=switch, help="whether a side may thin its piles (default: on)")


def game_from(arguments: argparse.Namespace, seed: int, players: int) -> Game:
    """`players` is for when --players is not given."""
    cards = None if arguments.card_set is None else CardSet.load(arguments.card_set)
    name = choice("game", arguments.game or (cards.game if cards else GAMES[0]), GAMES)
    options: dict[str, Any] = {"players": players}
    for option in _OPTIONS:
        if (value := getattr(arguments, option)) is None:
            continue
        if option not in inspect.signature(GAME_TYPES[name].__init__).parameters:
            raise OptionError(f"--{option.replace('_', '-')} is not an option of {name}")
        options[option] = value
    options.update(card_set=cards, seed=seed)
    return GAME_TYPES[name](**options)


def saved_match(arguments: argparse.Namespace) -> tuple[Match, bool]:
    """That of --resume, and whether it has seats, which the save of a bare game has not."""
    for option in ("game", "card_set", *_OPTIONS):
        if getattr(arguments, option) is not None:
            raise OptionError(f"--resume: a saved game keeps its own {option.replace('_', ' ')}")
    name = arguments.resume
    text = name if is_code(name) else decode(read_bytes(name, MAX_SAVE_BYTES), name)
    try:
        bare, match = Match(from_json(text)), Match.resume(text)
    except FormatError as error:
        raise FormatError(f"{name:.200}: {error}") from None
    return match, match.record()["match"] != bare.record()["match"]


def _variant(text: str) -> str:
    return text.replace("-", "_")


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d+)\s*[xX,\u00d7]\s*(\d+)\s*", text):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(f"expected a size such as 900x600, got {text!r}")
