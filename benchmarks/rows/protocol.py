"""What it costs to ask another program for a move."""

from __future__ import annotations

import contextlib
import itertools
import sys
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
PARSING = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["params"]["moves"][0]["notation"]}), flush=True)
"""
SKIMMING = """
import re, sys
for line in sys.stdin:
    first = re.search('"notation":(".*?")', line[line.index('"moves":[{') :])[1]
    print('{"move":%s}' % first, flush=True)
"""
BOTS = {
    "bare": ("a bot that only finds the first move", [sys.executable, "-c", SKIMMING]),
    "node": ("the example in JavaScript", ["node", str(EXAMPLE)]),
    "python": ("a bot that parses it all in Python", [sys.executable, "-c", PARSING]),
}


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
def contenders(kind: type[tacta.Game], command: list[str]) -> Iterator[Contenders]:
    with External(command) as outside:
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
        *(
            Race(
                f"protocol.{name.lower()}.{bot}",
                f"{name}, {title}",
                "moves/s",
                partial(contenders, kind, command),
                slow=True,
            )
            for bot, (title, command) in BOTS.items()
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
