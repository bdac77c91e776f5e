"""A VectorEnv writes only what has changed, and uses memory again. Nobody may notice."""

import numpy as np
import pytest
from code_paths import CODE_PATHS, take_path
from games.tacta_game.test_tacta_card_sets import largest
from games.tactica_game.variants import CRAMPED
from learning.learning_setups import both_games, new_game
from learning.test_vector_env import assert_rows_show, digest
from setups import SETUPS, snapshots, start

import tacta

KEPT_ACTIONS = 127  # A longer list is not kept, and so takes another way through the core.
WAIT, BEGIN = -1, -2
every_setup = pytest.mark.parametrize("setup", SETUPS)


def follow(env, model, steps):
    """From a reset, checks each step against single games. Gives counts of moves, and `done`."""
    games, counts, done = [model.rematch(seed) for seed in env.reset().seeds], [], []
    for step in range(steps):
        assert_rows_show(env, games)
        actions = env.random_actions("engaged") if step % 4 else env.greedy_actions()
        batch = env.step(actions)
        for row, action in enumerate(actions):
            games[row].play(action)
            if games[row].is_over:
                games[row] = model.rematch(batch.seeds[row])
        counts.append(batch.masks.sum(axis=1))
        done.append(batch.done.copy())
    return np.array(counts), np.array(done)


@every_setup
def test_rows_match_single_games_through_resets_and_restarts(setup):
    model = start(setup, 0)
    env = tacta.VectorEnv(model, 2, seed=1)
    for steps in 1, 2, 25:
        follow(env, model, steps)
    enough = 120 if isinstance(model, tacta.Tacta) else max(2500, 750 * model.players)
    assert follow(env, model, enough)[1].any()


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_rows_match_in_wars_with_unusual_cards(players):
    cards = tacta.CardSet.from_dict(CRAMPED)
    model = tacta.Tactica(players=players, card_set=cards, advanced=True, battles=1, seed=0)
    assert follow(tacta.VectorEnv(model, 2), model, 400 * players)[1].any()


@both_games
def test_rows_match_as_their_lists_grow_too_long_to_keep_and_shrink(name):
    places = ["corner-tl", "square-br", "edge-t", "edge-b", "edge-l", "edge-r"]
    cards = tacta.CardSet.from_dict(largest(dict.fromkeys(places, 6)))
    model = new_game(name, {"players": 6, "card_set": cards} if name == "tacta" else {"battles": 1})
    counts, _ = follow(tacta.VectorEnv(model, 4), model, 220 if name == "tacta" else 600)
    assert set(np.diff((counts > KEPT_ACTIONS).astype(int), axis=0).ravel()) == {-1, 0, 1}


def test_a_list_too_long_to_keep_still_refuses_an_illegal_action():
    env = tacta.VectorEnv(tacta.Tactica(), 8, seed=0)
    masks = env.reset().masks
    row, actions = masks.sum(axis=1).argmax(), env.random_actions()
    assert masks[row].sum() > KEPT_ACTIONS
    actions[row] = masks[row].argmin()
    with pytest.raises(tacta.IllegalMoveError, match=f"^game {row}, "):
        env.step(actions)


@every_setup
def test_a_row_that_jumps_between_positions_shows_nothing_of_the_last(setup):
    """Forwards and backwards in one game, and to another, as Gymnasium's resets do."""
    games = [game for seed in (1, 2) for game in snapshots(setup, seed, 8) if not game.is_over]
    env = tacta.VectorEnv(games[0], 1, positions=games)
    for index in [*range(len(games)), *np.random.default_rng(0).integers(len(games), size=100)]:
        game = games[index]
        env._step_seat(game.to_move, "uniform", np.array([[BEGIN, index, game.seed, 0]]))
        assert_rows_show(env, [game])


def test_a_finished_game_that_waits_has_no_choices():
    env = tacta.VectorEnv(tacta.Tacta(), 3)
    orders = np.array([[BEGIN, 0, seed, seed] for seed in range(3)])
    while not env.batch.done.any():
        env._step_seat(0, "greedy", orders)
        orders[:, 0] = WAIT, env.random_actions()[1], WAIT
    choices = env.choices()
    assert env.batch.done.tolist() == [False, True, False]
    assert choices.offsets[1] == choices.offsets[2]
    assert np.array_equal([choices.rows, choices.actions], env.batch.masks.nonzero())


@pytest.mark.parametrize("setup", ["tacta", "tacta-6", "tacta-table", "tactica", "tactica-4"])
def test_threads_and_the_code_path_change_nothing(setup, monkeypatch):
    def run(threads, path):
        take_path(path, monkeypatch)
        with tacta.VectorEnv(start(setup, 0), 35, threads=threads) as env:
            env.reset()
            return digest(env, 120)

    expected = run(1, CODE_PATHS[-1])
    assert [run(2, path) for path in CODE_PATHS] == [expected] * len(CODE_PATHS)
    assert run(3, "portable") == expected


@both_games
@pytest.mark.parametrize("hold", [lambda array: array, lambda array: array[1:], memoryview])
@pytest.mark.parametrize("every", [1, 3])
def test_choices_that_are_held_never_change(name, hold, every):
    held, expected = [], []
    with tacta.VectorEnv(new_game(name), 4) as env:
        env.reset()
        for step in range(40):
            arrays = vars(env.choices()).values()
            if step % every == 0:
                held += map(hold, arrays)
                expected += [bytes(each) for each in held[-4:]]
            del arrays
            env.step(env.random_actions())
    assert [bytes(each) for each in held] == expected


def test_a_loop_uses_the_memory_of_choices_again_and_none_of_their_state():
    env = tacta.VectorEnv(tacta.Tacta(), 4, seed=0)
    env.reset()
    expected, places, others = env.choices().features.copy(), set(), []
    for _ in range(8):
        features = env.choices().features
        assert features.flags.writeable and np.array_equal(features, expected)
        places.add(features.ctypes.data)
        others.append(features.copy())  # It would take memory that had been freed.
        features.fill(-1)
        features.setflags(write=False)
    assert len(places) == 2
