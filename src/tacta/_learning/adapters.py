"""What the adapters to learning frameworks share."""

from __future__ import annotations

import random
from typing import Any

from tacta._base.arguments import MAX_SEED, choice, integer, seed_of
from tacta._base.errors import OptionError
from tacta._games.game import Game
from tacta._games.starts import Positions, game_of, games_in, reseeded
from tacta._games.tacta import Tacta
from tacta._games.tactica import Tactica

GYMNASIUM_IDS = {"tacta": "tacta/Tacta-v1", "tactica": "tacta/Tactica-v1"}
_MOST_TRIES = 100


def new_game(name: str, options: dict[str, Any]) -> Game:
    """The game of that name, without the moves that would let a learner end a war at once."""
    if choice("game", name, ("tacta", "tactica")) == "tacta":
        return Tacta(**options)
    return Tactica(**{"forfeit": False, "thinning": False, **options})


def any_seed(seed: object) -> int:
    """Gymnasium and PettingZoo put no upper limit on a seed."""
    number = integer("seed", seed)
    return number if number > MAX_SEED else seed_of(number)


def game_seed(seed: object) -> int:
    """The 64 bits that stand for a seed of any size."""
    number = any_seed(seed)
    return random.Random(number).getrandbits(64) if number > MAX_SEED else number


class Dealer:
    """A run of fresh games, the first of which is `model.rematch(seed)`."""

    def __init__(self, model: Game, seed: int | None) -> None:
        self._model = model
        self._seed = seed_of(seed)
        self._later_seeds = random.Random(self._seed)

    def deal(self) -> Game:
        seed, self._seed = self._seed, self._later_seeds.getrandbits(64)
        return self._model.rematch(seed)


class Starts:
    """Where an adapter's episodes begin: at given positions in turn, or else at fresh deals."""

    def __init__(self, name: str, positions: Positions | None, options: dict[str, Any]) -> None:
        self.positions = tuple(game.copy() for game in games_in(positions))
        name = choice("game", name, ("tacta", "tactica"))
        if self.positions and (first := self.positions[0])._name == name:
            options = {**first.options, "card_set": first.card_set, **options}
        if options.get("seed") is not None:
            options = {**options, "seed": game_seed(options["seed"])}
        self.model = new_game(name, options)
        for index, position in enumerate(self.positions):
            self.model._check_start(position, f"positions[{index}]")
        self._visitor: Game | None = None

    def game(self, turn: int, seed: int, position: Game | None = None) -> Game:
        """The game for a turn in the list of positions, unless a `position` takes its place."""
        if position is not None:
            self._visitor = reseeded(position, seed)
            return self._visitor
        if self.positions:
            return reseeded(self.positions[turn % len(self.positions)], seed)
        return self.model.rematch(seed)

    def follow(self, game: Game) -> None:
        """Deal with the options of the adapter's `game`, which its user may have replaced."""
        if game is not self._visitor:
            self.model = game

    def position_in(self, options: dict[str, Any] | None) -> Game | None:
        """The position among the options of a reset. It need only fit the spaces."""
        if (given := (options or {}).get("position")) is None:
            return None
        position = game_of("position", given)
        fits = _sizes(position) == _sizes(self.model)
        # For one that does not fit, the core names the option at fault.
        (position if fits else self.model)._check_start(position, "position")
        return position

    def check_tries(self, tries: int, seat: int) -> None:
        """Give up on a seat whose games keep ending before it has a move."""
        if tries >= max(_MOST_TRIES, len(self.positions)):
            raise OptionError(f"seat: {seat} had no move in {tries} games")


def _sizes(game: Game) -> tuple[object, ...]:
    return game._name, game.players, game.num_actions, game.observation_shape
