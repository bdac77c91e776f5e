"""A listed move is described only when asked, and must not show it."""

import copy
import gc
import json
import pickle

import pytest
from setups import everything, snapshots, start

import tacta
from tacta._games.match import new_dispatcher


def told_at_once(game):
    return [move.to_dict() for move in game.legal_moves()]


def test_moves_stay_true_whatever_becomes_of_the_game(setup):
    kept = []
    for game in snapshots(setup, 1, 20):
        kept.append((game.legal_moves(), told_at_once(game)))
        for _ in range(min(game.ply, 20)):
            game.undo()
        while game.ply < 40 and not game.is_over:
            game.play(game.legal_actions()[0])
    del game
    gc.collect()
    for index in 0, -1:  # From one list after another.
        assert all(moves[index].to_dict() == told[index] for moves, told in kept if moves)
    assert all([move.to_dict() for move in moves] == told for moves, told in kept)


def test_a_move_from_another_line_is_played_by_its_meaning(setup):
    """Two lines of equal length share a history, and number their moves alike."""
    for game in snapshots(setup, 2, 12):
        if len(options := game.legal_moves()) < 2:
            continue
        one, other = game.copy(), game.copy()
        one.play(options[0])
        other.play(options[-1])
        for move in one.legal_moves()[::5]:
            twin = pickle.loads(pickle.dumps(move))
            assert other.is_legal(move) == other.is_legal(twin)
            if other.is_legal(move):
                assert other.move(move) == other.move(twin)


def test_a_listed_move_is_like_one_from_the_history(setup):
    game = start(setup, 3)
    for _ in range(10):
        move = game.legal_moves()[-1]
        pickled = pickle.dumps(game.legal_moves()[-1])
        game.play(move)
        played = game.history[-1]
        for twin in move, pickle.loads(pickled), copy.copy(move), copy.deepcopy(move):
            assert (twin, hash(twin), twin.action) == (played, hash(played), played.action)
            assert type(twin) is type(played)
        assert len(pickled) < 600
        if game.is_over:
            break


def test_a_move_cannot_be_changed(setup):
    game = start(setup, 4)
    game.play(game.legal_actions()[0])
    for move in game.legal_moves()[0], game.history[0]:
        before = json.dumps(move.to_dict())
        for name in "action", "kind", "_fields", "other":
            with pytest.raises(AttributeError):
                setattr(move, name, {})
            with pytest.raises(AttributeError):
                delattr(move, name)
        for value in (fields := move.to_dict()).values():
            if isinstance(value, dict | list):
                value.clear()
        fields.clear()
        assert json.dumps(move.to_dict()) == before


@pytest.mark.parametrize("kind", [tacta.TactaMove, tacta.TacticaMove])
def test_a_move_that_was_never_set_up_is_an_error(kind):
    game, blank = tacta.Tacta(seed=1), kind.__new__(kind)
    before = everything(game)
    for use in str, hash, kind.to_dict, game.play, lambda move: move.action:
        with pytest.raises((AttributeError, TypeError)):
            use(blank)
    assert everything(game) == before


def assert_same_as_json(game):
    match = new_dispatcher()
    match.request("new", {"resume": json.loads(game.to_json())})
    seat = game.to_move or 0
    state = json.loads(match.request_json("state", {"seat": seat}))
    assert repr(state["view"]) == repr(game.view(seat))
    assert state["moves"] == told_at_once(game)


def test_views_and_moves_are_the_same_as_objects_and_as_json(setup):
    for game in snapshots(setup, 5, 8):
        assert_same_as_json(game)


def test_awkward_names_stay_text_in_json():
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["cards"] = {'"},\\é🂡': data["cards"]["C1"]}
    assert_same_as_json(tacta.Tacta(card_set=tacta.CardSet.from_dict(data)))


@pytest.mark.parametrize("collecting", [False, True])
def test_the_garbage_collector_is_left_as_it_was(collecting):
    game = tacta.Tacta(seed=1)
    try:
        gc.enable() if collecting else gc.disable()
        game.legal_moves()
        game.view(0)
        with pytest.raises(tacta.OptionError):
            game._view_for(5)
        assert gc.isenabled() == collecting
    finally:
        gc.enable()
