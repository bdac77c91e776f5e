"""Search TACTICA's house values by self-play.

    python -m tools.training.house_values --minutes 5

Each war has a random value for every key of CHOICES. A regression then gives what each value adds
to each measure. Drop the values that harm, train the network on the rest, and run it again.
"""

from __future__ import annotations

import argparse
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from benchmarks.balance import HOUSE_ENDINGS, mean, self_play
from tools.training.cards import changed

CHOICES: dict[str, list[Any]] = {
    "rules.quiet_turns": [8, 9, 10],
    "rules.deserters": [[6, 4], [6, 5], [7, 4], [7, 5]],
    "rules.victor_off": [[0, 0], [1, 1]],
    "rules.victor_def": [[1, 1], [2, 2], [3, 3]],
    "troops.foot.copies": [7, 8, 9],
    "troops.archer.off": [1, 2],
    "troops.archer.range": [3, 4],
    "tactics.crown.unit.off": [2, 3, 4],
    "tactics.crown.unit.def": [7, 10],
}
Trial = tuple[dict[str, Any], dict[str, float]]


def trial(dice: random.Random, iterations: int) -> Trial:
    """Some values, and the measures of their wars. A war may lack some."""
    values = {key: dice.choice(choices) for key, choices in CHOICES.items()}
    play = partial(self_play, changed(values), {"iterations": iterations}, dice.getrandbits(32))
    battles, passed = play().battles, dice.choice([1, 2])
    found = {f"turns {n}": min(battle.turns, 40) * 1.0 for n, battle in enumerate(battles, 1)}
    found["single"] = min(play(battles=1).battles[0].turns, 40)
    if lulls := [lull for battle in battles for lull in battle.lulls()]:
        found["lulls %"] = 100 * mean(lulls)
    found["house %"] = 100 * mean(battle.reason in HOUSE_ENDINGS for battle in battles)
    found["drawn %"] = 100 * mean(battle.is_drawn for battle in battles)
    found["fought %"] = 100 * any(battle.captures for battle in battles[1:2])
    found[f"pass {passed} %"] = 100 * play(passed=(passed,)).score
    return values, found


def trials(seconds: float, iterations: int) -> list[Trial]:
    dice, end, done = random.Random(), time.monotonic() + seconds, []
    while time.monotonic() < end:
        done.append(trial(dice, iterations))
    return done


def report(done: list[Trial]) -> None:
    options = [(key, value) for key, choices in CHOICES.items() for value in choices]
    columns = {}
    for measure in sorted({name for _, found in done for name in found}):
        usable = [(values, found[measure]) for values, found in done if measure in found]
        had = np.array([[values[key] == value for key, value in options] for values, _ in usable])
        results = np.array([result for _, result in usable])
        effects = np.linalg.lstsq(had - had.mean(0), results - results.mean(), rcond=None)[0]
        columns[measure] = [results.mean(), *effects]
    print(f"{len(done):,} card sets".ljust(36), *(name.rjust(9) for name in columns))
    for row, title in enumerate(["The mean", *(f"{key} = {value}" for key, value in options)]):
        print(title.ljust(36), *(f"{column[row]:9.1f}" for column in columns.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--iterations", type=int, default=12)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        work = trials, 60 * given.minutes, given.iterations
        parts = [pool.submit(*work) for _ in range(os.cpu_count() or 1)]
    report([each for part in parts for each in part.result()])


if __name__ == "__main__":
    main()
