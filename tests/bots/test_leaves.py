"""A batch's moves end to end and padded, and priors in either form."""

import itertools
import pickle

import numpy as np
import pytest
from bots.networks import listed, row_of, rows_of, search, swayed
from code_paths import take_path
from setups import SETUPS, snapshots, start

import tacta
from tacta.bots import BatchSearch, Leaves

both_games = pytest.mark.parametrize("setup", ["tacta", "tactica"])


def live(setup):
    return list(snapshots(setup, 1, 6))[3:-1]


def flat(leaves):
    """`swayed`, from the choices alone."""
    choices = leaves.choices
    cells = leaves.observations.astype(np.int64) @ np.arange(leaves.observations.shape[1])
    features = (choices.features * 8).astype(np.int64) @ np.arange(choices.features.shape[1])
    return 1 + (features + cells[choices.rows]) % 7, cells % 101 / 50 - 1


@pytest.mark.parametrize("setup", SETUPS)
def test_the_first_choices_are_those_of_the_games(setup):
    games = live(setup)
    choices = BatchSearch(games, iterations=1).ask().choices
    counts = [len(game.legal_actions()) for game in games]
    assert np.array_equal(choices.offsets, np.cumsum([0, *counts]))
    assert np.array_equal(choices.rows, np.repeat(range(len(games)), counts))
    assert np.array_equal(choices.actions, np.hstack([game.legal_actions() for game in games]))
    assert np.array_equal(choices.features, np.vstack([game.action_features() for game in games]))


@pytest.mark.parametrize("setup", SETUPS)
def test_flat_priors_give_the_search_that_padded_ones_do(setup, monkeypatch):
    padded_asked, flat_asked = [], []
    expected = listed(search(live(setup), swayed, padded_asked))
    assert listed(search(live(setup), flat)) == expected
    take_path("portable", monkeypatch)
    assert listed(search(live(setup), flat, flat_asked, threads=2)) == expected
    assert rows_of(flat_asked) == rows_of(padded_asked)


def test_a_vector_env_and_its_first_leaves_have_the_same_long_lists():
    env = tacta.VectorEnv(start("tactica", 0), 8)
    observations = env.reset().observations
    leaves = BatchSearch(env, iterations=1).ask()
    rows = map(row_of, observations, env.legal_actions(), env.action_features())
    assert rows_of([leaves]) == list(dict.fromkeys(rows))
    assert leaves.actions.shape[1] > 127


@pytest.mark.parametrize(("rows", "width"), [(1, 1), (1, 4), (3, 1), (4, 4)])
def test_both_forms_agree_where_nothing_is_padded(rows, width):
    positions = (game for seed in range(99) for game in snapshots("tactica", seed, 50))
    fitting = (game for game in positions if len(game.legal_actions()) == width)
    games, asked = list(itertools.islice(fitting, rows)), []
    assert listed(search(games, flat, asked)) == listed(search(games, swayed))
    assert asked[0].actions.shape == (rows, width)


@pytest.mark.parametrize("spoil", [lambda p: p[1:], lambda p: p[None], lambda p: p[0]])
def test_flat_priors_of_a_wrong_shape_are_refused(spoil):
    started = BatchSearch(live("tacta"), iterations=4)
    leaves = started.ask()
    shapes = rf"\({len(leaves.choices.rows)},\) or \({len(leaves)}, {leaves.actions.shape[1]}\)"
    with pytest.raises(tacta.OptionError, match=f"tell: expected priors of shape {shapes}"):
        started.tell(spoil(flat(leaves)[0]))


@both_games
def test_leaves_made_from_padded_arrays_have_the_same_choices(setup):
    leaves = BatchSearch(live(setup), iterations=1).ask()
    sent = pickle.loads(pickle.dumps(leaves))
    made = Leaves(sent.observations, sent.actions, sent.features, sent.to_move)
    assert "features" not in vars(leaves)
    assert repr(made) == f"<Leaves: {len(live(setup))} positions>"
    for name, array in vars(leaves.choices).items():
        np.testing.assert_array_equal(getattr(made.choices, name), array, strict=True)


@both_games
@pytest.mark.parametrize("hold", [lambda array: array, lambda array: array[1:], memoryview])
@pytest.mark.parametrize("every", [1, 3])
def test_arrays_that_are_held_never_change(setup, hold, every):
    started, held, expected = BatchSearch(live(setup), iterations=30, batch_size=1), [], []
    for batch, leaves in enumerate(iter(started.ask, None)):
        if batch % every == 0:
            held += map(hold, [leaves.observations, leaves.to_move, *vars(leaves.choices).values()])
            expected += map(bytes, held[-6:])
        started.tell()
    del started
    assert len(held) > 40 and list(map(bytes, held)) == expected
