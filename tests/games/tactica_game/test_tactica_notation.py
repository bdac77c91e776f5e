"""Notation as people type it, the text summary, and the shapes of views, events and moves."""

import re
import types
from pathlib import Path
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
from setups import SETUPS, snapshots

import tacta
from tacta import Tactica
from tacta.types import tactica

ROOT = Path(__file__).parents[3]


@pytest.fixture
def game():
    own = {"units": [{"card": "foot", "hex": "f5"}], "hand": ["horse"]}
    return Tactica.from_position({"phase": "movement", "sides": [own, {}]})


def test_letter_case_and_spaces_do_not_matter(game):
    game.play("  SELECT\tF5 ")
    move = game.move("Move F5-f7")
    assert (str(move), move.kind, move.unit, move.hex, move.card) == (
        "move f5-f7",
        "move",
        0,
        (6, 5),
        None,
    )


@pytest.mark.parametrize(
    "text",
    [
        *("", "dance", "select", "select f5 f6", "select 5f", "select z30", "select f-5"),
        *("play", "play unicorn", "move f5", "draw 4", "draw -1/2", "pass now", "discard"),
        *("landmark f5 sideways", "attack f5-f6 walls", "target seat x", "select \N{SNOWMAN}"),
    ],
)
def test_malformed_notation_is_refused_whatever_is_asked(game, text):
    with pytest.raises(tacta.IllegalMoveError) as caught:
        game.play(text)
    assert caught.value.code == "bad_notation"


def test_notation_from_another_position_never_moves_another_unit(game):
    game.play("select f5")
    for text in ("move f6-f7", "stay f6", "select f5", "muster horse"):
        with pytest.raises(tacta.IllegalMoveError, match="Sun must move the Foot at f5"):
            game.play(text)


def test_the_documented_error_codes_are_those_of_the_engine():
    table = (
        (ROOT / "docs" / "tactica-api.md")
        .read_text()
        .split("### Illegal moves")[1]
        .split("\n## ")[0]
    )
    documented = {code for row in table.splitlines()[4:] for code in re.findall(r"`(\w+)`", row)}
    source = "".join(file.read_text() for file in (ROOT / "csrc" / "tactica/text").glob("*.cpp"))
    given = set(re.findall(r'(?:fail|IllegalMoveError)\(\s*"(\w+)",', source))
    assert documented == given - {"game_over"}  # Both games have that one.


def test_the_summary_shows_the_field_and_no_hand(game):
    summary = str(game)
    assert "Foot f5" in summary
    assert "Sun must select a unit" in summary
    assert "horse" not in summary.lower()


def test_the_summary_tells_a_crown_from_a_crossbow():
    units = [{"card": "crossbow", "hex": "e5"}, {"card": "crown", "hex": "f5"}]
    assert "Cr0 Co0" in str(Tactica.from_position({"sides": [{"units": units}, {}]}))


def fits(value, kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        hints = get_type_hints(kind)
        return (
            isinstance(value, dict)
            and kind.__required_keys__ <= value.keys() <= hints.keys()
            and all(fits(value[key], hints[key]) for key in value)
        )
    if origin in (Union, types.UnionType):
        return any(fits(value, option) for option in arguments)
    if origin is Literal:
        return value in arguments
    if origin is list:
        return isinstance(value, list) and all(fits(item, arguments[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, arguments[1]) for item in value.values())
    return kind.__name__ == "Any" or type(value) is kind


@pytest.mark.parametrize("setup", [name for name in SETUPS if "tactica" in name])
def test_everything_has_the_shape_of_its_type(setup):
    for game in snapshots(setup, 5, 15):
        assert fits(game.view(0), tactica.View)
        assert fits(game.to_position(), tactica.Position)
        assert fits([move.to_dict() for move in game.legal_moves()[:5]], list[tactica.Move])
        for unit in game.view(None)["units"][:2]:
            assert fits(game.reach(unit["id"]), tactica.Reach)
            for target in game.targets(unit["id"])[:1]:
                assert fits(target, tactica.Target)
                aim = target["hex"] if target["unit"] is None else target["unit"]
                assert fits(game.forecast(unit["id"], aim), tactica.Forecast)
    for event in {event["type"]: event for event in game.events(1)}.values():
        assert fits(event, tactica.Event), event
