"""From a request to a new game, and to what everybody may be told about it."""

from __future__ import annotations

import inspect
import re
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from tacta import CardSet, FormatError, Game, OptionError, from_json
from tacta._games.loading import GAME_TYPES
from tacta._storage.card_set import MAX_BYTES
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json, parse_toml
from tacta.server._limits import Limits
from tacta.server._refusal import Refusal
from tacta.server._requests import BotRequest, FileRequest, GameRequest
from tacta.server._room import name_tag
from tacta.types.server import BotSeat, FileContents, GameName, Setup

T = TypeVar("T")

SEARCH_SECONDS = 0.5
STAND_IN = BotRequest(level=5)

# An option that is not listed here, such as `decks`, is told to nobody.
_PUBLIC_OPTIONS = (
    *("players", "first", "variant", "suits", "table"),
    *("battles", "advanced", "victory_points", "forfeit", "thinning"),
)


def set_up(request: GameRequest, limits: Limits) -> tuple[Game, Setup, list[str | None]]:
    """The game, its public set-up and its players' names."""
    try:
        if request.resume is None:
            game = _new_game(request.game, dict(request.options))
        elif request.options or (game := _resumed(request.resume))._name != request.game:
            raise OptionError(f"resume: expected a game of {request.game}, and no options")
    except (FormatError, OptionError, TypeError) as error:
        raise Refusal("bad_option", str(error)) from None
    bots = _for_each_seat("bots", request.bots, game)
    is_resumed = request.resume is not None
    setup = Setup(
        game=request.game,
        options=_public_options(game),
        bots=[None if bot is None else bot_seat(bot, limits) for bot in bots],
        invite=request.invite,
        seed_given=is_resumed or request.options.get("seed") is not None,
        decks_given=game.options.get("decks") is not None,
        card_set_given=game.card_set != CardSet.builtin(request.game)
        if is_resumed
        else request.options.get("card_set") is not None,
    )
    names = _for_each_seat("names", request.names, game) if request.names else _names_in(game)
    return game, setup, [name or None for name in names]


def contents_of(file: FileRequest) -> FileContents:
    try:
        if file.cards is not None:
            check_size(len(file.cards), MAX_BYTES, "card set")
            parse = parse_json if _is_json(file.cards) else parse_toml
            cards = CardSet.from_dict(parse(file.cards, "card set"))
            return FileContents(game=cast(GameName, cards.game), card_set=cards.to_dict())
        game = _resumed(cast(str, file.save))
    except FormatError as error:
        raise Refusal("bad_format", str(error)) from None
    name, options = cast(GameName, game._name), _public_options(game)
    return FileContents(game=name, options=options, ply=game.ply, names=_names_in(game))


def bot_seat(bot: BotRequest, limits: Limits) -> BotSeat:
    most = limits.max_think_seconds
    is_timed = bot.kind == "search" and bot.level is None and bot.turn_seconds is None
    usual = min(SEARCH_SECONDS, most) if is_timed else 0.0
    seat = BotSeat(kind=bot.kind, seconds=usual if bot.seconds is None else bot.seconds)
    if max(seat["seconds"], bot.turn_seconds or 0) > most:
        raise Refusal("bad_option", f"bots: this server allows at most {most:g} seconds a move")
    if bot.level is not None:
        seat["level"] = bot.level
    if bot.turn_seconds is not None:
        seat["turn_seconds"] = bot.turn_seconds
    return seat


def _for_each_seat(key: str, given: Sequence[T] | None, game: Game) -> Sequence[T | None]:
    if given is not None and len(given) != game.players:
        raise Refusal("bad_option", f"{key}: expected an entry for each of {game.players} seats")
    return [None] * game.players if given is None else given


def _public_options(game: Game) -> dict[str, Any]:
    return {key: value for key, value in game.options.items() if key in _PUBLIC_OPTIONS}


def _names_in(game: Game) -> list[str | None]:
    return [game.tags.get(name_tag(seat), "")[:40] or None for seat in range(game.players)]


def _is_json(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def _resumed(text: str) -> Game:
    game = from_json(text)
    if len(game.history) < game.ply:  # It was resampled, and its first moves cannot be replayed.
        return type(game).from_position(game.to_position(), seed=game.seed)
    game.tags.pop("resigned", None)
    return game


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
