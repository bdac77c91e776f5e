"""How TACTICA's built-in house values play."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import tacta
from benchmarks.balance import Balance
from benchmarks.harness import Figure, Row

CARDS = tacta.CardSet.builtin("tactica")
BATTLES = ("a single battle", "Battle 1", "Battle 2", "Battle 3")
PASSING = "sitting out Battle 1, 2 or both"


def row(name: str, title: str, unit: str, measure: Callable[[], float | tuple[float, str]]) -> Row:
    return Figure(f"balance.{name}", title, unit, measure, slow=True)


def rows_of(iterations: int, wars: int, passed_wars: int) -> list[Row]:
    found, start = Balance(CARDS, {"iterations": iterations}, wars), f"{iterations} iterations"
    passing = replace(found, count=passed_wars)
    shares: dict[str, tuple[str, Callable[[], float | tuple[float, str]]]] = {
        "lulls": ("turns with no attack, after the first", found.lulls),
        "house": ("battles ended by a house rule", found.house_endings),
        "draws": ("drawn battles", found.draws),
        "second": ("wars in which Battle 2 has a capture", found.second_battles_fought),
        "first": ("the first Player 1's score", found.first_player_score),
        "passing": (PASSING, passing.passing_score),
    }
    return [
        *(
            row(f"{iterations}.turns.{n}", f"{start}: {name}", "turns", partial(found.turns, n))
            for n, name in enumerate(BATTLES)
        ),
        *(
            row(f"{iterations}.{key}", f"{start}: {title}", "%", measure)
            for key, (title, measure) in shares.items()
        ),
    ]


def against_level(level: int, wars: int) -> Row:
    found = Balance(CARDS, {"level": level}, wars)
    return row(f"level.{level}", f"Level {level}: {PASSING}", "%", found.passing_score)


QUICK = Balance(CARDS, {"iterations": 50}, 50)
ROWS: list[Row] = [
    *rows_of(50, 1000, 200),
    *rows_of(500, 200, 100),
    *(against_level(level, wars) for level, wars in ((5, 400), (9, 400), (10, 40))),
    row(
        "cards",
        "50 iterations: effective uses of the least used card",
        "uses",
        lambda: min((count, card) for card, count in QUICK.uses().items()),
    ),
    row("creature", "50 iterations: advanced wars with a creature", "%", QUICK.creature_share),
]
