"""Earlier plies, tags and codes, for every set-up of both games."""

import copy
import json
import pickle
import re

import pytest
from setups import everything, finish, random_game, snapshots, start

import tacta

TAGS = {"Sun": " Ann \n<b>Ω🎲</b>\0", "sun": "", "": "a tag without a name"}


def test_at_gives_every_ply_and_leaves_the_game_alone(setup):
    game, replay = random_game(setup, 1), start(setup, 1)
    moves, end = game.history, game.key
    for move in moves:
        then = game.at(replay.ply)
        assert (then.ply, then.key, type(then)) == (replay.ply, replay.key, type(game))
        replay.play(move)
        then.play(move)
        assert then.key == replay.key
    assert game.at(game.ply).key == game.key == end and game.history == moves


def test_an_earlier_game_has_its_own_past_and_future(setup):
    game = random_game(setup, 1)
    for earlier in snapshots(setup, 1, 5):
        then = game.at(earlier.ply)
        assert everything(then) == everything(earlier)
        assert (then.to_json(), then.events(0)) == (earlier.to_json(), earlier.events(0))
        assert finish(then) == finish(earlier)
        assert then.at(then.ply // 2).key == earlier.at(then.ply // 2).key


def test_at_reaches_back_to_where_the_history_starts(setup):
    guess = random_game(setup, 1).at(5).resample(0, 1)
    key = guess.key
    finish(guess)
    assert guess.at(5).key == key
    for ply in (4, -1, guess.ply + 1, 10**30):
        with pytest.raises(tacta.OptionError, match="ply: expected"):
            guess.at(ply)
    with pytest.raises(TypeError, match="ply"):
        guess.at(5.0)


@pytest.mark.parametrize(
    "duplicate",
    [
        lambda game: game.copy(),
        lambda game: game.at(1),
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: tacta.from_json(game.to_json()).copy(),
        lambda game: tacta.from_code(game.to_code()),
    ],
)
def test_tags_are_kept_exactly_and_apart(setup, duplicate):
    game = random_game(setup, 1).at(3)
    assert duplicate(game).tags == {}
    game.tags.update(TAGS)
    twin = duplicate(game)
    assert list(twin.tags.items()) == list(TAGS.items())
    twin.tags["round"] = "2"
    del twin.tags["sun"]
    assert game.tags == TAGS and duplicate(twin).tags == twin.tags
    assert game.rematch(1).tags == game.resample(0, 1).tags == {}


def test_a_code_is_the_whole_game(setup):
    for game in snapshots(setup, 2**64 - 1, 4):
        arranged = type(game).from_position(game.to_position(), seed=3)
        for each in (game, arranged, game.resample(0, 1)):
            # A resample carries the past that it tells, and a long war's is too much for a code.
            if len(each.to_json()) > 1_200_000:
                with pytest.raises(tacta.FormatError, match="save it instead"):
                    each.to_code()
                continue
            code = each.to_code()
            assert re.fullmatch(r"(tacta-1|tactica-3)-[A-Za-z0-9_-]+", code)
            assert json.loads(tacta.from_code(code).to_json()) == json.loads(each.to_json())
