"""tacta.pettingzoo against PettingZoo's own checks, and against plain games."""

from functools import partial

import numpy as np
import pytest
from learning.learning_setups import adapted_game, both_games, every_setup
from pettingzoo.test import api_test, render_test, seed_test

import tacta
from tacta.pettingzoo import env


@every_setup
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")  # It is a Dict.
def test_pettingzoo_checks(name, options):
    api_test(env(name, **options), num_cycles=200)
    seed_test(partial(env, name, **options), num_cycles=50)


@every_setup
def test_an_episode_is_the_game_of_its_seed(name, options):
    table, game = env(name, **options), adapted_game(name, options, seed=11)
    table.reset(seed=11)
    bot, rewards = tacta.bots.Random(seed=0, policy="engaged"), {}
    for agent in table.agent_iter():
        seat = int(agent.removeprefix("player_"))
        seen, reward, terminated, truncated, _ = table.last()
        assert np.array_equal(seen["observation"], game.observation(seat))
        assert np.array_equal(seen["action_mask"], game.action_mask())
        assert (terminated, truncated) == (game.is_over, False)
        if terminated:
            rewards[seat] = reward
            table.step(None)
            continue
        assert (seat, reward) == (game.to_move, 0)
        assert not table.observe(table.possible_agents[seat - 1])["action_mask"].any()
        move = bot.choose(game)
        game.play(move)
        table.step(move.action)
    assert rewards == dict(enumerate(game.outcome.returns))


def test_resets_follow_the_last_seed():
    def seeds(table, first):
        found = []
        for seed in (first, None, None):
            table.reset(seed=seed)
            found.append(table.game.seed)
        return found

    run = seeds(env("tacta"), 5)
    assert run == seeds(env("tacta", seed=5), None) != seeds(env("tacta"), None)
    assert len(set(run)) == 3


@both_games
def test_rendering(name, capsys):
    render_test(partial(env, name), {"svg": lambda picture: "<svg" in picture})
    assert name.upper() in capsys.readouterr().out


@both_games
def test_an_illegal_action_raises_and_changes_nothing(name):
    table = env(name)
    table.reset(seed=0)
    with pytest.raises(tacta.IllegalMoveError):
        table.step(table.last()[0]["action_mask"].argmin())
    with pytest.raises(TypeError, match="still playing"):
        table.step(None)
    assert table.game.ply == 0


def test_bad_arguments():
    with pytest.raises(tacta.OptionError, match="tacta or tactica"):
        env("chess")
    with pytest.raises(tacta.OptionError, match="render_mode"):
        env("tacta", render_mode="opengl")
    with pytest.raises(tacta.OptionError, match="player_1"):
        env("tacta").unwrapped.observe("player_2")
