"""Bots and adapters that earlier releases pickled play on as they would have."""

import copy
import pickle
from pathlib import Path

import pytest

import tacta
from tacta.bots import Search

PICKLES = Path(__file__).parents[1] / "fixtures" / "pickles"


def unpickled(name):
    return pickle.loads((PICKLES / f"{name}.pickle").read_bytes())


def test_bots_make_the_moves_that_they_would_have_made():
    game, bots, actions = unpickled("v2-bots")
    assert [bot.choose(game).action for bot in bots[:2]] == actions
    made = Search(iterations=40, seed=3)
    assert vars(bots[2]) == vars(copy.copy(bots[2])) == vars(made)
    assert bots[2].choose(game) == made.choose(game)


def test_a_search_from_before_networks_goals_and_levels():
    old, game = Search.__new__(Search), tacta.Tacta(seed=1)
    budget = {"_seconds": 0.0, "_iterations": 40, "_threads": 1, "_memory_mb": 256}
    old.__setstate__(budget | {"_seed": 3, "_batch_size": 32, "_evaluator": None})
    assert repr(old) == "Search(iterations=40)"
    assert old.choose(game) == Search(iterations=40, seed=3).choose(game)


def test_a_search_with_an_evaluator_names_what_took_its_place():
    with pytest.raises(tacta.FormatError, match=r"has an evaluator.*network="):
        unpickled("v2-evaluator")


def test_a_gymnasium_environment_plays_on_against_a_bot_of_its_own():
    pytest.importorskip("gymnasium")
    env = unpickled("v2-gymnasium")
    while not env.step(env.action_masks().argmax())[2]:
        pass
    assert env.game.is_over
    env.reset()
    assert env.game.ply < 2


def test_a_pettingzoo_environment_plays_on():
    pytest.importorskip("pettingzoo")
    env = unpickled("v2-pettingzoo")
    for _ in env.agent_iter():
        seen, _, ended, *_ = env.last()
        env.step(None if ended else seen["action_mask"].argmax())
    assert env.unwrapped.game.is_over
