"""The games that the learning tests run on."""

import pytest

import tacta

SETUPS = [
    ("tacta", {}),
    ("tacta", {"players": 3, "variant": "sabotage"}),
    ("tacta", {"players": 6, "variant": "limited_space", "table": [500, 500]}),
]


def label(name, options):
    return "-".join([name, *(f"{key}={value}" for key, value in options.items())])


every_setup = pytest.mark.parametrize(
    ("name", "options"), SETUPS, ids=[label(*setup) for setup in SETUPS]
)
both_games = pytest.mark.parametrize("name", sorted({name for name, _ in SETUPS}))


def new_game(name, options=None, seed=0):
    return getattr(tacta, name.title())(**(options or {}), seed=seed)
