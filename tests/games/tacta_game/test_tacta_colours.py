"""The seats' colours change every name and picture, and nothing else."""

import json
import pickle
import re

import pytest

import tacta
from tacta import Tacta

CHOSEN = ["red", "blue", "pink"]
RENAMED = dict(zip(["blue", "green", "orange"], CHOSEN, strict=True))
RENAMED |= {old.title(): new.title() for old, new in RENAMED.items()}


def told(game):
    position = game.to_position()
    position["options"].pop("colours", None)
    moves = [move.to_dict() for move in game.legal_moves()]
    return json.dumps([game.view(0), game.events(0), moves, position])


@pytest.mark.parametrize("variant", ["quick", "sabotage", "limited_space"])
def test_the_same_game_is_told_in_other_colours(variant):
    usual = Tacta(players=3, variant=variant, seed=1)
    chosen = Tacta(players=3, variant=variant, seed=1, colours=CHOSEN)
    while not usual.is_over:
        usual.play(usual.legal_actions()[-1])
        chosen.play(str(chosen.legal_moves()[-1]))
        if usual.ply % 9 == 0 or usual.is_over:
            assert told(chosen) == re.sub("|".join(RENAMED), lambda m: RENAMED[m[0]], told(usual))
            assert chosen.key == usual.key
    assert "Pink" in chosen.svg(0) and "Green" not in chosen.svg(0)


def test_whatever_stores_or_copies_a_game_keeps_them():
    game = Tacta(colours=[" Pink", "RED "], decks=[["C1", "red:S4"], ["T2", "T3"]])
    game.play(game.legal_actions()[0])
    for other in (
        tacta.from_json(game.to_json()),
        tacta.from_json(game.to_code()),
        pickle.loads(pickle.dumps(game)),
        Tacta.from_position(game.to_position()),
        Tacta.from_position(game.to_position(0)),
        Tacta(**game.options),
        game.rematch(),
        game.resample(0, 1),
    ):
        assert [seat["colour"] for seat in other.view(None)["seats"]] == ["pink", "red"]
    assert tacta.Match(game).state(0)["setup"]["options"]["colours"] == ["pink", "red"]


def test_the_default_ones_are_stored_nowhere():
    named, usual = Tacta(colours=["blue", "green"], seed=1), Tacta(seed=1)
    assert (named.to_json(), named.to_code()) == (usual.to_json(), usual.to_code())
    assert "colours" not in usual.options


def test_a_position_has_a_seat_for_each():
    laid = [{"card": "red:C1", "pose": (600, 0)}]
    game = Tacta.from_position({"options": {"colours": CHOSEN}, "laid": laid})
    assert (game.scores, game.to_move) == ((1, 0, 0), 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colours": ["red"]}, "each of the 2 players, got 1"),
        ({"colours": CHOSEN}, "each of the 2 players, got 3"),
        ({"colours": ["red", "Red"]}, "both play red"),
        ({"colours": ["red", "teal"]}, "teal"),
        ({"colours": ["red", "pink"], "decks": [["blue:C1"], []]}, "colour of blue:C1"),
    ],
)
def test_bad_ones_are_refused(options, cause):
    with pytest.raises(tacta.OptionError, match=cause):
        Tacta(**options)
