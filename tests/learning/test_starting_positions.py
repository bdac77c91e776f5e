"""Environments that start from given positions, against plain games."""

import pickle

import numpy as np
import pytest
from learning.learning_setups import both_games, every_setup, midgames, new_game
from learning.test_vector_env import digest, step_together

import tacta


def with_chance(game, seed):
    """By way of a written position, whose chance comes from the seed."""
    return type(game).from_position(game.to_position(), seed=seed)


@every_setup
def test_each_row_plays_the_positions_in_turn(name, options):
    positions = midgames(name, options, 3)
    env = tacta.VectorEnv(positions[0], 4, positions=positions, seed=1)
    for _ in range(2 if name == "tacta" else 1):
        turns = list(range(4))
        games = [with_chance(positions[i % 3], seed) for i, seed in enumerate(env.reset().seeds)]
        while sum(turns) < 9:
            batch = step_together(env, games)
            for row, game in enumerate(games):
                if game.is_over:
                    turns[row] += 1
                    games[row] = with_chance(positions[turns[row] % 3], batch.seeds[row])


def test_future_chance_differs_between_rows():
    war = tacta.Tactica(seed=0, forfeit=False, thinning=False)
    env = tacta.VectorEnv(war, 8, positions=war, seed=0)
    batch = env.reset()
    assert len(np.unique(batch.observations, axis=0)) == 1
    for _ in range(60):
        env.step(env.legal_actions().max(axis=1))
    assert len(np.unique(batch.observations, axis=0)) > 1


@both_games
def test_results_do_not_depend_on_threads(name):
    positions = midgames(name, {}, 5)

    def run(threads):
        with tacta.VectorEnv(positions[0], 50, positions=positions, seed=2, threads=threads) as env:
            env.reset()
            return digest(env, 60)

    assert run(1) == run(3)


@both_games
@pytest.mark.filterwarnings("error")
def test_a_game_that_is_not_as_dealt_is_the_start(name):
    (played,), dealt = midgames(name, {}, 1), new_game(name, seed=1)
    arranged = [type(one).from_position(one.to_position(), seed=1) for one in (played, dealt)]
    for game in (played, *arranged, dealt.resample(0, 1)):
        key, env = game.key, tacta.VectorEnv(game, 8)
        games = [with_chance(game, seed) for seed in env.reset().seeds]
        for _ in range(3):
            step_together(env, games)
        assert game.key == key


def test_a_finished_game_is_no_start():
    with pytest.raises(tacta.OptionError, match=r"^game: this game is over"):
        tacta.VectorEnv(finished_game(), 1)


def finished_game():
    game = tacta.Tacta(seed=0)
    while not game.is_over:
        game.play(game.legal_actions()[0])
    return game


def with_other_cards():
    cards = tacta.Tacta().card_set.to_dict()
    del cards["cards"]["T6"]
    return tacta.Tacta(card_set=tacta.CardSet.from_dict(cards))


@pytest.mark.parametrize(
    "make",
    [
        lambda positions: tacta.VectorEnv(tacta.Tacta(), 2, positions=positions),
        lambda positions: tacta.gymnasium.env("tacta", positions=positions),
        lambda positions: tacta.pettingzoo.env("tacta", positions=positions),
    ],
)
def test_bad_positions(make):
    good = tacta.Tacta()
    for positions, error, message in [
        ("tacta", TypeError, "positions: expected a game or a sequence of games, got str"),
        (tacta.Tactica().to_position(), TypeError, "got dict"),
        ([good, None], TypeError, r"positions\[1\]: expected a tacta.Game"),
        ([], tacta.OptionError, "at least one"),
        (tacta.Tactica(), tacta.OptionError, "expected a game of tacta, got tactica"),
        ([good, finished_game()], tacta.OptionError, r"positions\[1\]: this game is over"),
        ([good, tacta.Tacta(players=3)], tacta.OptionError, "expected players to be 2, got 3"),
        ([good, with_other_cards()], tacta.OptionError, "card set differs"),
    ]:
        with pytest.raises(error, match=message):
            make(positions)


both_adapters = pytest.mark.parametrize("adapter", [tacta.gymnasium, tacta.pettingzoo])


def seat_of(adapter, position):
    return {"seat": position.to_move} if adapter is tacta.gymnasium else {}


@both_adapters
@both_games
def test_an_adapter_takes_the_positions_in_turn_from_its_seed(adapter, name):
    positions = midgames(name, {"players": 3}, 3, seat=1)
    keys = [position.key for position in positions]
    table = adapter.env(name, positions=positions, **seat_of(adapter, positions[0]))
    positions[0].undo()  # The adapter has copies.
    found, seeds = [], set()
    for seed in (4, None, None, None, 0):
        table.reset(seed=seed)
        found.append(keys.index(table.game.key))
        seeds.add(table.game.seed)
        assert table.game.options == positions[0].options
    assert (found, len(seeds)) == ([1, 2, 0, 1, 0], 5)
    with pytest.raises(tacta.OptionError, match="expected players to be 2, got 3"):
        adapter.env(name, positions=positions, players=2)


@both_adapters
def test_a_seed_may_be_of_any_size(adapter):
    def deal(table, seed):
        table.reset(seed=seed)
        return table.game.seed

    table = adapter.env("tacta")
    assert deal(table, 2**70) == deal(adapter.env("tacta", seed=2**70), None)
    assert len({deal(table, seed) for seed in (0, 2**64, 2**70, 2**71)}) == 4
    with pytest.raises(tacta.OptionError, match="seed: "):
        table.reset(seed=-1)


@both_adapters
@both_games
def test_a_reset_takes_one_position(adapter, name):
    (position,) = midgames(name, {}, 1)
    table = adapter.env(name, **seat_of(adapter, position))
    options = table.game.options
    table.reset(seed=3, options={"position": position})
    game, twin = table.game, with_chance(position, table.game.seed)
    assert (game.key, game.ply, game.options) == (position.key, position.ply, position.options)
    bot = tacta.bots.Random(seed=0, policy="engaged")
    while not game.is_over:
        move = bot.choose(game)
        game.play(move), twin.play(move)
    assert game.key == twin.key == tacta.from_json(game.to_json()).key
    assert not position.is_over

    with pytest.raises(tacta.OptionError, match="position: expected players to be 2, got 3"):
        table.reset(options={"position": new_game(name, {"players": 3})})
    with pytest.raises(tacta.OptionError, match="position: this game is over"):
        table.reset(options={"position": game})
    with pytest.raises(TypeError, match=r"position: expected a tacta\.Game"):
        table.reset(options={"position": {}})
    table.reset(seed=3)
    assert table.game.options == options
    assert table.game.ply < position.ply


def test_a_seat_with_no_move_left_is_refused():
    last = finished_game()
    last.undo()
    arguments = {"positions": last, "seat": 1 - last.to_move}
    for make in (tacta.gymnasium.Env, tacta.gymnasium.VectorEnv):
        with pytest.raises(tacta.OptionError, match="had no move in 100 games"):
            make("tacta", **arguments).reset()


@both_adapters
@pytest.mark.parametrize("from_before_positions", [False, True])
def test_a_pickled_adapter_goes_on(adapter, from_before_positions):
    table, twin = adapter.Env("tacta", players=3), adapter.Env("tacta", players=3)
    table.reset(seed=1), twin.reset(seed=1)
    if from_before_positions:
        del table._starts, table._encoding, table._turn
    table = pickle.loads(pickle.dumps(table))
    for each in (table, twin):
        each.step(each.game.legal_actions()[0])
        each.reset()
    assert table.game.to_json() == twin.game.to_json()
