"""The paths beside the fastest one: move objects, set-up, views, edges and other builds."""

from __future__ import annotations

import contextlib
import itertools
import os
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest import mock

import tacta
from benchmarks.harness import Contenders, Race, Row
from benchmarks.rows import _builds, _whole_game, games
from benchmarks.rows.batches import batched
from tacta._cli import _timing

GAMES = {"tacta": tacta.Tacta, "tactica": tacta.Tactica}
CALLS = 1000
POSITIONS = 36


def chess_loop() -> _timing.Work:
    import chess

    choice = random.Random(0).choice

    def work() -> int:
        board = chess.Board()
        # The list itself tells of a mate, which spares the peer the far dearer `is_game_over`.
        while (moves := list(board.legal_moves)) and board.halfmove_clock < 150:
            board.push(choice(moves))
        return board.ply()

    return work


def move_loop(name: str) -> Contenders:
    seeds, choice = itertools.count(), random.Random(0).choice

    def work() -> int:
        game = GAMES[name](seed=next(seeds))
        while not game.is_over:
            game.play(choice(game.legal_moves()))
        return game.ply

    return {"tacta": work, "python-chess": chess_loop()}


def set_up(name: str) -> Contenders:
    def calls(start: Callable[..., object]) -> int:
        for seed in range(CALLS):
            start(seed=seed)
        return CALLS

    game = GAMES[name]
    return {"tacta": partial(calls, game), "rematch()": partial(calls, game(seed=0).rematch)}


def positions(name: str) -> list[tacta.Game]:
    """Evenly through a random game."""
    game, bot = GAMES[name](seed=1), tacta.bots.Random(seed=1, policy="engaged")
    found = []
    while not game.is_over:
        found.append(game.copy())
        game.play(bot.choose(game))
    return found[:: len(found) // POSITIONS]


def telling(name: str, what: str) -> Contenders:
    some = positions(name)

    def work() -> int:
        for game in itertools.islice(itertools.cycle(some), CALLS // 4):
            if what == "view":
                game.view(game.to_move)
            else:
                [move.to_dict() for move in game.legal_moves()]
        return CALLS // 4

    return {"tacta": work}


@contextlib.contextmanager
def in_builds(homes: dict[str, Callable[[], Path]], module: str, call: str) -> Iterator[Contenders]:
    """Each side has a process of its own, so that both pay alike for being asked."""
    with contextlib.ExitStack() as stack:
        yield {
            name: stack.enter_context(_builds.work_in(home(), module, call))
            for name, home in homes.items()
        }


def without(variable: str, work: Callable[[], _timing.Work]) -> Contenders:
    with mock.patch.dict(os.environ, {variable: "1"}):
        narrower = work()
    return {"tacta": narrower, "the default": work()}


def war_searches() -> _timing.Work:
    return _whole_game.searches("TACTICA", _whole_game.played("TACTICA"))


def with_edges() -> Contenders:
    game = tacta.Tacta(players=6, table=(1500, 900), seed=0)
    return {"tacta": _timing.native_playouts(game, 50), "2 players, no edge": games.placements()}


def rows_of(name: str, playouts: str, unit: str) -> list[Row]:
    title = name.upper()
    compilers = {each: partial(_builds.compiled_by, each) for each in ("clang++", "g++")}
    return [
        Race(
            f"{name}.moves",
            f"{title} play(random.choice(legal_moves()))",
            "plies/s",
            partial(move_loop, name),
        ),
        Race(f"{name}.new", f"{name.capitalize()}(seed=...)", "games/s", partial(set_up, name)),
        *(
            Race(f"{name}.{what}", f"{title} {words}", "positions/s", partial(telling, name, what))
            for what, words in (("view", "view()"), ("dicts", "to_dict() of every legal move"))
        ),
        Race(
            f"{name}.portable",
            f"{title} native playouts without AVX2",
            unit,
            partial(without, "TACTA_PORTABLE", getattr(games, playouts)),
        ),
        Race(
            f"{name}.clang",
            f"{title} native playouts, built with clang",
            unit,
            partial(in_builds, compilers, "games", f"{playouts}()"),
            slow=True,
        ),
    ]


ROWS: list[Row] = [
    *rows_of("tacta", "placements", "plies/s"),
    Race(
        "tacta.edges",
        "TACTA native playouts, 6 players, a table of 1500 x 900",
        "plies/s",
        with_edges,
    ),
    *rows_of("tactica", "wars", "decisions/s"),
    *(
        Race(
            f"{name}.avx2",
            f"{title} without AVX-512",
            unit,
            partial(without, "TACTA_NO_AVX512", work),
        )
        for name, title, unit, work in (
            ("tacta.playouts", "TACTA native playouts", "plies/s", games.placements),
            (
                "tacta.choices",
                "TACTA VectorEnv with choices()",
                "steps/s",
                partial(batched, "tacta", choices=True),
            ),
            ("tactica.search", "TACTICA search", "iterations/s", war_searches),
        )
    ),
]
