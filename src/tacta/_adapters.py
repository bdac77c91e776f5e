"""What the adapters to learning frameworks share."""

from __future__ import annotations

import random
from typing import Any

import tacta
from tacta._arguments import choice, seed_of


def new_game(name: str, options: dict[str, Any]) -> tacta.Game:
    """The game of that name, without the moves that would let a learner end a war at once."""
    if choice("game", name, ("tacta", "tactica")) == "tacta":
        return tacta.Tacta(**options)
    return tacta.Tactica(**{"forfeit": False, "thinning": False, **options})


class Dealer:
    """A run of fresh games, the first of which is `model.rematch(seed)`."""

    def __init__(self, model: tacta.Game, seed: int | None) -> None:
        self._model = model
        self._seed = seed_of(seed)
        self._later_seeds = random.Random(self._seed)

    def deal(self) -> tacta.Game:
        seed, self._seed = self._seed, self._later_seeds.getrandbits(64)
        return self._model.rematch(seed)
