"""Setting up a battle, and Recruitment."""

from itertools import groupby

import pytest
from games.tactica_game.reference.board import name
from games.tactica_game.scenario import (
    arrange,
    cards_in,
    idle,
    legal,
    new_war,
    next_turn,
    play,
    refusal,
    shown,
    side,
    skip_to,
    spots,
    walls,
)


def set_up(results, *sides, **position):
    return arrange(*(sides or (side(), side())), phase="setup", results=results, **position)


def landmark_placers(game):
    """Each seat that places landmarks, in order, with how many."""
    seats = []
    while game.decision == "landmark":
        seats.append(game.to_move)
        game.play(game.legal_actions()[0])
    return [(seat, len(list(run))) for seat, run in groupby(seats)]


def firsts(game, turns):
    """Who musters first in each of the next turns."""
    return [skip_to(next_turn(game), "muster").to_move for _ in range(turns)]


def terrain(game, level):
    rows = enumerate(game.view(None)["board"]["terrain"])
    return {name((r, c)) for r, row in rows for c, each in enumerate(row) if each == level}


def test_player_1_is_agreed_or_drawn_by_lot():
    assert {new_war(seed, first=1).view(None)["first"] for seed in range(20)} == {1}
    assert {new_war(seed).view(None)["first"] for seed in range(20)} == {0, 1}


def test_example_sun_is_player_1_in_round_1_and_moon_in_round_2():
    game = arrange(side("foot f3"), side("foot f11"), turn=1, first=0)
    assert [each["name"] for each in game.view(None)["sides"]] == ["Sun", "Moon"]
    assert [game.to_move, *firsts(game, 3)] == [0, 1, 0, 1]


@pytest.mark.parametrize("results", [[1], [0, 1], [1, 1], [None, 1]], ids=str)
def test_the_last_victor_is_player_1_in_every_turn(results):
    game = arrange(side("foot a1"), side("foot a13"), results=results)
    assert firsts(game, 3) == [1, 1, 1]


@pytest.mark.parametrize("results", [[None], [1, None]], ids=str)
def test_player_1_alternates_after_a_drawn_battle(results):
    game = arrange(side("foot a1"), side("foot a13"), results=results, first=1)
    assert firsts(game, 3) == [0, 1, 0]


@pytest.mark.parametrize(("results", "sun", "moon"), [([], 2, 12), ([0], 3, 11), ([0, 0], 4, 10)])
def test_walls_stand_9_then_7_then_5_rows_apart(results, sun, moon):
    game = set_up(results)
    assert walls(game, 0) == {f"{column}{sun}" for column in "defgh"}
    assert walls(game, 1) == {f"{column}{moon}" for column in "defgh"}


@pytest.mark.parametrize(("count", "columns"), [(4, "defg"), (3, "efg"), (2, "ef"), (1, "f")])
def test_fewer_walls_are_centred_and_lean_left(count, columns):
    game = set_up([0], side(walls=count), side(walls=count))
    assert walls(game, 0) | walls(game, 1) == {f"{c}{row}" for c in columns for row in (3, 11)}


@pytest.mark.parametrize("first", [0, 1])
def test_player_2_places_all_its_landmarks_before_player_1(first):
    assert landmark_placers(new_war(first=first)) == [(1 - first, 3), (first, 3)]


@pytest.mark.parametrize(
    ("results", "sun", "moon"), [([0], 2, 4), ([0, 0], 1, 5), ([1, 0], 3, 3), ([None], 3, 3)]
)
def test_landmarks_of_each_battle(results, sun, moon):
    assert landmark_placers(set_up(results, first=0)) == [(1, moon), (0, sun)]


@pytest.mark.parametrize(("results", "limit"), [([], 5), ([1], 4), ([1, 1], 3)])
def test_a_landmark_is_within_5_then_4_then_3_hexes_of_an_own_wall(results, limit):
    game = set_up(results, first=1)
    furthest = 2 + len(results) + limit
    assert {f"landmark f{furthest} high", f"landmark f{furthest} low"} <= legal(game)
    assert refusal(game, f"landmark f{furthest + 1} high") == "bad_hex"


def test_a_landmark_needs_an_empty_hex():
    game = play(new_war(first=1), "landmark f5 high")
    assert refusal(game, "landmark f5 low") == "bad_hex"
    assert refusal(game, "landmark f2 low") == "bad_hex"


def test_a_side_with_no_hex_left_places_no_more_landmarks():
    cards = {"rules.landmark_distance": [1, 1, 1], "rules.landmarks": 5, "rules.walls": 1}
    game = set_up([0, 0], cards=cards)
    assert landmark_placers(game) == [(1, 6), (0, 3)]


