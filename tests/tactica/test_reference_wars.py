"""The engine agrees with the plain reference at every ply of whole wars."""

import random
import tomllib
from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest
from tactica.reference.state import without_origins
from tactica.reference.umpire import Umpire
from tactica.scenario import CARDS, edited
from tactica.variants import CRAMPED, VARIANTS, Wanderer

import tacta
from tacta.types.tactica import BattleReason, MoveKind

BUILT_IN = tomllib.loads((files("tacta") / "cards" / "tactica.toml").read_text(encoding="utf-8"))


def umpire_war(options, cards, seed, umpire_cards=None):
    """Plays one war under the umpire, and counts what happened in it."""
    game = tacta.Tactica(**options, card_set=tacta.CardSet.from_dict(cards), seed=seed)
    umpire, player, luck = Umpire(game, umpire_cards or cards), Wanderer(seed), random.Random(seed)
    try:
        umpire.check()
        while not game.is_over:
            if umpire.table.units and luck.random() < 0.25:
                umpire.check_queries(luck.choice(umpire.table.units))
            umpire.play(str(player.choose(game)))
            umpire.check()
    except Exception as error:
        last = ", ".join(map(str, game.history[-6:]))
        error.add_note(f"{options}, seed {seed}, ply {game.ply}, after {last}\n{game}")
        raise
    seen = Counter()
    for event in game.events(None):
        seen[event["type"]] += 1
        seen[event["type"], event.get("reason") or event.get("card")] += 1
    return seen + Counter(move.kind for move in game.history)


@pytest.mark.parametrize("variant", ["beginner", "forfeits_and_thinning", "advanced"])
def test_a_war_with_the_built_in_cards(variant):
    assert umpire_war(VARIANTS[variant], BUILT_IN, seed=1)["attacked"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_war_on_a_cramped_board(variant):
    assert umpire_war(VARIANTS[variant], CRAMPED, seed=2)["captured"]


@pytest.mark.parametrize(
    "change", [{"rules.climb": 1}, {"troops.foot.off": 3}, {"rules.extra_mustering": 4}], ids=str
)
def test_the_umpire_notices_a_different_rule(change):
    with pytest.raises(AssertionError):
        umpire_war({}, CARDS, seed=1, umpire_cards=edited(change))


def test_the_scenarios_use_the_rulebook_values_of_the_built_in_cards():
    def compare(built_in, ours, path):
        for key, value in built_in.items():
            if isinstance(value, dict) and "rulebook" in value:
                yield f"{path}{key}", without_origins(value) == ours.get(key)
            elif isinstance(value, dict):
                yield from compare(value, ours.get(key, {}), f"{path}{key}.")

    agrees = dict(compare(BUILT_IN, CARDS, ""))
    assert "rules.hand" in agrees
    assert [key for key in agrees if not agrees[key]] == []


@pytest.mark.full
@pytest.mark.parametrize("variant", VARIANTS)
def test_many_wars_with_the_built_in_cards(variant):
    seen = sum((umpire_war(VARIANTS[variant], BUILT_IN, seed) for seed in (10, 11)), Counter())
    assert seen["captured"] >= 4 * seen["war_ended"]


@pytest.mark.full
def test_many_cramped_wars_reach_every_move_and_every_end_of_a_battle():
    seen = Counter()
    for options in VARIANTS.values():
        for seed in range(100, 100 + 36 // options.get("players", 2)):
            seen += umpire_war(options, CRAMPED, seed)
    expected = [
        *get_args(MoveKind),
        *["overflowed", "rescued", "routed", "summoned", "swapped", "ransom", "card_cancelled"],
        *[("battle_ended", reason) for reason in get_args(BattleReason)],
    ]
    assert [each for each in expected if not seen[each]] == []
