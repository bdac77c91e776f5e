"""The bots that a server's operator has named. A request names one, and never what it runs."""

from __future__ import annotations

import logging
import re
import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from tacta import Game, OptionError, _core
from tacta._base.errors import ShortageError
from tacta._base.printable import printable
from tacta.arena._entrants import Entrant, check_entrant, derived_seed, describe, fresh_bot
from tacta.bots import Bot, External
from tacta.bots._hosting import close_bot, steady_choice
from tacta.server._limits import Limits
from tacta.server._refusal import Refusal

_log = logging.getLogger("tacta.server")

_Place = tuple[str, int, str]  # A game, a seat and a kind.


class NamedBots:
    """Each seat has a bot of its own, which is made again if it had to make room for others."""

    def __init__(self, makers: Mapping[str, Entrant], limits: Limits) -> None:
        if not isinstance(makers, Mapping):
            raise TypeError(f"bots: expected a dict by name, got {type(makers).__name__}")
        for name, maker in makers.items():
            _check_name(name)
            check_entrant(name, maker)
        self.names = tuple(makers)
        self._makers, self._limits = dict(makers), limits
        self._idle: OrderedDict[_Place, Bot] = OrderedDict()
        self._busy: dict[object, tuple[_Place, Bot]] = {}
        self._lock = threading.Lock()

    def require(self, kind: str) -> None:
        if kind not in (known := (*_core.BOT_NAMES, *self.names)):
            raise Refusal("bad_request", f"kind: expected one of {', '.join(known)}")

    def choose(self, game_id: str, kind: str, game: Game, thought: Mapping[str, Any]) -> str | None:
        """The move for a thought, or None if the bot has failed. It blocks."""
        seat, seed = thought["seat"], int(thought["seed"])
        place, ticket, guess = (game_id, seat, kind), object(), game.resample(seat, seed)
        with self._lock:
            bot = self._idle.pop(place, None)
        try:
            if bot is None:
                bot = fresh_bot(self._makers[kind], derived_seed(seed, "bot"))
            self._busy[ticket] = place, bot
            if isinstance(bot, External):
                return str(bot.choose(guess, self._limits.max_think_seconds))
            return str(guess.move(steady_choice(bot, guess.copy())))
        except ShortageError as error:
            _log.error("%s waits in game %s: %s", kind, game_id, error)
            raise
        except (Exception, SystemExit) as error:
            if bot is not None and ticket not in self._busy:  # We closed it, so it must not lose.
                raise Refusal("changed", "the bot was closed in mid-thought") from None
            _log.error("%s fails in game %s: %s", kind, game_id, printable(describe(error)))
            return None
        finally:
            self._keep(ticket, bot)

    def release(self, game_id: str | None = None) -> None:
        """Closes the bots of one game, or of all. It blocks."""
        with self._lock:
            idle = [self._idle.pop(at) for at in list(self._idle) if game_id in (None, at[0])]
            tickets = [
                key for key, (at, _) in self._busy.copy().items() if game_id in (None, at[0])
            ]
            busy = [self._busy.pop(ticket)[1] for ticket in tickets]
        # Another kind of bot is closed once it has returned.
        for bot in idle + [bot for bot in busy if isinstance(bot, External)]:
            close_bot(bot)

    def _keep(self, ticket: object, bot: Bot | None) -> None:
        with self._lock:
            if (held := self._busy.pop(ticket, None)) and held[0] not in self._idle:
                self._idle[held[0]] = held[1]
                is_full = len(self._idle) > self._limits.max_named_bots
                bot = self._idle.popitem(last=False)[1] if is_full else None
        close_bot(bot)


def _check_name(name: object) -> None:
    if not isinstance(name, str):
        raise TypeError(f"bots: expected names as text, got {type(name).__name__}")
    if name in (*_core.BOT_NAMES, "custom"):
        raise OptionError(f"bots: the name {name} is taken")
    if not re.fullmatch("[a-z][a-z0-9_-]{0,39}", name):
        wanted = "up to 40 small letters, digits, _ and -, with a letter first"
        raise OptionError(f"bots: a name is {wanted}, got {name[:60]!r}")
