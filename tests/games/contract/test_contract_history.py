"""Undoing, copying, saving and telling the past, for every set-up of both games."""

import copy
import itertools
import json
import pickle

import pytest
from setups import everything, finish, random_game, snapshots, start, viewers

import tacta


def test_undo_restores_everything_future_chance_included(setup):
    game = random_game(setup, 1)
    moves = game.history
    for earlier in reversed(list(snapshots(setup, 1, 20))):
        while game.ply > earlier.ply:
            game.undo()
        assert everything(game) == everything(earlier)
        assert finish(game.copy()) == finish(earlier)
    with pytest.raises(tacta.IllegalMoveError) as caught:
        game.undo()
    assert caught.value.code == "nothing_to_undo"
    for move in moves:
        game.play(move)
    assert game.history == moves


def test_each_single_undo_returns_to_the_same_key(setup):
    game = start(setup, 2)
    for move in random_game(setup, 2).history:
        key = game.key
        game.play(move.action)
        game.undo()
        assert game.key == key
        game.play(move.action)


def test_copies_pickles_and_saves_finish_identically(setup, tmp_path):
    for game in snapshots(setup, 3, 8):
        game.save(tmp_path / "game.json")
        twins = [
            game.copy(),
            copy.copy(game),
            copy.deepcopy(game),
            pickle.loads(pickle.dumps(game)),
            tacta.from_json(game.to_json()),
            tacta.load(tmp_path / "game.json"),
        ]
        seen, text = everything(game), game.to_json()
        for twin in twins:
            assert type(twin) is type(game)
            assert (everything(twin), twin.to_json()) == (seen, text)
        endings = [finish(twin) for twin in twins]
        assert everything(game) == seen
        assert endings == [finish(game)] * len(twins)


def test_a_copy_and_its_original_go_their_own_ways(setup):
    game = random_game(setup, 4)
    history = game.history
    twin = game.copy()
    for _ in range(min(20, game.ply)):
        twin.undo()
    finish(twin, seed=99)
    assert twin.history != history
    assert game.history == history


def test_a_seed_gives_one_game_and_a_rematch_keeps_the_options(setup):
    game = random_game(setup, 5)
    assert finish(game.rematch(seed=6)) == finish(start(setup, 6))
    assert finish(type(game)(**game.options, seed=6)) == finish(start(setup, 6))
    assert finish(game.rematch(seed=7)) != finish(start(setup, 6))
    assert game.rematch().seed != game.rematch().seed
    assert json.loads(start(setup, 2**64 - 1).to_json())["seed"] == str(2**64 - 1)


def test_events_only_ever_grow_and_can_be_asked_from_any_ply(setup):
    last = random_game(setup, 6)
    for seat in (0, None):
        events = last.events(seat)
        assert json.loads(json.dumps(events)) == events
        assert events[0]["ply"] == events[0]["index"] == 0
        for before, after in itertools.pairwise(events):
            same_ply = after["ply"] == before["ply"]
            assert after["ply"] >= before["ply"]
            assert after["index"] == (before["index"] + 1 if same_ply else 0)
        for game in snapshots(setup, 6, 4):
            so_far = game.events(seat)
            assert so_far == events[: len(so_far)]
            assert game.ply == 0 or so_far == [e for e in events if e["ply"] < game.ply]
            assert last.events(seat, game.ply) == [e for e in events if e["ply"] >= game.ply]


def test_views_are_json_and_hold_no_seed_or_key(setup):
    for game in snapshots(setup, 987654321987, 5):
        for seat in viewers(game):
            view = game.view(seat)
            text = json.dumps(view)
            assert json.loads(text) == view
            assert (view["seat"], view["ply"], view["to_move"]) == (seat, game.ply, game.to_move)
            assert str(game.seed) not in text
            assert str(game.key) not in text
        assert game.observation(0).shape == game.observation_shape
        assert game.observation(0).dtype.name in ("int8", "int16")
