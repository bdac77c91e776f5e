"""Fit the weights of Search's evaluation by self-play, and write them to the game's weights.cpp.

    python tools/fit_search.py tacta

One run is one generation: the installed Search plays itself, so rebuild before the next run.
It needs SciPy and clang-format, from the `test` and `lint` dependency groups.
"""

from __future__ import annotations

import argparse
import random
import subprocess
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

import tacta
from tacta import _core

Numbers = NDArray[np.floating[Any]]
SOURCES = Path(__file__).resolve().parents[1] / "csrc"

# Games take these options in turn.
SETUPS: dict[str, list[dict[str, Any]]] = {
    "tacta": [
        *[{"players": 2}] * 8,
        {"players": 2, "variant": "sabotage"},
        {"players": 2, "variant": "quick"},
        {"players": 3},
        {"players": 4},
        {"players": 3, "variant": "sabotage"},
        {"players": 4, "variant": "quick"},
        {"players": 5, "variant": "quick"},
    ],
}
# The share of moves that are Greedy's or random, so that the fit also meets poor positions.
DETOURS = 0.04


@dataclass
class Sample:
    """A position of self-play: the terms that the weights multiply, and what came of it."""

    stage: int
    spread: float
    seat_terms: Numbers
    move_terms: Numbers
    visits: Numbers  # Each legal move's share.
    wins: Numbers  # Each seat's share.
    dots: Numbers


def self_play(name: str, iterations: int, seed: int) -> list[Sample]:
    setups = SETUPS[name]
    game = tacta.Tacta(**setups[seed % len(setups)], seed=seed)
    bot = tacta.bots.Search(iterations=iterations, seed=seed)
    dice = random.Random(seed)
    seen = []
    while not game.is_over:
        analysis = bot.analyse(game)
        visits = {tried.move.action: tried.visits for tried in analysis.moves}
        legal = game.legal_actions().tolist()
        shares = np.array([visits.get(action, 0) for action in legal]) / analysis.iterations
        stage, spread, seats, moves = _core.search_terms(game)
        if seats:
            seen.append((stage, spread, np.array(seats), np.array(moves, np.float32), shares))
        game.play(dice.choice(legal) if dice.random() < DETOURS else analysis.best)
    assert game.outcome is not None
    wins = np.isin(range(game.players), game.outcome.winners) / len(game.outcome.winners)
    return [Sample(*position, wins, np.array(game.scores, float)) for position in seen]


def fit_softmax(terms: Sequence[Numbers], shares: Sequence[Numbers], ridge: float) -> Numbers:
    """The weights for which a softmax of each group's scores best predicts its shares."""
    sizes = np.array([len(group) for group in terms])
    starts = np.cumsum(sizes) - sizes
    rows = np.concatenate([group - group.mean(axis=0) for group in terms]).astype(float)
    wanted = np.concatenate(shares)
    units = np.maximum(rows.std(axis=0), 0.05)
    rows /= units

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        scores = rows @ weights
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
        gradient = (np.exp(scores) - wanted) @ rows + ridge * weights
        return ridge * weights @ weights / 2 - wanted @ scores, gradient

    start = np.zeros(rows.shape[1])
    found: Numbers = minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-7).x
    return found / units


def fit_moves(samples: Sequence[Sample]) -> Numbers:
    choices = [sample for sample in samples if len(sample.move_terms) > 1]
    return fit_softmax([s.move_terms for s in choices], [s.visits for s in choices], ridge=1)


def fit_seats_to_dots(samples: Sequence[Sample]) -> Numbers:
    """Final dots are far less noisy than wins, which are left to set only the scale."""
    rows = np.concatenate([s.seat_terms - s.seat_terms.mean(axis=0) for s in samples])
    dots = np.concatenate([s.dots - s.dots.mean() for s in samples])
    # The first term is the dots themselves, whose weight is 1.
    others, change = rows[:, 1:], dots - rows[:, 0]
    ridge = 100 * np.eye(others.shape[1])
    weights = np.append(1, np.linalg.solve(others.T @ others + ridge, others.T @ change))
    scores = [(s.seat_terms @ weights / s.spread)[:, None] for s in samples]
    return weights * fit_softmax(scores, [s.wins for s in samples], ridge=0.01)


def table(declaration: str, rows: Sequence[Numbers]) -> str:
    body = "".join("{" + ", ".join(f"{weight:.4f}f" for weight in row) + "},\n" for row in rows)
    return f"const float {declaration} = {{\n{body}}};\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--iterations", type=int, default=200, help="for each move")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--workers", type=int, help="processes; by default one a core")
    parser.add_argument("--output", type=Path, help="by default the game's weights.cpp")
    given = parser.parse_args()

    seeds = range(given.seed, given.seed + given.games)
    with ProcessPoolExecutor(given.workers) as pool:
        games = pool.map(partial(self_play, given.game, given.iterations), seeds, chunksize=4)
        samples = [sample for game in games for sample in game]
    count = max(sample.stage for sample in samples) + 1
    stages = [[sample for sample in samples if sample.stage == stage] for stage in range(count)]
    print("positions in each stage:", *map(len, stages))

    tables = [
        table("kSeatWeights[kStages][seat_term::kCount]", list(map(fit_seats_to_dots, stages))),
        table("kMoveWeights[kStages][move_term::kCount]", list(map(fit_moves, stages))),
    ]
    namespace = "tacta::cardgame"
    source = (
        f"// Written by tools/fit_search.py {given.game} --games {given.games}"
        f" --iterations {given.iterations} --seed {given.seed}\n"
        f'#include "{given.game}/weights.hpp"\n\nnamespace {namespace} {{\n\n'
        + "\n".join(tables)
        + f"\n}}  // namespace {namespace}\n"
    )
    home = SOURCES / given.game / "weights.cpp"
    command = ["clang-format", f"--assume-filename={home}"]
    tidy = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    (given.output or home).write_text(tidy.stdout)


if __name__ == "__main__":
    main()
