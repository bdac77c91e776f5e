"""The Horse and its ride."""

from games.tactica_game.scenario import (
    arrange,
    cards_in,
    legal,
    march,
    offered,
    play,
    refusal,
    resolve,
    side,
    spots,
    units,
)

LINE = ("foot e5", "foot f5", "foot g5")


def mounted(*friends, enemy="foot k13", **position):
    sun, moon = side(*friends, hand="horse"), side(enemy)
    return arrange(sun, moon, phase="movement", **position)


def ride(game, move):
    return play(game, "play horse", f"target {move.split('-')[0]}", f"move {move}")


def test_example_three_foot_ride_and_two_of_them_go_four_hexes():
    game = march(ride(mounted(*LINE), "f5-f7"), "e5-e7", "g5-g7")
    assert (game.decision, game.view(0)["actions_left"]) == ("movement", 2)
    assert offered(game, "select") == spots("e7 f7 g7")
    march(game, "f7-f9", "e7-e9")
    assert (set(units(game, 0)), game.to_move) == (spots("e9 f9 g7"), 1)


def test_the_horse_must_be_the_first_movement_action():
    assert refusal(march(mounted(*LINE), "e5-e6"), "play horse") == "horse_not_first"


def test_the_horses_target_moves_two_hexes():
    game = play(mounted(*LINE), "play horse", "target f5")
    assert refusal(game, "move f5-f8") == "unreachable"


def test_only_friends_that_stood_next_to_the_target_follow():
    game = ride(mounted(*LINE, "foot f8", "foot h5"), "f5-f7")
    assert offered(game, "select") == spots("e5 g5")


def test_a_follower_ends_next_to_the_target_or_stays():
    game = play(ride(mounted(*LINE), "f5-f7"), "select e5")
    assert legal(game) == {"move e5-e6", "move e5-f6", "move e5-e7", "stay e5"}


def test_a_follower_rides_once():
    game = march(ride(mounted(*LINE), "f5-f7"), "e5-e6")
    assert offered(game, "select") == {"g5"}


def test_following_is_optional():
    game = play(ride(mounted(*LINE), "f5-f7"), "pass")
    assert (game.decision, game.to_move, game.view(0)["actions_left"]) == ("movement", 0, 2)


def test_a_locked_unit_neither_leads_nor_follows():
    game = mounted(*LINE, enemy="foot h5")
    assert offered(play(game.copy(), "play horse"), "target") == spots("e5 f5")
    assert offered(ride(game, "f5-f7"), "select") == {"e5"}


def test_a_rider_that_makes_contact_is_locked():
    game = ride(mounted("foot f5", enemy="foot f8"), "f5-f7")
    assert refusal(game, "select f7") == "locked"


def test_terrain_slows_a_ride():
    game = play(mounted("foot d7", high="f7"), "play horse", "target d7")
    assert "e7" in offered(game, "move")
    assert "e6" not in offered(game, "move")


def test_nobody_retreats_on_a_ride():
    game = play(mounted("foot a7", "foot a6"), "play horse", "target a7")
    assert refusal(game, "retreat a7") == "cannot_retreat"
    assert refusal(play(game, "stay a7", "select a6"), "retreat a6") == "cannot_retreat"


def test_the_horse_goes_to_resupply():
    assert cards_in(resolve(ride(mounted(*LINE), "f5-f7")), 0, "resupply") == ["horse"]
