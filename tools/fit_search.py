"""Fit the weights of Search's evaluation of TACTA by self-play, and write them to its weights.cpp.

    python -m tools.fit_search

One run is one generation: the installed Search plays itself, and the weights in that file move
towards what its games show. Rebuild before the next run.
It needs the `build`, `test` and `lint` dependency groups: see tools/training/README.md.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import-untyped]

import tacta
from tools.training.build import native

Numbers = NDArray[np.floating[Any]]
Sample = TypeVar("Sample", "Choice", "Position")

HOME = Path(__file__).resolve().parents[1] / "csrc/tacta/ai/weights.cpp"

# Games take these options in turn.
SETUPS: list[dict[str, Any]] = [
    *[{"players": 2}] * 8,
    {"players": 2, "variant": "sabotage"},
    {"players": 2, "variant": "quick"},
    {"players": 3},
    {"players": 4},
    {"players": 3, "variant": "sabotage"},
    {"players": 4, "variant": "quick"},
    {"players": 5, "variant": "quick"},
]
# The share of moves that are random, so that the fit also meets poor positions.
DETOURS = 0.02
# The weights of moves learn from a share of the decisions, which get this many times the search.
STUDIED = 0.04
TEACHER = 20


@dataclass
class Choice:
    """The terms of each move's score, and its share of the search's visits."""

    stage: int
    terms: Numbers
    visits: Numbers


@dataclass
class Position:
    """The terms of each team's score, and how the game ended for it."""

    stage: int
    spread: float
    terms: Numbers
    wins: Numbers
    dots: Numbers


def position_of(game: tacta.Game) -> tuple[int, float, Numbers] | None:
    stage, spread, teams, _ = native().search_terms(game)
    return (stage, spread, np.array(teams)) if teams else None


def choice_of(game: tacta.Game, bot: tacta.bots.Search) -> Choice | None:
    stage, _, _, moves = native().search_terms(game)
    if len(moves) < 2:
        return None
    analysis = bot.analyse(game)
    visits = {tried.move.action: tried.visits for tried in analysis.moves}
    shares = np.array([visits.get(action, 0) for action in moves]) / analysis.iterations
    return Choice(stage, np.array(list(moves.values()), np.float32), shares)


def self_play(iterations: int, seed: int) -> tuple[list[Choice], list[Position]]:
    dice = random.Random(seed)
    game = tacta.Tacta(**SETUPS[seed % len(SETUPS)], seed=seed)
    bot = tacta.bots.Search(iterations=iterations, seed=seed)
    teacher = tacta.bots.Search(iterations=TEACHER * iterations, seed=seed)
    detours = tacta.bots.Random(seed=seed, policy="engaged")
    choices, positions = [], []
    while not game.is_over:
        if position := position_of(game):
            positions.append(position)
        if dice.random() < STUDIED and (choice := choice_of(game, teacher)):
            choices.append(choice)
        game.play((detours if dice.random() < DETOURS else bot).choose(game))
    assert game.outcome is not None
    won = np.isin(range(game.players), game.outcome.winners)
    wins, dots = won / won.sum(), np.array(game.scores, float)
    return choices, [Position(*position, wins, dots) for position in positions]


def fit_softmax(
    terms: Sequence[Numbers], shares: Sequence[Numbers], start: Numbers, stiffness: float
) -> Numbers:
    """The weights near `start` for which a softmax of each group's scores predicts its shares."""
    sizes = np.array([len(group) for group in terms])
    firsts = np.cumsum(sizes) - sizes
    rows = np.concatenate([group - group.mean(axis=0) for group in terms]).astype(float)
    wanted = np.concatenate(shares)
    units = np.sqrt((rows**2).sum(axis=0) + stiffness)

    def loss(step: Numbers) -> tuple[float, Numbers]:
        change = step / units
        scores = rows @ (start + change)
        scores -= np.repeat(np.maximum.reduceat(scores, firsts), sizes)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), firsts)), sizes)
        gradient = (np.exp(scores) - wanted) @ rows + stiffness * change
        return stiffness * change @ change / 2 - wanted @ scores, gradient / units

    step: Numbers = minimize(loss, 0 * start, jac=True, method="L-BFGS-B", tol=1e-8).x
    return np.asarray(start + step / units)


def fit_moves(choices: Sequence[Choice], start: Numbers) -> Numbers:
    return fit_softmax([c.terms for c in choices], [c.visits for c in choices], start, 3)


def fit_to_dots(positions: Sequence[Position], start: Numbers) -> Numbers:
    """Final dots are far less noisy than wins, which are left to set only the scale."""
    # The first term is the dots themselves, whose weight stays 1.
    weights = start / start[0]
    rows = np.concatenate([p.terms - p.terms.mean(axis=0) for p in positions])
    errors = np.concatenate([p.dots - p.dots.mean() for p in positions]) - rows @ weights
    others = rows[:, 1:]
    stiffness = 300 * np.eye(others.shape[1])
    weights[1:] += np.linalg.solve(others.T @ others + stiffness, others.T @ errors)
    scores = [p.terms @ weights[:, None] / p.spread for p in positions]
    return np.asarray(weights * fit_softmax(scores, [p.wins for p in positions], start[:1], 1))


def read_tables(source: str) -> list[list[Numbers]]:
    """The rows of the seats' weights, and those of the moves'."""
    return [
        [
            np.array(row.replace("f", "").split(","), float)
            for row in re.findall(r"{([^{}]+)}", text)
        ]
        for text in source.split("const float")[1:]
    ]


def by_stage(samples: list[Sample], count: int) -> list[list[Sample]]:
    """A stage that a short run has no sample of takes them all."""
    return [[each for each in samples if each.stage == stage] or samples for stage in range(count)]


def table(declaration: str, rows: Iterable[Numbers]) -> str:
    body = "".join("{" + ", ".join(f"{weight:.4f}f" for weight in row) + "},\n" for row in rows)
    return f"const float {declaration} = {{\n{body}}};\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--iterations", type=int, default=200, help="for each move")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--workers", type=int, help="processes; by default one a core")
    parser.add_argument("--output", type=Path, default=HOME, help="by default the built-in table")
    given = parser.parse_args()

    old_seats, old_moves = read_tables(HOME.read_text())
    seeds = range(given.seed, given.seed + given.games)
    native()  # Before any worker needs it.
    with ProcessPoolExecutor(given.workers) as pool:
        games = list(pool.map(partial(self_play, given.iterations), seeds))
    choices = by_stage([choice for found, _ in games for choice in found], len(old_seats))
    positions = by_stage([position for _, found in games for position in found], len(old_seats))
    print("positions in each stage:", *map(len, positions))

    tables = [
        table("kSeatWeights[kStages][seat_term::kCount]", map(fit_to_dots, positions, old_seats)),
        table("kMoveWeights[kStages][move_term::kCount]", map(fit_moves, choices, old_moves)),
    ]
    source = (
        f"// Written by tools/fit_search.py --games {given.games}"
        f" --iterations {given.iterations} --seed {given.seed}\n"
        '#include "tacta/ai/weights.hpp"\n\nnamespace tacta::cardgame {\n\n'
        + "\n".join(tables)
        + "\n}  // namespace tacta::cardgame\n"
    )
    command = ["clang-format", f"--assume-filename={HOME}"]
    tidy = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    given.output.write_text(tidy.stdout)


if __name__ == "__main__":
    main()
