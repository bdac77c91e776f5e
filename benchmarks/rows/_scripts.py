"""Simple plans that try to exploit a bot at TACTICA. None leaves a move to a search."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import tacta
from tacta.bots import Bot, Greedy

Choice: TypeAlias = tacta.Move | int | str
Script: TypeAlias = Callable[[tacta.Tactica], Choice | None]

# Among the action features of docs/tactica-observations.md.
_STEPS_TO_ENEMY, _RANGE = 28, 32


@dataclass
class Scripted:
    script: Script
    search: Bot

    def choose(self, game: tacta.Tactica) -> Choice:
        choice = self.script(game)
        return self.search.choose(game) if choice is None else choice

    def __repr__(self) -> str:
        return self.script.__name__


def _if_legal(game: tacta.Tactica, move: str, wanted: bool) -> str | None:
    return move if wanted and game.is_legal(move) else None


def passing(game: tacta.Tactica, battles: tuple[int, ...]) -> Choice | None:
    """Sits out those battles."""
    return _if_legal(game, "pass", game.battle in battles)


def concede(game: tacta.Tactica) -> Choice | None:
    """Fights Battle 1, and gives up Battle 2 to move second in the last."""
    wanted = game.battle == 2
    return _if_legal(game, "forfeit", wanted) or _if_legal(game, "pass", wanted)


def turtle(game: tacta.Tactica) -> Choice | None:
    """Never leaves its walls."""
    return _if_legal(game, "pass", game.decision == "movement")


def rush(game: tacta.Tactica) -> Choice | None:
    """Closes in as Greedy does."""
    return Greedy(seed=game.ply).choose(game) if game.phase == "movement" else None


def kite(game: tacta.Tactica) -> Choice | None:
    """Keeps its ranged units as near their full range as it can."""
    if game.decision != "destination":
        return None
    features = game.action_features()
    if (reach := features[:, _RANGE].max()) == 1:
        return None
    return int(game.legal_actions()[abs(features[:, _STEPS_TO_ENEMY] - reach).argmin()])


def stall(game: tacta.Tactica) -> Choice | None:
    """Runs from the enemy whenever it holds more hostages, to win when the turns run out."""
    if game.decision != "destination" or (seat := game.to_move) is None:
        return None
    held = [len(side["hostages"]) for side in game.view(seat)["sides"]]
    if held[seat] <= held[1 - seat]:
        return None
    return int(game.legal_actions()[game.action_features()[:, _STEPS_TO_ENEMY].argmax()])


def thin(game: tacta.Tactica) -> Choice | None:
    """Loses its Spies, Disengages and Archers before the last battle, to draw better cards."""
    if game.decision != "thin_count":
        return _if_legal(game, "thin", game.battle == 3)
    moves = game.legal_moves()
    return moves[-1 if str(moves[0]).split()[-1] in ("spy", "disengage", "archer") else 0]
