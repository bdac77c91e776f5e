"""`resample` draws anew all that a seat cannot know, and keeps all that it can deduce.

That it depends only on what the seat knows is checked on every pair of twins in test_secrecy.py.
"""

import random
from collections import Counter

import pytest
from games.tactica_game.scenario import (
    arrange,
    attack,
    cards_in,
    idle,
    new_war,
    next_turn,
    play,
    resolve,
    side,
    skip_to,
)
from games.tactica_game.twins import HEAPS, Twins, glance
from games.tactica_game.variants import CRAMPED, VARIANTS, Wanderer

import tacta

TROOPS = {"foot", "crossbow", "archer", "champion"}


def guesses(game, heap="hand", *, seat=0, of=1, count=150):
    """Every content that resampling gives one of another side's heaps."""
    return {" ".join(cards_in(game.resample(seat, seed), of, heap)) for seed in range(count)}


def spied(hand, **moon):
    """Sun has seen Moon's hand."""
    game = play(
        arrange(side("foot f3", hand="spy"), side("foot f11", hand=hand, **moon)), "play spy"
    )
    return play(game, "pass") if game.decision == "counter" else game


def discarding(game, cards):
    return play(skip_to(game, "discard", 1), f"discard {cards}")


def assert_varies(game, seat, resample):
    """Every other side's hand changes, and the seat's own cards and all it sees do not."""
    others = [resample(game, seat, seed) for seed in range(12)]
    for owner in range(game.players):
        for heap in HEAPS if owner == seat else ["hand", "pile"]:
            contents = {tuple(cards_in(other, owner, heap)) for other in others}
            assert (len(contents) == 1) == (owner == seat), f"{heap} of seat {owner}"
    assert all(glance(other, seat) == glance(game, seat) for other in others)


def first_mustering(options):
    game = new_war(**options)
    while game.phase == "setup":
        game.play("draw 3/3" if game.decision == "draw" else game.legal_actions()[0])
    return game


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_varies_every_other_sides_cards(variant):
    game = first_mustering(VARIANTS[variant])
    for seat in (0, game.players - 1, None):
        assert_varies(game, seat, tacta.Tactica.resample)


def test_a_plain_copy_fails_that_test():
    with pytest.raises(AssertionError, match="hand of seat 1"):
        assert_varies(first_mustering({}), 0, lambda game, seat, seed: game.copy())


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_gives_a_possible_position_that_the_seat_cannot_tell_apart(variant):
    cards = tacta.CardSet.from_dict(CRAMPED)
    game = tacta.Tactica(**VARIANTS[variant], card_set=cards, seed=4)
    player, luck = Wanderer(4), random.Random(4)
    while not game.is_over and game.ply < 1500:
        game.play(player.choose(game))
        if luck.random() < 0.05:
            seat = luck.randrange(game.players)
            guess = game.resample(seat, game.ply)
            Twins(game, guess, seat).check(thoroughly=False)
            position = guess.to_position()
            assert tacta.Tactica.from_position(position, card_set=cards).key == guess.key
            for true, guessed in zip(game.to_position()["sides"], position["sides"], strict=True):
                face_down = [Counter(c for h in HEAPS for c in each[h]) for each in (true, guessed)]
                assert face_down[0] == face_down[1]


@pytest.mark.parametrize("heap", ["hand", "resupply", "lost"])
def test_a_face_down_card_can_be_any_unseen_one_with_that_back(heap):
    game = arrange(side("foot f3"), side("champion f11", **{heap: "foot"}))
    assert guesses(game, heap) == TROOPS - {"champion"}


def test_unseen_cards_are_equally_likely():
    game = arrange(side("foot f3"), side("champion f11", hand="archer"))
    held = Counter(cards_in(game.resample(0, seed), 1, "hand")[0] for seed in range(1000))
    assert held["foot"] / 1000 == pytest.approx(8 / 14, abs=0.06)
    assert held["archer"] / 1000 == pytest.approx(3 / 14, abs=0.06)


def test_it_varies_future_chance():
    game = arrange(side("foot f3", hand=["foot"] * 5), side("foot f11"), phase="recruitment")
    after = [play(game.resample(0, seed), "draw 1/0", "draw 6/0") for seed in range(100)]
    assert {cards_in(each, 0, "hand").count("archer") for each in after} == {0, 1}


@pytest.mark.parametrize(
    ("phase", "move", "answer"),
    [("resolution", "discard foot", "pass"), ("recruitment", "draw 2/2", "draw 5/0")],
)
def test_it_varies_another_sides_secret_choice_and_keeps_the_seats_own(phase, move, answer):
    sides = side("foot f7", hand="foot spy"), side("foot f11", hand="foot")
    game = play(arrange(*sides, phase=phase), move)

    def outcomes(seat):
        after = (play(game.resample(seat, seed), answer) for seed in range(60))
        hands = (each.view(None)["sides"][0]["hand"] for each in after)
        return {(hand["troops"], hand["tactics"]) for hand in hands}

    assert len(outcomes(seat=1)) > 2
    assert len(outcomes(seat=0)) == 1


def test_it_varies_how_many_cards_another_side_has_declined():
    game = play(arrange(side(hand=["foot"] * 4), side(), phase="recruitment"), "draw 1/0")

    def undrawn(seat):
        return {game.resample(seat, seed).view(0).get("undrawn") for seed in range(100)}

    assert (undrawn(seat=1), undrawn(seat=0)) == ({None, 1, 2}, {1})


