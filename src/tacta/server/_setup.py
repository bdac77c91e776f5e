"""From a request to a new game, and to what everybody may be told about it."""

from __future__ import annotations

import inspect
import re
from typing import Any

from tacta import CardSet, FormatError, Game, OptionError
from tacta._saves import GAME_TYPES
from tacta.server._limits import Limits
from tacta.server._refusal import Refusal
from tacta.server._requests import BotRequest, GameRequest
from tacta.types.server import BotSeat, Setup

SEARCH_SECONDS = 0.5

# An option that is not listed here, such as `decks`, is told to nobody.
_PUBLIC_OPTIONS = (
    *("players", "first", "variant", "suits", "table"),
    *("battles", "advanced", "victory_points", "forfeit", "thinning"),
)


def set_up(request: GameRequest, limits: Limits) -> tuple[Game, Setup]:
    try:
        game = _new_game(request.game, dict(request.options))
    except (FormatError, OptionError, TypeError) as error:
        raise Refusal("bad_option", str(error)) from None
    bots = [None] * game.players if request.bots is None else request.bots
    if len(bots) != game.players:
        raise Refusal("bad_option", f"bots: expected an entry for each of {game.players} seats")
    return game, Setup(
        game=request.game,
        options={key: value for key, value in game.options.items() if key in _PUBLIC_OPTIONS},
        bots=[None if bot is None else _bot_seat(bot, limits) for bot in bots],
        invite=request.invite,
        seed_given=request.options.get("seed") is not None,
        decks_given=request.options.get("decks") is not None,
        card_set_given=request.options.get("card_set") is not None,
    )


def _new_game(name: str, options: dict[str, Any]) -> Game:
    game_type = GAME_TYPES[name]
    known = inspect.signature(game_type).parameters
    for key in options:
        if key not in known:
            raise OptionError(f"{key[:40]!r} is not an option; {name} has {', '.join(known)}")
    if isinstance(seed := options.get("seed"), str):
        if not re.fullmatch("[0-9]{1,20}", seed.strip()):
            raise OptionError("seed: expected the digits of a 64-bit number")
        options["seed"] = int(seed)
    if (cards := options.get("card_set")) is not None:
        if not isinstance(cards, dict):  # The constructor would take a string for a path.
            raise OptionError("card_set: expected the card set itself, as an object")
        options["card_set"] = CardSet.from_dict(cards)
    return game_type(**options)


def _bot_seat(bot: BotRequest, limits: Limits) -> BotSeat:
    most = limits.max_think_seconds
    usual = min(SEARCH_SECONDS, most) if bot.kind == "search" else 0.0
    seconds = usual if bot.seconds is None else bot.seconds
    if seconds > most:
        raise Refusal("bad_option", f"bots: this server allows at most {most:g} seconds a move")
    return BotSeat(kind=bot.kind, seconds=seconds)
