"""One position has one key, however it came about, and any other position has another."""

import json
import random

import pytest
from setups import SETUPS, snapshots

import tacta

WARS = [name for name in SETUPS if name.startswith("tactica")]
ID_KEYS = {
    "id",
    "unit",
    "escort",
    "attacked",
    "leader",
    "displaced",
    "rescued",
    "followers",
    "riders",
}


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def test_two_foot_mustered_in_either_order_give_one_key():
    def mustered(*hexes):
        game = tacta.Tactica.from_position({"sides": [{"hand": ["foot", "foot"]}, {}]})
        return after(game, *(move for at in hexes for move in ("muster foot", f"place foot {at}")))

    assert mustered("e3", "f3").key == mustered("f3", "e3").key != mustered("e3", "g3").key
    # Their actions are numbered differently, so a table of actions must not mix them up.
    assert mustered("e3", "f3").information_key(0) != mustered("f3", "e3").information_key(0)


def with_other_slots(position, dice):
    slots = [*dice.sample(range(8), 8), *dice.sample(range(8, 11), 3), *range(11, 20)]

    def change(tree, key=None):
        if isinstance(tree, dict):
            return {inner: change(value, inner) for inner, value in tree.items()}
        if isinstance(tree, list) and key != "attacked":
            return [change(item, key) for item in tree]
        return (
            tree // 100 * 100 + slots[tree % 100] if key in ID_KEYS and type(tree) is int else tree
        )

    return change(position)


@pytest.mark.parametrize("name", WARS)
def test_the_key_ignores_slots_and_nothing_else(name):
    dice, positions, changed = random.Random(1), {}, 0
    for game in snapshots(name, 3, 400):
        position = game.to_position()
        twin = with_other_slots(position, dice)
        changed += twin != position
        assert tacta.Tactica.from_position(twin).key == game.key
        children = [after(game.copy(), action) for action in game.legal_actions()[:4]]
        if game.decision in ("movement", "combat", "target", "attack", "destination", "follow"):
            written = {json.dumps(child.to_position()) for child in children}
            assert len({child.key for child in children}) == len(written)
        assert positions.setdefault(game.key, game.ply) == game.ply
    assert changed > 50


def test_a_symmetric_card_on_a_free_spot_has_one_key_for_each_look():
    cards = tacta.CardSet.builtin("tacta").to_dict()
    shapes = {"L": {"long-l": 0}, "R": {"long-r": 0}, "B": {"long-l": 1, "long-r": 1}}
    cards["cards"] = {name: {"suit": "circle", "shapes": shapes[name]} for name in shapes}
    cards = tacta.CardSet.from_dict(cards)

    def laid(rotation):
        game = tacta.Tacta(decks=[["L", "B"], ["R", "L"]], first=0, card_set=cards)
        after(game, "L long-l on 0 long-r", "R long-r on 0 long-l", f"B at 0,900 r{rotation}")
        covering = after(game.copy(), max(game.legal_moves(), key=lambda move: move.pose[:2]))
        return game.key, covering.key

    assert laid(0) == laid(4)
    assert not set(laid(0)) & set(laid(2))
