"""What it costs to ask another program for a move."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from tacta import _core
from tacta._cli._timing import Work
from tacta._storage.card_set import builtin_card_sets
from tacta.bots import Bot, External, Random

EXAMPLE = Path(__file__).parents[2] / "examples" / "outside_bot.mjs"


def moves(kind: type[tacta.Game], bot: Bot) -> Work:
    """As in the arena, it is shown a resample. It plays both seats, for 200 plies at most."""
    seeds = itertools.count()

    def work() -> int:
        game = kind(seed=next(seeds))
        while (seat := game.to_move) is not None and game.ply < 200:
            game.play(game.move(bot.choose(game.resample(seat, game.ply))))
        return game.ply

    return work


@contextlib.contextmanager
def contenders(kind: type[tacta.Game]) -> Iterator[Contenders]:
    with External(["node", EXAMPLE]) as outside:
        yield {"outside": moves(kind, outside), "Random in Python": moves(kind, Random(seed=0))}


def largest_request(kind: type[tacta.Game]) -> tuple[float, str]:
    sizes = []
    for seed in range(10):
        game, bot = kind(seed=seed), Random(seed=seed, policy="engaged")
        while not game.is_over:
            sizes.append(len(_core.Match.question(game, None, builtin_card_sets())) / 1000)
            game.play(bot.choose(game))
    return max(sizes), f"the mean is {sum(sizes) / len(sizes):.0f} kB"


ROWS: list[Row] = [
    row
    for name, kind in (("TACTA", tacta.Tacta), ("TACTICA", tacta.Tactica))
    for row in (
        Race(
            f"protocol.{name.lower()}",
            f"{name}, the outside bot in JavaScript",
            "moves/s",
            partial(contenders, kind),
            slow=True,
        ),
        Figure(
            f"protocol.{name.lower()}.size",
            f"{name}, the largest request in ten games",
            "kB",
            partial(largest_request, kind),
            slow=True,
        ),
    )
]
