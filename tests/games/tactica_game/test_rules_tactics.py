"""Playing tactics cards: Press, Saved, Spy and Rout."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    hostages,
    legal,
    march,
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

EVERY_USE = "spy crown horse disengage press rout"


def fight(hand, sun, moon, phase="combat", **position):
    return arrange(
        side("foot a1", *sun, hand=hand), side("foot k13", *moon), phase=phase, **position
    )


def saved_champion(*escorts, attackers):
    """Sun's Champion on f7 is under Saved, and Moon's Combat begins."""
    game = fight("saved", ["champion f7", *escorts], attackers)
    return skip_to(play(game, "play saved", "target f7"), "combat", 1)


@pytest.mark.parametrize(
    ("phase", "cards"),
    [("mustering", "spy crown"), ("movement", "horse disengage"), ("combat", "press rout")],
)
def test_a_card_is_played_in_its_own_phase(phase, cards):
    game = fight(EVERY_USE, ["foot f7"], ["foot f8"], phase)
    assert legal(game, "play") == {f"play {card}" for card in cards.split()}
    for card in spots(EVERY_USE) - spots(cards):
        assert refusal(game, f"play {card}") == "wrong_phase"


def test_a_card_must_be_in_the_hand():
    assert refusal(fight("press", ["foot f7"], ["foot f8"]), "play rout") == "not_in_hand"


def test_a_side_plays_one_card_a_phase():
    game = play(fight("press press rout", ["foot f7"], ["foot f8"]), "play press", "target f7")
    assert refusal(game, "play press") == refusal(game, "play rout") == "tactic_used"


def test_a_side_plays_a_card_in_each_of_the_three_phases():
    game = play(fight("spy disengage press", ["foot f7"], ["foot f8"], "mustering"), "play spy")
    play(skip_to(game, "movement"), "play disengage", "target f7")
    play(skip_to(game, "combat"), "play press", "target f7")
    assert sorted(shown(game, 0)["played"]) == ["disengage", "press", "spy"]


def test_a_card_can_be_played_between_actions_or_after_the_last():
    game = fight("disengage rout", ["foot f7"], ["foot f8"], "movement")
    play(march(game, "a1-b1"), "play disengage", "target f7")
    attack(skip_to(game, "combat"), "f7-f8")
    assert (game.to_move, legal(game)) == (0, {"pass", "play rout"})


def test_a_side_is_asked_while_it_holds_any_tactics_card():
    game = attack(fight("horse", ["foot f7"], ["foot f8"]), "f7-f8")
    assert (game.to_move, legal(game)) == (0, {"pass"})
    assert attack(fight("foot", ["foot f7"], ["foot f8"]), "f7-f8").to_move == 1


def test_press_adds_one_off_against_an_adjacent_unit():
    game = play(fight("press", ["foot f7", "foot g7"], ["champion f8"]), "play press", "target f7")
    assert at(attack(game, "f7-f8"), "f8")["damage"] == 3
    assert at(attack(game, "g7-f8"), "f8")["damage"] == 5


@pytest.mark.parametrize("card", ["press", "saved"])
def test_press_and_saved_are_for_own_melee_units(card):
    game = play(fight(card, ["crown f7", "archer e7"], ["foot f8"]), f"play {card}")
    assert offered(game, "target") == spots("a1 f7")
    assert refusal(game, "target e7") == refusal(game, "target f8") == "bad_target"


def test_the_basic_press_ignores_training():
    game = fight("press", [unit("foot f7", training=1)], ["champion f8"])
    assert at(attack(play(game, "play press", "target f7"), "f7-f8"), "f8")["damage"] == 3


def test_press_does_not_help_against_a_wall():
    game = fight("press", ["foot f11"], [])
    play(game, "play press", "target f11")
    assert {target["damage"] for target in game.targets(at(game, "f11")["id"])} == {2}


def test_press_returns_to_the_hand_at_resolution_and_its_effect_ends():
    game = play(fight("press", ["foot f7"], ["foot f8"]), "play press", "target f7")
    assert cards_in(game, 0, "hand") == []
    assert cards_in(resolve(game), 0, "hand") == ["press"]
    assert at(attack(skip_to(next_turn(game), "combat", 0), "f7-f8"), "f8")["damage"] == 2


def test_saved_adds_one_def_for_each_adjacent_own_melee_unit():
    sun = ["foot f7", "foot e7", "champion e6", "archer f6", "foot d7"]
    game = play(fight("saved", sun, ["foot f8"]), "play saved", "target f7")
    assert at(game, "f7")["defence"] == 4


def test_saved_goes_to_resupply_and_its_effect_ends():
    game = play(fight("saved", ["foot f7", "foot e7"], ["foot f8"]), "play saved", "target f7")
    assert (cards_in(resolve(game), 0, "resupply"), at(game, "f7")["defence"]) == (["saved"], 2)


def test_a_defender_counts_although_it_is_captured_at_the_same_time():
    game = fight("saved", ["foot f7", "foot e7"], ["champion f8", "crossbow c7"])
    attack(play(game, "play saved", "target f7", "pass"), "f8-f7", "c7-e7")
    assert set(units(resolve(game), 0)) == spots("a1 f7")


def test_a_saved_champion_who_survives_swaps_with_a_foot_of_his_choice():
    game = saved_champion("foot e7", "foot e6", "archer f6", attackers=["foot f8"])
    attack(game, "f8-f7")
    assert (game.to_move, legal(game)) == (0, {"escort e7", "escort e6"})
    play(game, "escort e6")
    assert (at(game, "e6")["card"], at(game, "f7")["card"]) == ("champion", "foot")


def test_a_saved_champion_swaps_even_if_nobody_attacked_him():
    game = play(saved_champion("foot e7", attackers=["foot f8"]), "pass")
    assert legal(game) == {"escort e7"}


def test_a_captured_foot_is_no_escort():
    game = attack(saved_champion("foot e7", attackers=["crossbow c7"]), "c7-e7")
    assert game.decision != "escort"
    assert at(game, "f7")["card"] == "champion"


def test_a_captured_saved_champion_takes_a_trained_foot_along():
    attackers = ["champion f8", "foot g7", "foot e8"]
    game = saved_champion(unit("foot e6", training=1), "foot f6", attackers=attackers)
    assert legal(attack(game, "f8-f7", "g7-f7", "e8-f7")) == {"escort e6"}
    play(game, "escort e6")
    assert (hostages(game, 1), set(units(game, 0))) == (["champion", "foot"], spots("a1 f6"))
    assert shown(game, 0)["training"]["lost"] == 1


def test_a_captured_saved_champion_leaves_untrained_foot_behind():
    game = saved_champion("foot e6", attackers=["champion f8", "foot g7", "foot e8"])
    assert hostages(attack(game, "f8-f7", "g7-f7", "e8-f7"), 1) == ["champion"]


def test_spy_shows_the_hand_to_its_player_alone():
    game = arrange(side("foot f3", hand="spy"), side("foot f11", hand="archer foot"))
    play(game, "play spy")
    seen = {seat: game.view(seat)["sides"][1]["hand"]["cards"] for seat in (0, None)}
    assert (sorted(seen[0]), seen[None]) == (["archer", "foot"], [])
    assert cards_in(resolve(game), 0, "resupply") == ["spy"]


def test_rout_targets_an_enemy_troop_but_not_the_crown():
    game = play(fight("rout", ["foot f7"], ["champion f8", "crown g7"]), "play rout")
    assert offered(game, "target") == spots("f8 k13")


@pytest.mark.parametrize(
    ("target", "routed", "captured"),
    [("foot", ["foot"], []), ("archer", [], ["archer"]), ("champion", [], [])],
    ids=["damage equals DEF", "more damage", "less damage"],
)
def test_rout_needs_damage_equal_to_def(target, routed, captured):
    game = play(fight("rout", ["foot f7"], [f"{target} f8"]), "play rout", "target f8")
    resolve(attack(game, "f7-f8"))
    assert (shown(game, 1)["routed"], hostages(game, 0)) == (routed, captured)
    assert ("f8" in units(game)) == (not routed and not captured)


def test_a_routed_troops_training_goes_to_resupply():
    game = fight("rout", ["champion f7"], [unit("foot f8", training=1)])
    resolve(attack(play(game, "play rout", "target f8"), "f7-f8"))
    assert shown(game, 1)["training"] == {"pile": 7, "resupply": 1, "lost": 0}


def test_a_routed_troop_cannot_be_rescued():
    game = arrange(side("foot f11", routed="foot"), side("foot k13"), phase="combat")
    assert legal(game, "rescue") == set()
