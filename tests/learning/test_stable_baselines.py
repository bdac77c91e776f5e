"""Stable-Baselines3 and sb3-contrib, as their own manuals use them."""

import gymnasium
import numpy as np
import pytest
from learning.learning_setups import both_games

import tacta.gymnasium  # noqa: F401

pytestmark = pytest.mark.full


@pytest.fixture
def maskable_ppo():
    pytest.importorskip("torch").set_num_threads(1)
    return pytest.importorskip("sb3_contrib").MaskablePPO


@both_games
@pytest.mark.parametrize("arguments", [{}, {"env_kwargs": {"seed": 5}}, {"seed": 5}], ids=str)
def test_make_vec_env(name, arguments):
    tools = pytest.importorskip("stable_baselines3.common.env_util")
    envs = tools.make_vec_env(f"tacta/{name.title()}-v1", 2, **arguments)
    seen = envs.reset()
    assert len({game.seed for game in envs.get_attr("game")}) == 2
    _, _, ended, _ = envs.step(seen["action_mask"].argmax(axis=1))
    assert not ended.any()
    assert [frame.shape for frame in envs.get_images()] == [(720, 960, 3)] * 2


@both_games
def test_maskable_ppo_learns_from_a_name(name, maskable_ppo, caplog):
    model = maskable_ppo("MultiInputPolicy", f"tacta/{name.title()}-v1", n_steps=64)
    before = model.policy.parameters_to_vector()
    assert model.learn(128).num_timesteps == 128
    assert not np.array_equal(model.policy.parameters_to_vector(), before)
    assert "illegal" not in caplog.text


def test_maskable_ppo_learns_to_beat_random_with_slots(maskable_ppo):
    arguments = {"opponent": "random", "slots": 64, "on_illegal": "raise"}
    model = maskable_ppo("MultiInputPolicy", gymnasium.make("tacta/Tacta-v1", **arguments), seed=1)

    def wins():
        envs = gymnasium.make_vec("tacta/Tacta-v1", 1000, **arguments)
        seen, _ = envs.reset(seed=10**6)
        won = 0
        for _ in range(20):  # 18 moves, and room to turn a page.
            actions, _ = model.predict(seen, action_masks=seen["action_mask"], deterministic=True)
            seen, rewards, _, _, _ = envs.step(actions)
            won += (rewards > 0).sum()
        return won / 1000

    assert wins() < 0.7
    model.learn(30_720)
    assert wins() >= 0.9