def test_a_landmark_raises_or_lowers_the_hexes_next_to_it():
    game = play(new_war(first=1), "landmark f7 high", "landmark b4 low")
    assert terrain(game, "high") == spots("e6 f6 e7 g7 e8 f8")
    assert terrain(game, "low") == spots("b3 c3 a4 c4 b5 c5")


def test_high_and_low_cancel_where_they_overlap():
    game = play(new_war(first=1), "landmark e5 high", "landmark g5 low")
    assert "f5" not in terrain(game, "high") | terrain(game, "low")
    assert "f5" in terrain(play(game, "landmark f6 high"), "high")


def test_thinning_sends_the_chosen_cards_to_lost_before_the_draw():
    game = play(skip_to(new_war(), "thin"), "thin", "lose 8 foot", "lose 3 crossbow")
    play(game, "lose 1 archer", "lose 0 champion", "lose 2 horse")
    skip_to(game, "draw")
    assert cards_in(game, 0, "lost") == ["archer", *["crossbow"] * 3, *["foot"] * 8, *["horse"] * 2]
    assert cards_in(game, 1, "lost") == []
    assert "draw 4/2" not in legal(game)


def test_thinning_asks_about_every_kind_even_one_that_is_all_lost():
    game = set_up([0], side(lost="champion foot foot"), side())
    play(skip_to(game, "thin"), "thin")
    most = []
    while game.decision == "thin_count":
        most.append(len(game.legal_moves()) - 1)
        game.play(game.legal_actions()[0])
    assert most == [6, 3, 3, 0, 2, 2, 3, 2, 2, 1, 1]


def test_a_side_cannot_thin_more_than_it_has():
    game = play(skip_to(new_war(), "thin"), "thin", "lose 0 foot")
    assert refusal(game, "lose 4 crossbow") == "bad_count"


def test_thinning_can_be_switched_off():
    game = idle(new_war(thinning=False), lambda g: g.decision != "landmark")
    assert game.decision == "draw"


def test_the_first_hand_is_any_split_of_up_to_six():
    game = skip_to(new_war(), "draw")
    assert legal(game) == {f"draw {t}/{c}" for t in range(7) for c in range(7 - t)}
    play(game, "draw 4/2", "draw 0/6")
    hands = [shown(game, seat)["hand"] for seat in (0, 1)]
    assert [(hand["troops"], hand["tactics"]) for hand in hands] == [(4, 2), (0, 6)]


def test_sides_draw_in_seat_order_and_see_no_card_until_all_have_chosen():
    game = skip_to(new_war(first=1), "draw")
    assert game.to_move == 0
    play(game, "draw 3/3")
    assert (game.to_move, shown(game, 0)["hand"]["cards"]) == (1, [])


def test_a_draw_is_random():
    games = [play(skip_to(new_war(seed), "draw"), "draw 1/5", "draw 3/3") for seed in range(80)]
    drawn = {card for game in games for card in cards_in(game, 0, "hand")}
    assert drawn == set(games[0].card_set.to_dict()["tactics"]) | spots(
        "foot crossbow archer champion"
    )


def test_recruitment_fills_the_hand_to_six():
    sun = side("foot f3", hand="foot foot spy press")
    game = arrange(sun, side("foot f11"), phase="recruitment")
    assert legal(game) == {f"draw {split}" for split in spots("0/0 0/1 0/2 1/0 1/1 2/0")}
    assert refusal(game, "draw 2/1") == "bad_count"
    assert len(cards_in(play(game, "draw 1/1", "draw 3/3"), 0, "hand")) == 6


def test_a_side_draws_as_far_as_its_piles_go_and_nothing_is_reshuffled():
    sun = side("foot f3", pile=["archer", "spy"], resupply="foot foot press")
    game = arrange(sun, side("foot f11"), phase="recruitment")
    assert legal(game) == {"draw 0/0", "draw 0/1", "draw 1/0", "draw 1/1"}
    play(game, "draw 1/1", "draw 3/3")
    assert cards_in(game, 0, "hand") == ["archer", "spy"]
    assert next_turn(game).decision == "muster"
    assert cards_in(game, 0, "resupply") == ["foot", "foot", "press"]


def test_a_turn_runs_through_its_phases_with_player_1_ahead_in_each():
    both = {"hand": "foot foot foot foot press"}
    game = arrange(side("foot f7", **both), side("foot f8", **both), phase="recruitment", first=1)
    asked = []
    while game.turn == 2:
        asked.append((game.decision, game.to_move))
        play(game, "draw 1/0" if game.decision == "draw" else "pass")
    assert asked == [
        *[("draw", 0), ("draw", 1), ("muster", 1), ("muster", 0), ("movement", 1)],
        *[("movement", 0), ("combat", 1), ("combat", 0), ("discard", 0), ("discard", 1)],
        *[("forfeit", 1), ("forfeit", 0)],
    ]
    assert game.phase == "mustering"
