"""Attacks, their modifiers and captures."""

import pytest
from games.tactica_game.reference.board import name
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    events,
    hostages,
    next_turn,
    offered,
    play,
    refusal,
    resolve,
    shown,
    side,
    skip_to,
    spots,
    unit,
    units,
    walls,
)


def combat(sun, moon, **position):
    """Each side also has a Foot far from the fight, so that the battle goes on."""
    return arrange(side("foot a1", *sun), side("foot k13", *moon), phase="combat", **position)


def damage(attacker, defender, *friends, **position):
    game = combat([attacker, *friends], [defender], **position)
    start, end = attacker.split()[1], defender.split()[1]
    return events(attack(game, f"{start}-{end}"), "attacked")[-1]["damage"]


def modifiers(rating):
    return {each["source"]: each["amount"] for each in rating["modifiers"]}


@pytest.mark.parametrize(
    ("card", "reached"),
    [("foot", "g7"), ("champion", "g7"), ("crown", "g7"), ("crossbow", "g7 h7")],
)
def test_an_enemy_within_range_can_be_attacked(card, reached):
    game = combat([f"{card} f7"], ["foot g7", "foot h7", "foot i7"])
    assert offered(play(game, "select f7"), "attack") == spots(reached)
    assert refusal(game, "attack f7-i7") == "beyond_range"


def test_range_needs_no_line_of_sight():
    assert damage("archer f7", "foot i7", "foot g7", high="h7") == 2


def test_a_friend_cannot_be_attacked():
    game = play(combat(["foot f7", "foot e7"], ["foot g7"]), "select f7")
    assert refusal(game, "attack f7-e7") == "bad_target"


def test_a_unit_with_no_target_cannot_be_selected():
    assert refusal(combat(["foot f7"], ["foot g7"]), "select a1") == "no_target"


def test_an_attack_deals_the_attackers_off():
    assert (damage("foot f7", "foot f8"), damage("champion f7", "foot f8")) == (2, 3)


def test_a_unit_attacks_once_a_turn():
    game = attack(combat(["foot f7", "foot g7"], ["champion f8"]), "f7-f8")
    assert at(game, "f7")["acted"]
    assert refusal(game, "select f7") == "already_acted"
    assert "f7" in offered(skip_to(next_turn(game), "combat", 0), "select")


def test_a_ranged_unit_has_one_less_off_against_an_adjacent_melee_unit():
    assert damage("crossbow f7", "foot g7") == 2
    assert damage("crossbow f7", "crown g7") == 2


def test_the_ranged_penalty_applies_to_no_other_attack():
    assert damage("crossbow f7", "foot h7") == 3
    assert damage("crossbow f7", "archer g7") == 3
    game = attack(combat(["crossbow f7"], ["foot e7", "foot h7"]), "f7-h7")
    assert events(game, "attacked")[-1]["damage"] == 3


def test_off_is_never_below_zero():
    assert damage("archer f7", "foot g7", cards={"rules.ranged_penalty": 5}) == 0


def test_the_crown_adds_off_to_adjacent_friends_only():
    assert damage("foot f7", "foot g7", "crown e7") == 3
    assert damage("foot f7", "foot g7", "crown d7") == 2
    assert damage("foot f7", "crown g7") == damage("crown f7", "foot g7") == 2


def test_terrain_gives_no_bonus_unless_the_card_set_states_one():
    assert damage("foot f7", "foot g7", high="e7") == 2
    assert damage("foot f7", "foot g7", high="e7", cards={"terrain.high_off": 2}) == 4


@pytest.mark.parametrize(
    ("results", "spot", "ratings"),
    [
        pytest.param([], "f3", (2, 2), id="battle 1"),
        pytest.param([1], "f4", (2, 3), id="one loss, next to a wall"),
        pytest.param([1], "f3", (2, 3), id="one loss, on a wall"),
        pytest.param([1], "f5", (2, 2), id="one loss, away from the walls"),
        pytest.param([1], "f10", (2, 2), id="one loss, at the enemy's wall"),
        pytest.param([0], "f4", (2, 2), id="the victor"),
        pytest.param([1, 1], "f5", (3, 3), id="two losses"),
        pytest.param([0, 1], "f5", (2, 3), id="a win, then a loss"),
        pytest.param([1, 0], "f5", (2, 2), id="a loss, then a win"),
        pytest.param([None], "f4", (2, 2), id="a draw"),
        pytest.param([1, None], "f5", (2, 2), id="a loss, then a draw"),
        pytest.param([None, 1], "f5", (2, 3), id="a draw, then a loss"),
    ],
)
def test_the_losing_sides_bonus(results, spot, ratings):
    foot = at(arrange(side(f"foot {spot}"), side("foot k13"), results=results), spot)
    assert (foot["offence"], foot["defence"]) == ratings


