"""Fresh, seeded bots for one game: what the arena and the command line share."""

from __future__ import annotations

import contextlib
import copy
import hashlib
import inspect
import random
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from tacta._base.errors import BotError
from tacta._base.printable import printable
from tacta.bots import Bot
from tacta.bots._hosting import close_bot

Entrant: TypeAlias = Bot | Callable[..., Bot]
"""A bot to copy for each game, or a class or function that makes one."""

_MAX_ERROR_LENGTH = 500


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed that tells nothing of `seed`, or of its other uses. Stored results depend on it."""
    words = " ".join(map(str, (seed, *purpose)))
    return int.from_bytes(hashlib.blake2b(words.encode(), digest_size=8).digest())


def is_bot(entrant: object) -> bool:
    return not isinstance(entrant, type) and callable(getattr(entrant, "choose", None))


def fresh_bot(entrant: Any, seed: int) -> Bot:
    """A bot that remembers no earlier game, and whose luck comes from `seed`."""
    if not is_bot(entrant):
        return make_bot(entrant, seed)
    copies: dict[int, Any] = {}
    bot: Bot = copy.deepcopy(entrant, copies)
    # The parts come in an order that depends only on how the bot is built.
    parts = [part for part in copies.values() if part is not bot and _has_luck(part)]
    for number, part in enumerate(parts):
        _reseed(part, derived_seed(seed, "part", number))
    if _has_luck(bot):
        _reseed(bot, seed)
    return bot


@contextlib.contextmanager
def sample_of(entrant: Entrant) -> Iterator[Bot]:
    """A bot to look at, which plays no game."""
    bot = fresh_bot(entrant, 0)
    try:
        yield bot
    finally:
        close_bot(bot)


def check_entrant(name: object, entrant: object) -> None:
    """Stops a match that a bot would lose without making a move."""
    if not isinstance(name, str):
        raise TypeError(f"bots: expected names as text, got {type(name).__name__}")
    if not is_bot(entrant) and not callable(entrant):
        raise TypeError(f"bots: {printable(name)} has no choose(game), and is no class or function")
    try:
        close_bot(fresh_bot(entrant, 0))
    except Exception as error:
        if not is_bot(entrant):
            raise
        raise TypeError(
            printable(f"bots: {name} cannot be copied ({error}); give a function that makes it")
        ) from error


def make_bot(maker: Callable[..., Bot], seed: int, /, **settings: object) -> Bot:
    """Calls `maker`, with `seed=` if it takes one."""
    takes_seed = "seed" in inspect.signature(maker).parameters
    bot = maker(**settings, seed=seed) if takes_seed else maker(**settings)
    if not is_bot(bot):
        raise TypeError(f"expected a bot, with choose(game), got {type(bot).__name__}")
    if not takes_seed and _has_luck(bot):
        _reseed(bot, seed)
    return bot


def describe(error: BaseException) -> str:
    """An error in one line, with its place if that is in the user's code."""
    if isinstance(error, BotError):  # Its length is bounded, and its end tells most.
        return str(error)
    words = " ".join(traceback.format_exception_only(error)[-1].split())[:_MAX_ERROR_LENGTH]
    package = Path(__file__).parents[1]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.suffix == ".py" and not file.is_relative_to(package):
            return f"{words} ({file.name}, line {frame.lineno})"
    return words


def _has_luck(part: object) -> bool:
    generators = (random.Random, np.random.Generator, np.random.RandomState)
    return isinstance(part, generators) or callable(getattr(type(part), "reseed", None))


def _reseed(part: Any, seed: int) -> None:
    if isinstance(part, random.Random):
        part.seed(seed)
    elif isinstance(part, np.random.Generator):
        part.bit_generator.state = type(part.bit_generator)(seed).state
    elif isinstance(part, np.random.RandomState):
        part.seed(divmod(seed, 2**32))
    else:
        part.reseed(seed)
