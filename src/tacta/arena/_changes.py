"""Noticing that a bot is no longer the one that played a results file's games."""

from __future__ import annotations

import contextlib
import copy
import inspect
import itertools
import math
import random
import re
import time
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeAlias

from tacta._base.errors import (
    FormatError,
    IllegalMoveError,
    LateBotError,
    OptionError,
    ShortageError,
)
from tacta._base.printable import printable
from tacta.arena._entrants import Entrant, derived_seed, sample_of
from tacta.arena._executors import each
from tacta.arena._match import MatchPlan
from tacta.arena._record import BOT_ERROR, Record
from tacta.bots import Bot, Greedy, Random, Search

_Turns: TypeAlias = Generator[tuple[int, int, int], None, None]

_MOVES = 200  # About as many of a bot's moves are asked for again.
_COPIES = 5  # As many copies of a bot show whether it repeats itself.
_UNSTEADY_MOVES, _UNSTEADY_EVIDENCE = 40, 8  # If it does not: the moves asked, and the fewest new.
_TRIAL_PLIES, _TRIAL_ITERATIONS = 40, 32
_FAILS = -1  # In place of an action.


def refuse_changed(
    earlier: MatchPlan,
    records: Collection[Record],
    entrants: Mapping[str, Entrant],
    executor: Executor | None,
    source: str,
) -> None:
    """Raises OptionError unless each bot of the `earlier` match still plays as it did."""
    cases = {
        name: (name, entrants[name], games)
        for name in earlier.bots
        if (games := _sample(name, records, len(earlier.sides)))
    }
    try:
        changes = each(executor, partial(_change_in, earlier), cases)
    except IllegalMoveError as error:
        raise FormatError(printable(f"{source}: a game does not replay: {error}")) from None
    for name, change in changes.items():
        if change:
            raise OptionError(
                printable(
                    f"{source} holds another match: the bot {name} has changed, as {change}. Use "
                    "another file. If it is the same bot, and its moves depend on the clock or "
                    "the machine, give it the attribute repeatable = False"
                )
            )


def trials(
    match: MatchPlan, entrants: Mapping[str, Entrant], executor: Executor | None
) -> dict[str, str]:
    """Those of `match`, and one for each further bot whose timed search needs it."""
    due = {}
    for name, entrant in entrants.items():
        if name not in match.trials:
            with sample_of(entrant) as bot:
                if _timed_searches(bot) and not _is_described(match.bots[name], entrant, bot):
                    due[name] = entrant
    found = each(executor, partial(_trial, match), due)
    return match.trials | {name: trial for name, trial in found.items() if trial}


def _sample(name: str, records: Iterable[Record], sides: int) -> list[Record]:
    """Some of a bot's games, with one that it lost by an error first: it may have been mended."""
    games = sorted((one for one in records if name in one.bots), key=lambda one: one.number)
    random.Random(0).shuffle(games)
    failed = [one for one in games if _has_failed(name, one)][:1]
    chosen: list[Record] = []
    plies = 0
    for record in itertools.chain(failed, (one for one in games if one not in failed)):
        if len(chosen) >= 2 and plies >= _MOVES * sides:
            break
        chosen.append(record)
        plies += len(record.moves) + 1
    return chosen


def _change_in(match: MatchPlan, case: tuple[str, Entrant, Sequence[Record]]) -> str | None:
    """How a bot differs from the one of its name that played the records, if that shows."""
    name, entrant, records = case
    with sample_of(entrant) as bot:
        is_repeatable = getattr(bot, "repeatable", True) is not False
        if not is_repeatable or _is_described(match.bots[name], entrant, bot):
            return None
        is_timed = bool(_timed_searches(bot))
    if is_timed and name in match.trials:
        now = _trial(match, entrant)
        differs = now not in (None, match.trials[name])
        if differs and all(_trial(match, entrant) == now for _ in range(_COPIES - 1)):
            return "its search has other settings, or another network"
        if type(bot) is Search:
            return None
    try:
        number = _changed_game(partial(_turns, match, entrant, records, name), is_timed)
    except LateBotError:  # The machine may be busier than it was.
        return None
    return None if number is None else f"it plays another move in game {number}"


