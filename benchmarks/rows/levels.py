"""The steps between the levels."""

from __future__ import annotations

import time
from functools import partial

import tacta
from benchmarks.harness import Figure, Row
from benchmarks.rows.search import match, score
from tacta.bots import Greedy, Search

GAMES = {"TACTA": tacta.Tacta, "TACTICA": tacta.Tactica}
TOP_GAMES = {"TACTA": 300, "TACTICA": 120}  # Each takes seconds.


def longest_thought() -> float:
    """Through whole games of the default and of the largest set-ups."""
    bot, longest = Search(level=10, seed=1), 0.0
    games: list[tacta.Game] = [
        tacta.Tacta(seed=1),
        tacta.Tacta(players=6, seed=1),
        tacta.Tacta(players=6, table=(1500, 900), seed=1),
        tacta.Tactica(seed=1),
        tacta.Tactica(players=6, battles=1, advanced=True, seed=1),
    ]
    for game in games:
        while not game.is_over:
            start = time.perf_counter()
            game.play(bot.choose(game))
            longest = max(longest, time.perf_counter() - start)
    return 1000 * longest


def steps(name: str) -> list[Row]:
    game, prefix = GAMES[name], f"level.{name.lower()}"
    first = partial(score, game, Search(level=1), Greedy(), 600)
    title = f"{name}, level 1 against Greedy"
    return [
        Figure(f"strength.{prefix}.1", title, "%", first, slow=True),
        *(
            match(
                f"{prefix}.{level}",
                f"{name}, level {level} against {level - 1}",
                game,
                Search(level=level),
                Search(level=level - 1),
                games=TOP_GAMES[name] if level == 10 else 600,
            )
            for level in range(2, 11)
        ),
    ]


ROWS: list[Row] = [
    *(row for name in GAMES for row in steps(name)),
    Figure("prompt.level", "Level 10: its longest thought", "ms", longest_thought, slow=True),
]
