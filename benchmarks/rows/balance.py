"""The balance of TACTICA's built-in house values, without and with the house rule of deserters."""

from __future__ import annotations

from collections.abc import Callable

import tacta
from benchmarks.balance import Balance
from benchmarks.harness import Figure, Row
from benchmarks.rows import _scripts

DESERTERS = 5


def with_deserters() -> tacta.CardSet:
    cards = tacta.CardSet.builtin("tactica").to_dict()
    cards["rules"]["deserters"] = DESERTERS
    return tacta.CardSet.from_dict(cards)


def share(name: str, title: str, measure: Callable[[], float]) -> Figure:
    return Figure(f"balance.{name}", title, "%", lambda: 100 * measure(), slow=True)


def of_wars(prefix: str, title: str, found: Balance) -> list[Row]:
    def conceding() -> float:
        return max(map(found.conceding_score, (_scripts.passing, _scripts.forfeiting)))

    return [
        share(
            f"{prefix}first", f"{title}: wars won by the first Player 1", found.first_player_score
        ),
        share(
            f"{prefix}limit", f"{title}: battles that reach the turn limit", found.turn_limit_share
        ),
        share(f"{prefix}third", f"{title}: real third battles", found.real_third_battles),
        share(
            f"{prefix}fought", f"{title}: early battles with a capture", found.fought_early_battles
        ),
        share(f"{prefix}conceding", f"{title}: giving up both early battles", conceding),
    ]


BUILT_IN = Balance(tacta.CardSet.builtin("tactica"))
FIGHTING = Balance(BUILT_IN.cards, goal="battles", wars=100)
ROWS: list[Row] = [
    *of_wars("", "TACTICA self-play", BUILT_IN),
    Figure(
        "balance.cards",
        "TACTICA self-play: effective uses of the least used card",
        "uses",
        lambda: min((count, card) for card, count in BUILT_IN.uses().items()),
        slow=True,
    ),
    share("creature", "TACTICA self-play: advanced wars with a creature", BUILT_IN.creature_share),
    share(
        "fighting",
        "Sitting out both early battles, against a Search that fights them",
        lambda: FIGHTING.conceding_score(_scripts.passing),
    ),
    *of_wars("deserters.", "With deserters", Balance(with_deserters(), wars=100)),
]
