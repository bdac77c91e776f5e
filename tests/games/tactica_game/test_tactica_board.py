"""Units and the board as objects, the ways to name them, and forecasts of what could be."""

import dataclasses
import json
import random

import numpy as np
import pytest
from games.tactica_game.scenario import arrange, play, side, unit
from setups import snapshots

import tacta
from tacta.hex import from_name


@pytest.mark.parametrize("setup", ["tactica-advanced", "tactica-3"])
def test_the_objects_say_what_the_view_does_with_hexes_as_in_moves(setup):
    def plain(things):
        return json.loads(json.dumps([dataclasses.asdict(thing) for thing in things]))

    for game in snapshots(setup, 2, 40):
        view, board = game.view(None), game.board()
        assert plain(game.units()) == [{"rescued": False} | each for each in view["units"]]
        assert plain(board.walls.values()) == view["walls"]
        assert plain(board.spires.values()) == view["spires"]
        assert [{"hex": list(h), "level": v} for h, v in board.landmarks.items()] == view[
            "landmarks"
        ]
        rows, columns = range(board.rows), range(board.columns)
        assert [[board.terrain.get((r, c)) for c in columns] for r in rows] == view["board"][
            "terrain"
        ]
        assert game.units(1) == [each for each in board.units.values() if each.seat == 1]
        for move in game.legal_moves():
            if move.kind == "select":
                assert game.unit(move.unit).hex == move.hex
                assert board.units[move.hex] == game.unit_at(move.hex) == game.unit(move.unit)


@pytest.mark.parametrize(
    "name",
    [
        lambda one: one,
        lambda one: one.id,
        lambda one: np.int64(one.id),
        lambda one: one.hex,
        lambda one: list(one.hex),
        lambda one: np.array(one.hex),
        lambda one: tacta.hex.to_name(one.hex).upper(),
    ],
)
def test_every_way_to_name_a_unit(name):
    game = arrange(side("foot a1", "archer f5"), side("foot k13", "foot f7"), phase="combat")
    archer, foot = game.unit("f5"), game.unit("f7")
    assert game.unit(name(archer)) == archer and archer.card == "archer"
    assert game.reach(name(archer)) == game.reach(archer.id)
    assert game.targets(name(archer)) == game.targets(archer.id) != []
    assert game.forecast(name(archer), name(foot)) == game.forecast(archer.id, foot.id)
    assert game.joint_forecast([name(archer)], name(foot))["attacks"][0]["unit"] == archer.id


def test_a_hex_is_its_wall_only_for_an_attacker_that_could_strike_the_wall():
    game = arrange(side("foot f11", "archer f10"), side("champion f12"), phase="combat")
    labels = [
        game.forecast(attacker, target)["defence"]["modifiers"][0]["label"]
        for attacker, target in [
            ("f11", "f12"),
            ("f11", game.board().walls[from_name("f12")]),
            ("f11", game.unit("f12")),
            ("f10", "f12"),
        ]
    ]
    assert labels == ["Wall", "Wall", "champion", "champion"]


def test_a_forecast_from_elsewhere_is_that_of_the_position_with_the_unit_there():
    dice, tried = random.Random(1), 0
    for game in snapshots("tactica-advanced", 3, 400):
        position, board = game.to_position(), game.board()
        if game.decision != "movement" or not game.units(0):
            continue
        mover = dice.choice(game.units(0))
        at = dice.choice(
            [h for h in board.terrain if h not in board.units | board.landmarks | board.spires]
        )
        next(u for u in position["sides"][0]["units"] if u["id"] == mover.id)["hex"] = at
        moved = tacta.Tactica.from_position(position)
        assert game.targets(mover, at=at) == moved.targets(mover.id)
        for target in moved.targets(mover.id):
            named = target["hex"] if target["unit"] is None else target["unit"]
            assert game.forecast(mover, named, at=at) == moved.forecast(mover.id, named)
            tried += 1
        assert game.board() == board
    assert tried > 10


def test_a_joint_forecast_is_what_the_attacks_then_do():
    game = arrange(
        side("archer f4", "archer e7", "crown d7"),
        side(unit("champion f8", training=2)),
        phase="movement",
        first=0,
        high="f9",
    )
    attackers = [game.unit(at) for at in ("f4", "e7", "d7")]
    ahead = game.joint_forecast(attackers, "f8", at=["f5", None, "e8"])
    assert [attack["hex"] for attack in ahead["attacks"]] == [[4, 5], [6, 4], [7, 4]]
    assert "aura" in [each["source"] for each in ahead["attacks"][1]["offence"]["modifiers"]]
    assert game.forecast("e7", "f8")["result"] == "holds"

    for order in ("move f4-f5", "move d7-d8", "pass", "pass"):
        game.play_order(order)
    expected = game.joint_forecast(attackers[:2], "f8")
    play(game, "select f5", "attack f5-f8", "select e7", "attack e7-f8")
    assert expected["damage"] == sum(attack["offence"]["total"] for attack in expected["attacks"])
    dealt = [event for event in game.events(None) if event["type"] == "attacked"]
    assert [event["damage"] for event in dealt] == [
        a["offence"]["total"] for a in expected["attacks"]
    ]
    assert ahead["damage"] > ahead["defence"]["total"]
    assert (ahead["result"], ahead["captured"]) == ("captured", [114])


def test_supposed_units_move_at_once_so_they_may_swap():
    game = arrange(side("foot f5", "archer f7"), side("foot f8"))
    swapped = game.joint_forecast(["f5", "f7"], "f8", at=["f7", "f5"])
    assert [attack["hex"] for attack in swapped["attacks"]] == [[6, 5], [4, 5]]


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda g: g.unit("a1"), tacta.OptionError, "stands on this hex"),
        (lambda g: g.unit_at("z1"), tacta.OptionError, "not on the board"),
        (lambda g: g.units(2), tacta.OptionError, "seat"),
        (lambda g: g.forecast("f5", "f8", at="f7"), tacta.OptionError, "at: f7 has another unit"),
        (lambda g: g.forecast("f5", "f8", at="g8"), tacta.OptionError, "at: g8 has another unit"),
        (lambda g: g.forecast("f7", "f8", at="a1"), tacta.OptionError, "cannot reach .* from a1"),
        (lambda g: g.forecast(at="a1"), TypeError, "unit: expected"),
        (lambda g: g.targets("f5", at=3), TypeError, "at: expected"),
        (lambda g: g.joint_forecast([], "f8"), tacta.OptionError, "units: expected a list of 1"),
        (lambda g: g.joint_forecast("f7", "f8"), TypeError, "a list with an item for each"),
        (lambda g: g.joint_forecast(["f7", "f7"], "f8"), tacta.OptionError, "only once"),
        (lambda g: g.joint_forecast(["f7"], "f8", at=[]), tacta.OptionError, "at: expected a list"),
        (
            lambda g: g.joint_forecast(["f5", "f7"], "f8", at=["e8", "e8"]),
            tacta.OptionError,
            r"at\[1\]: e8 has another unit",
        ),
    ],
)
def test_a_bad_question_says_why(ask, error, message):
    assert arrange(side("foot f5"), side()).unit_at("a1") is None
    with pytest.raises(error, match=message):
        ask(arrange(side("foot f5", "archer f7"), side("foot f8"), high="g8"))
