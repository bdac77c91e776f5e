"""VectorEnv against single games, stepped one by one."""

import copy
import dataclasses
import hashlib
import itertools
import pickle

import numpy as np
import pytest
from learning.learning_setups import both_games, every_setup, new_game

import tacta


def arrays(batch):
    return {field.name: getattr(batch, field.name) for field in dataclasses.fields(batch)}


def digest(env, steps):
    hashed = hashlib.sha256()
    for step in range(steps):
        batch = env.step(env.random_actions() if step % 5 else env.greedy_actions())
        for array in (*arrays(batch).values(), *arrays(env.choices()).values()):
            hashed.update(array)
    hashed.update(env.legal_actions())
    hashed.update(env.action_features())
    return hashed.hexdigest()


def assert_rows_show(env, games):
    batch, legal, features = env.batch, env.legal_actions(), env.action_features()
    assert legal.shape == features.shape[:2] == (len(games), batch.masks.sum(axis=1).max())
    choices, counts = env.choices(), [len(game.legal_actions()) for game in games]
    assert choices.offsets.tolist() == [0, *itertools.accumulate(counts)]
    assert np.array_equal(choices.rows, np.repeat(range(len(games)), counts))
    assert np.array_equal(choices.actions, np.hstack([game.legal_actions() for game in games]))
    assert np.array_equal(choices.features, np.vstack([game.action_features() for game in games]))
    for row, game in enumerate(games):
        assert batch.to_move[row] == game.to_move
        assert batch.seeds[row] == game.seed
        assert np.array_equal(batch.observations[row], game.observation(game.to_move))
        assert np.array_equal(batch.masks[row], game.action_mask())
        count = len(game.legal_actions())
        assert np.array_equal(legal[row, :count], game.legal_actions())
        assert np.array_equal(features[row, :count], game.action_features())
        assert (legal[row, count:] == -1).all()
        assert not features[row, count:].any()


def step_together(env, games):
    assert_rows_show(env, games)
    actions = env.random_actions("engaged")
    batch = env.step(actions)
    for game, action, done in zip(games, actions, batch.done, strict=True):
        game.play(action)
        assert done == game.is_over
    return batch


@every_setup
def test_each_row_is_a_run_of_ordinary_games(name, options):
    model = new_game(name, options)
    env = tacta.VectorEnv(model, 3, seed=1)
    games = [model.rematch(seed) for seed in env.reset().seeds]
    seeds = [game.seed for game in games]
    while len(seeds) < 7:
        batch = step_together(env, games)
        for row, game in enumerate(games):
            if not game.is_over:
                assert not batch.rewards[row].any()
                assert not batch.final_observations[row].any()
                continue
            assert batch.rewards[row] == pytest.approx(game.outcome.returns)
            last_seen = [game.observation(seat) for seat in range(game.players)]
            assert np.array_equal(batch.final_observations[row], last_seen)
            games[row] = model.rematch(batch.seeds[row])
            seeds.append(games[row].seed)
    assert len(set(seeds)) == len(seeds)


@both_games
def test_results_do_not_depend_on_threads(name):
    def run(seed, threads):
        with tacta.VectorEnv(new_game(name), 83, seed=seed, threads=threads) as env:
            env.reset()
            return digest(env, 80)

    assert run(5, 1) == run(5, 2) == run(5, 7) != run(6, 1)


def test_a_row_does_not_depend_on_the_count():
    few, many = (tacta.VectorEnv(tacta.Tacta(), count, seed=3) for count in (2, 50))
    assert np.array_equal(few.reset().observations, many.reset().observations[:2])


def test_reset_deals_new_games_unless_given_a_seed():
    env = tacta.VectorEnv(tacta.Tacta(), 4, seed=9)
    first = set(env.reset().seeds)
    played = digest(env, 36)
    assert env.batch.done.all()
    batch = env.reset()
    assert first.isdisjoint(batch.seeds)
    assert not (batch.done.any() or batch.rewards.any() or batch.final_observations.any())
    assert set(env.reset(seed=9).seeds) == first
    assert digest(env, 36) == played


def run(game, seed=None):
    return tacta.VectorEnv(game, 4, seed=seed).reset().seeds.tolist()


@pytest.mark.parametrize(
    "make",
    [
        lambda seed: tacta.Tacta(seed=seed),
        lambda seed: tacta.Tacta(seed=seed).copy(),
        lambda seed: pickle.loads(pickle.dumps(tacta.Tacta(seed=seed))),
        lambda seed: tacta.Tacta(seed=1).rematch(seed),
        lambda seed: tacta.Tacta(seed=1).resample(0, seed),
        lambda seed: tacta.Tacta.from_position(tacta.Tacta(seed=1).to_position(), seed=seed),
    ],
)
def test_a_run_repeats_only_if_its_game_was_given_a_seed(make):
    seeded, unseeded = make(0), make(None)
    assert run(seeded) == run(make(0)) == run(seeded, seeded.seed) != run(seeded, 9)
    assert run(unseeded) != run(unseeded)


