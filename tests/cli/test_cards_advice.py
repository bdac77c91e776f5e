"""`tacta cards --check` takes what it suggests, and refuses a card that does nothing."""

import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from games.tactica_game.card_sets import changed, plain

import tacta
from tacta._storage.card_set import mistakes_in

WEATHER = {"cost": ["spy"], "effect": "weather", "turns": 1}
SUMMON = {"cost": ["spy"], "sacrifices": 1, "reach": 2, "unit": {"off": 1, "def": 1}}


@pytest.fixture
def check(tmp_path):
    def check(data):
        (tmp_path / "cards.json").write_text(json.dumps(data))
        return mistakes_in(tmp_path / "cards.json")

    return check


def places(tree, path=()):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield (*path, key), value
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


def cards_of(game):
    data = plain(tacta.CardSet.builtin(game).to_dict())
    if game == "tacta":
        data["cards"] = {name: data["cards"][name] for name in ("C3", "S6", "T4")}
    return data


def suggested(message):
    words = re.search("expected (.*?)(, got |$)", message)[1]
    if ends := re.fullmatch(r"a whole number from (\S+) to (\S+)", words):
        lowest, highest = map(int, ends.groups())
        return [*range(lowest, highest, 1 + (highest - lowest) // 25), highest]
    words = re.split(", | or ", words)
    return [json.loads(word) if re.fullmatch(r"-?\d+|true|false", word) else word for word in words]


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_every_suggested_value_is_taken(check, game):
    data, tried = cards_of(game), 0
    for path, value in list(places(data)):
        if isinstance(value, dict | list) or path[-1] in ("game", "name", "order"):
            continue
        table = reduce(getitem, path[:-1], data)
        table[path[-1]] = "wrong"
        (message,) = check(data)
        assert value in suggested(message) or "whole number from" in message
        for table[path[-1]] in suggested(message):
            assert check(data) == [], message
            tried += 1
        table[path[-1]] = value
    assert tried > 150


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_every_suggested_key_is_taken(check, game):
    """With its value in the built-in set, or else with one of each type."""
    data, tried = cards_of(game), 0
    tables = [data, *(value for _, value in places(data) if isinstance(value, dict))]
    for table in tables:
        table["wrong"] = 1
        unknown = [message for message in check(data) if "unknown key 'wrong'" in message]
        del table["wrong"]
        for key in {key for message in unknown for key in suggested(message)} - {"none", *table}:
            if isinstance(key, int):  # A map for another count of players.
                continue
            uses = [{"effect": "spy"}, {"effect": "boost", "def": 1}]
            values = [
                1,
                0,
                True,
                "any",
                "foot",
                "own",
                "enemy",
                [],
                [0, 0],
                [0, 1],
                [0] * 3,
                {},
                *uses,
            ]
            values += [[0, 1, 2], [0] * 4, [0] * 6, [0, 1] * 2, [0, 1] * 3]
            assert any(check(data) == [] for table[key] in values), (key, unknown)
            del table[key]
            tried += 1
    assert tried > 3


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"version": 0}, "expected a whole number from 1 to 3, got 0"),
        ({"rules__climb": 0}, "expected a whole number from 1 to 3, got 0"),
        ({"maps__2__gap": [0, 7, 5]}, "expected 1, 3, 5, 7, 9 or 11, got 0; anything else needs"),
        ({"maps__2__edges": ["north", "up"]}, "expected south, got 'up'"),
        ({"combinations__new": SUMMON | {"effect": "sumon"}}, "expected summon, got"),
        (
            {"tactics__spy__combat": {"effect": "gard", "def_per_defender": 1}},
            "expected guard, got",
        ),
        (
            {"tactics__new": {"copies": 1, "combat": {"effect": "?"}}},
            "expected rout, spy or promote, got",
        ),
        ({"troops__foot__crown": 1}, "expected false, got 1"),
    ],
)
def test_the_advice_leaves_out_only_what_does_not_fit(check, changes, advice):
    (message,) = check(changed(**changes))
    assert advice in message


@pytest.mark.parametrize(
    ("group", "card"),
    [
        ("tactics", {"copies": 1, "text": "A unit gets +2 DEF."}),
        ("tactics", {"copies": 1, "cancels": []}),
        ("tactics", {"copies": 1, "combat": {"effect": "boost"}}),
        ("tactics", {"copies": 1, "combat": {"effect": "guard", "leader": "foot"}}),
        ("combinations", WEATHER),
    ],
)
def test_a_card_that_does_nothing_fails_the_check_and_still_plays(run, group, card):
    data = changed(version=1, **{f"{group}__blank": card})
    Path("mine.json").write_text(json.dumps(data))
    assert re.search(f"{group}.blank: .* does nothing", run("cards --check mine.json", 1).err)
    game = tacta.Tactica(card_set="mine.json", seed=1)
    game.save("game.json")
    assert tacta.load("game.json").view(0) == game.view(0)
    assert "version is now 3" in run("cards --upgrade mine.json").out


@pytest.mark.parametrize(
    "changes",
    [
        {"tactics__blank__cancels": ["spy"]},
        {"tactics__blank__combat": {"effect": "boost", "advanced": {"def": 1}}},
        {"combinations__fog__cost": ["blank"]},
    ],
)
def test_a_card_with_any_purpose_passes(check, changes):
    assert check(changed(tactics__blank={"copies": 1}, **changes)) == []


def test_an_idle_card_is_listed_with_the_other_mistakes_but_not_for_its_own(check):
    typo = {"copies": 1, "combta": {"effect": "rout"}}
    found = check(changed(rules__hand=0, tactics__blank={"copies": 1}, tactics__typo=typo))
    assert [re.search(r"card set\.([\w.]+)", message)[1] for message in found] == [
        "rules.hand",
        "tactics.typo",
        "tactics.blank",
    ]
