"""The strength of the bots, and the search's speed on two threads and against the release."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from benchmarks.rows import _builds, _whole_game
from benchmarks.rows._plain_uct import PlainUct
from tacta._cli import _timing
from tacta.bots import Bot, Greedy, Random, Search

RELEASE = "5dbdc5c"


def score(game: Callable[[], tacta.Game], ours: Bot, theirs: Bot, games: int) -> tuple[float, str]:
    games = int(os.environ.get("TACTA_BENCH_GAMES", games))
    # Searches release the GIL, so each thread has a core to itself.
    with ThreadPoolExecutor(int(os.environ.get("TACTA_BENCH_WORKERS", 2))) as executor:
        bots = {"ours": ours, "theirs": theirs}
        results = tacta.arena.play(
            game(), bots, games=games, seed=1, executor=executor, progress=False
        )
    if errors := [record.error for record in results.records if record.error]:
        raise RuntimeError(f"a bot failed: {errors[0]}")
    standing = results.standings["ours"]
    low, high = standing.score_interval
    return 100 * standing.score, f"{standing.games} games, {low:.1%} to {high:.1%}"


def match(
    name: str, title: str, game: Callable[[], tacta.Game], ours: Bot, theirs: Bot, games: int = 200
) -> Figure:
    play = partial(score, game, ours, theirs, games)
    return Figure(f"strength.{name}", title, "%", play, slow=True)


def threads(game: Callable[[], tacta.Game], plies: int) -> Contenders:
    middle = _timing.advanced(game(), plies)

    def iterations(count: int) -> _timing.Work:
        bot = Search(seconds=0.05, threads=count, seed=0)
        return lambda: bot.analyse(middle).iterations

    return {"two threads": iterations(2), "one thread": iterations(1)}


@contextlib.contextmanager
def against_release(name: str) -> Iterator[Contenders]:
    home, actions = _builds.released(RELEASE), _whole_game.played(name)
    with _builds.work_in(home, "_whole_game", f"searches({name!r}, {actions})") as release:
        yield {"tacta": _whole_game.searches(name, actions), f"commit {RELEASE}": release}


ROWS: list[Row] = [
    match(
        "tacta.greedy",
        "TACTA, Search at 50 ms against Greedy",
        tacta.Tacta,
        Search(seconds=0.05),
        Greedy(),
        games=400,
    ),
    Figure(
        "strength.tacta.uct",
        "TACTA, Search at 10 ms against plain UCT at 100 ms",
        "%",
        lambda: score(tacta.Tacta, Search(seconds=0.01), PlainUct(seconds=0.1), 200),
        slow=True,
    ),
    match(
        "tacta.four",
        "TACTA, Search at 10 ms against three Greedy",
        partial(tacta.Tacta, players=4),
        Search(seconds=0.01),
        Greedy(),
    ),
    match(
        "tactica.greedy",
        "TACTICA, one battle, Search at 10 ms against Greedy",
        partial(tacta.Tactica, battles=1),
        Search(seconds=0.01),
        Greedy(),
    ),
    match("tacta.random", "TACTA, Greedy against Random", tacta.Tacta, Greedy(), Random()),
    match("tactica.random", "TACTICA, Greedy against Random", tacta.Tactica, Greedy(), Random()),
    *(
        Race(
            f"{name.lower()}.search.threads",
            f"{name} search on two threads",
            "iterations/s",
            partial(threads, partial(kind, seed=0), plies),
        )
        for name, kind, plies in (("TACTA", tacta.Tacta, 12), ("TACTICA", tacta.Tactica, 100))
    ),
    *(
        Race(
            f"{name.lower()}.search.release",
            f"{name} search, all through a game",
            "iterations/s",
            partial(against_release, name),
            slow=True,
        )
        for name in ("TACTA", "TACTICA")
    ),
]
