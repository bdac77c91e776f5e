"""Searches all through a game. Older builds import this too, so it uses only public names."""

from __future__ import annotations

from collections.abc import Callable

import tacta

POSITIONS = 8
ITERATIONS = 10_000  # About what the default tenth of a second gives.


def _new_game(name: str) -> tacta.Game:
    if name == "TACTA":
        return tacta.Tacta(seed=0)
    # The cards that the release has too.
    return tacta.Tactica(seed=0, card_set=tacta.CardSet.builtin("tactica", version=2))


def played(name: str) -> list[int]:
    """The actions of a whole game between two quick searches."""
    game, bot = _new_game(name), tacta.bots.Search(iterations=30, seed=0)
    while not game.is_over:
        game.play(bot.choose(game))
    return [move.action for move in game.history]


def positions(name: str, actions: list[int]) -> list[tacta.Game]:
    """Evenly spaced among those of that game that have a choice."""
    game, choices = _new_game(name), []
    for action in actions:
        if len(game.legal_actions()) > 1:
            choices.append(game.copy())
        game.play(action)
    return [choices[(2 * part + 1) * len(choices) // (2 * POSITIONS)] for part in range(POSITIONS)]


def searches(name: str, actions: list[int]) -> Callable[[], float]:
    """Each position gets as many iterations, so that a quick endgame does not count for more."""
    games, bot = positions(name, actions), tacta.bots.Search(iterations=ITERATIONS, seed=0)
    return lambda: sum(bot.analyse(game).iterations for game in games)
