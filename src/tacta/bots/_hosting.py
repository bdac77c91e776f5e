"""What the arena, the command line and the server do for any bot."""

from __future__ import annotations

import inspect
import warnings
from typing import Any

from tacta._games.game import Game
from tacta._games.tactica import Tactica
from tacta.bots._search import Search
from tacta.bots._simple import Bot


def takes_seconds(bot: Bot) -> bool:
    """Whether its `choose` can be told what is left on its clock."""
    try:
        parameter = inspect.signature(bot.choose).parameters.get("seconds")
    except ValueError:  # Compiled code may have no signature.
        return False
    return parameter is not None and parameter.kind is not parameter.POSITIONAL_ONLY


def steady_choice(bot: Bot, game: Game, seconds: float | None = None) -> Any:
    """For a rival who can time it. A Search's `choose` is quick when it holds no counter."""
    if type(bot) is Search and isinstance(game, Tactica):
        return bot._within(game, seconds).analyse(game).best
    told = {"seconds": seconds} if seconds is not None and takes_seconds(bot) else {}
    return bot.choose(game, **told)


def close_bot(bot: object) -> None:
    """Its game is over, and a failure now changes nothing of that."""
    try:
        if callable(close := getattr(bot, "close", None)):
            close()
    except Exception as error:
        warnings.warn(f"{type(bot).__name__}.close() raised {error!r}", RuntimeWarning, 1)
