"""TACTA from a position that was written by a game, or by hand."""

import json
from pathlib import Path

import pytest
from setups import SETUPS, snapshots

import tacta
from tacta import Tacta

JOINT = {"card": "blue:S6", "shape": "square-tr", "target_card": 0, "target_shape": "square-bl"}


def seen(game):
    view = game.view(0)
    return game.key, game.options, game.legal_actions().tolist(), {**view, "ply": 0}


@pytest.mark.parametrize("setup", [name for name, (kind, _) in SETUPS.items() if kind == "Tacta"])
def test_every_position_reads_back_by_joint_and_by_pose(setup):
    for game in snapshots(setup, 1, 12):
        position = json.loads(json.dumps(game.to_position()))
        twin = Tacta.from_position(position, seed=1)
        assert seen(twin) == seen(game) and twin.to_position() == position
        assert seen(tacta.from_json(twin.to_json())) == seen(game)
        if "laid" not in position:
            continue
        cards = [(f"{c['colour']}:{c['name']}", c["pose"]) for c in game.view(0)["cards"][1:]]
        for write in (
            lambda pose: pose,
            lambda pose: {"pose": pose},
            lambda pose: {"pose": tacta.Pose(**pose)._replace(x=round(pose["x"], 2))},
        ):
            position["laid"] = [{"card": card, **write(pose)} for card, pose in cards]
            assert seen(Tacta.from_position(position)) == seen(game)


def test_a_position_by_hand_is_the_game_that_was_played():
    played = Tacta(decks=[["S6", "S1"], ["T5", "C2"], ["C1"]], players=3, first=0)
    played.play("S6 square-tr on 0 square-bl")
    game = Tacta.from_position({"decks": (["s1"], ("T5", "green:C2"), ["C1"]), "laid": [JOINT]})
    assert (game.players, game.to_move, game.scores, game.key) == (3, 1, (6, 0, 0), played.key)


def test_the_seed_deals_the_decks_that_are_not_given():
    assert Tacta.from_position({}, seed=7).key == Tacta(seed=7).key
    game = Tacta.from_position({"laid": [JOINT]}, seed=7)
    dealt, (left,) = Tacta(seed=7).to_position()["decks"][0], game.to_position()["decks"]
    assert left == [[card for card in deck if card != "blue:S6"] for deck in dealt]
    later = Tacta.from_position({"options": {"variant": "limited_space"}, "decks": [["C1"], []]})
    assert [[*map(len, decks)] for decks in later.to_position()["decks"]] == [
        [1, 0],
        [6, 6],
        [6, 6],
    ]
    assert later.to_move == 0


def test_a_position_carries_cards_of_its_own():
    cards = tacta.CardSet.from_dict({"game": "tacta", "base": "builtin", "frame": {"border": 2}})
    position = Tacta(card_set=cards, seed=1).to_position()
    assert Tacta.from_position(position).card_set == cards
    assert "card_set" not in Tacta(seed=1).to_position()
    assert Tacta.from_position({}, card_set=cards).card_set == cards


def test_the_stored_position_opens():
    stored = json.loads((Path(__file__).parents[2] / "fixtures/tacta-position-v1.json").read_text())
    game = Tacta.from_position(stored)
    assert game.to_position() == stored
    assert (game.view(0)["round"], len(stored["laid"])) == (2, 7)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"version": 2}, "newer release"),
        ({"game": "tactica"}, "position.game: expected tacta"),
        ({"sides": [{}, {}]}, "unknown key 'sides'"),
        ({"decks": [["S1"]]}, "position.decks: expected a list of 2 to 6"),
        ({"decks": [["S1", "S1"], []]}, r"decks\[0\]\[1\]: blue:S1 cannot be here"),
        ({"decks": [["S6"], ["S1"]], "laid": [JOINT]}, "blue:S6 cannot be here"),
        ({"laid": [JOINT, JOINT]}, r"laid\[1\].card: blue:S6 cannot be here"),
        (
            {"laid": [JOINT | {"card": "red:S6"}], "options": {"players": 2}},
            "red:S6 cannot be here",
        ),
        ({"laid": [JOINT, JOINT | {"card": "green:S6"}]}, "already joins two cards"),
        ({"laid": [JOINT | {"target_shape": "edge-t"}]}, "does not match edge-t"),
        ({"laid": [JOINT | {"x": 3}]}, "unknown key 'x'"),
        ({"laid": [{"card": "blue:S6", "pose": (3, 4)}]}, "must cover a matching shape"),
        ({"laid": [{"card": "blue:S6", "pose": (900.5, 4)}]}, "whole numbers"),
        ({"laid": [{"card": "blue:S6"}]}, r"laid\[0\].x: expected a number"),
        ({"decks": [[], ["S1"]], "to_move": 0}, "no card to play"),
        ({"options": {"variant": "sabotage"}, "laid": []}, "kept must have every seat's suit"),
        ({"options": {"variant": "limited_space"}, "decks": [[], []]}, "give the next round"),
    ],
)
def test_an_impossible_position_says_why(position, message):
    with pytest.raises(tacta.FormatError, match=message):
        Tacta.from_position(position)


def test_each_game_refuses_the_others_position():
    with pytest.raises(tacta.FormatError, match=r"position\.game: expected tactica"):
        tacta.Tactica.from_position(Tacta(seed=1).to_position())
    with pytest.raises(tacta.FormatError, match=r"position\."):
        Tacta.from_position(tacta.Tactica(seed=1).to_position())


@pytest.mark.parametrize("table", [(1500, 900), (1013, 777), (4000, 300)])
def test_the_spots_that_a_game_keeps_track_of_are_those_of_a_fresh_scan(table):
    bot, stuck = tacta.bots.Random(seed=1), 0
    for seed in range(5):
        game = tacta.Tacta(players=6, table=table, seed=seed)
        while not game.is_over:
            if (moves := game.legal_moves())[0].target_card is None:
                assert tacta.Tacta.from_position(game.to_position()).legal_moves() == moves
                stuck += moves[0].kind == "place"
            game.play(bot.choose(game))
    assert stuck >= 8