def test_it_varies_what_another_side_has_thinned_so_far():
    game = play(skip_to(new_war(), "thin"), "thin", "lose 2 foot")
    chosen = {len(game.resample(1, seed).view(0)["chosen"]) for seed in range(60)}
    assert len(chosen) > 1
    assert game.resample(0, 1).view(0)["chosen"] == ["foot", "foot"]


def test_it_keeps_what_spy_showed_for_the_spy_alone():
    game = spied("archer champion rout")
    assert guesses(game) == guesses(resolve(game)) == {"archer champion rout"}
    assert len(guesses(game, seat=None)) > 10


def test_a_card_drawn_after_the_spy_is_unknown():
    game = next_turn(spied("archer champion foot foot rout"))
    play(game, "draw 6/0", "draw 1/0")
    known = ["archer", "champion", "foot", "foot", "rout"]
    assert guesses(game) == {" ".join(sorted([*known, new])) for new in TROOPS - {"champion"}}


def test_a_spied_card_that_is_played_is_no_longer_known():
    game = play(skip_to(spied("archer archer foot"), "muster", 1), "muster archer")
    assert guesses(game) == guesses(play(game, "place archer g11")) == {"archer foot"}


def test_after_a_secret_discard_any_of_the_spied_cards_may_remain():
    game = discarding(spied("archer champion foot rout"), "foot")
    assert guesses(game) == {"archer champion rout", "archer foot rout", "champion foot rout"}
    assert guesses(game, "resupply") == {"archer", "champion", "foot"}


def test_a_discard_of_all_cards_with_one_back_is_no_secret_to_the_spy():
    game = discarding(spied("archer champion rout"), "archer champion")
    assert (guesses(game), guesses(game, "resupply")) == ({"rout"}, {"archer champion"})


def test_a_later_play_tells_the_spy_what_was_discarded():
    game = discarding(spied("archer champion", pile=""), "champion")
    play(skip_to(next_turn(game), "muster", 1), "muster archer", "place archer g11")
    assert guesses(game, "resupply") == {"champion"}


def test_playing_the_only_champion_tells_the_spy_what_was_discarded():
    game = next_turn(discarding(spied("archer champion"), "archer"))
    play(game, "draw 6/0", "draw 1/4", "muster champion", "place champion g11")
    assert guesses(game, "resupply") == {"archer"}


def test_it_keeps_a_press_seen_returning():
    game = arrange(side("foot f7"), side("foot f8", hand="press foot"), phase="combat", first=1)
    resolve(play(game, "play press", "target f8"))
    for seat in (0, None):
        assert guesses(game, seat=seat) == {f"{troop} press" for troop in TROOPS}


def test_it_keeps_a_troop_seen_retreating():
    game = arrange(side("foot f7"), side("archer a9", "foot f11"), phase="movement", first=1)
    assert guesses(resolve(play(game, "select a9", "retreat a9"))) == {"archer"}


def test_a_returned_card_may_be_the_one_discarded():
    game = arrange(
        side("foot f7"), side("foot f11", hand="foot", retreated="champion"), phase="combat"
    )
    discarding(game, "foot")
    assert guesses(game) == TROOPS
    for seed in range(40):
        guess = game.resample(0, seed)
        assert "champion" in cards_in(guess, 1, "hand") + cards_in(guess, 1, "resupply")


def test_a_returned_card_may_be_the_one_over_six():
    moon = side("foot f11", hand=["foot"] * 6, retreated="champion")
    game = resolve(arrange(side("foot f7"), moon, phase="combat"))
    assert {"champion" in hand for hand in guesses(game)} == {False, True}
    assert not any("champion" in pile for pile in guesses(game, "pile"))


def test_it_keeps_the_cards_seen_going_to_resupply():
    game = arrange(side("foot f7"), side("foot f8", hand="rout"), phase="combat", first=1)
    assert guesses(resolve(play(game, "play rout", "target f7")), "resupply") == {"rout"}


def test_it_keeps_the_hostages_seen_going_to_lost():
    game = resolve(attack(arrange(side("foot f7"), side("archer f8"), phase="combat"), "f7-f8"))
    assert (game.battle, guesses(game, "lost")) == (2, {"archer"})


@pytest.mark.parametrize(
    ("routed", "deals"),
    [("foot archer", {"foot", "archer"}), ("foot foot archer", {"foot foot", "archer foot"})],
)
def test_it_deals_the_routed_cards_anew(routed, deals):
    game = resolve(arrange(side("foot f7"), side(routed=routed), phase="combat"))
    assert guesses(game, "lost") == deals


def test_any_troops_may_have_deserted_but_the_hostage_that_counts_as_one():
    sides = side("foot f7"), side("archer f8")
    game = resolve(attack(arrange(*sides, phase="combat", cards={"rules.deserters": 2}), "f7-f8"))
    assert guesses(game, "lost") == {" ".join(sorted(["archer", troop])) for troop in TROOPS}
    assert game.view(0)["sides"][0]["lost"]["troops"] == 0


def test_a_card_seen_in_an_earlier_battle_is_not_lost():
    game = arrange(side(), side("champion f11", lost="foot"), thinning=False)
    idle(game, lambda g: g.battle == 2)
    assert guesses(game, "lost") == TROOPS - {"champion"}


def test_a_card_seen_in_an_earlier_battle_may_have_been_thinned_since():
    game = skip_to(arrange(side(), side("champion f11")), "thin", 1)
    skip_to(play(game, "thin", "lose 1 foot"), "draw")
    assert guesses(game, "lost") == TROOPS
