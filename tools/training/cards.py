"""The card sets that the network learns from."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

import tacta


def usual_cards() -> list[tacta.CardSet]:
    """Both versions of the built-in cards, and the newer with its house rule, by their weight."""
    first, latest = tacta.CardSet.builtin("tactica", version=1), tacta.CardSet.builtin("tactica")
    deserting = latest.to_dict()
    deserting["rules"]["deserters"] = 5
    return [first, latest, latest, latest, tacta.CardSet.from_dict(deserting)]


def varied_cards(dice: random.Random) -> tacta.CardSet:
    """The built-in cards with other values, as an owner of the game might have them."""
    cards = tacta.CardSet.builtin("tactica", version=dice.choice([1, 2, 2, 2])).to_dict()

    def vary(table: dict[str, Any], key: str, steps: Sequence[int], least: int) -> None:
        (value,) = table[key].values()
        table[key] = max(least, value + dice.choice(steps))

    for troop in cards["troops"].values():
        vary(troop, "copies", [-2, -1, 0, 0, 0, 1], 1)
    reach = dice.choice([0, 0, 0, 0, 0, 1, 2])
    for ranged in "crossbow", "archer":
        vary(cards["troops"][ranged], "range", [reach, reach, reach - 1], 2)
    dragon = cards["combinations"]["dragon"]
    units = [*cards["troops"].values(), cards["tactics"]["crown"]["unit"], dragon["unit"]]
    tougher, scale = dice.choice([0, 0, 0, 1, 2]), dice.choice([1, 1, 1, 2])
    for unit in units:
        vary(unit, "off", [-1, 0, 0, 0, 0, 1], 1)
        vary(unit, "def", [tougher + step for step in (-1, 0, 0, 0, 0, 1)], 0)
        unit["off"], unit["def"] = scale * unit["off"], min(20, scale * unit["def"])
    dragon["sacrifices"] = dice.choice([1, 2])
    for key in "off", "def":
        first, second = dice.choice([(0, 1), (1, 1), (1, 2), (2, 2), (2, 3)])
        cards["training"][key] = [scale * first, min(5, scale * second)]
    vary(cards["training"], "cards", [-3, 0, 0, 6, 16], 1)
    vary(cards["rules"], "wall_def", [-2, 0, 0, 2 * scale, 6 * scale], 1)
    vary(cards["rules"], "ransom", [-1, 0, 0, 1], 1)
    cards["rules"]["turn_limit"] = dice.choice([20, 40, 40, 60])
    for key in "high_off", "high_def":
        cards["terrain"][key] = dice.choice([0, 0, 1, 1, 2])
    cards["rules"]["deserters"] = dice.choice([0, 0, 0, 3, 6])
    return tacta.CardSet.from_dict(cards)
