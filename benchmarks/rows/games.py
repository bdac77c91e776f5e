"""Both games beside OpenSpiel's hex, and beside themselves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from tacta._cli import _timing


def placements(players: int = 2, count: int = 1000, threads: int = 1) -> _timing.Work:
    return _timing.native_playouts(tacta.Tacta(players=players, seed=0), count, threads=threads)


def wars(players: int = 2, count: int = 50, threads: int = 1, **options: bool) -> _timing.Work:
    game = tacta.Tactica(players=players, seed=0, **options)
    return _timing.native_playouts(game, count, policy="engaged", unit="decisions", threads=threads)


def native(work: Callable[[], _timing.Work]) -> Contenders:
    return {"tacta": work(), "OpenSpiel C++ rollouts": _timing.peer_playouts()}


def two_threads(work: Callable[..., _timing.Work], count: int) -> Contenders:
    return {"two threads": work(count=count, threads=2), "one thread": work(count=count)}


def loop(game: tacta.Game) -> Contenders:
    return {"tacta": _timing.python_loop(game), "OpenSpiel loop": _timing.peer_loop()}


def copy(game: tacta.Game, share: float) -> Contenders:
    """`copy()` after that share of a whole engaged game."""
    whole, bot = game.copy(), tacta.bots.Random(seed=0, policy="engaged")
    while not whole.is_over:
        whole.play(bot.choose(whole))
    for move in whole.history[: round(share * whole.ply)]:
        game.play(move.action)
    return {"tacta": _timing.copies(game.copy), "OpenSpiel clone()": _timing.peer_copies()}


def copy_rows(name: str, make: Callable[[], tacta.Game]) -> list[Row]:
    return [
        Race(
            f"{name.lower()}.copy.{when}",
            f"{name} copy(), {share:.0%} through a game",
            "copies/s",
            partial(lambda share: copy(make(), share), share),
        )
        for when, share in (("early", 0.05), ("middle", 0.5), ("late", 0.95))
    ]


ROWS: list[Row] = [
    Race(
        "tacta.playouts.2",
        "TACTA native playouts, 2 players",
        "plies/s",
        lambda: native(placements),
    ),
    Race(
        "tacta.playouts.6",
        "TACTA native playouts, 6 players",
        "plies/s",
        lambda: native(lambda: placements(6, count=200)),
    ),
    Race(
        "tacta.threads",
        "TACTA native playouts, two threads",
        "plies/s",
        lambda: two_threads(placements, 20_000),
    ),
    Race(
        "tacta.loop",
        "TACTA legal_actions() and play() from Python",
        "plies/s",
        lambda: loop(tacta.Tacta(seed=0)),
    ),
    *copy_rows("TACTA", lambda: tacta.Tacta(seed=0)),
    Figure(
        "tacta.state",
        "TACTA search state, 2 players",
        "bytes",
        lambda: tacta.Tacta(seed=0)._state_bytes,
    ),
    Race(
        "tactica.playouts.2",
        "TACTICA native engaged wars, 2 players",
        "decisions/s",
        lambda: native(wars),
    ),
    Race(
        "tactica.playouts.6",
        "TACTICA native engaged wars, 6 players",
        "decisions/s",
        lambda: {"6 players": wars(6, count=10), "2 players": wars()},
    ),
    Race(
        "tactica.playouts.advanced",
        "TACTICA native engaged wars, advanced game",
        "decisions/s",
        lambda: {"advanced": wars(advanced=True), "the beginner game": wars()},
    ),
    Race(
        "tactica.threads",
        "TACTICA native engaged wars, two threads",
        "decisions/s",
        lambda: two_threads(wars, 1000),
    ),
    Race(
        "tactica.loop",
        "TACTICA legal_actions() and play() from Python",
        "plies/s",
        lambda: loop(tacta.Tactica(seed=0, forfeit=False, thinning=False)),
    ),
    *copy_rows("TACTICA", lambda: tacta.Tactica(seed=0)),
    Figure(
        "tactica.state",
        "TACTICA search state, 2 players",
        "bytes",
        lambda: tacta.Tactica(seed=0)._state_bytes,
    ),
]
