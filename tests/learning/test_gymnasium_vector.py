"""Gymnasium's vector entry point, against its SyncVectorEnv of single environments."""

import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import RecordEpisodeStatistics, TimeLimit
from learning.learning_setups import both_games, every_setup, midgames

import tacta.gymnasium

TACTA = "tacta/Tacta-v1"


def pair(name, **arguments):
    ours = gymnasium.make_vec(f"tacta/{name.title()}-v1", 3, **arguments)
    assert type(ours) is tacta.gymnasium.VectorEnv
    return ours, SyncVectorEnv([lambda: gymnasium.make(ours.spec.id, **arguments)] * 3)


def same(one, other):
    assert data_equivalence(one, other, exact=True)
    return one


def run_together(ours, theirs, seen, episodes, mistakes=0.0):
    """Until that many episodes have ended. Returns the last observations."""
    rng = np.random.default_rng(0)
    while episodes > 0:
        masks = seen["action_mask"]
        actions = (masks * rng.random(masks.shape)).argmax(axis=1)
        wrong = rng.choice([-1, -2, 2**40, masks.shape[1], masks[0].argmin()], len(actions))
        actions = np.where(rng.random(len(actions)) < mistakes, wrong, actions)
        seen, _, ended, _, _ = same(ours.step(actions), theirs.step(actions))
        same(ours.call("action_masks"), theirs.call("action_masks"))
        episodes -= ended.sum()
    return seen


@every_setup
def test_it_plays_the_episodes_of_single_environments(name, options):
    ours, theirs = pair(name, seat=1, opponent="engaged", **options)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert ours.metadata == theirs.metadata
    seen, _ = same(ours.reset(seed=4), theirs.reset(seed=4))
    run_together(ours, theirs, seen, episodes=4)
    assert not isinstance(ours._rows, SyncVectorEnv)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("tacta", {"opponent": "greedy"}),
        ("tactica", {"opponent": "greedy"}),
        ("tacta", {"opponent": "random", "slots": "auto"}),
        ("tacta", {"opponent": "random", "slots": 7, "players": 3}),
        ("tacta", {"positions": midgames("tacta", {}, 4)}),
        ("tactica", {"positions": midgames("tactica", {"battles": 1}, 2)}),
    ],
)
def test_mistakes_and_resets(name, arguments):
    ours, theirs = pair(name, **arguments)
    for seed in ([7, 2**64 - 1, 7], 2**70, None, [None, 1, None]):
        seen, _ = same(ours.reset(seed=seed), theirs.reset(seed=seed))
        seen = run_together(ours, theirs, seen, episodes=5, mistakes=0.05)
    assert not isinstance(ours._rows, SyncVectorEnv)
    assert ours.np_random_seed == theirs.np_random_seed
    mask = np.array([False, True, False])
    seen, _ = same(*(envs.reset(seed=3, options={"reset_mask": mask}) for envs in (ours, theirs)))
    run_together(ours, theirs, seen, episodes=5, mistakes=0.05)


@both_games
def test_raising_steps_no_row(name):
    ours, theirs = pair(name, on_illegal="raise")
    with pytest.raises(gymnasium.error.ResetNeeded):
        ours.step([0, 0, 0])
    seen, _ = same(ours.reset(seed=0), theirs.reset(seed=0))
    legal = seen["action_mask"].argmax(axis=1)
    for actions, error, message in [
        ([*legal[:2], seen["action_mask"][2].argmin()], tacta.IllegalMoveError, "row 2: "),
        (legal[:2], tacta.OptionError, r"shape \(3,\)"),
        (legal * 1.0, TypeError, "expected integers"),
    ]:
        with pytest.raises(error, match=message):
            ours.step(actions)
    same(ours.step(legal), theirs.step(legal))


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"opponent": "search", "variant": "quick"},
        {"vectorization_mode": "sync"},
        {"vectorization_mode": "async"},
        pytest.param(
            {"vectorization_mode": "async", "vector_kwargs": {"context": "spawn"}},
            marks=pytest.mark.full,
        ),
        {"wrappers": [RecordEpisodeStatistics]},
    ],
    ids=str,
)
def test_each_row_has_a_seed_of_its_own(arguments):
    envs = gymnasium.make_vec(TACTA, 2, seed=5, **arguments)
    first, later = (envs.reset()[0]["observation"] for _ in range(2))
    assert not np.array_equal(first[0], first[1])
    assert not np.array_equal(first, later)
    assert np.array_equal(first, envs.reset(seed=5)[0]["observation"])
    assert envs.spec.kwargs["seed"] == 5
    again = gymnasium.make_vec(envs.spec)
    assert np.array_equal(first, again.reset()[0]["observation"])
    envs.close(), again.close()