def _trial(match: MatchPlan, entrant: Entrant) -> str | None:
    """A hash of a bot's timed searches, with what their judges play in a fixed count of iterations.

    None if that is too slow for the match.
    """
    found: list[object] = []
    with sample_of(entrant) as bot:
        for search in map(copy.copy, _timed_searches(bot)):
            found.append(Search.__repr__(search))
            search._seconds, search._iterations = 0.0, _TRIAL_ITERATIONS
            search.reseed(0)
            game = match.deal(0)
            try:
                for _ in range(_TRIAL_PLIES if _has_judge(search) else 0):
                    if not game.is_over:
                        began = time.perf_counter()
                        game.play(move := game.move(search.choose(game)))
                        found.append(move.action)
                        if time.perf_counter() - began > (match.move_seconds or math.inf):
                            return None
            except (Exception, SystemExit):
                found.append(_FAILS)
    return f"{derived_seed(0, *found):016x}"


def _changed_game(turns: Callable[[], _Turns], is_timed: bool) -> int | None:
    """A game with a move that the bot, luck aside, no longer makes."""
    if not is_timed:
        with contextlib.closing(turns()) as once:
            if all(then == now for _, then, now in once):
                return None
    # The copies take turns, so luck that they share, as in the `random` module, parts them too.
    changed: list[int] = []
    agreed, repeats = 0, not is_timed
    with contextlib.ExitStack() as stack:
        copies = [stack.enter_context(contextlib.closing(turns())) for _ in range(_COPIES)]
        for count, answers in enumerate(zip(*copies, strict=True), 1):
            number, then, now = answers[0]
            if len(set(answers)) > 1:
                repeats = False
            else:
                agreed += 1
                changed += [number] * (then != now)
            if not repeats and count >= _UNSTEADY_MOVES:
                break
    # Where the copies of an unchanged bot all agree, it has mostly played that move before.
    needed = 1 if repeats else max(_UNSTEADY_EVIDENCE, 0.75 * agreed)
    return changed[0] if len(changed) >= needed else None


def _turns(match: MatchPlan, entrant: Entrant, records: Sequence[Record], name: str) -> _Turns:
    """For each choice that the bot had: the game's number, and its action then and now."""
    for record in records:
        game = match.deal(record.seed)
        with match.seats() as seats:
            for notation in [*record.moves, *[None] * _has_failed(name, record)]:
                then = _FAILS if notation is None else game.move(notation).action
                if (seat := game.to_move) is not None and record.bots[seat] == name:
                    try:
                        now = game.move(match.ask(entrant, record.number, game, seats)).action
                    except (LateBotError, ShortageError):
                        raise
                    except (Exception, SystemExit):
                        now = _FAILS
                    if _FAILS in (then, now) or len(game.legal_actions()) > 1:
                        yield record.number, then, now
                if notation is not None:
                    game.play(then)


def _has_failed(name: str, record: Record) -> bool:
    return record.reason == BOT_ERROR and record.bots[record.error_seat or 0] == name


def _timed_searches(bot: Any) -> list[Search]:
    """The bot or its attributes, where they are a `Search` whose moves depend on the clock."""
    parts = [bot, *getattr(bot, "__dict__", {}).values()]
    searches = [part for part in parts if isinstance(part, Search)]
    return [one for one in searches if one._seconds or not (one._iterations or one._level)]


def _has_judge(search: Search) -> bool:
    return search._network is not None


def _is_described(description: str, entrant: Entrant, bot: Bot) -> bool:
    """Whether it is a built-in bot, named with all its settings: the same one in every release."""
    is_built_in = type(bot) in (Random, Greedy) or (type(bot) is Search and not _has_judge(bot))
    is_named = re.match(rf"(?i){type(bot).__name__}($|[(:])", description)
    return is_built_in and bool(is_named) and not inspect.isroutine(entrant)
