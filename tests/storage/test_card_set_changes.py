"""Card sets that hold only what differs, and the list of all of a card set's mistakes."""

import copy
import json
import pickle

import pytest
from games.tactica_game.card_sets import builtin, changed, plain

import tacta
from tacta._storage.card_set import NEWEST_VERSIONS, mistakes_in

BASED = {"game": "tactica", "base": "builtin", "name": "House cards"}


def whole(**changes):
    return plain(tacta.CardSet.from_dict(BASED | changes).to_dict())


@pytest.mark.parametrize("game", NEWEST_VERSIONS)
def test_without_changes_it_is_the_built_in_set_of_its_version(game):
    newest = tacta.CardSet.builtin(game)
    assert newest.to_dict()["version"] == NEWEST_VERSIONS[game]
    based = {"game": game, "base": " Builtin", "name": newest.name}
    assert tacta.CardSet.from_dict(based) == newest
    for version in range(1, NEWEST_VERSIONS[game] + 1):
        cards = tacta.CardSet.from_dict(based | {"version": version})
        assert cards == tacta.CardSet.builtin(game, version=version)
        assert cards.to_dict()["version"] == version
    with pytest.raises(tacta.FormatError, match="newer release"):
        tacta.CardSet.from_dict(based | {"version": NEWEST_VERSIONS[game] + 1})


def test_a_changed_value_loses_the_built_in_origin_and_name():
    foot = {"OFF": 9, "def": {"rulebook": 1}}
    cards = tacta.CardSet.from_dict(
        {"game": "tactica", "base": "builtin", "Troops": {"Foot": foot}}
    )
    found = cards.to_dict()["troops"]["foot"]
    assert (found["off"], found["def"], found["mov"]) == (9, {"rulebook": 1}, {"rulebook": 2})
    assert cards.name == "unnamed"


def test_tables_are_merged_and_lists_replaced():
    assert whole(rules={"mustering": [2, 2, 2]}) == changed(rules__mustering=[2, 2, 2])
    troops = whole(troops={"house": {"copies": 1, "off": 4, "def": 2}})["troops"]
    assert list(troops) == [*builtin()["troops"], "house"]


def test_false_removes_all_but_a_flag():
    found = whole(maps={"6": False}, troops={"champion": {"rescued_to_field": False}})
    assert found == changed(maps__6=None, troops__champion__rescued_to_field=False)


def test_another_effect_replaces_the_whole_use():
    use = {"effect": "rout", "on": "melee"}
    assert whole(tactics={"press": {"combat": use}})["tactics"]["press"]["combat"] == use
    same = whole(tactics={"press": {"combat": {"effect": "Boost", "off": 3}}})
    assert same == changed(tactics__press__combat__off=3)


def test_a_save_and_a_position_need_no_base():
    based = BASED | {"rules": {"hand": 4}}
    game = tacta.Tactica.from_position({"card_set": based, "sides": [{}, {}]})
    for stored in json.loads(game.to_json()), game.to_position():
        assert plain(stored["card_set"]) == changed(rules__hand=4)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"base": "other.toml"}, "base: expected builtin"),
        ({"rules": {"hnad": 4}}, "rules: unknown key 'hnad'"),
        ({"rules": {"hand": 4, "Hand": 5}}, "given twice"),
        ({"rules": {"hand": False}}, "rules.hand: expected a whole number"),
        ({"troops": 3}, "troops: expected a table"),
        ({"tactics": {"press": {"combat": {"effect": {}}}}}, "press.combat.effect"),
    ],
)
def test_a_mistake_in_the_changes_is_named(changes, message):
    with pytest.raises(tacta.FormatError, match=message):
        whole(**changes)


def places_of_mistakes(data, tmp_path):
    file = tmp_path / "cards.json"
    file.write_text(json.dumps(data))
    messages = mistakes_in(file)
    return sorted(line.removeprefix(f"{file}: card set").partition(":")[0][1:] for line in messages)


def test_every_mistake_is_listed_once_and_nothing_else(tmp_path):
    wrong = {
        "rules.hand": 99,
        "rules.walls": None,
        "training": None,
        "troops.foot.off": "three",
        "troops.foot.def": -1,
        "troops.foot.mov": {"huose": 2},
        "tactics.press.combat.effect": "bost",
        "tactics.press.combat.off": 77,
        "maps.2.rows": 2,
    }
    data = changed(**{key.replace(".", "__"): value for key, value in wrong.items()})
    data["troops"]["pike"] = {"copies": 1, "off": {"house": 99}, "def": 99, "rnage": 2}
    data["tactics"]["spy"]["cancels"] = ["hrose"]
    others = (
        "training.cards troops.pike troops.pike.off.house troops.pike.def tactics.spy.cancels[0]"
    )
    assert places_of_mistakes(data, tmp_path) == sorted({*wrong, *others.split()} - {"training"})


def test_tactas_mistakes_are_listed_too(tmp_path):
    cards = {"C1": {"suit": "oval"}, "X1": {"suit": "circle", "shapes": {"edge-t": 9, "edge-b": 8}}}
    data = {"game": "tacta", "base": "builtin", "frame": {"width": 5}, "cards": cards}
    assert places_of_mistakes(data, tmp_path) == [
        "cards.C1.suit",
        "cards.X1.shapes.edge-b",
        "cards.X1.shapes.edge-t",
        "frame.width",
    ]


@pytest.mark.parametrize(
    ("data", "places"), [(BASED, []), ([], [""]), ({"game": "go", "rules": 1}, ["game"])]
)
def test_a_valid_set_has_no_mistake_and_one_of_no_known_game_has_one(data, places, tmp_path):
    assert places_of_mistakes(data, tmp_path) == places


class Labelled(tacta.CardSet):
    pass


@pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda cards: pickle.loads(pickle.dumps(cards))]
)
def test_a_subclass_keeps_its_type_and_attributes(twin_of):
    cards = Labelled.from_dict(BASED)
    cards.label = ["mine"]
    twin = twin_of(cards)
    assert (type(twin), twin.label, twin) == (Labelled, ["mine"], cards)
