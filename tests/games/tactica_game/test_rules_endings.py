"""Every way to win or draw a battle and the war."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    attack,
    battle_result,
    cards_in,
    events,
    hostages,
    idle,
    new_war,
    next_turn,
    play,
    resolve,
    shown,
    side,
    skip_to,
    unit,
    war_result,
)

LAST_WALL = {"walls": [{"hex": "f12", "damage": 6}]}
SUNS_LAST_WALL = {"walls": [{"hex": "f2", "damage": 6}]}


def doomed(text):
    return unit(text, damage=9)


def resolved(sun, moon, **position):
    """The game after the captures and end checks of this turn."""
    return resolve(arrange(sun, moon, phase="combat", **position))


def at_the_limit(sun_lost, moon_lost, **position):
    sides = side("foot a1", captured=sun_lost), side("foot k13", captured=moon_lost)
    return next_turn(arrange(*sides, turn=40, **position))


def both_crowns(**position):
    sides = side("foot a1", doomed("crown f7")), side("foot k13", doomed("crown f8"))
    return resolved(*sides, **position)


def test_a_side_with_no_unit_on_the_field_loses_the_battle():
    game = resolved(side("foot f7"), side(doomed("foot f8"), hand="foot foot"))
    assert (battle_result(game), game.battle) == (([0], "empty_field"), 2)


def test_an_empty_field_counts_only_at_resolution():
    game = arrange(side("foot a7"), side("foot k13"), phase="movement")
    assert play(game, "select a7", "retreat a7").battle == 1
    assert battle_result(resolve(game)) == ([1], "empty_field")


def test_the_crown_alone_holds_the_field():
    assert resolved(side("foot f7"), side("crown k13")).battle == 1


def test_two_empty_fields_draw_the_battle():
    game = resolved(side(doomed("foot f7")), side(doomed("foot f8")))
    assert battle_result(game) == ([], "empty_field")


def test_always_passing_draws_the_war():
    game = idle(new_war(), lambda g: g.is_over)
    assert (war_result(game), game.outcome.returns) == (([], "draw"), (0, 0))
    assert game.view(None)["results"] == [None, None, None]


def test_destroying_the_last_wall_wins_the_whole_war():
    sun = side("champion f11", "foot g11", "foot f13")
    game = arrange(sun, side("foot k13", walls=1), phase="combat")
    resolve(attack(game, "f11-f12 wall", "g11-f12 wall", "f13-f12 wall"))
    assert (war_result(game), game.outcome.returns) == (([0], "walls"), (1, -1))


def test_the_war_is_drawn_when_all_walls_are_lost():
    game = resolved(side("foot a1", **SUNS_LAST_WALL), side("foot k13", **LAST_WALL), first=1)
    assert war_result(game) == ([], "walls")


def test_walls_are_checked_before_crowns_and_the_field():
    game = resolved(side(doomed("foot f11"), captured="crown"), side("foot f10", **LAST_WALL))
    assert war_result(game) == ([0], "walls")


def test_a_captured_crown_has_one_turn_to_be_rescued():
    game = resolved(side("foot f7"), side(doomed("crown f8"), "foot k13"))
    assert (game.battle, hostages(game, 0)) == (1, ["crown"])
    assert battle_result(resolve(next_turn(game))) == ([0], "crown")


def test_a_crown_rescued_in_time_saves_the_battle():
    game = arrange(side("foot f11", captured="crown"), side("foot k13"), phase="combat")
    assert resolve(play(game, "rescue f11", "place crown e11")).battle == 1


def test_a_crown_rescued_and_captured_again_has_another_turn():
    sides = side("foot f11", captured="crown"), side("champion d11", "foot d10")
    game = play(arrange(*sides, phase="combat"), "rescue f11", "place crown e11")
    resolve(attack(game, "d11-e11", "d10-e11"))
    assert (game.battle, hostages(game, 1)) == (1, ["crown"])


def test_the_ransom_is_two_walls_and_the_crown_returns_to_its_pile():
    game = resolved(side("foot a1", captured="crown"), side("foot k13"))
    assert (game.battle, shown(game, 0)["walls"], cards_in(game, 0, "lost")) == (2, 3, [])
    assert "crown" in cards_in(game, 0, "pile")


def test_three_walls_are_enough_to_pay():
    game = resolved(side("foot a1", captured="crown", walls=3), side("foot k13"))
    assert (game.is_over, shown(game, 0)["walls"]) == (False, 1)


def test_a_side_that_cannot_pay_the_ransom_loses_the_war():
    game = resolved(side("foot a1", captured="crown", walls=2), side("foot k13"))
    assert war_result(game) == ([1], "ransom")


def test_even_the_victor_of_a_battle_ransoms_its_crown():
    game = resolved(side("foot a1", doomed("crown f7"), walls=2), side(doomed("foot f8")))
    assert (battle_result(game), war_result(game)) == (([0], "empty_field"), ([1], "ransom"))


def test_a_forfeit_does_not_dodge_the_ransom():
    game = resolved(side("foot a1", doomed("crown f7")), side("foot f8"))
    assert shown(play(game, "forfeit", "penalty training"), 0)["walls"] == 3


def test_a_drawn_battle_does_not_dodge_the_ransom():
    game = resolved(side(doomed("crown f7")), side(doomed("foot f8")))
    assert (battle_result(game), shown(game, 0)["walls"]) == (([], "empty_field"), 3)


def test_no_ransom_is_due_after_the_last_battle():
    sun = side("foot a1", doomed("crown f7"), walls=1)
    game = resolved(sun, side(doomed("foot f8")), results=[1, 1])
    assert (war_result(game), events(game, "ransom")) == (([0], "empty_field"), [])


def test_an_overdue_crown_is_checked_before_an_empty_field():
    game = resolved(side("foot f7", captured="crown"), side(doomed("foot f8")))
    assert battle_result(game) == ([1], "crown")


def test_two_captured_crowns_draw_the_battle_at_once_and_return_free():
    game = both_crowns()
    assert battle_result(game) == ([], "both_crowns")
    for seat in (0, 1):
        assert (shown(game, seat)["walls"], cards_in(game, seat, "lost")) == (5, [])


def test_capturing_the_other_crown_in_time_draws_the_battle():
    game = resolved(side("foot f7", captured="crown"), side(doomed("crown f8")))
    assert battle_result(game) == ([], "both_crowns")


@pytest.mark.parametrize("first", [0, 1])
def test_after_a_draw_player_1_and_the_landmarks_stay_as_they_were(first):
    view = both_crowns(first=first).view(None)
    assert (view["battle"], view["first"]) == (2, first)
    assert [(s["landmarks"], s["wins"], s["losses"]) for s in view["sides"]] == [(3, 0, 0)] * 2


@pytest.mark.parametrize(
    ("results", "ending"),
    [
        ([1, 1], ([1], "most_wins")),
        ([0, None], ([0], "most_wins")),
        ([0, 1], ([], "draw")),
        ([None, None], ([], "draw")),
    ],
    ids=str,
)
def test_a_drawn_battle_3_gives_the_war_to_the_side_with_more_wins(results, ending):
    assert war_result(both_crowns(results=results)) == ending


def test_two_victories_do_not_end_the_war():
    assert resolved(side("foot f7"), side(doomed("foot f8")), results=[0]).battle == 3


def test_the_victor_of_battle_3_wins_the_war_whatever_came_before():
    game = resolved(side(doomed("foot f7")), side("foot f8"), results=[0, 0])
    assert war_result(game) == ([1], "empty_field")


def test_a_crown_not_rescued_in_battle_3_loses_the_war():
    game = resolved(side("foot a1", captured="crown"), side("foot k13"), results=[0, 0])
    assert war_result(game) == ([1], "crown")


def test_the_one_off_game_ends_with_its_battle():
    game = resolved(side("foot f7"), side(doomed("foot f8")), battles=1)
    assert war_result(game) == ([0], "empty_field")
    assert war_result(both_crowns(battles=1)) == ([], "draw")


@pytest.mark.parametrize(
    ("sun_lost", "moon_lost", "winners"),
    [("champion", "foot foot", [0]), ("foot", "", [1]), ("champion", "archer", [])],
)
def test_at_the_turn_limit_more_hostages_win(sun_lost, moon_lost, winners):
    assert battle_result(at_the_limit(sun_lost, moon_lost)) == (winners, "turn_limit")


def test_the_turn_limit_can_decide_the_war():
    assert war_result(at_the_limit("foot", "", results=[0, 0])) == ([1], "turn_limit")


def test_a_forfeit_comes_before_the_turn_limit():
    game = arrange(side("foot a1"), side("foot k13", captured="foot"), turn=40)
    play(skip_to(game, "forfeit"), "forfeit", "penalty training")
    assert battle_result(game) == ([1], "forfeit")
