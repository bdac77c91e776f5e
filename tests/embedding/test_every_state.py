"""A state for your own search, in every host, against the Python API.

test_c_library.py runs the same tests on the C library.
"""

import numpy as np
import pytest
import state_hosts
from setups import SETUPS, snapshots, start

import tacta

NOBODY, UNIFORM, ENGAGED = -1, 0, 1
each_setup = pytest.mark.parametrize("setup", SETUPS)
each_game = pytest.mark.parametrize("setup", ["tacta", "tactica"])


@pytest.fixture(scope="module", params=["cython", "numba_in_python", "numba_compiled"])
def host(request):
    return getattr(state_hosts, request.param)()


def generator(seed=0):
    return np.array([seed], np.uint64)


def filled(call, shape, dtype, *arguments):
    """What the call wrote. The rest of the array must be as it was."""
    out = np.full(shape, 77, dtype)
    count = call(*arguments, out)
    assert (out[count:] == 77).all()
    return out[:count].tolist()


def legal_actions(state):
    out = np.empty(state.num_actions(), np.int32)
    return out[: state.legal_actions(out)].tolist()


def priors(state):
    return filled(state.priors, state.num_actions(), np.float32)


def pieces(state, room=None):
    return filled(state.pieces, (room or state.max_pieces(), state.piece_columns()), np.int32)


def cards_in(game):
    view = game.view(None)
    colours = [seat["colour"] for seat in view["seats"]]
    designs = list(game.card_set.to_dict()["cards"])
    for card in view["cards"]:
        pose, shapes, dealt = card["pose"], card["shapes"], card["number"] > 0
        yield [
            colours.index(card["colour"]) if dealt else NOBODY,
            designs.index(card["name"]) + 1 if dealt else 0,
            int(np.floor(pose["x"] + 0.5)),
            int(np.floor(pose["y"] + 0.5)),
            pose["rotation"],
            pose["flipped"],
            -1 if card["target_card"] is None else card["target_card"],
            sum(len(shape["dots"]) for shape in shapes if shape["state"] != "covered"),
            sum(len(shape["dots"]) for shape in shapes if shape["state"] == "exposed"),
            sum(1 << place for place, shape in enumerate(shapes) if shape["state"] == "covered"),
        ]


def units_in(game):
    view = game.view(None)
    ratings = ["offence", "defence", "range", "movement", "training", "damage", "moved", "acted"]
    for unit in view["units"]:
        kind = list(view["cards"]).index(unit["card"]) + 1
        yield [unit["seat"], kind, *unit["hex"], unit["id"], *(unit[name] for name in ratings)]


def scores_of(game):
    if isinstance(game, tacta.Tacta):
        return list(game.scores)
    return [len(side["hostages"]) for side in game.view(None)["sides"]]


@each_setup
def test_a_state_tells_what_its_game_does(host, setup):
    for game in snapshots(setup, 1, 12):
        state, seats = host.State(game), range(game.players)
        legal, features = game.legal_actions().tolist(), game.action_features()
        assert (state.players(), state.num_actions()) == (game.players, game.num_actions)
        assert all(state.team(seat) == n for n, team in enumerate(game.teams) for seat in team)
        assert (state.is_over(), state.key()) == (game.is_over, game.key)
        assert state.to_move() == (NOBODY if game.is_over else game.to_move)
        assert state.information_key(NOBODY) == game.information_key(None)
        returns = game.outcome.returns if game.is_over else [0] * game.players
        assert [state.result(seat) for seat in seats] == list(returns)
        assert [state.score(seat) for seat in seats] == scores_of(game)
        room = max(len(legal), 1)
        assert legal_actions(state) == filled(state.legal_actions, room, np.int32) == legal
        shape = room, state.num_features()
        assert filled(state.action_features, shape, np.float32) == features.tolist()
        rows = list(cards_in(game) if isinstance(game, tacta.Tacta) else units_in(game))
        assert pieces(state) == pieces(state, len(rows)) == rows
        for seat in (0, game.players - 1):
            cells = filled(state.observe, state.observation_size() + 1, np.int16, seat)
            assert cells == game.observation(seat).tolist()
            assert state.information_key(seat) == game.information_key(seat)
            guess = state.copy()
            guess.resample(seat, game.ply)
            assert guess.key() == game.resample(seat, game.ply).key
            assert pieces(guess) == rows
        assert state.key() == game.key


@each_setup
def test_a_state_plays_as_its_game_does(host, setup):
    game, rng = start(setup, 2), generator()
    state = host.State(game)
    twin = state.copy()
    while not game.is_over:
        if game.ply % 3:
            same_rng = rng.copy()
            action = state.random_action(ENGAGED, rng)
            assert twin.play_random(ENGAGED, same_rng) == action and same_rng == rng
        else:
            action = state.greedy_action(rng)
            twin.play(action)
        assert state.is_legal(action)
        state.play(action)
        game.play(action)
        assert state.key() == twin.key() == game.key
    assert [state.score(seat) for seat in range(game.players)] == scores_of(game)
    for call in (
        lambda: state.random_action(UNIFORM, rng),
        lambda: state.play_random(UNIFORM, rng),
        lambda: state.greedy_action(rng),
        lambda: state.play(0),
    ):
        with pytest.raises(tacta.IllegalMoveError, match="the game is over"):
            call()


