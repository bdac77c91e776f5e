"""The games that the learning tests run on."""

import pytest

import tacta

SETUPS = [
    ("tacta", {}),
    ("tacta", {"players": 3, "variant": "sabotage"}),
    ("tacta", {"players": 6, "variant": "limited_space", "table": [500, 500]}),
    ("tactica", {"battles": 1}),
    ("tactica", {"players": 3, "battles": 1, "advanced": True, "victory_points": 2}),
    ("tactica", {"players": 4, "forfeit": True, "thinning": True}),
    ("tactica", {"players": 6, "battles": 1, "victory_points": 1, "forfeit": True}),
]


def label(name, options):
    return "-".join([name, *(f"{key}={value}" for key, value in options.items())])


every_setup = pytest.mark.parametrize(
    ("name", "options"), SETUPS, ids=[label(*setup) for setup in SETUPS]
)
both_games = pytest.mark.parametrize("name", sorted({name for name, _ in SETUPS}))


def new_game(name, options=None, seed=0):
    return getattr(tacta, name.title())(**(options or {}), seed=seed)


def adapted_game(name, options, seed=0):
    """With the adapters' defaults."""
    defaults = {"forfeit": False, "thinning": False} if name == "tactica" else {}
    return new_game(name, defaults | options, seed)


def midgames(name, options, count, seat=None):
    """Live games some moves in, with `seat` to move if it is given."""
    games = [new_game(name, options, seed) for seed in range(count)]
    bot = tacta.bots.Random(seed=0, policy="engaged")
    for game in games:
        while game.ply < (20 if name == "tacta" else 60) or seat not in (None, game.to_move):
            game.play(bot.choose(game))
    return games
