"""Search against its first release at equal time, and against scripts."""

from __future__ import annotations

from functools import partial
from typing import Any

import tacta
from benchmarks.harness import Row
from benchmarks.rows import _scripts
from benchmarks.rows._released import Released
from benchmarks.rows._scripts import Scripted
from benchmarks.rows.search import match
from tacta.bots import Search

SECONDS = 0.003
OURS, RELEASED = Search(seconds=SECONDS), Released(SECONDS)
# Against itself, equal iterations are equal time, and the result repeats.
PEER = Search(iterations=50)
# OFF and DEF.
OTHER_VALUES = {"foot": (4, 3), "crossbow": (4, 1), "archer": (3, 2), "champion": (7, 5)}


def first_rules(**options: Any) -> tacta.Tactica:
    return tacta.Tactica(card_set=tacta.CardSet.builtin("tactica", version=1), **options)


def other_values() -> tacta.Tactica:
    cards = tacta.CardSet.builtin("tactica", version=1).to_dict()
    for troop, (off, defence) in OTHER_VALUES.items():
        cards["troops"][troop] |= {"off": off, "def": defence}
    return tacta.Tactica(card_set=tacta.CardSet.from_dict(cards), battles=1)


battle = partial(first_rules, battles=1)
AGAINST_RELEASE = [
    ("battle", "TACTICA, one battle", battle, RELEASED, 75),
    ("wars", "TACTICA, whole wars", first_rules, RELEASED, 85),
    ("passing", "Wars, passing twice", first_rules, Scripted(_scripts.passing, RELEASED), 60),
    ("forfeiting", "Wars, two forfeits", first_rules, Scripted(_scripts.forfeiting, RELEASED), 60),
    (
        "advanced",
        "An advanced battle",
        partial(battle, advanced=True, victory_points=7),
        RELEASED,
        65,
    ),
    ("four", "A battle of four", partial(battle, players=4), RELEASED, 65),
    ("values", "A battle with other values", other_values, RELEASED, 65),
    ("tacta", "TACTA", tacta.Tacta, RELEASED, 48),
]
EXPLOITS = (
    _scripts.turtle,
    _scripts.rush,
    _scripts.kite,
    _scripts.stall,
    _scripts.concede,
    _scripts.thin,
)

ROWS: list[Row] = [
    *(
        match(f"release.{name}", f"{title}: against release 0.1.0", game, OURS, rival, at_least)
        for name, title, game, rival, at_least in AGAINST_RELEASE
    ),
    *(
        match(
            f"script.{script.__name__}",
            f"TACTICA, whole wars: against itself with the script {script.__name__}",
            tacta.Tactica,
            PEER,
            Scripted(script, PEER),
            at_least=45,
        )
        for script in EXPLOITS
    ),
]
