"""The card sets that the network learns from."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import Any, TypeAlias

import tacta

Changes: TypeAlias = Mapping[str, Any]
TROOPS = ("foot", "crossbow", "archer", "champion")
UNITS = (*(f"troops.{key}" for key in TROOPS), "tactics.crown.unit", "combinations.dragon.unit")
PHASES = ("mustering", "movement", "combat")


def changed(changes: Changes) -> tacta.CardSet:
    """The built-in cards with other values, given as in `{"rules.ransom": 1}`."""
    cards: dict[str, Any] = {"game": "tactica", "base": "builtin"}
    for path, value in changes.items():
        *outer, last = path.split(".")
        table = cards
        for key in outer:
            table = table.setdefault(key, {})
        table[last] = value
    return tacta.CardSet.from_dict(cards)


def _units(dice: random.Random, wild: bool) -> dict[str, Any]:
    """Wild units have any values. The others keep their roles, on some scale."""
    changes: dict[str, Any] = {}
    off = dice.choice([2, 3, 4, 4, 6, 8, 14 if wild else 4])
    toughness = 2 ** dice.uniform(-4.5, 1.5) if wild else dice.uniform(0.3, 1.5)
    reach = dice.choice([0, 0, 0, 1, 2, 4])
    roles = [(1, 1, 1), (1, 0.6, 2), (0.8, 0.5, 3), (1.5, 1.8, 1), (1.3, 2, 1), (2, 2.5, 1)]
    for path, (its_off, its_def, its_range) in zip(UNITS, roles, strict=True):
        spread = 0.5 if wild else 0.15
        changes |= {
            f"{path}.off": min(20, max(1, round(off * its_off * dice.lognormvariate(0, spread)))),
            f"{path}.def": min(
                20, int(off * toughness * its_def * dice.uniform(1 - 2 * spread, 1.5))
            ),
            f"{path}.range": its_range + (its_range > 1) * dice.randint(0, 7 if wild else reach),
        }
        if wild and dice.random() < 0.3:
            changes[f"{path}.mov"] = dice.randint(1, 3)
    most = (9, 8, 8, 3) if wild else (14, 5, 5, 2)
    fewest = (2, 1, 1, 1) if wild else (6, 2, 2, 1)
    for key, low, high in zip(TROOPS, fewest, most, strict=True):
        changes[f"troops.{key}.copies"] = dice.randint(low, high)
    return changes | {"rules.wall_def": min(20, dice.randint(off // 3, 3 * off))}


def _new_effects(dice: random.Random) -> dict[str, Any]:
    """Cards and combinations of kinds that the built-in set lacks."""
    sign = dice.choice([1, -1])
    keys = dice.sample(["off", "def", "mov", "range"], dice.randint(1, 2))
    boost = {key: sign * dice.randint(1, 2) for key in keys}
    boost |= {
        "effect": "boost",
        "side": "own" if sign > 0 else "enemy",
        "turns": dice.randint(1, 2),
    }
    boost["on"] = dice.choice(["any", "any", "foot", "ranged"])
    use = dice.choice([{"effect": "promote"}, {"effect": "subvert"}])
    return {
        "tactics.order": {"copies": 2, dice.choice(PHASES): boost},
        "tactics.favour": {"copies": 1, "mustering": use},
        "combinations.plot": {"cost": ["spy", "horse"], **dice.choice([use, boost])},
    }


def varied_cards(dice: random.Random) -> tacta.CardSet:
    """Values that an owner of the game might have. Half are extreme."""
    changes = _units(dice, wild=dice.random() < 0.5)
    troops = sum(changes[f"troops.{key}.copies"] for key in TROOPS)
    for key in "off", "def":
        changes[f"training.{key}"] = list(dice.choice([(0, 1), (1, 1), (1, 2), (2, 2), (2, 3)]))
        changes[f"rules.victor_{key}"] = list(dice.choice([(0, 0), (0, 1), (1, 1), (1, 2), (2, 3)]))
        changes[f"terrain.high_{key}"] = dice.choice([0, 0, 1, 1, 1, 2, 3])
    changes |= {
        "combinations.dragon.sacrifices": dice.randint(1, 2),
        "training.cards": dice.choice([4, 8, 12, 24]),
        "rules.ransom": dice.choice([1, 2, 2, 3, 4]),
        "rules.deserters": dice.randint(0, troops * 3 // 5),
    }
    if dice.random() < 0.15:
        changes |= {"rules.quiet_turns": 0, "rules.turn_limit": dice.choice([20, 40])}
    else:
        changes["rules.quiet_turns"] = dice.randint(4, 12)
    return changed(changes | (_new_effects(dice) if dice.random() < 0.3 else {}))
