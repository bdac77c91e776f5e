"""The advanced game: Press, Saved, the Barracks Phase, weather and the spire."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    costs,
    hostages,
    legal,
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
)

SPIRE = {"card": "dragon", "hex": "f3"}


def advanced(sun, moon=None, phase="barracks", **position):
    return arrange(sun, moon or side("foot k13"), phase=phase, advanced=True, **position)


def weather(game):
    return (game.view(None)["weather"] or {}).get("card")


def in_weather(card, sun, moon=None, phase="combat"):
    return advanced(sun, moon, phase, weather={"card": card, "turns": 2})


@pytest.mark.parametrize(("training", "damage"), [(0, 3), (1, 4), (2, 6)])
def test_the_advanced_press_adds_one_plus_the_training_level(training, damage):
    sun = side(unit("foot f7", training=training), hand="press")
    game = play(advanced(sun, side("champion f8"), "combat"), "play press", "target f7")
    assert at(attack(game, "f7-f8"), "f8")["damage"] == damage


@pytest.mark.parametrize(("target", "damage"), [("e7", 3), ("g7", 2), ("i7", 3)])
def test_the_advanced_press_helps_a_ranged_unit_at_any_range(target, damage):
    moon = side("archer e7", "foot g7", "foot i7")
    game = play(advanced(side("archer f7", hand="press"), moon, "combat"), "play press")
    assert at(attack(play(game, "target f7"), f"f7-{target}"), target)["damage"] == damage


@pytest.mark.parametrize(
    ("card", "is_advanced", "bonus"), [("foot", True, 3), ("foot", False, 2), ("champion", True, 2)]
)
def test_the_advanced_saved_adds_the_training_of_adjacent_foot_to_a_foot(card, is_advanced, bonus):
    friends = [unit("foot e7", training=2), unit("foot e6", training=1)]
    sun = side(f"{card} f7", *friends, unit("archer f6", training=2), hand="saved")
    game = arrange(sun, side("foot f8"), phase="combat", advanced=is_advanced)
    before = at(game, "f7")["defence"]
    assert at(play(game, "play saved", "target f7"), "f7")["defence"] == before + bonus


@pytest.mark.parametrize(("is_advanced", "phase"), [(True, "barracks"), (False, "recruitment")])
def test_only_the_advanced_turn_starts_with_the_barracks_phase(is_advanced, phase):
    game = arrange(side("foot f7", hand="spy disengage"), side("foot k13"), advanced=is_advanced)
    assert next_turn(game).phase == phase


def test_a_side_with_two_tactics_cards_of_any_kind_is_asked_in_turn_order():
    game = advanced(side("foot f7", hand="rout crown"), side("foot k13", hand="spy spy"), first=1)
    assert (game.to_move, legal(game)) == (1, {"pass"})
    assert (play(game, "pass").to_move, game.decision) == (0, "combine")


def test_a_side_with_one_tactics_card_is_not_asked():
    game = advanced(side("foot f7", hand="spy foot"), phase="mustering")
    assert next_turn(game).phase == "recruitment"


def test_a_combination_needs_all_its_cards():
    game = advanced(side("foot f7", hand="spy disengage press horse"))
    assert legal(game) == {"pass", "combine fog", "combine dragon"}
    assert refusal(game, "combine mud") == "not_in_hand"


def test_one_combination_is_spent_at_once_and_nobody_counters():
    sun = side("foot f7", hand="spy disengage horse saved")
    game = play(advanced(sun, side("foot k13", hand="spy")), "combine fog")
    assert (game.phase, weather(game)) == ("recruitment", "fog")
    assert sorted(game.view(1)["sides"][0]["resupply"]["cards"]) == ["disengage", "spy"]


def test_fog_shortens_every_range_but_not_below_one():
    game = in_weather("fog", side("archer f7", "foot a1"), side("crossbow g7", "archer h7"))
    assert {each["range"] for each in units(game).values()} == {1}
    assert offered(play(game, "select f7"), "attack") == {"g7"}


def test_a_ranged_unit_is_still_ranged_in_fog():
    game = in_weather("fog", side("archer f11"), side("foot f10"))
    assert legal(play(game, "select f11")) == {"attack f11-f10"}
    assert at(play(game, "attack f11-f10"), "f10")["damage"] == 1


def test_mud_slows_every_move_and_ride():
    game = in_weather("mud", side("foot f7", hand="horse"), side("foot b10"), "movement")
    assert set(costs(game, "f7").values()) == set(costs(game, "b10").values()) == {1}
    assert offered(play(game, "play horse", "target f7"), "move") == spots("e6 f6 e7 g7 e8 f8")


def test_a_weather_lasts_for_this_turn_and_the_next():
    game = play(advanced(side("foot f7", hand="horse saved")), "combine mud")
    assert [weather(game), weather(next_turn(game)), weather(next_turn(game))] == ["mud"] * 2 + [
        None
    ]


def test_a_new_weather_replaces_the_old():
    game = in_weather("fog", side("archer f7", hand="horse saved"), phase="barracks")
    archer = at(play(game, "combine mud"), "f7")
    assert (archer["range"], archer["movement"]) == (3, 1)


def test_a_spire_is_built_next_to_an_own_wall():
    game = play(advanced(side("foot f3", hand="press spy")), "combine dragon")
    assert offered(game, "place") == spots("d1 e1 f1 g1 h1 i1 c2 i2 d3 e3 g3 h3 i3")
    (spire,) = play(game, "place dragon e3").view(None)["spires"]
    assert (spire["hex"], spire["sacrifices"], spire["needed"]) == ([2, 4], 0, 2)


def test_a_spire_is_impassable_locks_nobody_and_cannot_be_attacked():
    game = advanced(side("foot a1", spire=SPIRE), side("foot f4"), "movement")
    assert "f3" not in costs(game, "f4")
    assert (at(game, "f4")["locked"], game.targets(at(game, "f4")["id"])) == (False, [])


def test_a_spire_does_not_hold_the_field():
    assert resolve(advanced(side(spire=SPIRE), phase="mustering")).view(0)["results"] == [1]


def test_a_sacrifice_is_an_own_troop_within_two_hexes_of_the_spire():
    game = advanced(side("foot f5", "foot f6", "crown e3", spire=SPIRE), side("foot g3"))
    assert legal(game) == {"pass", "sacrifice f5"}


def test_a_sacrifice_is_lost_and_its_training_goes_to_resupply():
    game = advanced(side(unit("archer f4", training=1), "foot f5", spire=SPIRE))
    play(game, "sacrifice f4")
    assert (game.phase, game.view(1)["sides"][0]["lost"]["cards"]) == ("recruitment", ["archer"])
    assert shown(game, 0)["training"] == {"pile": 7, "resupply": 1, "lost": 0}


def test_the_second_sacrifice_turns_the_spire_into_the_dragon():
    game = play(advanced(side("foot f4", "foot f5", spire=SPIRE)), "sacrifice f4")
    play(skip_to(next_turn(game), "combine", 0), "sacrifice f5")
    dragon = at(game, "f3")
    assert [dragon[key] for key in ("card", "offence", "defence")] == ["dragon", 5, 5]
    assert (game.view(None)["spires"], costs(game, "f3")["f6"]) == ([], 3)


@pytest.mark.parametrize(
    "sun",
    [side("foot a7", spire=SPIRE), side("dragon a7"), side("foot a7", captured="dragon")],
    ids=["a spire", "on the field", "a hostage"],
)
def test_a_side_has_one_spire_or_dragon_at_a_time(sun):
    assert refusal(advanced(sun | {"hand": ["press", "spy"]}), "combine dragon") == "cannot_summon"


def test_the_dragon_neither_retreats_nor_is_routed():
    game = advanced(side("dragon a7"), side("foot k13", hand="rout"), "movement")
    assert refusal(play(game, "select a7"), "retreat a7") == "cannot_retreat"
    assert refusal(skip_to(game, "combat", 1), "play rout") == "no_target"


def test_the_dragon_is_captured_and_rescued_like_a_champion():
    game = resolve(advanced(side(unit("dragon f7", damage=6), "foot f11"), phase="combat"))
    assert hostages(game, 1) == ["dragon"]
    play(skip_to(game, "movement", 0), "rescue f11", "place dragon e11")
    assert at(game, "e11")["card"] == "dragon"


def test_spires_dragons_and_weather_are_collected_after_the_battle():
    moon = side(spire={"card": "dragon", "hex": "f11", "sacrifices": 1})
    game = resolve(in_weather("mud", side("foot f7", captured="dragon"), moon))
    assert (game.battle, game.view(None)["spires"], weather(game)) == (2, [], None)
    assert cards_in(game, 0, "lost") == []
