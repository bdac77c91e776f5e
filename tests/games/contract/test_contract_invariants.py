"""Each game's self-check holds in every state that play, resampling and loading reach."""

import random

import pytest
from setups import start

import tacta


@pytest.mark.parametrize("seed", range(3))
def test_every_state_passes_the_self_check(setup, seed):
    game, dice = start(setup, seed), random.Random(seed)
    bot = tacta.bots.Random(seed=seed, policy="engaged")
    while not game.is_over:
        game.play(dice.choice(game.legal_actions()) if dice.random() < 0.05 else bot.choose(game))
        assert game._broken_invariant() == ""
        if dice.random() < 0.02:
            assert game.resample(game.to_move, seed)._broken_invariant() == ""
    assert tacta.from_json(game.resample(0, seed).to_json())._broken_invariant() == ""