def test_the_losing_sides_bonus_decides_a_capture():
    game = combat(["champion f9"], ["foot f10"], results=[0])
    assert "f10" in units(resolve(attack(game, "f9-f10")))


def test_damage_equal_to_def_captures_nobody():
    assert "f8" in units(resolve(attack(combat(["foot f7"], ["foot f8"]), "f7-f8")))


def test_damage_greater_than_def_makes_a_hostage():
    game = resolve(attack(combat(["champion f7"], ["foot f8"]), "f7-f8"))
    assert ("f8" in units(game), hostages(game, 0), hostages(game, 1)) == (False, ["foot"], [])


def test_damage_from_several_attackers_adds_up():
    game = attack(combat(["foot f7", "archer f5"], ["foot f8"]), "f7-f8", "f5-f8")
    assert at(game, "f8")["damage"] == 4
    assert hostages(resolve(game), 0) == ["foot"]


def test_a_doomed_unit_strikes_back_and_both_fall_together():
    game = resolve(attack(combat(["archer f7"], ["archer f8"]), "f7-f8", "f8-f7"))
    assert hostages(game, 0) == hostages(game, 1) == ["archer"]


def test_damage_never_carries_over():
    game = combat(["champion f7"], ["champion f8"])
    for _ in range(2):
        next_turn(attack(skip_to(game, "combat", 0), "f7-f8"))
        assert at(game, "f8")["damage"] == 0


def test_a_captured_troops_training_goes_to_lost():
    game = combat(["champion f7", "foot g7"], [unit("foot f8", training=2)])
    resolve(attack(game, "f7-f8", "g7-f8"))
    assert shown(game, 1)["training"] == {"pile": 6, "resupply": 0, "lost": 2}


def test_only_an_adjacent_melee_unit_attacks_an_enemy_wall():
    game = combat(["foot f11", "archer h11", "foot d10", "foot f3"], [])
    assert offered(game, "select") == {"f11"}
    assert offered(play(game, "select f11"), "attack") == spots("e12 f12")


def test_a_wall_falls_to_damage_greater_than_its_def():
    game = combat(["champion f11", "foot g11", "foot f13"], [])
    attack(game, "f11-f12 wall", "g11-f12 wall")
    assert "f12" in walls(resolve(game.copy()), 1)
    assert walls(resolve(attack(game, "f13-f12 wall")), 1) == spots("d12 e12 g12 h12")


def test_a_walls_damage_never_carries_over():
    game = resolve(attack(combat(["champion f11"], []), "f11-f12 wall"))
    assert {wall["damage"] for wall in game.view(None)["walls"]} == {0}


def test_a_unit_on_a_destroyed_wall_stays_unhurt():
    game = combat(["champion f11", "foot g11", "foot f13"], ["archer f12"])
    resolve(attack(game, "f11-f12 wall", "g11-f12 wall", "f13-f12 wall"))
    assert ("f12" in walls(game, 1), at(game, "f12")["card"]) == (False, "archer")


def test_a_forecast_lists_each_modifier_and_who_would_fall():
    sun = [unit("crossbow f9", training=2), "crown f8"]
    game = combat(sun, [unit("foot f10", training=1)], results=[0])
    crossbow, foot = at(game, "f9")["id"], at(game, "f10")["id"]
    forecast = game.forecast(crossbow, foot)
    offence = {"printed": 3, "training": 1, "aura": 1, "close_range": -1}
    assert modifiers(forecast["offence"]) == offence
    assert modifiers(forecast["defence"]) == {"printed": 2, "training": 1, "losing_side": 1}
    assert (forecast["damage"], forecast["result"], forecast["captured"]) == (4, "holds", [])


def test_a_forecast_counts_the_damage_already_dealt():
    game = attack(combat(["foot f7", "foot g7"], ["foot f8"]), "f7-f8")
    foot = at(game, "f8")["id"]
    forecast = game.forecast(at(game, "g7")["id"], foot)
    assert (forecast["damage"], forecast["result"], forecast["captured"]) == (4, "captured", [foot])
    assert game.forecast()["captured"] == []
    assert [name(target["hex"]) for target in game.targets(at(game, "g7")["id"])] == ["f8"]
