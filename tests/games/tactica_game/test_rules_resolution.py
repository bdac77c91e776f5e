"""Resolution's later steps, and what carries over to the next battle."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    battle_result,
    cards_in,
    legal,
    next_turn,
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
    war_result,
)


def closing(sun, moon=None, decision="forfeit", **position):
    moon = moon or side("foot k13")
    return arrange(sun, moon, phase="resolution", decision=decision, **position)


def next_battle(sun, **position):
    """Moon forfeits, and loses a training card for it."""
    return play(closing(sun, **position), "pass", "forfeit", "penalty training")


def overflow(seed):
    sun = side("foot f7", hand="spy spy press horse horse rout", retreated="archer foot")
    return resolve(arrange(sun, side("foot k13"), phase="combat", seed=seed))


def test_cards_over_six_go_to_resupply_before_the_discard():
    game = overflow(seed=1)
    assert (game.decision, game.to_move) == ("discard", 0)
    assert [len(cards_in(game, 0, zone)) for zone in ("hand", "resupply", "lost")] == [6, 2, 0]


def test_the_cards_over_six_are_picked_at_random():
    picked = {card for seed in range(40) for card in cards_in(overflow(seed), 0, "resupply")}
    assert picked == spots("spy press horse rout archer foot")


def test_a_discard_is_any_subset_of_the_hand():
    game = closing(side("foot f7", hand="foot foot spy"), decision="discard")
    subsets = ["foot", "spy", "foot foot", "foot spy", "foot foot spy"]
    assert legal(game) == {"pass", *(f"discard {cards}" for cards in subsets)}
    assert refusal(game, "discard archer") == "not_in_hand"
    play(game, "discard foot spy")
    assert cards_in(game, 0, "hand") == ["foot"]
    assert cards_in(game, 0, "resupply") == ["foot", "spy"]


def test_discards_take_effect_together():
    sides = side("foot f7", hand="foot"), side("foot k13", hand="spy")
    game = play(closing(*sides, decision="discard", first=1, to_move=0), "discard foot")
    assert (game.to_move, game.view(1)["sides"][0]["hand"]["troops"]) == (1, 1)
    assert play(game, "pass").view(1)["sides"][0]["hand"]["troops"] == 0


def test_a_forfeit_is_called_only_at_the_end_of_resolution():
    game = arrange(side("foot f7", hand="foot"), side("foot f8"))
    for decision in ("muster", "movement", "combat", "discard"):
        assert refusal(skip_to(game, decision), "forfeit") == "wrong_decision"


@pytest.mark.parametrize("first", [0, 1])
def test_a_forfeit_is_offered_to_player_1_first(first):
    game = skip_to(arrange(side("foot f7"), side("foot k13"), first=first), "forfeit")
    assert [game.to_move, play(game, "pass").to_move] == [first, 1 - first]


def test_forfeits_can_be_switched_off():
    game = closing(side("foot f7", hand="foot"), decision="discard", forfeit=False)
    assert play(game, "pass").turn == 3


@pytest.mark.parametrize(
    ("pile", "lost"), [("troops", (1, 0, 0)), ("tactics", (0, 1, 0)), ("training", (0, 0, 1))]
)
def test_the_victor_names_the_pile_from_which_the_forfeiter_loses_a_card(pile, lost):
    game = play(closing(side("foot f7")), "forfeit")
    assert (game.decision, game.to_move) == ("penalty", 1)
    sun = shown(play(game, f"penalty {pile}"), 0)
    assert (sun["lost"]["troops"], sun["lost"]["tactics"], sun["training"]["lost"]) == lost
    assert (battle_result(game), cards_in(game, 1, "lost")) == (([1], "forfeit"), [])


def test_the_penalty_is_a_random_card_of_the_pile_as_it_stands():
    sun = side("foot f7", pile="archer crossbow", hand="champion", resupply="foot")
    before = set(cards_in(closing(sun), 0, "pile"))
    left = set()
    for seed in range(20):
        game = play(closing(sun, seed=seed), "forfeit", "penalty troops")
        left.add(tuple(cards_in(game, 0, "pile")))
    assert left == {tuple(sorted([card, "champion", "foot", "foot"])) for card in before}


def test_the_penalty_cannot_name_an_empty_pile():
    game = play(closing(side("foot f7", pile="spy", hand="foot", training={"lost": 8})), "forfeit")
    assert legal(game) == {"penalty tactics"}
    assert refusal(game, "penalty troops") == refusal(game, "penalty training") == "empty_pile"


def test_there_is_no_penalty_if_every_pile_is_empty():
    game = play(closing(side("foot f7", pile="", training={"resupply": 8})), "forfeit")
    assert (game.battle, game.decision) == (2, "landmark")


def test_a_forfeit_of_the_last_battle_ends_the_war_at_once():
    game = play(closing(side("foot f7"), results=[0, 0]), "forfeit")
    assert war_result(game) == ([1], "forfeit")


def test_hostages_go_to_their_owners_lost():
    game = next_battle(side("foot f7", captured="champion archer"))
    assert (cards_in(game, 0, "lost"), cards_in(game, 1, "lost")) == (["archer", "champion"], [])


@pytest.mark.parametrize(("routed", "lost"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_routed_cards_go_in_turn_to_lost_and_resupply(routed, lost):
    game = next_battle(side("archer f7", routed=["foot"] * routed))
    assert cards_in(game, 0, "lost") == ["foot"] * lost
    assert cards_in(game, 0, "pile").count("foot") == 8 - lost


def test_routed_cards_are_shuffled_first():
    games = [next_battle(side("foot f7", routed="foot archer"), seed=seed) for seed in range(20)]
    assert {tuple(cards_in(game, 0, "lost")) for game in games} == {("foot",), ("archer",)}


def test_everything_that_is_not_lost_returns_to_its_pile():
    sun = side(
        unit("foot f7", training=2),
        "crown f6",
        hand="archer spy",
        resupply="press foot",
        lost="champion rout",
        training={"resupply": 1, "lost": 3},
    )
    game = next_battle(sun)
    assert (units(game), cards_in(game, 0, "hand"), cards_in(game, 0, "resupply")) == ({}, [], [])
    assert (len(cards_in(game, 0, "pile")), cards_in(game, 0, "lost")) == (26, ["champion", "rout"])
    assert shown(game, 0)["training"] == {"pile": 5, "resupply": 0, "lost": 3}


def test_lost_walls_do_not_return_and_the_survivors_close_up():
    assert walls(next_battle(side("foot f7", walls="d2 f2 h2")), 0) == spots("e3 f3 g3")


def test_the_victor_gives_a_landmark_and_becomes_player_1():
    game = play(closing(side("foot f7"), high="b5", first=0), "forfeit", "penalty training")
    view = game.view(None)
    assert [each["landmarks"] for each in view["sides"]] == [4, 2]
    assert (view["landmarks"], view["first"], game.to_move) == ([], 1, 0)


def test_a_battle_goes_on_when_nobody_forfeits():
    game = next_turn(closing(side("foot f7")))
    assert (game.battle, game.turn) == (1, 3)
