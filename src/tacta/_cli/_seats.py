"""The match that the flags of `play` and `demo` ask for."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from tacta import BotError, Game, Match, OptionError, TactaError, _core
from tacta._cli._bot_flags import HUMAN, NamedBot
from tacta._cli._game_flags import game_from, saved_match
from tacta._games.match import Sitter
from tacta.arena._entrants import derived_seed, describe
from tacta.bots._hosting import close_bot, steady_choice

# A record cannot hold an object, so a tag such as "bot 1" keeps the words that made it.
BOT_TAG = "bot "


def match_from(
    arguments: argparse.Namespace, seed: int, takes_people: bool, closing: ExitStack
) -> tuple[Match, str]:
    """Also who plays whom, in words. `closing` will close the bots."""
    wanted: list[Any] = arguments.bots or ["greedy"]
    if arguments.resume is None:
        match, has_seats = Match(game_from(arguments, seed, players=max(2, len(wanted)))), False
    else:
        match, has_seats = saved_match(arguments)
    record = match.record()
    if record["match"]["outcome"]:
        return match, ""
    players, tags = len(record["match"]["bots"]), record.get("tags", {})
    if has_seats and not arguments.bots:
        wanted = [bot or _tagged(tags, seat) for seat, bot in enumerate(record["match"]["bots"])]
    if len(wanted) > players:
        raise OptionError(f"--bots: {len(wanted)} bots for {players} seats")
    wanted = wanted + wanted[-1:] * (players - len(wanted))
    if takes_people:
        wanted = [None if str(each).strip().lower() == HUMAN else each for each in wanted]

    tags = {name: text for name, text in tags.items() if not name.startswith(BOT_TAG)}
    bots: list[Sitter] = list(wanted)
    for seat, words in enumerate(wanted):
        if isinstance(words, str):
            named = NamedBot(words, against_people=None in wanted)
            bots[seat] = named.as_seat() or _ObjectBot(named, derived_seed(seed, "bot", seat))
            closing.callback(close_bot, bots[seat])
            if named.against_people and isinstance(bots[seat], _ObjectBot):
                tags[f"{BOT_TAG}{seat}"] = words
    match = Match.resume({**record, "tags": tags}, bots=bots, takebacks=True)
    return match, " against ".join(map(_words_of, wanted))


def _words_of(bot: str | Mapping[str, Any] | None) -> str:
    if isinstance(bot, Mapping):
        return f"search:level={bot['level']}" if "level" in bot else str(bot["kind"])
    return bot or HUMAN


def _tagged(tags: Mapping[str, str], seat: int) -> str:
    words = tags.get(f"{BOT_TAG}{seat}", HUMAN)
    # A save may come from anybody, so it never gets to import a module or open a model.
    name, _, settings = words.partition(":")
    if name.strip().lower() not in (HUMAN, *_core.BOT_NAMES) or "network" in settings:
        raise OptionError(f"--resume: {words:.80} played seat {seat}, so name the seats in --bots")
    return words


class _ObjectBot:
    def __init__(self, named: NamedBot, seed: int) -> None:
        self._named, self._bot = named, named(seed)

    def choose(self, game: Game) -> Any:
        bot, own = self._bot, game.copy()
        try:
            return game.move(
                steady_choice(bot, own) if self._named.against_people else bot.choose(own)
            )
        except BotError:  # The program loses, and the match goes on.
            raise
        except (Exception, SystemExit) as error:
            raise TactaError(f"bot {self._named} at ply {game.ply}: {describe(error)}") from error

    def close(self) -> None:
        close_bot(self._bot)
