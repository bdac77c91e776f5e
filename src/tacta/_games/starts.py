"""Given positions, as the starts of an environment's games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from tacta._base.arguments import seed_of
from tacta._base.errors import OptionError
from tacta._games.game import Game

Positions: TypeAlias = Game | Sequence[Game]


def games_in(positions: Positions | None) -> tuple[Game, ...]:
    """The games of a `positions` argument; none for None."""
    if positions is None:
        return ()
    if isinstance(positions, Game):
        return (positions,)
    if isinstance(positions, str | bytes | Mapping) or not isinstance(positions, Iterable):
        kind = type(positions).__name__
        raise TypeError(f"positions: expected a game or a sequence of games, got {kind}")
    games = tuple(game_of(f"positions[{index}]", game) for index, game in enumerate(positions))
    if not games:
        raise OptionError("positions: expected at least one game")
    return games


def game_of(name: str, game: object) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"{name}: expected a tacta.Game, got {type(game).__name__}")
    return game


def is_as_dealt(game: Game) -> bool:
    return game.ply == 0 and "position" not in game._write_save()


def seed_for(game: Game, seed: int | None) -> int:
    """A call's own seed, or else the one that its game was given, or else a new one."""
    if seed is None and game_of("game", game)._seeded:
        return game.seed
    return seed_of(seed)


def reseeded(game: Game, seed: int) -> Game:
    """The same position, hidden cards included, with its future chance from `seed`."""
    twin = game._blank()
    twin._become_reseeded(game, seed)
    return twin
