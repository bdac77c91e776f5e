"""Mustering, training and the Crown's arrival."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    legal,
    march,
    offered,
    play,
    refusal,
    shown,
    side,
    skip_to,
    spots,
    unit,
    units,
)

BY_SUNS_WALLS = spots("d1 e1 f1 g1 h1 i1 c2 i2 d3 e3 f3 g3 h3 i3")


def allowances(results, turn):
    game = arrange(side("foot a1"), side("foot a13"), results=results, turn=turn, first=0)
    return game.view(0)["actions_left"], play(game, "pass").view(1)["actions_left"]


@pytest.mark.parametrize(("results", "actions"), [([], 1), ([0], 2), ([0, 0], 3)])
def test_a_turn_has_1_then_2_then_3_mustering_actions(results, actions):
    assert allowances(results, turn=2) == (actions, actions)


@pytest.mark.parametrize(
    ("results", "extras"),
    [
        pytest.param([], (5, 5), id="battle 1"),
        pytest.param([0], (6, 4), id="battle 2"),
        pytest.param([0, 0], (7, 3), id="battle 3 after 2-0"),
        pytest.param([1, 0], (6, 4), id="battle 3 after 1-1"),
        pytest.param([None], (5, 5), id="after a draw"),
        pytest.param([1, None], (4, 6), id="after a win and a draw"),
        pytest.param([None, 0], (6, 4), id="after a draw and a win"),
    ],
)
def test_extra_actions_in_the_first_turn(results, extras):
    assert allowances(results, turn=1) == tuple(len(results) + 1 + extra for extra in extras)


def test_a_troop_is_mustered_on_a_free_hex_next_to_an_own_wall():
    game = arrange(side("foot f3", hand="archer"), side("foot d1"), high="i2")
    play(game, "muster archer")
    assert offered(game, "place") == BY_SUNS_WALLS - spots("f3 d1 i2")
    for spot in ("f2", "f4", "f11"):
        assert refusal(game, f"place archer {spot}") == "bad_hex"
    play(game, "place archer e3")
    assert (at(game, "e3")["card"], cards_in(game, 0, "hand")) == ("archer", [])


def test_only_a_troop_in_the_hand_can_be_mustered():
    game = arrange(side(hand="foot"), side("foot f11"))
    assert refusal(game, "muster archer") == "not_in_hand"


def test_nothing_is_mustered_when_every_hex_by_the_walls_is_taken():
    sun = side(*(f"foot {spot}" for spot in ("f1", "g1", "e2", "g2", "f3")), walls=1, hand="archer")
    assert legal(arrange(sun, side("foot g3")), "muster") == set()


def test_mustering_stops_when_the_actions_are_spent():
    game = arrange(side(hand="foot foot press"), side("foot f11"))
    play(game, "muster foot", "place foot f3")
    assert refusal(game, "muster foot") == refusal(game, "train f3") == "no_actions_left"


def test_a_new_troop_moves_and_attacks_at_once():
    game = play(arrange(side(hand="foot"), side("foot f6")), "muster foot", "place foot f3")
    march(skip_to(game, "movement"), "f3-f5")
    assert at(attack(skip_to(game, "combat"), "f5-f6"), "f6")["damage"] == 2


def test_a_troop_is_trained_on_or_next_to_an_own_wall():
    game = arrange(side("foot f2", "archer f3", "foot f4", "foot f11"), side("foot d3"))
    assert offered(game, "train") == spots("f2 f3")
    assert refusal(game, "train f4") == "cannot_train"


def test_training_has_two_levels_and_each_takes_a_card():
    game = arrange(side("foot f3"), side("foot f11"), turn=1)
    ratings = []
    for _ in range(2):
        foot = at(play(game, "train f3"), "f3")
        ratings.append((foot["training"], foot["offence"], foot["defence"]))
    assert ratings == [(1, 2, 3), (2, 3, 3)]
    assert shown(game, 0)["training"]["pile"] == 6
    assert refusal(game, "train f3") == "cannot_train"


def test_training_needs_a_card_in_the_training_pile():
    sun = side("foot f3", unit("foot a7", training=2), training={"resupply": 2, "lost": 4})
    assert refusal(arrange(sun, side("foot f11")), "train f3") == "cannot_train"


def test_the_crown_arrives_by_an_own_wall_for_no_action():
    game = play(arrange(side(hand="crown foot"), side("foot f11")), "play crown")
    assert offered(game, "place") == BY_SUNS_WALLS
    play(game, "place crown f3")
    assert (at(game, "f3")["card"], game.view(0)["actions_left"]) == ("crown", 1)


def test_the_crown_is_the_tactics_card_of_its_phase():
    game = arrange(side(hand="crown spy"), side("foot f11"))
    assert refusal(play(game.copy(), "play spy"), "play crown") == "tactic_used"
    assert refusal(play(game, "play crown", "place crown f3"), "play spy") == "tactic_used"


def test_the_crown_can_arrive_after_the_last_mustering_action():
    game = arrange(side(hand="crown foot"), side("foot f11"))
    play(game, "muster foot", "place foot f3", "play crown", "place crown g3")
    assert set(units(game, 0)) == spots("f3 g3")


def test_a_new_unit_takes_the_lowest_free_id_of_its_kind():
    moon = side(unit("foot a13", id=101), captured=[{"card": "foot", "id": 100}], hand="foot")
    game = play(arrange(side("foot f3"), moon, first=1), "muster foot", "place foot f11")
    assert at(game, "f11")["id"] == 102
