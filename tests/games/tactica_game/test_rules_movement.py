"""Movement: actions, costs, contact, Disengage and retreat."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    cards_in,
    costs,
    legal,
    march,
    offered,
    play,
    refusal,
    resolve,
    shown,
    side,
    spots,
    unit,
    units,
)

AROUND_F7 = spots("e6 f6 e7 g7 e8 f8")
TWO_FROM_F7 = spots("e5 f5 g5 d6 g6 d7 h7 d8 g8 e9 f9 g9")


def movement(sun, *enemies, **position):
    return arrange(sun, side("foot k13", *enemies), phase="movement", **position)


def test_a_move_goes_up_to_two_hexes():
    game = movement(side("foot f7"))
    assert costs(game, "f7") == dict.fromkeys(AROUND_F7, 1) | dict.fromkeys(TWO_FROM_F7, 2)
    play(game, "select f7")
    assert offered(game, "move") == AROUND_F7 | TWO_FROM_F7
    assert refusal(game, "move f7-f10") == "unreachable"


def test_a_side_has_three_movement_actions():
    game = movement(side("foot b5", "foot d5", "foot f5", "foot h5", hand="press"))
    march(game, "b5-b6", "d5-d6", "f5-f6")
    assert refusal(game, "select h5") == "no_actions_left"


def test_a_unit_takes_one_movement_action_a_turn():
    game = march(movement(side("foot f7", "foot a1")), "f7-f8")
    assert refusal(game, "select f8") == "already_moved"


def test_staying_uses_the_action():
    game = play(movement(side("foot f7", "foot a1")), "select f7", "stay f7")
    assert (game.view(0)["actions_left"], offered(game, "select")) == (2, {"a1"})


def test_an_enemy_unit_cannot_be_moved():
    assert refusal(movement(side("foot f7")), "select k13") == "no_such_unit"


def test_a_unit_neither_shares_a_hex_nor_passes_through_a_friend():
    reach = costs(movement(side("foot f7", "foot g7")), "f7")
    assert set(reach) == (AROUND_F7 | TWO_FROM_F7) - spots("g7 h7")


def test_a_landmark_is_impassable():
    reach = costs(movement(side("foot e7"), high="f7"), "e7")
    assert not spots("f7 g7") & set(reach)


@pytest.mark.parametrize("face", ["high", "low"])
def test_a_change_of_terrain_costs_two_either_way(face):
    game = movement(side("foot d7", "foot g7"), **{face: "f7"})
    assert costs(game, "d7")["e7"] == 2
    assert "e6" not in costs(game, "d7")
    assert costs(game, "g7")["h7"] == 2


def test_a_step_within_one_level_costs_one():
    reach = costs(movement(side("foot e7"), high="f7"), "e7")
    assert (reach["e6"], reach["f6"]) == (1, 2)


def test_a_step_from_high_to_low_costs_two():
    assert costs(movement(side("foot e7"), high="d7", low="g7"), "e7")["f7"] == 2


@pytest.mark.parametrize(("ground", "wall"), [("f3", "f2"), ("f11", "f12")], ids=["own", "enemy"])
def test_climbing_onto_or_off_a_wall_costs_two(ground, wall):
    assert costs(movement(side(f"foot {ground}")), ground)[wall] == 2
    assert costs(movement(side(f"foot {wall}")), wall)[ground] == 2


def test_a_wall_two_hexes_away_is_out_of_reach():
    assert "f2" not in costs(movement(side("foot f4")), "f4")


def test_a_step_along_a_wall_costs_one():
    reach = costs(movement(side("foot d2")), "d2")
    assert (reach["e2"], reach["f2"]) == (1, 2)


def test_a_climb_that_also_changes_level_costs_two_in_all():
    assert costs(movement(side("foot f3"), high="g1"), "f3")["f2"] == 2


def test_a_unit_in_contact_is_locked():
    game = movement(side("foot f7", "foot a1"), "archer f8")
    assert refusal(game, "select f7") == "locked"
    assert costs(game, "f7") == {}
    assert refusal(play(game, "pass"), "select f8") == "locked"


def test_an_enemy_wall_locks_nobody():
    assert offered(movement(side("foot f11", "foot g12")), "select") == spots("f11 g12")


def test_a_move_stops_on_contact():
    reach = costs(movement(side("foot f7"), "foot g6"), "f7")
    assert reach["g7"] == 1
    assert "h7" not in reach


def test_player_1_can_lock_a_unit_before_it_moves():
    game = play(march(movement(side("foot f5"), "foot f8"), "f5-f7"), "pass")
    assert refusal(game, "select f8") == "locked"


def test_a_unit_is_free_again_once_its_enemy_is_captured():
    game = arrange(side("foot f7"), side(unit("foot f8", damage=3), "foot k13"), phase="combat")
    assert not at(resolve(game), "f7")["locked"]


def test_disengage_lets_one_locked_unit_move_for_no_extra_action():
    game = movement(side("foot f7", "foot g7", "foot a1", hand="disengage"), "foot f8")
    play(game, "play disengage")
    assert offered(game, "target") == spots("f7 g7")
    play(game, "target f7")
    assert (offered(game, "select"), game.view(0)["actions_left"]) == (spots("f7 a1"), 3)
    assert "f5" in units(march(game, "f7-f5"))


def test_a_disengaged_unit_still_stops_on_contact():
    game = movement(side("foot f7", hand="disengage"), "foot f8")
    play(game, "play disengage", "target f7", "select f7")
    assert "e8" in offered(game, "move")
    assert "e9" not in offered(game, "move")


def test_disengage_gives_no_second_move():
    game = march(movement(side("foot f5", hand="disengage"), "foot f8"), "f5-f7")
    assert refusal(play(game, "play disengage", "target f7"), "select f7") == "already_moved"


def test_a_unit_that_does_not_use_disengage_is_locked_again_in_combat():
    game = movement(side("foot f7", hand="disengage"), "foot f8", first=1)
    assert not at(play(game, "pass", "play disengage", "target f7"), "f7")["locked"]
    assert at(play(game, "pass"), "f7")["locked"]
    assert (game.phase, costs(game, "f7")) == ("combat", {})


def test_disengage_needs_a_locked_unit():
    assert refusal(movement(side("foot f7", hand="disengage")), "play disengage") == "no_target"


@pytest.mark.parametrize(("spot", "cost"), [("a7", 1), ("b7", 2), ("k6", 1), ("b1", 1)])
def test_a_step_off_the_board_costs_one(spot, cost):
    game = movement(side(f"foot {spot}"))
    assert game.reach(at(game, spot)["id"])["retreat"]["cost"] == cost
    assert legal(play(game, f"select {spot}"), "retreat") == {f"retreat {spot}"}


@pytest.mark.parametrize("spot", ["c7", "f2"], ids=["two hexes in", "from a wall"])
def test_a_retreat_must_be_within_reach(spot):
    game = play(movement(side(f"foot {spot}")), f"select {spot}")
    assert refusal(game, f"retreat {spot}") == "cannot_retreat"


def test_a_retreat_cannot_pass_through_contact():
    assert play(movement(side("foot b6")), "select b6").is_legal("retreat b6")
    game = play(movement(side("foot b6"), "foot a5"), "select b6")
    assert refusal(game, "retreat b6") == "cannot_retreat"


def test_a_unit_on_an_edge_hex_is_still_on_the_field():
    assert "a7" in units(resolve(march(movement(side("foot c7")), "c7-a7")))


def test_a_retreated_troop_waits_and_returns_to_the_hand_at_resolution():
    game = play(movement(side("archer a7", "foot f7")), "select a7", "retreat a7")
    assert (shown(game, 0)["retreated"], cards_in(game, 0, "hand")) == (["archer"], [])
    resolve(game)
    assert (shown(game, 0)["retreated"], cards_in(game, 0, "hand")) == ([], ["archer"])


def test_a_retreated_troops_training_goes_to_resupply():
    game = movement(side(unit("foot a7", training=2), "foot f7"))
    play(game, "select a7", "retreat a7")
    assert shown(game, 0)["training"] == {"pile": 6, "resupply": 2, "lost": 0}


def test_the_crown_cannot_retreat():
    game = play(movement(side("crown a7")), "select a7")
    assert refusal(game, "retreat a7") == "cannot_retreat"
