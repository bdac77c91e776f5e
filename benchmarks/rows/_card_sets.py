"""TACTICA card sets that the network has not been trained on. Training draws its own otherwise."""

from __future__ import annotations

import random
from typing import Any

import tacta

TROOPS = ("foot", "crossbow", "archer", "champion")
EXTREMES: dict[str, dict[str, Any]] = {
    "longbows": {"archer": {"off": 5, "def": 0, "range": 9}},
    "glass": {key: {"off": 12, "def": 0} for key in TROOPS},
    "armour": {key: {"off": 3, "def": 8} for key in TROOPS},
    "cavalry": {key: {"range": 1, "mov": 3} for key in TROOPS},
}


def _cards(name: str, **tables: Any) -> tacta.CardSet:
    return tacta.CardSet.from_dict({"game": "tactica", "base": "builtin", "name": name, **tables})


def _drawn(seed: int) -> tacta.CardSet:
    between = random.Random(f"held out {seed}").randint

    def unit(ranged: bool) -> dict[str, int]:
        span = between(2, 9) if ranged else 1
        return {"off": between(1, 9), "def": between(0, 7), "range": span, "mov": between(1, 3)}

    return _cards(
        f"set {seed}",
        troops={key: unit(key in TROOPS[1:3]) | {"copies": between(2, 7)} for key in TROOPS},
        tactics={"crown": {"unit": unit(False)}},
        training={key: sorted(between(0, 3) for _ in range(2)) for key in ("off", "def")},
        terrain={"high_off": between(0, 3), "high_def": between(0, 3), "low_def": -between(0, 1)},
        rules={"wall_def": between(1, 12), "ransom": between(1, 4)},
    )


def unseen_sets(count: int = 20) -> list[tacta.CardSet]:
    extremes = [_cards(name, troops=troops) for name, troops in EXTREMES.items()]
    return extremes + [_drawn(seed) for seed in range(count - len(extremes))]
