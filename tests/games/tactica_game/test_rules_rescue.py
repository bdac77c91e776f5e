"""Rescuing hostages."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    hostages,
    legal,
    march,
    offered,
    play,
    refusal,
    side,
    skip_to,
    spots,
)

PHASES = ["movement", "combat"]


def siege(phase, held, *friends, enemies=(), seed=1):
    """Sun has a Foot on f11, next to Moon's walls on e12 and f12, and one on d11 as well."""
    sun = side("foot f11", "foot d11", *friends, captured=held)
    return arrange(sun, side("foot k13", *enemies), phase=phase, seed=seed)


@pytest.mark.parametrize("phase", PHASES)
def test_a_rescuer_is_on_or_next_to_an_enemy_wall(phase):
    game = siege(phase, "archer", "archer h12", "foot f10", "foot f3")
    assert offered(game, "rescue") == spots("f11 d11 h12")
    assert refusal(game, "rescue f10") == "cannot_rescue"


@pytest.mark.parametrize("phase", PHASES)
def test_a_rescue_needs_a_hostage(phase):
    assert refusal(siege(phase, ""), "rescue f11") == "cannot_rescue"


@pytest.mark.parametrize("card", ["foot", "crossbow", "archer"])
def test_a_rescued_foot_crossbow_or_archer_goes_to_resupply(card):
    game = play(siege("combat", card), "rescue f11")
    assert (cards_in(game, 0, "resupply"), hostages(game, 1)) == ([card], [])


def test_the_rescued_card_is_random():
    games = [play(siege("combat", "foot archer", seed=seed), "rescue f11") for seed in range(20)]
    assert {tuple(hostages(game, 1)) for game in games} == {("foot",), ("archer",)}


@pytest.mark.parametrize("card", ["champion", "crown"])
def test_a_champion_or_crown_appears_next_to_both_the_rescuer_and_a_wall(card):
    game = play(siege("combat", card), "rescue f11")
    assert legal(game) == {f"place {card} e11", f"place {card} g11"}
    play(game, f"place {card} g11")
    assert (at(game, "g11")["card"], hostages(game, 1)) == (card, [])


def test_without_such_a_hex_it_takes_the_nearest_free_one():
    game = play(siege("combat", "champion", "foot e11", "foot g11"), "rescue f11")
    assert offered(game, "place") == spots("e10 f10")
    game = siege("combat", "champion", "foot e11", "foot g11", enemies=["foot e10", "foot f10"])
    assert offered(play(game, "rescue f11"), "place") == spots("e9 f9 g9 d10 g10 h11 e13 f13 g13")


def test_a_locked_unit_can_rescue():
    assert "f11" in offered(siege("movement", "foot", enemies=["foot f10"]), "rescue")


def test_a_rescue_in_combat_replaces_the_attack():
    game = siege("combat", "foot foot", enemies=["foot f10"])
    assert refusal(play(game.copy(), "rescue f11"), "select f11") == "already_acted"
    assert refusal(attack(game, "f11-f10"), "rescue f11") == "already_acted"


def test_a_unit_can_rescue_in_both_movement_and_combat():
    game = skip_to(play(siege("movement", "foot archer"), "rescue f11"), "combat")
    assert hostages(play(game, "rescue f11"), 1) == []


@pytest.mark.parametrize("card", ["champion", "crown"])
def test_one_rescued_in_movement_may_move_and_attack(card):
    game = play(siege("movement", card, enemies=["foot i11"]), "rescue f11", f"place {card} g11")
    attack(skip_to(march(game, "g11-h11"), "combat"), "h11-i11")
    assert at(game, "i11")["damage"] > 0


@pytest.mark.parametrize("card", ["champion", "crown"])
def test_one_rescued_in_combat_may_not_attack(card):
    game = play(siege("combat", card, enemies=["foot h11"]), "rescue f11", f"place {card} g11")
    assert refusal(game, "select g11") == "already_acted"
