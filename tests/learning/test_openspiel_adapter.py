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
from open_spiel.python.algorithms import (
    generate_playthrough,
    ismcts,
    mcts,
    random_agent,
    tabular_qlearner,
)

import tacta
import tacta.openspiel

SHORT_GAMES = ["python_tacta(variant=quick,{})", "python_tactica(battles=1,forfeit=True,{})"]


def load(name, options=None, seed=0):
    parameters = {"seed": seed, **(options or {})}
    if "table" in parameters:
        parameters["table_width"], parameters["table_height"] = parameters.pop("table")
    return pyspiel.load_game(f"python_{name}", parameters)


def dealt(name, seed):
    state = pyspiel.load_game(f"python_{name}").new_initial_state()
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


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
    unseeded = (pyspiel.load_game(f"python_{name}(chance_nodes=False)") for _ in range(2))
    assert len({game.new_initial_state().game.seed for game in unseeded}) == 2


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


@both_games
def test_the_environments_seed_chooses_the_deals(name):
    def deals(table, seed):
        table.seed(seed)
        return [table.reset() and table.get_state.game.seed for _ in range(3)]

    one, other = (rl_environment.Environment(f"python_{name}") for _ in range(2))
    first = deals(one, 5)
    assert first == deals(one, 5) == deals(other, 5)
    assert len({*first, *deals(one, 6)}) == 6


@both_games
def test_chance_nodes_spell_the_seed_and_show_it_to_nobody(name):
    state = dealt(name, 2**63 + 258)
    assert state.game.to_json() == adapted_game(name, {}, 2**63 + 258).to_json()
    start = state.get_game().new_initial_state()
    one, other = start.child(1), start.child(2)
    assert len({str(start), str(one), str(other)}) == 3
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.observation_string(0) == other.observation_string(0)
    assert not any(one.observation_tensor(0))
    with pytest.raises(tacta.OptionError, match="0 to 255"):
        one.apply_action(256)
    with pytest.raises(tacta.TactaError, match="not dealt yet"):
        one.game.svg()
    twin = pickle.loads(pickle.dumps(one))
    for _ in range(7):
        twin.apply_action(0)
    assert twin.game.seed == 2**56


@both_games
@pytest.mark.parametrize("parameters", [{}, {"seed": 1}], ids=str)
def test_the_move_number_is_openspiels_own(name, parameters):
    state = pyspiel.load_game(f"python_{name}", parameters).new_initial_state()
    for number in range(12):
        assert state.move_number() == pyspiel.State.move_number(state) == number
        state.apply_action(state.legal_actions()[0])
    guess = state.resample_from_infostate(0, random.Random(0).random)
    for twin in (guess, state.clone(), pickle.loads(pickle.dumps(state))):
        assert twin.move_number() == 12


@pytest.mark.parametrize("short", SHORT_GAMES)
def test_with_chance_nodes_openspiel_can_serialize(short):
    game = pyspiel.load_game(short.format("chance_nodes=True"))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "deal", ["seed=1", pytest.param("chance_nodes=True", marks=pytest.mark.full)]
)
@pytest.mark.parametrize("short", SHORT_GAMES)
def test_a_playthrough_reaches_the_end_and_repeats(short, deal):
    first, second = (
        generate_playthrough.playthrough(short.format(deal), None, seed=1) for _ in range(2)
    )
    assert "IsTerminal() = True" in first
    assert first.splitlines() == second.splitlines()


@pytest.mark.parametrize("short", SHORT_GAMES)
def test_openspiels_agents_play_and_learn(short):
    np.random.seed(0)
    table = rl_environment.Environment(short.format("seed=1"))
    count = table.action_spec()["num_actions"]
    agents = [tabular_qlearner.QLearner(0, count), random_agent.RandomAgent(1, count)]
    step = table.reset()
    while not step.last():
        step = table.step([agents[step.current_player()].step(step).action])
    agents[0].step(step)
    assert agents[0].loss == step.rewards[0] != 0


