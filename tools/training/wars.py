"""The wars that the network learns from, cut into shuffled batches."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import tacta
from tools.training.build import native
from tools.training.cards import varied_cards

Weights: TypeAlias = NDArray[np.int16]
Player: TypeAlias = tuple[str, Weights | None]

BATCH_SIZE = 512
# How often each count of players comes up, and each script in a war of several battles.
PLAYERS = {2: 0.92, 4: 0.05, 3: 0.02, 6: 0.01}
SCRIPTS = {"none": 0.71, "forfeit": 0.02, "turtle": 0.03, "rush": 0.04}
SCRIPTS |= {"pass": 0.04, "pass_first": 0.09, "pass_second": 0.07}
# How often each version of the built-in cards does. None stands for other values.
CARDS = {3: 0.42, 2: 0.22, 1: 0.01, None: 0.35}
# Sides that are made to muster. A network that sits out a battle would never learn its worth.
MUSTERING = 0.15
OLDER_RIVALS = 0.1
FOR_EVERY_BATTLE = 0.1


@dataclass(frozen=True)
class Lesson:
    """See native/training.hpp."""

    iterations: int = 16
    detours: float = 0.004
    searched: float = 0.35
    hindsight: float = 0.15
    doubt: float = 0.9
    from_greedy: bool = False


@dataclass
class Batch:
    """Samples of one count of players. Units and moves are ragged, and have their counts."""

    members: NDArray[np.float32]
    """1 for each team's seats."""
    wars: NDArray[np.int16]
    sides: NDArray[np.int16]
    movers: NDArray[np.int32]
    returns: NDArray[np.float32]
    idle_turns: NDArray[np.float32]
    unit_counts: NDArray[np.int32]
    units: NDArray[np.int16]
    move_counts: NDArray[np.int32]
    moves: NDArray[np.int16]
    policy: NDArray[np.float32]


def batch_of(game: tacta.Tactica, wars: Sequence[dict[str, NDArray[Any]]]) -> Batch:
    found = {name: np.concatenate([war[name] for war in wars]) for name in wars[0]}
    count, players = len(found["movers"]), game.players
    layers = native().network_layers()
    return Batch(
        members=np.array([np.isin(range(players), team) for team in game.teams], np.float32),
        wars=found["wars"].reshape(count, -1),
        sides=found["sides"].reshape(count, players, -1),
        movers=found["movers"],
        returns=found["returns"].reshape(count, players),
        idle_turns=found["idle_turns"],
        unit_counts=found["unit_counts"].reshape(count, players),
        units=found["units"].reshape(-1, layers[0][0]),
        move_counts=found["move_counts"],
        moves=found["moves"].reshape(-1, layers[5][0]),
        policy=found["policy"],
    )


def shuffled_parts(whole: Batch, seed: int) -> list[Batch]:
    count = len(whole.movers)
    unit_ends, move_ends = whole.unit_counts.sum(1).cumsum(), whole.move_counts.cumsum()

    def rows(ends: NDArray[Any], counts: NDArray[Any]) -> NDArray[Any]:
        return np.arange(counts.sum()) + np.repeat(ends - counts.cumsum(), counts)

    def part(picked: NDArray[Any]) -> Batch:
        units = rows(unit_ends[picked], whole.unit_counts[picked].sum(1))
        moves = rows(move_ends[picked], whole.move_counts[picked])
        taken = {"members": slice(None), "units": units, "moves": moves, "policy": moves}
        return Batch(**{key: array[taken.get(key, picked)] for key, array in vars(whole).items()})

    order = np.random.default_rng(seed).permutation(count)
    return list(map(part, np.array_split(order, max(1, count // BATCH_SIZE))))


class Wars:
    """Plays wars of many kinds. Threads may share it."""

    def __init__(self, seed: int) -> None:
        dice = random.Random(seed)
        self._varied = [varied_cards(dice) for _ in range(1000)]

    def play(
        self, learner: Weights, older: Sequence[Weights], lesson: Lesson, samples: int, seed: int
    ) -> tuple[list[Batch], Counter[str]]:
        """At least so many samples, and a tally of the wars, samples and plies."""
        dice = random.Random(seed)
        (players,) = dice.choices(list(PLAYERS), list(PLAYERS.values()))
        wars: list[dict[str, NDArray[Any]]] = []
        tally: Counter[str] = Counter()
        while tally["samples"] < samples:
            game = self._new_game(players, dice)
            goal = "battles" if dice.random() < FOR_EVERY_BATTLE else "war"
            teams = self._teams(game, older, lesson, dice)
            search = {"iterations": lesson.iterations, "goal": goal}
            numbers = lesson.detours, lesson.searched, lesson.hindsight, lesson.doubt
            wars.append(native().network_war(game, learner, teams, search, *numbers, game.seed))
            tally.update(wars=1, samples=len(wars[-1]["movers"]), plies=len(wars[-1]["actions"]))
        return shuffled_parts(batch_of(game, wars), seed), tally

    def _cards(self, dice: random.Random) -> tacta.CardSet:
        (version,) = dice.choices(list(CARDS), list(CARDS.values()))
        if version is None:
            return dice.choice(self._varied)
        return tacta.CardSet.builtin("tactica", version=version)

    def _new_game(self, players: int, dice: random.Random) -> tacta.Tactica:
        advanced = dice.random() < 0.15
        points = 7 if dice.random() < (0.25 if advanced else 0.04) else None
        return tacta.Tactica(
            players=players,
            battles=3 if dice.random() < (0.75 if players == 2 else 0.2) else 1,
            advanced=advanced,
            victory_points=points,
            points_only=bool(points) and dice.random() < 0.3,
            forfeit=dice.random() < 0.9,
            card_set=self._cards(dice),
            seed=dice.getrandbits(64),
        )

    @staticmethod
    def _teams(
        game: tacta.Tactica,
        older: Sequence[Weights],
        lesson: Lesson,
        dice: random.Random,
    ) -> list[Player]:
        if lesson.from_greedy:
            return [("greedy", None)] * len(game.teams)
        usual = ["muster" if dice.random() < MUSTERING else "none" for _ in game.teams]
        teams: list[Player] = [(script, None) for script in usual]
        rival, (script,) = (
            dice.randrange(len(teams)),
            dice.choices(list(SCRIPTS), list(SCRIPTS.values())),
        )
        weights = dice.choice(older) if dice.random() < OLDER_RIVALS else None
        teams[rival] = usual[rival] if script == "none" else script, weights
        return teams