@pytest.mark.parametrize("mode", [None, "sync", "async"])
def test_each_row_from_a_single_environments_spec_has_its_own_games(mode):
    envs = gymnasium.make_vec(gymnasium.make(TACTA, seed=2**70).spec, 2, mode)
    same(envs.reset(), gymnasium.make_vec(TACTA, 2).reset(seed=[2**70, 2**70 + 1]))
    envs.close()


class FirstMove:
    def choose(self, game):
        return game.legal_actions()[0]


@pytest.mark.parametrize(
    "arguments",
    [{"opponent": FirstMove()}, {"max_episode_steps": 3}, {"render_mode": "svg"}],
    ids=lambda arguments: next(iter(arguments)),
)
def test_what_only_single_environments_can_do(arguments):
    ours, theirs = pair("tacta", variant="quick", **arguments)
    seen, _ = same(ours.reset(seed=0), theirs.reset(seed=0))
    for _ in range(8):
        actions = seen["action_mask"].argmax(axis=1)
        seen = same(ours.step(actions), theirs.step(actions))[0]
    assert ours.render() == theirs.render()


def test_what_needs_single_environments_says_how_to_get_them():
    (position,) = midgames("tacta", {}, 1, seat=0)
    fast, sync = (gymnasium.make_vec(TACTA, 2, mode) for mode in (None, "sync"))
    for error, use in [
        (tacta.OptionError, lambda envs: envs.reset(options={"position": position})),
        (AttributeError, lambda envs: envs.envs),
        (AttributeError, lambda envs: envs.get_attr("game")),
        (AttributeError, lambda envs: envs.set_attr("seat", 1)),
    ]:
        use(sync)
        with pytest.raises(error, match='vectorization_mode="sync"'):
            use(fast)


def test_a_reset_mask_is_checked():
    envs = gymnasium.make_vec(TACTA, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(tacta.OptionError, match="2 booleans"):
        envs.reset(options={"reset_mask": np.array([0, 1])})


@pytest.mark.skipif(np.__version__ < "2", reason="NumPy 1 cannot read a generator of NumPy 2")
def test_a_released_pickle_goes_on():
    data = (Path(__file__).parents[1] / "fixtures/pickles/v1-gymnasium-vector.pickle").read_bytes()
    old, new = pickle.loads(data), gymnasium.make_vec(TACTA, 2, seed=5, slots=64, variant="quick")
    new.reset(), new.step([0, 0])
    for _ in range(10):
        same(old.step([0, 0]), new.step([0, 0]))


def test_wrappers_and_vector_arguments_need_no_mode():
    wrapped = gymnasium.make_vec(TACTA, 2, wrappers=[RecordEpisodeStatistics])
    assert isinstance(wrapped.envs[1], RecordEpisodeStatistics)
    same_step = gymnasium.make_vec(TACTA, 2, vector_kwargs={"autoreset_mode": "SameStep"})
    assert same_step.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    spec = RecordEpisodeStatistics(gymnasium.make(TACTA)).spec
    assert isinstance(gymnasium.make_vec(spec, 2).envs[1], RecordEpisodeStatistics)
    assert type(gymnasium.make_vec(TACTA, 2)) is tacta.gymnasium.VectorEnv


def test_specs_make_it_again():
    envs = gymnasium.make_vec(TACTA, 2, seed=1, players=3)
    stored = type(envs.spec).from_json(envs.spec.to_json())
    same(gymnasium.make_vec(stored).reset(), envs.reset())
    limited = TimeLimit(gymnasium.make(TACTA), 1).spec
    envs = gymnasium.make_vec(type(limited).from_json(limited.to_json()), 2)
    assert envs.step(envs.reset()[0]["action_mask"].argmax(axis=1))[3].all()


def test_results_do_not_depend_on_threads():
    one, two = (gymnasium.make_vec(TACTA, 50, threads=threads) for threads in (1, 2))
    seen, _ = same(one.reset(seed=0), two.reset(seed=0))
    for _ in range(25):
        actions = seen["action_mask"].argmax(axis=1)
        seen = same(one.step(actions), two.step(actions))[0]
