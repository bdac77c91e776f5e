"""What BatchSearch asks and promises, in every set-up of both games."""

import copy
import pickle
import threading

import numpy as np
import pytest
from bots.networks import built_in, listed, neutral, row_of, rows_of, run, search, swayed
from setups import SETUPS, everything, snapshots, start

import tacta
from tacta.bots import BatchSearch, Search

every_setup = pytest.mark.parametrize("setup", SETUPS)
both_games = pytest.mark.parametrize("setup", ["tacta", "tactica"])


def live(setup, count=6):
    return [game for game in snapshots(setup, 1, count) if not game.is_over]


def own_row(game):
    return row_of(game.observation(game.to_move), game.legal_actions(), game.action_features())


@every_setup
@pytest.mark.parametrize("network", [swayed, built_in])
def test_a_result_has_a_legal_move_and_weights_for_each_game(setup, network):
    games = live(setup)
    before = [everything(game) for game in games]
    found = search(games, network, explore=True)
    assert [everything(game) for game in games] == before
    assert found.legal.shape == found.weights.shape
    assert found.values.shape == found.actions.shape == (len(games),)
    for game, action, legal in zip(games, found.actions, found.legal, strict=True):
        assert game.is_legal(action)
        assert legal.tolist() == [*game.legal_actions(), *[-1] * len(legal)][: len(legal)]
    assert (found.weights >= 0).all() and not found.weights[found.legal < 0].any()
    np.testing.assert_allclose(found.weights.sum(axis=1), 1, rtol=1e-5)
    assert (abs(found.values) <= 1).all()


@every_setup
@pytest.mark.parametrize("network", [swayed, built_in])
def test_what_the_mover_cannot_know_changes_nothing(setup, network):
    games, asked, twins_asked = live(setup, 12), [], []
    twins = [game.resample(game.to_move, 99) for game in games]
    assert sum(twin.key != game.key for twin, game in zip(twins, games, strict=True)) >= 2
    assert listed(search(twins, network, twins_asked)) == listed(search(games, network, asked))
    assert rows_of(twins_asked) == rows_of(asked)


@every_setup
def test_threads_and_the_size_of_batches_change_no_result(setup):
    games, asked, threaded = live(setup, 12), [], []
    expected = listed(search(games, swayed, asked, explore=True))
    assert listed(search(games, swayed, threaded, explore=True, threads=3)) == expected
    assert rows_of(threaded) == rows_of(asked)
    for size in 1, 40:
        batches = []
        assert listed(search(games, swayed, batches, explore=True, batch_size=size)) == expected
        assert max(map(len, batches)) <= max(size, len(games))


@every_setup
def test_the_first_leaves_are_the_games_themselves(setup):
    games = live(setup)
    leaves = BatchSearch(games, iterations=1).ask()
    assert rows_of([leaves]) == list(dict.fromkeys(map(own_row, games)))
    assert leaves.to_move[0] == games[0].to_move
    assert leaves.observations.dtype == games[0].observation(0).dtype
    assert not leaves.features[leaves.actions < 0].any()


def test_every_leaf_is_a_position_that_the_rules_can_reach():
    game = start("tacta", 3)
    while game.ply < 32:
        game.play(game.legal_actions()[0])

    def reachable(game):
        if game.is_over:
            return set()
        rows = {own_row(game)}
        for action in game.legal_actions() if game.ply < 35 else []:
            after = game.copy()
            after.play(action)
            rows |= reachable(after)
        return rows

    asked = []
    search([game], swayed, asked, iterations=200)
    assert len(rows_of(asked)) > 50
    assert set(rows_of(asked)) <= reachable(game)


@every_setup
@pytest.mark.parametrize("network", [neutral, built_in])
def test_no_position_is_asked_twice(setup, network):
    asked = []
    search(live(setup, 2)[-2:] * 2, network, asked, iterations=150)
    assert len(rows_of(asked)) == len(set(rows_of(asked))) > 20


def test_hundreds_of_games_fill_the_batches():
    asked = []
    search([start("tacta", seed) for seed in range(300)], neutral, asked, iterations=16, threads=2)
    assert len(asked) == 17 and min(map(len, asked)) > 280


