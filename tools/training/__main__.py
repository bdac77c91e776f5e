"""Train TACTICA's network by self-play, and keep it if it beats the built-in one.

    python -m tools.training --minutes 60

It needs PyTorch, and tacta installed from this checkout. Install again to play the new weights.
"""

from __future__ import annotations

import argparse
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

import tacta
from tacta._base.arguments import seed_of
from tools.training.build import native
from tools.training.learn import learn
from tools.training.model import Model
from tools.training.wars import Lesson, Weights

HOME = Path(__file__).resolve().parents[2] / "csrc/tactica/ai/network/weights.bin"
# Random weights first copy Greedy for this share of the time, so that their wars have fights.
FROM_GREEDY = 0.05
BOUNDS = 0, 50  # Elo, for the sequential test.


@dataclass(repr=False)
class OnTrial:
    """Search with other weights."""

    weights: Weights
    seconds: float
    seed: int = 0
    trial: Any = None  # Of the one game that this copy plays.

    def reseed(self, seed: int) -> None:
        self.seed = seed

    def choose(self, game: tacta.Tactica) -> int:
        self.trial = self.trial or native().Trial(game, self.weights)
        return int(self.trial.action(game.to_position(), {"seconds": self.seconds}, self.seed))


def trained(options: argparse.Namespace) -> Model:
    seconds = 60 * options.minutes
    train = partial(learn, workers=options.workers, checkpoint=options.checkpoint)
    if options.start == "random":
        copying = Lesson(detours=0.02, hindsight=0.5, from_greedy=True)
        model = train(Model(), copying, seconds=FROM_GREEDY * seconds, rates=(3e-3, 1e-3), seed=0)
        seconds *= 1 - FROM_GREEDY
    elif options.start == "checkpoint":
        model = Model(np.fromfile(options.checkpoint, "<i2"))
    else:
        model = Model(native().network_weights())
    return train(model, Lesson(), seconds=seconds, rates=options.rates, seed=options.seed)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__.split("\n")[0])
    add = parser.add_argument
    add("--minutes", type=float, default=60, help="of training (%(default)s)")
    add("--start", choices=["built-in", "checkpoint", "random"], default="built-in")
    add("--rates", type=float, nargs=2, default=(4e-4, 1e-5), help="of learning: first and last")
    add("--workers", type=int, default=2, help="threads that play (%(default)s)")
    add("--seed", type=int, help="by default from the system")
    add("--checkpoint", type=Path, default=Path("out/weights.bin"), help="(%(default)s)")
    add("--games", type=int, default=600, help="the most wars of the test (%(default)s)")
    add("--seconds", type=float, default=0.003, help="for each move of the test (%(default)s)")
    add("--output", type=Path, default=HOME, help="by default the built-in weights' source")
    options = parser.parse_args()
    options.seed = seed_of(options.seed)
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    native()  # Before any thread needs it.
    torch.set_num_threads(1)  # The network is too small to share out.
    torch.manual_seed(options.seed)

    rivals = {"new": trained(options).weights(), "built-in": native().network_weights()}
    bots = {name: OnTrial(weights, options.seconds) for name, weights in rivals.items()}
    with ThreadPoolExecutor(options.workers) as pool:
        results = tacta.arena.play(
            tacta.Tactica(), bots, games=options.games, sprt=BOUNDS, executor=pool
        )
    print(results)
    kept = options.checkpoint
    if results.verdict == "better":
        kept = shutil.copy(kept, options.output)
    print(f"The new weights are in {kept}")


if __name__ == "__main__":
    main()
