"""Counter windows and chains."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    cards_in,
    legal,
    play,
    refusal,
    resolve,
    shown,
    side,
    units,
)

# Each link cancels the one before it, and the first cancels Press.
CHAIN = ["saved", "press", "disengage", "horse", "spy", "spy"]


def duel(sun, moon, phase="combat", **position):
    sides = side("foot f7", hand=sun), side("champion f8", hand=moon)
    return arrange(*sides, phase=phase, **position)


def pressed(sun, moon):
    return play(duel(f"press {sun}", moon), "play press", "target f7")


def test_the_target_is_named_before_the_window_opens():
    game = play(duel("press", "saved"), "play press")
    assert (game.decision, game.to_move) == ("target", 0)
    play(game, "target f7")
    assert (game.decision, game.to_move, at(game, "f7")["effects"]) == ("counter", 1, [])
    assert game.view(1)["chain"]["target"] == at(game, "f7")["id"]


def test_only_a_card_that_cancels_the_last_one_counters():
    game = pressed("", "saved disengage horse foot")
    assert legal(game) == {"pass", "counter saved", "counter disengage"}
    assert refusal(game, "counter horse") == "cannot_counter"


def test_no_counter_can_be_played_unless_a_card_was():
    game = attack(duel("foot", "saved"), "f7-f8")
    assert (game.decision, game.to_move) == ("combat", 1)
    assert refusal(game, "counter saved") == "wrong_decision"


def test_the_window_opens_for_a_tactics_card_of_any_kind():
    game = pressed("", "crown")
    assert (game.decision, game.to_move, legal(game)) == ("counter", 1, {"pass"})


def test_no_window_opens_for_a_hand_without_tactics_cards():
    assert pressed("", "foot archer").decision == "combat"


def test_no_window_opens_if_no_card_of_the_set_cancels_the_one_played():
    game = play(duel("crown", "spy saved", "mustering"), "play crown", "place crown f3")
    assert (game.decision, at(game, "f3")["card"]) == ("muster", "crown")


@pytest.mark.parametrize("depth", range(len(CHAIN) + 1))
def test_a_card_takes_effect_after_an_even_count_of_counters(depth):
    game = pressed(" ".join(["crown", *CHAIN[1::2]]), " ".join(["crown", *CHAIN[::2]]))
    play(game, *(f"counter {card}" for card in CHAIN[:depth]))
    assert (game.decision, game.to_move) == ("counter", 1 - depth % 2)
    attack(play(game, "pass"), "f7-f8")
    assert at(game, "f8")["damage"] == (2 if depth % 2 else 3)


def test_a_counter_has_no_effect_of_its_own():
    game = play(pressed("", "saved"), "counter saved")
    assert [each["effects"] for each in units(game).values()] == [[], []]


def test_a_counter_is_outside_the_limit_of_one_card_a_phase():
    game = play(pressed("", "saved press"), "counter saved", "pass")
    assert (game.to_move, game.is_legal("play press")) == (1, True)


def test_a_side_that_has_played_its_card_can_still_counter():
    game = play(pressed("saved", "press"), "pass", "pass", "play press", "target f8")
    assert legal(game) == {"pass", "counter saved"}


def test_a_cancelled_card_is_still_the_card_of_the_phase():
    game = play(pressed("rout", "saved"), "counter saved", "pass")
    assert refusal(game, "play rout") == "tactic_used"


def test_a_cancelled_press_and_its_counter_go_to_resupply():
    game = resolve(play(pressed("", "saved"), "counter saved"))
    assert [cards_in(game, seat, "resupply") for seat in (0, 1)] == [["press"], ["saved"]]


def test_a_press_played_as_a_counter_does_not_return():
    game = resolve(play(pressed("press", "saved"), "counter saved", "counter press"))
    assert cards_in(game, 0, "hand") == cards_in(game, 0, "resupply") == ["press"]


def test_a_cancelled_disengage_leaves_the_unit_locked():
    game = play(duel("disengage", "horse", "movement"), "play disengage", "target f7")
    assert refusal(play(game, "counter horse"), "select f7") == "locked"


def test_a_cancelled_spy_sees_nothing():
    game = play(duel("spy", "spy archer", "mustering"), "play spy")
    assert game.view(0)["sides"][1]["hand"]["cards"] == []
    assert play(game, "counter spy").view(0)["sides"][1]["hand"]["cards"] == []


def test_a_cancelled_rout_routs_nobody():
    game = arrange(side("foot f7", hand="rout"), side("foot f8", hand="saved"), phase="combat")
    resolve(attack(play(game, "play rout", "target f8", "counter saved"), "f7-f8"))
    assert (shown(game, 1)["routed"], "f8" in units(game)) == ([], True)


def test_a_cancelled_crown_goes_to_resupply():
    game = duel("crown", "spy", "mustering", cards={"tactics.spy.cancels": ["crown"]})
    resolve(play(game, "play crown", "place crown f3", "counter spy"))
    assert ("f3" in units(game), cards_in(game, 0, "resupply")) == (False, ["crown"])
