"""tacta.openspiel against OpenSpiel's own checks and algorithms."""

import copy
import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from learning.learning_setups import adapted_game, both_games, every_setup
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import tacta
import tacta.openspiel


def load(name, options=None, seed=0):
    parameters = {"seed": seed, **(options or {})}
    if "table" in parameters:
        parameters["table_width"], parameters["table_height"] = parameters.pop("table")
    return pyspiel.load_game(f"python_{name}", parameters)


def advanced(state, plies):
    bot = tacta.bots.Random(seed=0, policy="engaged")
    for _ in range(plies):
        state.apply_action(bot.choose(state.game).action)
    return state


class NativeRollouts(mcts.Evaluator):
    def evaluate(self, state):
        return tacta.playouts(state.game, 1, seed=0, policy="engaged").returns[0]

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


@every_setup
def test_random_sim_test(name, options):
    pyspiel.random_sim_test(load(name, options), num_sims=1, serialize=False, verbose=False)


@every_setup
def test_ismcts_plays_to_the_end(name, options):
    game, rng = load(name, options), np.random.RandomState(0)
    evaluator = NativeRollouts() if options else mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=1.4, max_simulations=4, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    replay = adapted_game(name, options)
    for action in state.history():
        replay.play(action)
    assert state.returns() == list(replay.outcome.returns)


@pytest.mark.full
def test_a_whole_war_with_the_default_options():
    test_random_sim_test("tactica", {})
    test_ismcts_plays_to_the_end("tactica", {})


@both_games
def test_each_initial_state_is_a_fresh_deal_whatever_happens_between(name):
    quiet, busy = load(name, seed=7), load(name, seed=7)
    assert quiet.get_type().chance_mode == pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC
    seeds = [quiet.new_initial_state().game.seed for _ in range(3)]
    assert seeds[0] == 7 and len(set(seeds)) == 3
    for seed in seeds:
        state = busy.new_initial_state()
        assert state.clone().game.seed == state.game.seed == seed
        assert len(state.child(state.legal_actions()[0]).observation_tensor(0)) == (
            busy.observation_tensor_size()
        )
    unseeded = (pyspiel.load_game(f"python_{name}").new_initial_state() for _ in range(2))
    assert len({state.game.seed for state in unseeded}) == 2


@both_games
def test_resampling_keeps_what_the_player_knows_and_changes_the_rest(name):
    state, sampler = load(name).new_initial_state(), random.Random(0).random
    for plies in (0, 1, 8):
        advanced(state, plies)
        for player in (0, 1):
            guesses = [state.resample_from_infostate(player, sampler) for _ in range(4)]
            for guess in guesses:
                assert guess.information_state_string(player) == (
                    state.information_state_string(player)
                )
                assert guess.observation_string(player) == state.observation_string(player)
                assert guess.legal_actions(player) == state.legal_actions(player)
                assert (guess.history(), guess.move_number()) == ([], state.move_number())
    assert len({guess.game.key for guess in [state, *guesses]}) > 2


def test_an_information_state_hides_a_secret_choice_from_the_others():
    start = load("tacta", {"variant": "sabotage", "players": 3}).new_initial_state()
    one, other = map(start.child, start.legal_actions())
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


@both_games
def test_an_information_state_does_not_depend_on_when_it_was_asked_for(name):
    asked, left_alone = (load(name).new_initial_state() for _ in range(2))
    seen = set()
    for _ in range(20):
        seen.add(asked.information_state_string(0).split("saw")[1])
        advanced(asked, 1), advanced(left_alone, 1)
    assert asked.information_state_string(0) == left_alone.information_state_string(0)
    assert len(seen) == 20


@both_games
def test_observers(name):
    game = load(name)
    state = advanced(game.new_initial_state(), 12)
    own = observation.make_observation(game)
    own.set_from(state, 1)
    assert np.array_equal(own.dict["observation"], state.game.observation(1))
    assert own.tensor.tolist() == state.observation_tensor(1)
    assert pyspiel.State.observation_tensor(state, 1) == state.observation_tensor(1)
    assert json.loads(state.observation_string(1)) == state.game.view(1)
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    public = observation.make_observation(game, kind)
    assert json.loads(public.string_from(state, 1)) == state.game.view(None)


@both_games
def test_states_and_games_survive_copying(name):
    game = load(name)
    state = advanced(game.new_initial_state(), 9)
    restored = game.deserialize_state(state.serialize())
    for twin in (
        restored,
        copy.copy(state),
        copy.deepcopy(state),
        pickle.loads(pickle.dumps(state)),
    ):
        assert (twin.history(), twin.game.key) == (state.history(), state.game.key)
        assert advanced(twin, 1).game.ply == state.game.ply + 1
    twin = pickle.loads(pickle.dumps(game))
    assert twin.new_initial_state().game.seed == game.new_initial_state().game.seed


@both_games
def test_it_serves_openspiels_learning_environment(name):
    table = rl_environment.Environment(f"python_{name}")
    step, choose = table.reset(), random.Random(0).choice
    while not step.last():
        seen = step.observations
        step = table.step([choose(seen["legal_actions"][seen["current_player"]])])
    assert step.rewards == list(table.get_state.game.outcome.returns)


def test_parameters_become_options():
    game = pyspiel.load_game("python_tacta(variant=quick,suits=square+triangle,first=1)")
    expected = tacta.Tacta(variant="quick", suits=["square", "triangle"], first=1)
    assert game.new_initial_state().game.options == expected.options
    with pytest.raises(tacta.OptionError, match="give both"):
        load("tacta", {"table_width": 900})
    with pytest.raises(tacta.OptionError, match="players"):
        load("tacta", {"players": 7})


def test_an_illegal_action_raises_and_changes_nothing():
    state = load("tacta").new_initial_state()
    with pytest.raises(tacta.IllegalMoveError):
        state.apply_action(state.legal_actions_mask().index(0))
    assert (state.history(), state.game.ply) == ([], 0)
