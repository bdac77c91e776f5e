"""Positions: short ones by hand, exact ones from any ply, and impossible ones."""

import json
import random
from pathlib import Path
from typing import get_args

import pytest
from games.tactica_game.card_sets import builtin, changed
from setups import everything, finish

import tacta
from tacta import Tactica
from tacta.types.tactica import Decision

FOOT = {"card": "foot", "hex": "f5"}


def position(own=None, other=None, **rest):
    return {"sides": [own or {}, other or {}], **rest}


def test_a_bare_position_is_the_first_mustering_with_full_piles():
    game = Tactica.from_position(position())
    assert (game.battle, game.turn, game.phase, game.to_move) == (1, 1, "mustering", 0)
    side, cards = game.view(0)["sides"][0], builtin()
    assert side["pile"]["troops"] == sum(troop["copies"] for troop in cards["troops"].values())
    assert (side["walls"], side["training"]["pile"]) == (5, cards["training"]["cards"])
    assert game.view(0)["actions_left"] == 6


def test_results_give_player_1_the_landmarks_and_the_mustering():
    view = Tactica.from_position(position(battle=3, results=[1, 1])).view(None)
    assert (view["first"], view["to_move"], view["actions_left"]) == (1, 1, 3 + 7)
    assert [side["landmarks"] for side in view["sides"]] == [5, 1]


def test_cards_left_out_of_a_given_pile_are_lost():
    side = Tactica.from_position(position({"pile": ["spy"]})).view(0)["sides"][0]
    assert side["pile"]["cards"] == ["spy"]
    assert "foot" in side["lost"]["cards"]


def test_names_and_numbers_may_be_written_loosely():
    loose = {
        " Phase": "COMBAT",
        "Options": {"Advanced": True},
        "SIDES": [{"Units": [{"Card": " Foot", "hex": (4.0, 5.0)}]}, {}],
    }
    clean = position({"units": [FOOT]}, phase="combat", options={"advanced": True})
    assert Tactica.from_position(loose).to_position() == Tactica.from_position(clean).to_position()


def test_a_position_carries_its_own_card_set():
    cards = tacta.CardSet.from_dict(changed(troops__foot__off=9))
    written = Tactica(card_set=cards, seed=1).to_position()
    assert Tactica.from_position(written).card_set == cards
    assert "card_set" not in Tactica(seed=1).to_position()


def test_every_decision_round_trips_exactly():
    met = set()
    rng = random.Random(1)
    for seed in range(200):
        game = Tactica(players=(2, 3)[seed % 2], advanced=True, seed=seed)
        bot = tacta.bots.Random(seed=seed, policy="engaged")
        while True:
            if (situation := (game.decision, game.phase, game.players)) not in met:
                met.add(situation)
                written = json.loads(json.dumps(game.to_position()))
                again = Tactica.from_position(written, seed=1)
                assert again.to_position() == written
                assert everything(again)[1:6] == everything(game)[1:6]
                assert again.view(1) == {**game.view(1), "ply": 0}
            if game.is_over:
                break
            wilful = game.decision == "thin" or rng.random() < 0.02
            game.play(rng.choice(game.legal_moves()) if wilful else bot.choose(game))
        if {decision for decision, _, _ in met} == {*get_args(Decision), None}:
            return
    pytest.fail(f"some decisions never came up: {met}")


@pytest.mark.parametrize("version", [2, 3])
def test_later_formats_still_open(version):
    fixtures = Path(__file__).parents[2] / "fixtures"
    written = json.loads((fixtures / f"tactica-position-v{version}.json").read_text())
    game = Tactica.from_position(written, seed=1)
    assert game.to_position() == written and game.card_set.to_dict()["version"] == version
    assert finish(game)[2] is not None


def test_format_1_still_opens():
    fixtures = Path(__file__).parents[2] / "fixtures"
    written = json.loads((fixtures / "tactica-position-v1.json").read_text())
    game = Tactica.from_position(written, card_set=fixtures / "tactica-cards-v1.toml", seed=1)
    assert game.decision == "counter"
    assert game.to_position()["sides"] == written["sides"]
    assert finish(game)[2] is not None


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({}, "sides: expected a list of 2"),
        ({"sides": [{}] * 5}, "players: expected 2, 3, 4 or 6"),
        (position(version=4, novelty=1), "newer release"),
        (position(options={"battles": 2}), "battles: expected 1 or 3"),
        (position(options={"forfeit": "no"}), "forfeit: expected true or false"),
        (position(options=[]), "options: expected a table"),
        (position(phaze="combat"), "unknown key .phaze."),
        (position(phase="barracks"), "only the advanced game"),
        (position(phase="combat", decision="muster"), "decision: expected combat, place"),
        (position(phase="over"), "expected an outcome"),
        (position(battle=2, results=[]), "results: expected a list of 1"),
        (position(turn=999), "turn: expected a whole number from 1"),
        (position(phase="movement", actions_left=4), "from 0 to 3"),
        (position(active=0, to_move=1), "another side's"),
        (position(weather={"card": "fog"}), "in a turn of the advanced game"),
        (position(landmarks=[{"hex": "f2", "level": "high"}]), "f2 already has a wall"),
        (position({"units": [FOOT]}, {"units": [FOOT]}), "f5 already has a unit"),
        (position({"units": [FOOT]}, landmarks=[{"hex": "f5", "level": "low"}]), "a landmark"),
        (position({"units": [{**FOOT, "hex": "z9"}]}), "not on the board"),
        (position({"units": [{**FOOT, "hex": "5f"}]}), "expected a hex such as"),
        (position({"units": [{**FOOT, "card": "spy"}]}), "cannot be a unit"),
        (position({"units": [{**FOOT, "id": 100}]}), r"units\[0\]\.id: expected"),
        (position({"units": [{**FOOT, "training": 3}]}), "from 0 to 2"),
        (position({"units": [{**FOOT, "damage": 1}]}), "only in Combat"),
        (position({"units": [FOOT]}, phase="setup"), "no units during set-up"),
        (position({"hand": ["crown"], "captured": ["crown"]}), "more of crown than the deck's 1"),
        (position({"hand": ["foot"] * 5 + ["spy", "horse"]}), "at most 6 cards"),
        (position({"routed": ["crown"]}), "only a troop"),
        (position({"captured": [{"card": "foot", "by": 0}]}), "seat of an enemy"),
        (position({"walls": ["a1"]}), "line from d2 to h2"),
        (position({"walls": 0}), "needs two teams"),
        (position({"landmarks": 4}), "more landmarks than the game has"),
        (
            position(
                {
                    "units": [{**FOOT, "training": 1}],
                    "training": {"lost": builtin()["training"]["cards"]},
                }
            ),
            "more training",
        ),
        (position({"units": [FOOT], "effects": [{"card": "press", "unit": "f5"}]}), "not reached"),
        (position({"chosen": ["foot"]}), "no secret move"),
        (position({"knowledge": [{"hand": ["spy"]}]}), "not true"),
        (position(decision="target", pending={"card": "spy"}), "`played`"),
        (
            position({"units": [FOOT]}, phase="combat", decision="attack", pending={"unit": "f5"}),
            "can attack",
        ),
        (position(phase="resolution", decision="escort"), "no legal move"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(written, message):
    with pytest.raises(tacta.FormatError, match=message):
        Tactica.from_position(written)


def test_a_position_must_be_a_dict():
    with pytest.raises(TypeError, match="expected a dict"):
        Tactica.from_position("[]")
