"""The engine agrees with the plain reference at every ply of whole wars."""

import random
import tomllib
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest
from games.tactica_game.reference.state import without_origins
from games.tactica_game.reference.umpire import Umpire
from games.tactica_game.scenario import CARDS, VERSION_1, edited
from games.tactica_game.variants import CRAMPED, PRINTED, VARIANTS, Wanderer, crossings

import tacta
from tacta.types.tactica import BattleReason, MoveKind

SECOND, BUILT_IN = (
    tomllib.loads((files("tacta") / "cards" / name).read_text(encoding="utf-8"))
    for name in ("tactica-v2.toml", "tactica.toml")
)
FIXTURE = Path(__file__).parents[2] / "fixtures" / "tactica-cards-v1.toml"
HOUSE_SETS = {1: tomllib.loads(FIXTURE.read_text(encoding="utf-8")), 2: SECOND, 3: BUILT_IN}
CRAMPED_SETS = {1: edited(VERSION_1, CRAMPED), 2: CRAMPED, 3: PRINTED}
NEW_IN_VERSION_2 = {"short draw", "free rescue", "ride through", "ride onto", "late boost"}

all_versions = pytest.mark.parametrize("version", [1, 2, 3])


def novelties(game, move):
    """What the coming move does that only version 2 allows."""
    if move.kind == "draw":
        size = {
            m: sum(m.to_dict()[pile] for pile in ("troops", "tactics")) for m in game.legal_moves()
        }
        if size[move] < max(size.values()):
            yield "short draw"
    elif move.kind == "rescue" and game.phase == "movement":
        if any(unit["moved"] for unit in game.view(None)["units"] if unit["id"] == move.unit):
            yield "free rescue"
    elif move.kind == "move" and move.hex in (ends_on_one := crossings(game, move.unit)):
        yield "ride onto" if ends_on_one[move.hex] else "ride through"


def umpire_war(options, cards, seed, umpire_cards=None):
    """Plays one war under the umpire, and counts what happened in it."""
    game = tacta.Tactica(**options, card_set=tacta.CardSet.from_dict(cards), seed=seed)
    umpire, player, luck = Umpire(game, umpire_cards or cards), Wanderer(seed), random.Random(seed)
    seen = Counter()
    try:
        umpire.check()
        while not game.is_over:
            if umpire.table.units and luck.random() < 0.25:
                umpire.check_queries(luck.choice(umpire.table.units))
            move = player.choose(game)
            seen.update(novelties(game, move))
            umpire.play(str(move))
            umpire.check()
    except Exception as error:
        last = ", ".join(map(str, game.history[-6:]))
        error.add_note(f"{options}, seed {seed}, ply {game.ply}, after {last}\n{game}")
        raise
    for event in game.events(None):
        seen[event["type"]] += 1
        seen[event["type"], event.get("reason") or event.get("card")] += 1
    seen.update(move.kind for move in game.history)
    seen["late boost"] = seen["attacked"] - seen["attack"]
    return +seen


@all_versions
@pytest.mark.parametrize("variant", ["beginner", "forfeits_and_thinning", "advanced"])
def test_a_war_with_the_built_in_cards(variant, version):
    assert umpire_war(VARIANTS[variant], HOUSE_SETS[version], seed=1)["attacked"]


@all_versions
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_war_on_a_cramped_board(variant, version):
    assert umpire_war(VARIANTS[variant], CRAMPED_SETS[version], seed=2)["captured"]


@pytest.mark.parametrize("variant", ["beginner", "forfeits_and_thinning", "three"])
@pytest.mark.parametrize("deserters", [6, 32, [6, 9]])
def test_a_war_with_the_house_rule_of_deserters(variant, deserters):
    cards = edited({"rules.deserters": deserters}, CRAMPED_SETS[2])
    assert umpire_war(VARIANTS[variant], cards, seed=2)["penalty"]


def test_the_wars_use_every_new_card_and_combination():
    seen = Counter()
    for seed in (*range(13), 39):  # The last has a stalemate, which is rare on so small a board.
        seen += umpire_war(VARIANTS["advanced"], PRINTED, seed)
    combinations = set(PRINTED["combinations"]) - {"beasts", "fog", "mud"} | {"wolf", "bear"}
    expected = [
        *(("combined", key) for key in combinations),
        *(("card_resolved", key) for key in ("hex", "banner", "bribe")),
        ("battle_ended", "stalemate"),
    ]
    assert [each for each in expected if not seen[each]] == []


@pytest.mark.parametrize(("version", "expected"), [(1, set()), (2, NEW_IN_VERSION_2)])
def test_the_wars_make_the_moves_that_only_version_2_allows(version, expected):
    many_rides = {"tactics.horse.copies": 8, "tactics.horse.movement.mov": 3, "rules.hand": 8}
    cards = edited(many_rides | {"rules.mustering": [3, 3, 3]}, CRAMPED_SETS[version])
    wars = (umpire_war(VARIANTS["advanced"], cards, seed) for seed in range(3))
    assert set().union(*wars) & NEW_IN_VERSION_2 == expected


@pytest.mark.parametrize(
    "change",
    [{"rules.climb": 1}, {"troops.foot.off": 3}, {"rules.extra_mustering": 4}, VERSION_1],
    ids=str,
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
@all_versions
@pytest.mark.parametrize("variant", VARIANTS)
def test_many_wars_with_the_built_in_cards(variant, version):
    seen = sum(
        (umpire_war(VARIANTS[variant], HOUSE_SETS[version], seed) for seed in (10, 11)), Counter()
    )
    assert seen["captured"] >= 4 * seen["war_ended"]


@pytest.mark.full
@all_versions
def test_many_cramped_wars_reach_every_move_and_every_end_of_a_battle(version):
    seen = Counter()
    for options in VARIANTS.values():
        for seed in range(100, 100 + 36 // options.get("players", 2)):
            seen += umpire_war(options, CRAMPED_SETS[version], seed)
    expected = [
        *get_args(MoveKind),
        *["overflowed", "rescued", "routed", "summoned", "swapped", "ransom", "card_cancelled"],
        *[("battle_ended", reason) for reason in get_args(BattleReason)],
    ]
    expected += NEW_IN_VERSION_2 if version >= 2 else []
    if version < 3:
        expected.remove(("battle_ended", "stalemate"))
    assert [each for each in expected if not seen[each]] == []
