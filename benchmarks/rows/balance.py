"""The balance of TACTICA's built-in house values."""

import functools

import tacta
from benchmarks import balance
from benchmarks.harness import Figure


@functools.cache
def built_in() -> balance.Balance:
    return balance.measure(tacta.CardSet.builtin("tactica"))


ROWS = [
    Figure(
        "balance.first",
        "TACTICA self-play: wars won by the first Player 1",
        "%",
        lambda: 100 * built_in().first_player_score,
        at_least=45,
        at_most=55,
        slow=True,
    ),
    Figure(
        "balance.limit",
        "TACTICA self-play: battles that reach the turn limit",
        "%",
        lambda: 100 * built_in().turn_limit_share,
        at_most=5,
        slow=True,
    ),
    Figure(
        "balance.cards",
        "TACTICA self-play: uses of the least used card",
        "uses",
        lambda: min(built_in().uses.values()),
        at_least=1,
        slow=True,
    ),
]