@every_setup
def test_a_past_action_keeps_its_name_unless_it_has_a_new_meaning(name, options):
    state, latest = load(name, options).new_initial_state(), {}
    choose = random.Random(0).choice
    while not state.is_terminal() and state.move_number() < 200:
        player, move = state.current_player(), choose(state.game.legal_moves())
        state.apply_action(move.action)
        latest[player, move.action] = str(move)
    now = {(state.current_player(), move.action): str(move) for move in state.game.legal_moves()}
    for twin in (state, pickle.loads(pickle.dumps(state))):
        assert {key: twin.action_to_string(*key) for key in latest | now} == latest | now
    assert state.game.ply == len(state.history())


@both_games
def test_naming_looks_no_further_back_than_the_deal_or_the_resampling(name):
    state = advanced(dealt(name, 3), 4)
    guess = advanced(state.resample_from_infostate(0, random.Random(0).random), 1)
    names = [state.action_to_string(past.player, past.action) for past in state.full_history()]
    assert names[7:9] == ["seed byte 3", str(state.game.history[0])]
    for one in (state, guess):
        assert one.action_to_string(0, 9999) == "action 9999"


@every_setup
def test_different_states_print_differently(name, options):
    game = load(name, options)
    state = game.new_initial_state()
    states = [state.clone(), *(game.new_initial_state() for _ in range(3))]
    for _ in range(4):
        states += map(state.child, state.legal_actions()[:48])
        advanced(state, 1)
    states += (state.resample_from_infostate(0, random.Random(n).random) for n in range(3))
    assert len(set(map(str, states))) == len(states)
    assert str(state) == str(state.clone()) == str(pickle.loads(pickle.dumps(state)))


def test_a_state_prints_its_last_move_unless_that_is_secret():
    state = advanced(load("tacta", {"variant": "sabotage"}).new_initial_state(), 1)
    assert "keep" not in str(state)
    assert f"Last move: {advanced(state, 2).game.history[-1]}" in str(state)


def strings_for(state, player):
    """Those of every kind of observer."""
    who = pyspiel.PrivateInfoType
    kinds = [
        pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=private)
        for public, recall in [(True, True), (True, False), (False, False)]
        for private in (who.SINGLE_PLAYER, who.NONE)
    ]
    observers = (observation.make_observation(state.get_game(), kind) for kind in kinds)
    return [observer.string_from(state, player) for observer in observers]


def test_no_string_shows_the_middle_of_a_deck_or_another_hand():
    def state_of(name, game):
        return tacta.openspiel.State(load(name), tacta.openspiel._Hand(game))

    one, other = (
        state_of("tacta", tacta.Tacta(decks=[["S1", *middle, "S4"], ["T5"]], first=0, seed=seed))
        for seed, middle in enumerate([("S2", "S3"), ("S3", "S2")])
    )
    assert all(strings_for(one, seat) == strings_for(other, seat) for seat in (0, 1))
    one, other = (
        state_of("tactica", tacta.Tactica.from_position({"sides": [{}, {"hand": [card]}]}))
        for card in ("foot", "archer")
    )
    assert strings_for(one, 0) == strings_for(other, 0)
    same = list(map(str.__eq__, strings_for(one, 1), strings_for(other, 1)))
    assert same == [False, True] * 3


def test_a_private_observation_holds_only_the_seats_secrets():
    state = load("tacta", {"variant": "sabotage"}).new_initial_state()
    state.apply_action(state.string_to_action("keep circle"))
    own, other = (json.loads(strings_for(state, seat)[4]) for seat in (0, 1))
    assert (own, other) == ({"seat": 0, "seats": {"0": {"kept": "circle"}}}, {"seat": 1})


def test_parameters_become_options():
    game = pyspiel.load_game("python_tacta(variant=quick,suits=square+triangle,first=1,seed=0)")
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