@each_setup
def test_a_judgement_is_in_range_and_repeats(host, setup):
    other = host.State(start("tactica-advanced" if "tactica" in setup else "tacta-quick", 0))
    for game in snapshots(setup, 3, 10):
        state, seats = host.State(game), range(game.players)
        values, chances = [state.value(seat) for seat in seats], priors(state)
        assert all(-1 <= value <= 1 for value in values)
        assert len(chances) == len(game.legal_actions())
        if game.is_over:
            assert values == list(game.outcome.returns)
        else:
            assert sum(values) == pytest.approx(0, abs=1e-4)
            assert min(chances) >= 0 and sum(chances) == pytest.approx(1, abs=1e-4)
        other.value(0)  # It has other rules, and so another guide.
        assert ([state.value(seat) for seat in seats], priors(state)) == (values, chances)
        assert state.key() == game.key


@each_game
def test_the_likeliest_action_is_the_first_that_search_tries(host, setup):
    for game in snapshots(setup, 4, 25):
        if not game.is_over:
            first = tacta.bots.Search(iterations=1, seed=0).choose(game).action
            state = host.State(game)
            chances = dict(zip(legal_actions(state), priors(state), strict=True))
            # Search judges its own guess at the hidden cards, which shifts TACTICA's a little.
            assert chances[first] >= max(chances.values()) * (1 if setup == "tacta" else 0.9)


@each_game
def test_the_value_favours_who_goes_on_to_win(host, setup):
    agreed = 0
    for seed in range(10):
        game = start(setup, seed)
        bots = [tacta.bots.Greedy(seed=seed), tacta.bots.Random(seed=seed, policy="engaged")]
        while not game.is_over:
            game.play(bots[(game.to_move + seed) % 2].choose(game))
        value = host.State(game.at(game.ply * 9 // 10)).value(0)
        agreed += value * game.outcome.returns[0] > 0
    assert agreed >= 9


@each_game
def test_after_resampling_a_judgement_tells_no_secret(host, setup):
    for game in list(snapshots(setup, 5, 8))[:-1]:
        seat, found = game.to_move, []
        truth, twin = host.State(game), host.State(game)
        twin.resample(seat, 1)
        for state in (truth, twin):
            state.resample(seat, 2)
            found.append((state.value(seat), priors(state)))
        assert found[0] == found[1]


def test_copies_are_independent_whatever_they_held(host):
    target = host.State(tacta.Tacta(players=3, seed=0))
    for setup in SETUPS:
        game = start(setup, 6)
        source = host.State(game)
        target.copy_from(source)
        target.copy_from(target)
        assert (target.key(), target.players()) == (game.key, game.players)
        assert legal_actions(target) == game.legal_actions().tolist()
        target.play_random(UNIFORM, generator())
        assert target.key() != source.key() == game.key


@each_game
def test_an_illegal_action_is_refused_as_in_python(host, setup):
    game = start(setup, 7)
    state = host.State(game)
    for action in (-1, int(game.action_mask().argmin()), game.num_actions, 2**31 - 1):
        with pytest.raises(tacta.IllegalMoveError) as expected:
            game.play(action)
        with pytest.raises(tacta.IllegalMoveError) as found:
            state.play(action)
        assert (str(found.value), found.value.code) == (str(expected.value), expected.value.code)
        assert not state.is_legal(action)
    assert state.key() == game.key


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        *((call, [2], "seat") for call in ("team", "result", "score", "value", "information_key")),
        *((call, [NOBODY], "seat") for call in ("result", "score", "value")),
        ("resample", [-2, 0], "seat"),
        ("observe", [NOBODY, np.zeros(1000, np.int16)], "seat"),
        ("observe", [0, np.zeros(762, np.int16)], "room: expected at least 763, got 762"),
        ("legal_actions", [np.zeros(1, np.int32)], "room"),
        ("priors", [np.zeros(1, np.float32)], "room"),
        ("action_features", [np.zeros((1, 14), np.float32)], "room"),
        ("pieces", [np.zeros((1, 10), np.int32)], "room: expected at least 2, got 1"),
        ("random_action", [2, generator()], "policy"),
        ("play_random", [-1, generator()], "policy"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(host, call, arguments, cause):
    game = tacta.Tacta(seed=0)
    game.play(game.legal_actions()[0])
    state = host.State(game)
    with pytest.raises(tacta.OptionError, match=cause):
        getattr(state, call)(*arguments)
    assert state.key() == game.key
    assert not any(one.any() for one in arguments if isinstance(one, np.ndarray))


def test_the_generator_is_even_and_repeats_from_its_seed(host):
    first, second = generator(5), generator(5)
    draws = [host.random_below(4, first) for _ in range(4000)]
    assert draws == [host.random_below(4, second) for _ in range(4000)]
    assert all(900 < draws.count(number) < 1100 for number in range(4))
    with pytest.raises(tacta.OptionError, match="bound"):
        host.random_below(0, first)
