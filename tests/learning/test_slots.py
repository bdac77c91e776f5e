"""The adapters' slots, against the game's own moves and views."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import tacta.gymnasium
import tacta.pettingzoo


@pytest.mark.filterwarnings("ignore:.*bservation:UserWarning")  # PettingZoo hopes for pictures.
def test_the_libraries_checks():
    check_env(tacta.gymnasium.env("tacta", slots=96), skip_render_check=True)
    api_test(tacta.pettingzoo.env("tacta", slots=96, variant="sabotage"), num_cycles=50)


def played_by(table, position, *slots):
    table.reset(options={"position": position})
    for slot in slots:
        table.step(slot)
    assert table.game.ply == position.ply + 1
    return table.game.history[-1].action


@pytest.mark.parametrize("slots", [2, 7, 64])
def test_every_legal_move_is_on_one_page(slots):
    game = tacta.Tacta(players=6, seed=0)
    while len(game.legal_actions()) <= 64:
        game.play(game.legal_actions()[len(game.legal_actions()) // 2])
    legal, features = game.legal_actions(), game.action_features()
    table, scratch = (tacta.pettingzoo.env("tacta", slots=slots, players=6) for _ in range(2))
    table.reset(options={"position": game})
    found, turns = [], []
    while table.game.ply == game.ply:
        seen = table.last()[0]
        held = [
            slot for slot in np.flatnonzero(seen["action_mask"]) if seen["features"][slot].any()
        ]
        actions = [played_by(scratch, game, *turns, slot) for slot in held]
        assert np.array_equal(
            seen["features"][held, :14] * 64, features[legal.searchsorted(actions)]
        )
        found += actions
        turns.append(seen["action_mask"].sum() - 1)
        table.step(turns[-1])
    assert len(turns) > 1 and sorted(found) == legal.tolist()


@pytest.mark.parametrize(("players", "slots"), [(2, 100), (3, 118), (4, 136), (6, 172)])
def test_auto_shows_all_moves_at_once(players, slots):
    assert tacta.gymnasium.env("tacta", players=players, slots="auto").action_space.n == slots
    env = tacta.VectorEnv(tacta.Tacta(players=players), 100, seed=0)
    batch = env.reset()
    while not batch.done.all():
        assert batch.masks.sum(axis=1).max() <= slots
        env.step(env.random_actions())


@pytest.mark.parametrize("options", [{}, {"players": 3, "variant": "sabotage"}])
def test_a_slot_shows_the_move_that_it_plays(options):
    slots = 96
    table, scratch = (tacta.pettingzoo.env("tacta", slots=slots, **options) for _ in range(2))
    table.reset(seed=1)
    game, rng = table.game, np.random.default_rng(0)
    while not game.is_over:
        seat, legal, features = game.to_move, game.legal_actions(), game.action_features()
        seen, held = table.last()[0], len(legal)
        actions = [played_by(scratch, game, slot) for slot in range(held)]
        places = np.searchsorted(legal, actions)
        assert len(set(actions)) == held
        assert seen["action_mask"].tolist() == [1] * held + [0] * (slots - held)
        assert np.array_equal(seen["features"][:held, :14] * 64, features[places])
        gains = features[places, 6] - features[places, 5]
        assert seen["features"][:held, 14] == pytest.approx(gains - gains.mean(), abs=1e-5)
        assert not seen["features"][held:].any()
        waiting = table.observe(table.possible_agents[seat - 1])
        assert not (waiting["features"].any() or waiting["action_mask"].any())

        shown = np.roll(
            [[s["exposed"], s["cards_left"]] for s in game.view(seat)["seats"]], -seat, 0
        )
        assert np.array_equal(seen["observation"][:, 1:] * 16, shown)
        slot = rng.integers(held)
        table.step(slot)
        assert game.history[-1].action == legal[places[slot]]
    leads = np.array(game.scores) - np.mean(game.scores)
    assert table.observe("player_0")["observation"][:, 0] * 8 == pytest.approx(leads, abs=1e-4)


@pytest.mark.parametrize("choose", [np.zeros_like, lambda held: held // 2, lambda held: held - 1])
def test_no_place_among_the_slots_is_a_strong_policy(choose):
    envs = gymnasium.make_vec("tacta/Tacta-v1", 300, opponent="random", slots=96)
    seen, _ = envs.reset(seed=0)
    for _ in range(18):
        seen, rewards, ended, _, _ = envs.step(choose(seen["action_mask"].sum(axis=1)))
    assert ended.all()
    assert 0.38 < (rewards > 0).mean() < 0.58


def test_a_slot_without_a_move_is_illegal():
    table = tacta.pettingzoo.env("tacta", slots=96)
    table.reset(seed=0)
    for slot, code in [(95, "empty_slot"), (96, "out_of_range"), (-1, "out_of_range")]:
        with pytest.raises(tacta.IllegalMoveError) as refused:
            table.step(slot)
        assert refused.value.code == code
    with pytest.raises(TypeError, match="action: expected an integer"):
        table.step(0.0)
    assert table.game.ply == 0


@pytest.mark.parametrize(
    ("name", "slots", "error"),
    [
        ("tactica", 96, tacta.OptionError),
        ("tacta", 1, tacta.OptionError),
        ("tacta", "all", tacta.OptionError),
        ("tacta", True, TypeError),
    ],
)
def test_bad_slots(name, slots, error):
    with pytest.raises(error, match="slots: "):
        tacta.gymnasium.env(name, slots=slots)
