"""Positions of TACTA that were written by hand with "?"."""

from collections import Counter

import pytest

import tacta
from tacta import Tacta

QUICK, SABOTAGE = {"variant": "quick"}, {"variant": "sabotage", "players": 3}
LAID = [{"card": "blue:C1", "pose": (600, 0)}]


def test_each_card_that_is_listed_nowhere_is_as_likely():
    decks = [["c2", " ? ", "?", "C3"], ["?"]]
    position = {"options": QUICK, "laid": LAID, "discarded": ["blue:C4"], "decks": decks}
    orders = Counter(
        " ".join(Tacta.from_position(position, seed=seed).to_position()["decks"][0][0])
        for seed in range(400)
    )
    assert set(orders) == {f"blue:C2 blue:C{a} blue:C{b} blue:C3" for a, b in ("56", "65")}
    assert min(orders.values()) > 160


def test_a_discarded_card_is_not_dealt():
    game = Tacta.from_position({"options": QUICK, "discarded": ["green:C2"]})
    assert [seat["cards_left"] for seat in game.view(0)["seats"]] == [6, 5]
    assert game.to_position(0)["discarded"] == ["green:C2"]


def test_an_unknown_suit_is_either():
    position = {"options": SABOTAGE, "kept": ["?", "square"]}
    games = [Tacta.from_position(position, seed=seed) for seed in range(20)]
    kept = {tuple(game.to_position()["kept"]) for game in games}
    assert kept == {("circle", "square"), ("square", "square")}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"laid": LAID, "decks": [["?"] * 18, []]}, "too many '.': there are 18, and 17"),
        ({"decks": [["C1"], []], "discarded": ["blue:C1"]}, "blue:C1 cannot be here"),
        ({"laid": LAID, "discarded": ["blue:C1"]}, "blue:C1 cannot be here"),
        ({"laid": [{"card": "?", "pose": (600, 0)}]}, "expected a card"),
        ({"options": SABOTAGE, "kept": ["circle", "?", "circle"]}, "no suit is unknown"),
    ],
)
def test_an_impossible_one_is_refused(position, cause):
    with pytest.raises(tacta.FormatError, match=cause):
        Tacta.from_position(position)