@both_games
def test_a_vector_env_gives_its_current_positions(setup):
    env = tacta.VectorEnv(start(setup, 0), 9, seed=4)
    with pytest.raises(tacta.TactaError, match="reset"):
        BatchSearch(env, iterations=8)
    games = [start(setup, seed) for seed in env.reset().seeds.tolist()]
    for _ in range(12):
        found = search(env, built_in, iterations=8)
        assert listed(found) == listed(search(games, built_in, iterations=8))
        env.step(found.actions)
        for game, action in zip(games, found.actions, strict=True):
            game.play(action)


@both_games
def test_it_keeps_its_own_copy_of_the_games(setup):
    game = start(setup, 1)
    expected = listed(search([game], swayed))
    started = BatchSearch([game], iterations=24, seed=1)
    game.play(game.legal_actions()[0])
    del game
    assert listed(run(started, swayed)) == expected


@every_setup
def test_a_search_with_a_network_is_a_batch_of_one(setup):
    bot = Search(iterations=37, seed=1, network=swayed)
    for game in live(setup, 3):
        analysis = bot.analyse(game)
        assert bot.choose(game) == analysis.best == analysis.line[0].move
        assert analysis.best.action == search([game], swayed, iterations=37).actions[0]
        visits = [tried.visits for tried in analysis.moves]
        assert visits == sorted(visits, reverse=True) and sum(visits) == analysis.iterations == 37


def test_a_search_with_a_network_takes_seconds_and_is_copied():
    game = start("tacta", 1)
    timed = Search(seconds=0.02, network=neutral).analyse(game)
    assert timed.iterations >= 1 and timed.seconds >= 0.02
    bot = Search(iterations=30, network=swayed)
    assert repr(bot) == "Search(iterations=30, network=swayed, batch_size=32)"
    for twin in pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot):
        assert twin.analyse(game).moves == bot.analyse(game).moves


@both_games
@pytest.mark.parametrize("network", [swayed, built_in])
def test_at_its_cap_on_memory_it_goes_on(setup, network):
    games = live(setup, 1)[:4]
    sizes = {}
    for cap in 1, 64:
        capped = BatchSearch(games, iterations=3000, seed=1, memory_mb=cap, batch_size=4)
        found = run(capped, network)
        assert all(map(tacta.Game.is_legal, games, found.actions))
        sizes[cap] = capped.nbytes
    assert sizes[1] <= 2**20 < sizes[64]
    with pytest.raises(
        tacta.OptionError, match=r"memory_mb: this search needs at least \d+, got 1"
    ):
        BatchSearch(games * 100, iterations=1, memory_mb=1)


def spoilt(array, value):
    array = np.array(array, float)
    array[-1, ...] = value
    return array


@pytest.mark.parametrize(
    ("spoil", "error", "words"),
    [
        (lambda p, v: (p[:, :-1], v), tacta.OptionError, "expected priors of shape"),
        (lambda p, v: (p, np.zeros((len(v), 3))), tacta.OptionError, "expected values of shape"),
        (lambda p, v: (spoilt(p, np.nan), v), tacta.OptionError, "finite and not negative, got"),
        (lambda p, v: (spoilt(p, np.inf), None), tacta.OptionError, "finite and not negative, got"),
        (lambda p, v: (spoilt(p, -1), v), tacta.OptionError, "not negative, got -1"),
        (lambda p, v: (None, spoilt(v, np.nan)), tacta.OptionError, "from -1 to 1, got"),
        (lambda p, v: (p, spoilt(v, 2)), tacta.OptionError, "from -1 to 1, got 2"),
        (lambda p, v: (p, ["a"] * len(v)), TypeError, "expected values to be numbers"),
    ],
)
def test_a_bad_answer_is_refused_and_spoils_nothing(spoil, error, words):
    games = live("tacta")
    started = BatchSearch(games, iterations=24, seed=1)
    while (leaves := started.ask()) is not None:
        with pytest.raises(error, match=f"tell: .*{words}"):
            started.tell(*spoil(*swayed(leaves)))
        started.tell(*swayed(leaves))
    assert listed(started.result()) == listed(search(games, swayed))
    with pytest.raises(error, match=f"network: .*{words}"):
        Search(iterations=9, network=lambda leaves: spoil(*swayed(leaves))).choose(games[0])


