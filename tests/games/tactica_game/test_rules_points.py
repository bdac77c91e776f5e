"""Victory points."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    battle_result,
    next_turn,
    resolve,
    shown,
    side,
    unit,
    war_result,
)

SEVEN = ("crown f12", "foot g12", "foot d11", "foot b7")  # With a landmark on a7.


def contest(sun, moon=("foot k7",), needed=7, held="", **position):
    sides = side(*sun), side(*moon, captured=held)
    return arrange(*sides, phase="combat", victory_points=needed, **position)


def parts(game, seat=0):
    points = dict(shown(game, seat)["points"])
    assert points.pop("total") == sum(points.values())
    return {part: worth for part, worth in points.items() if worth}


@pytest.mark.parametrize(
    ("troops", "expected"),
    [
        (["foot f10", "foot f3", "crown f2"], {}),
        (["foot f11"], {"troop_at_wall": 1}),
        (["foot f11", "archer h11", "foot f13"], {"troop_at_wall": 1}),
        (["crown f11"], {"crown_at_wall": 2}),
        (["foot f12"], {"troop_on_wall": 2}),
        (["foot f12", "foot h12"], {"troop_on_wall": 2}),
        (["crown f12"], {"crown_on_wall": 3}),
        (
            ["crown f11", "foot g11", "foot f12"],
            {"crown_at_wall": 2, "troop_at_wall": 1, "troop_on_wall": 2},
        ),
    ],
    ids=str,
)
def test_points_at_the_enemy_wall(troops, expected):
    assert parts(contest(troops)) == expected


def test_a_point_for_each_landmark_that_only_own_units_touch():
    game = contest(["foot f7", "foot b5"], ["foot h7"], high="e7 g7", low="a5 j5")
    assert (parts(game, 0), parts(game, 1)) == ({"landmark": 2}, {})


def test_five_points_for_holding_the_enemy_crown():
    assert parts(contest(["foot f7"], held="crown champion")) == {"crown_held": 5}


def test_seven_points_win_the_battle_at_resolution():
    game = contest(SEVEN, high="a7")
    assert (shown(game, 0)["points"]["total"], game.battle) == (7, 1)
    assert battle_result(resolve(game)) == ([0], "victory_points")


def test_points_are_counted_afresh_and_never_add_up_over_turns():
    game = contest(SEVEN)
    for _ in range(3):
        assert (next_turn(game).battle, shown(game, 0)["points"]["total"]) == (1, 6)


def test_points_are_counted_after_the_captures():
    assert resolve(contest([*SEVEN[:3], unit("foot b7", damage=3)], high="a7")).battle == 1


def test_any_agreed_number_can_be_the_goal():
    assert battle_result(resolve(contest(["foot f12"], needed=2))) == ([0], "victory_points")


def test_play_goes_on_if_both_sides_have_enough():
    assert resolve(contest(["crown f12"], ["foot f2"], needed=2)).battle == 1


def test_an_empty_field_is_checked_before_points():
    game = contest([unit("foot f7", damage=3)], ["foot k7", unit("crown f8", damage=4)], needed=5)
    assert battle_result(resolve(game)) == ([1], "empty_field")


def test_points_in_the_last_battle_win_the_war():
    game = resolve(contest(["foot f10"], needed=2, results=[1, 1]))
    assert war_result(game) == ([0], "victory_points")


def test_without_the_option_points_count_for_nothing():
    game = resolve(contest(SEVEN, needed=None, high="a7"))
    assert (game.battle, shown(game, 0)["points"]) == (1, None)
