"""Running a match, here or on an executor."""

from __future__ import annotations

import contextlib
import functools
import itertools
import queue
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from pathlib import Path

from tacta._base.arguments import seed_of, whole
from tacta._base.errors import FormatError, OptionError, TactaError
from tacta._base.printable import printable
from tacta._games.game import Game
from tacta._storage.files import PathLike
from tacta.arena._changes import refuse_changed, trials
from tacta.arena._entrants import Entrant, check_entrant
from tacta.arena._executors import Stopped, noticing_stops, submit
from tacta.arena._format import parse
from tacta.arena._journal import Journal
from tacta.arena._ledger import Ledger
from tacta.arena._match import MAX_GAMES, MatchPlan
from tacta.arena._record import Record
from tacta.arena._results import Results
from tacta.arena._seats import new_run

_DEFAULT_GAMES = 100
_MAX_SUBMITTED = 2048  # Enough to keep a large cluster busy.


def play(
    game: Game,
    bots: Mapping[str, Entrant] | Sequence[Entrant],
    *,
    games: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    path: PathLike | None = None,
    progress: bool = True,
    sprt: tuple[float, float] | None = None,
    move_seconds: float | None = None,
    clock: tuple[float, float] | None = None,
    gauntlet: bool = False,
) -> Results:
    """Plays fresh deals with the options of `game`, each from every seat.

    If `game` is in mid-play or was made from a position, every game starts there instead.

    `games` is rounded up to whole deals. By default it is 100, or as many as `sprt` needs. Each
    game goes to the JSON Lines file `path` as it ends, and the same call resumes from there,
    unless a bot has changed. Without an `executor`, the games run in this thread.

    With `sprt=(elo0, elo1)`, it stops once a sequential test finds which of the two the first
    bot's lead is, with at most 5% errors. In a `gauntlet`, the first bot meets each of the others,
    and they do not meet.

    A bot loses if a move takes over `move_seconds`, or if its `clock=(seconds, increment)` for the
    whole game runs out.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game: expected a game such as Tacta(), got {type(game).__name__}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor: expected an Executor, got {type(executor).__name__}")
    is_open_ended = games is None and sprt is not None
    default = MAX_GAMES if is_open_ended else _DEFAULT_GAMES
    most = default if games is None else whole("games", games, 1, MAX_GAMES)
    entrants = _named(bots)
    identities = {name: _identity(bot) for name, bot in entrants.items()}
    terms = {"sprt": sprt, "move_seconds": move_seconds, "clock": clock, "gauntlet": gauntlet}
    match = MatchPlan(game, identities, seed_of(seed), **terms)

    with contextlib.ExitStack() as stack:
        play_one = functools.partial(match.play, entrants, stack.enter_context(new_run()))
        journal = None if path is None else stack.enter_context(contextlib.closing(Journal(path)))
        ledger = total = None
        try:
            if journal:
                if seed is None and journal.earlier:
                    match.seed = journal.earlier.seed
                journal.align(match)
                if earlier := journal.earlier:
                    refuse_changed(earlier, journal.records.values(), entrants, executor, str(path))
                match.trials = trials(match, entrants, executor)
                journal.begin(match)
            ledger = Ledger(match, most, journal)
            total = None if is_open_ended else ledger.total
            _play_missing(play_one, ledger, executor, progress, total)
        except Stopped as stop:
            done = "before any new game"
            if ledger:
                done = f"after {ledger.count:,}{f' of {total:,}' if total else ''} games"
            kept = (
                f"The finished games are kept in {path}, and the match resumes from there"
                if journal
                else "None is kept: with a results file they would be, and the match could resume"
            )
            raise TactaError(printable(f"the executor {stop}, {done}. {kept}")) from stop.__cause__
    return Results(match, ledger.records())


def load(path: PathLike) -> Results:
    """The games in a results file, whether or not its match has finished."""
    with Path(path).open("rb") as stream:
        match, records = parse(stream, str(path))
    if match is None:
        raise FormatError(f"{path}: it holds no match")
    return Results(match, records.values())


def _play_missing(
    play_one: Callable[[int], Record],
    ledger: Ledger,
    executor: Executor | None,
    progress: bool,
    total: int | None,
) -> None:
    with contextlib.ExitStack() as stack:
        bar = None
        if progress:
            from tqdm.auto import tqdm  # It is slow to import.

            bar = tqdm(initial=ledger.count, total=total, unit="game", smoothing=0)
            stack.callback(bar.close)

        def keep(record: Record) -> None:
            ledger.add(record)
            if bar is not None:
                bar.update(ledger.count - bar.n)

        if executor is None:
            for number in ledger.missing():
                keep(play_one(number))
        else:
            with noticing_stops():
                _spread(executor, play_one, ledger, keep)


def _spread(
    executor: Executor,
    play_one: Callable[[int], Record],
    ledger: Ledger,
    keep: Callable[[Record], None],
) -> None:
    waiting: set[Future[Record]] = set()
    ended: queue.SimpleQueue[Future[Record]] = queue.SimpleQueue()
    numbers = ledger.missing()
    try:
        while not ledger.is_decided:
            for number in itertools.islice(numbers, _MAX_SUBMITTED - len(waiting)):
                waiting.add(future := submit(executor, play_one, number))
                future.add_done_callback(ended.put)
                if not ended.empty():
                    break
            if not waiting:
                return
            with contextlib.suppress(queue.Empty):
                future = ended.get(timeout=0.1)  # Windows cannot interrupt an endless wait.
                waiting.remove(future)
                keep(future.result())
        for future in waiting:
            future.cancel()
    except BaseException as error:
        # A broken pool is failing its futures, and in Python 3.11 trips over a cancelled one.
        if not isinstance(error, BrokenExecutor):
            for future in waiting:
                future.cancel()
        for future in waiting:
            if future.done() and not future.cancelled() and future.exception() is None:
                keep(future.result())
        raise


def _named(bots: Mapping[str, Entrant] | Sequence[Entrant]) -> dict[str, Entrant]:
    if isinstance(bots, str) or not isinstance(bots, Mapping | Sequence):
        raise TypeError(f"bots: expected a list or a dict, got {type(bots).__name__}")
    if not bots:
        raise OptionError("bots: expected at least one")
    entrants = (
        dict(bots) if isinstance(bots, Mapping) else dict(zip(_names(bots), bots, strict=True))
    )
    for name, entrant in entrants.items():
        check_entrant(name, entrant)
    return entrants


def _names(bots: Iterable[Entrant]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for name in map(_identity, bots):
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} #{seen[name]}"


def _identity(bot: object) -> str:
    """What tells a bot from others in a results file. It must be the same in the next process."""
    if name := getattr(bot, "__name__", None):
        return str(name)
    if type(bot).__repr__ is object.__repr__:
        return type(bot).__name__
    return re.sub(" at 0x[0-9a-fA-F]+", "", repr(bot))