def test_a_call_out_of_order_is_refused_and_spoils_nothing():
    games = live("tactica")
    started = BatchSearch(games, iterations=24, seed=1)

    def refuses(call, advice):
        with pytest.raises(tacta.TactaError, match=advice):
            call()

    while True:
        refuses(started.tell, r"call ask\(\) first")
        refuses(started.result, r"call ask\(\) until")
        if (leaves := started.ask()) is None:
            break
        refuses(started.ask, r"call tell\(\) first")
        refuses(started.result, r"call tell\(\) first")
        started.tell(*swayed(leaves))
    refuses(started.tell, r"call result\(\)")
    assert started.ask() is None
    assert listed(started.result()) == listed(started.result()) == listed(search(games, swayed))


def test_the_leaves_may_be_changed_and_padding_is_ignored():
    def careless(leaves):
        priors, values = swayed(leaves)
        answer = np.where(leaves.actions >= 0, priors, np.nan), values
        padded = leaves.observations, leaves.actions, leaves.features, leaves.to_move
        for array in (*padded, *vars(leaves.choices).values()):
            array[...] = 77
        return answer

    games = live("tactica-4")
    assert listed(search(games, careless)) == listed(search(games, swayed))


def test_a_second_thread_is_refused_or_waits_its_turn():
    started, errors = BatchSearch(live("tacta") * 20, iterations=30, threads=2), set()

    def help_out():
        while True:
            try:
                if started.ask() is None:
                    return
            except tacta.TactaError as error:
                errors.add(str(error))
            try:
                started.tell()
            except tacta.TactaError as error:
                errors.add(str(error))

    helpers = [threading.Thread(target=help_out) for _ in range(3)]
    for helper in helpers:
        helper.start()
    for helper in helpers:
        helper.join()
    assert "another thread is using this BatchSearch" in errors
    np.testing.assert_allclose(started.result().weights.sum(axis=1), 1, rtol=1e-5)


@pytest.mark.parametrize(
    ("games", "options", "error", "words"),
    [
        ([], {}, tacta.OptionError, "number of games"),
        (tacta.Tacta(), {}, TypeError, "games: expected a sequence"),
        ([tacta.Tacta(), "game"], {}, TypeError, "expected a tacta.Game, got str"),
        ([tacta.Tacta(), tacta.Tactica()], {}, tacta.OptionError, r"games\[1\]"),
        ([tacta.Tacta(), tacta.Tacta(players=3)], {}, tacta.OptionError, r"games\[1\]"),
        (list(snapshots("tacta", 1, 1))[-2:], {}, tacta.IllegalMoveError, r"games\[1\].*over"),
        ([tacta.Tacta()], {"iterations": 0}, tacta.OptionError, "iterations"),
        ([tacta.Tacta()], {"iterations": None}, TypeError, "iterations"),
        ([tacta.Tacta()], {"threads": 0}, tacta.OptionError, "threads"),
        ([tacta.Tacta()], {"batch_size": 0}, tacta.OptionError, "batch_size"),
        ([tacta.Tacta()], {"explore": "no"}, TypeError, "explore"),
    ],
)
def test_bad_arguments_are_named(games, options, error, words):
    with pytest.raises(error, match=words):
        BatchSearch(games, **{"iterations": 8, **options})


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt, StopIteration])
def test_the_exception_of_a_network_reaches_the_caller(kind):
    def failing(leaves):
        raise kind("mine")

    with pytest.raises(kind, match="mine"):
        Search(iterations=50, network=failing).choose(tacta.Tacta())


def test_a_network_is_checked_and_a_search_is_not_pickled():
    with pytest.raises(TypeError, match="network: expected a callable"):
        Search(network=1)
    with pytest.raises(TypeError, match=r"network: expected \(priors, values\)"):
        Search(network=lambda leaves: None).choose(tacta.Tacta())
    with pytest.raises(TypeError, match="cannot be copied or pickled"):
        pickle.dumps(BatchSearch([tacta.Tacta()], iterations=1))
