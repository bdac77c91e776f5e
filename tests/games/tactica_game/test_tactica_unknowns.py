"""Positions of TACTICA that were written by hand with "?"."""

from collections import Counter

import pytest

import tacta
from tacta import Tactica

CARDS = Tactica().view(None)["cards"]
DISCARDING = {"phase": "resolution", "active": 1}
DRAWING = {"phase": "recruitment", "active": 1}


def drawn(side, seeds=60, **stage):
    """The first side, as each seed draws it."""
    position = {"sides": [side, {"hand": ["foot"]}], **stage}
    games = (Tactica.from_position(position, seed=seed) for seed in range(seeds))
    return [game.to_position()["sides"][0] for game in games]


def test_a_card_is_as_likely_as_its_copies():
    sides = drawn({"hand": ["?"], "lost": ["crown"]}, seeds=2000)
    counts = Counter(side["hand"][0] for side in sides)
    copies = {key: card["copies"] for key, card in CARDS.items() if key != "crown"}
    assert counts.keys() == copies.keys()
    for key, count in counts.items():
        expected = 2000 * copies[key] / sum(copies.values())
        assert abs(count - expected) < 4 * expected**0.5


def test_backs_are_kept_in_any_spelling():
    for side in drawn({"hand": [" ?Troop", "? TACTIC ", "spy"], "pile": ["?troop"]}):
        assert [CARDS[card]["type"] for card in side["hand"]] == ["troop", "tactic", "tactic"]
        assert [CARDS[card]["type"] for card in side["pile"]] == ["troop"]


def test_what_is_known_holds():
    known = {"seat": 1, "hand": ["spy"], "seen": ["champion", "crown"], "kept": ["rout"]}
    given = {"hand": ["?"] * 3, "resupply": ["?"] * 2, "lost": ["?tactic"] * 4}
    sides = drawn({**given, "shown_lost": ["horse"], "knowledge": [known]})
    for side in sides:
        assert "spy" in side["hand"] and "horse" in side["lost"]
        assert {"champion", "crown"} <= {*side["hand"], *side["resupply"]}
        assert side["lost"].count("rout") < CARDS["rout"]["copies"]
    assert {"crown" in side["hand"] for side in sides} == {True, False}


def test_a_waiting_discard_comes_from_the_hand():
    for side in drawn({"hand": ["?troop", "?", "?"], "chosen": ["crown", "?troop"]}, **DISCARDING):
        assert len(side["chosen"]) == 2 and Counter(side["chosen"]) <= Counter(side["hand"])
        assert "crown" in side["chosen"]
    sides = drawn({"hand": ["?"] * 4, "chosen": "?"}, **DISCARDING)
    assert len({len(side["chosen"]) for side in sides}) > 1


def test_a_waiting_draw_is_any_that_is_legal():
    sides = drawn({"pile": ["?troop", "?tactic"] * 2, "chosen": "?", "undrawn": 2}, **DRAWING)
    assert {(side["chosen"], side["undrawn"]) for side in sides} == {(0, 2), (1, 2), (2, 2)}


def test_the_pile_has_the_backs_of_a_waiting_draw():
    for side in drawn({"pile": ["?", "?"], "chosen": 1}, **DRAWING):
        assert [CARDS[card]["type"] for card in side["pile"]] == ["troop", "tactic"]


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ({"hand": ["?"] * 20}, "a hand holds at most"),
        ({"lost": ["?troop"] * 40}, r"too many '\?troop': there are 40"),
        ({"lost": ["?"] * 40, "pile": ["?"] * 40}, r"too many '\?': there are 80"),
        ({"hand": ["?trop"]}, r"expected .*\?troop"),
        ({"played": ["?"]}, "cannot be unknown"),
        ({"units": [{"card": "?troop", "hex": "f3"}]}, "cannot be unknown"),
        ({"hand": ["?troop"], "knowledge": [{"hand": ["spy"]}]}, "knowledge.*not true"),
        ({"lost": ["?troop"], "shown_lost": ["spy"]}, "a part of `lost`"),
        ({"hand": ["?troop"], "chosen": ["spy"]}, "to part with"),
        ({"hand": ["?troop"], "chosen": ["?tactic"]}, r"chosen: too many '\?tactic'"),
    ],
)
def test_an_impossible_one_is_refused(side, cause):
    with pytest.raises(tacta.FormatError, match=cause):
        drawn(side, **DISCARDING)