@both_games
def test_steps_reuse_the_arrays(name):
    game = new_game(name)
    env = tacta.VectorEnv(game, 5, seed=0)
    before = arrays(env.reset())
    after = arrays(env.step(env.random_actions()))
    assert all(before[key] is after[key] for key in before)
    cell, shape = game.observation(0).dtype, game.observation_shape
    assert {key: (array.dtype, array.shape) for key, array in after.items()} == {
        "to_move": (np.int32, (5,)),
        "observations": (cell, (5, *shape)),
        "masks": (bool, (5, game.num_actions)),
        "rewards": (np.float32, (5, 2)),
        "done": (bool, (5,)),
        "final_observations": (cell, (5, 2, *shape)),
        "seeds": (np.uint64, (5,)),
    }
    kinds = [array.dtype for array in arrays(env.choices()).values()]
    assert kinds == [np.int32, np.float32, np.int64, np.int64]
    assert env.nbytes > sum(array.nbytes for array in after.values())


@both_games
@pytest.mark.parametrize("wrong", ["masked", -1, 10**6, 2**32, -(2**63)])
def test_an_illegal_action_names_its_game_and_steps_none(name, wrong):
    model = new_game(name)
    env = tacta.VectorEnv(model, 40, seed=2, threads=2)
    batch = env.reset()
    games = [model.rematch(seed) for seed in batch.seeds]
    actions = batch.masks.argmax(axis=1)
    actions[37] = batch.masks[37].argmin() if wrong == "masked" else wrong
    with pytest.raises(tacta.IllegalMoveError) as alone:
        games[37].play(actions[37])
    with pytest.raises(tacta.IllegalMoveError) as batched:
        env.step(actions)
    assert str(batched.value) == f"game 37, action {actions[37]}: {alone.value}"
    assert batched.value.code == alone.value.code
    assert_rows_show(env, games)


def test_random_actions_are_even_among_the_legal_ones():
    env = tacta.VectorEnv(tacta.Tacta(decks=[["C1", "S4"], ["T2"]], first=0), 4000, seed=0)
    env.reset()
    drawn, counts = np.unique(env.random_actions(), return_counts=True)
    assert np.array_equal(drawn, env.legal_actions()[0])
    assert counts == pytest.approx(4000 / len(drawn), rel=0.4)


def test_greedy_actions_beat_random_ones():
    env = tacta.VectorEnv(tacta.Tacta(), 100, seed=0)
    batch = env.reset()
    while not batch.done.all():
        env.step(np.where(batch.to_move == 0, env.greedy_actions(), env.random_actions()))
    assert (batch.rewards[:, 0] > 0).sum() > 95


@pytest.mark.parametrize(
    "convert",
    [
        list,
        lambda actions: actions.astype(np.uint16),
        lambda actions: actions.astype(">i8"),
        lambda actions: np.repeat(actions, 2).astype(np.int64)[::2],
    ],
)
def test_actions_may_be_any_integers(convert):
    plain, converted = (tacta.VectorEnv(tacta.Tacta(), 6, seed=0) for _ in range(2))
    plain.reset(), converted.reset()
    actions = plain.random_actions()
    assert np.array_equal(plain.step(actions).masks, converted.step(convert(actions)).masks)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([1.0, 2.0], TypeError, "expected integers, got float64"),
        ([True, False], TypeError, "expected integers, got bool"),
        (None, TypeError, "expected integers"),
        ([1, 2, 3], tacta.OptionError, r"expected the shape \(2,\), got \(3,\)"),
        ([[1], [2]], tacta.OptionError, r"got \(2, 1\)"),
    ],
)
def test_malformed_actions(actions, error, message):
    env = tacta.VectorEnv(tacta.Tacta(), 2)
    env.reset()
    with pytest.raises(error, match=message):
        env.step(actions)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"game": "tacta"}, TypeError, "expected a tacta.Game"),
        ({"count": 0}, tacta.OptionError, "count"),
        ({"count": 2.0}, TypeError, "count"),
        ({"count": 10**7}, tacta.OptionError, "max_bytes is 4,294,967,296"),
        ({"threads": 0}, tacta.OptionError, "threads"),
        ({"seed": -1}, tacta.OptionError, "seed"),
    ],
)
def test_bad_arguments(arguments, error, message):
    with pytest.raises(error, match=message):
        tacta.VectorEnv(**{"game": tacta.Tacta(), "count": 2, **arguments})


def test_the_memory_limit_says_how_many_games_fit():
    room = tacta.VectorEnv(tacta.Tacta(), 10).nbytes
    assert tacta.VectorEnv(tacta.Tacta(), 10, max_bytes=room).count == 10
    with pytest.raises(tacta.OptionError, match=r"at most 10$"):
        tacta.VectorEnv(tacta.Tacta(), 11, max_bytes=room)


def test_it_needs_a_reset_first_and_no_use_after_close():
    with tacta.VectorEnv(tacta.Tacta(), 1) as env:
        for use in (lambda: env.step([0]), env.legal_actions, env.random_actions, env.choices):
            with pytest.raises(tacta.TactaError, match=r"call reset\(\) first"):
                use()
    env.close()
    for use in (env.reset, env.choices):
        with pytest.raises(tacta.TactaError, match="closed"):
            use()


def test_it_refuses_to_be_copied():
    with pytest.raises(TypeError, match="make one in each process"):
        copy.copy(tacta.VectorEnv(tacta.Tacta(), 1))
