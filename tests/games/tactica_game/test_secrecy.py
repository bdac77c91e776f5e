"""Two games that differ only in what a seat cannot know look the same to that seat."""

import random
from typing import get_args

import pytest
from games.tactica_game.scenario import CARDS, arrange, new_war, play, resolve, side, skip_to
from games.tactica_game.twins import Twins
from games.tactica_game.variants import CRAMPED, VARIANTS, Wanderer

import tacta
from tacta.bots import Random, Search
from tacta.types.tactica import Decision

FRESH_STARTS = ("landmark", "muster", "movement", "combat", "forfeit")
LONGEST_PAIR = 120


def walk(options, cards, seed, plies):
    """Follows a war in pairs of twins, and returns the decisions compared while they differed.

    A pair lasts until the seat sees a true difference. The next pair is for the next seat.
    """
    game = tacta.Tactica(**options, card_set=tacta.CardSet.from_dict(cards), seed=seed)
    player, luck = Wanderer(seed), random.Random(seed)
    viewers, compared = [*range(game.players), None], set()
    while plies > 0 and not game.is_over:
        seed += 1
        twins = Twins.dealt_anew(game, viewers[seed // 2 % len(viewers)], seed)
        game = twins.games[0]
        while game.ply < LONGEST_PAIR and twins.still_alike():
            situation = game.decision, game.to_move == twins.seat
            is_new = twins.differ() and situation not in compared
            twins.check(thoroughly=is_new or luck.random() < 0.01)
            if is_new:
                compared.add(situation)
            if game.is_over:
                break
            twins.play(player, luck)
            plies -= 1
        while not game.is_over and game.decision not in FRESH_STARTS:
            game.play(player.choose(game))
    return compared


@pytest.mark.parametrize("variant", VARIANTS)
def test_twins_look_alike_through_a_war(variant):
    missing = {"draw", "muster", "movement", "combat", "counter", "discard"}
    for seed in range(3, 8):  # One war can end before twins differ at each of these.
        if missing:
            missing -= {each for each, _ in walk(VARIANTS[variant], CRAMPED, seed, plies=300)}
    assert not missing


@pytest.mark.full
def test_twins_look_alike_at_every_decision_of_both_the_seat_and_the_others():
    compared = set()
    for seed, options in enumerate(VARIANTS.values()):
        for cards in (CARDS, CRAMPED):
            compared |= walk(options, cards, 1000 * seed, plies=1000)
    common = set(get_args(Decision)) - {"escort"}  # That one has its own test.
    assert {(each, own) for each in common for own in (False, True)} <= compared


@pytest.mark.parametrize("variant", VARIANTS)
def test_search_finds_the_same_in_twins(variant):
    game = tacta.Tactica(**VARIANTS[variant], seed=2)
    player, bot = Random(seed=1, policy="engaged"), Search(iterations=30, seed=1)
    compared = 0
    while not game.is_over and compared < 20:
        if game.ply % 13 == 0 and len(game.legal_actions()) > 1:
            # An odd seed gives the twins different future chance too.
            twins = Twins.dealt_anew(game, game.to_move, game.ply | 1)
            if twins.differ() and twins.still_alike():
                one, other = map(bot.analyse, twins.games)
                assert (one.moves, one.line) == (other.moves, other.line)
                compared += 1
        game.play(player.choose(game))
    assert compared >= 5


def assert_alike(one, other, *, seat=0):
    for viewer in (seat, None):
        twins = Twins(one, other, viewer)
        assert twins.differ()
        twins.check()


def lockstep(one, other, *moves, seat=0):
    """Compares before and after each move. A pair of moves gives each game its own."""
    assert_alike(one, other, seat=seat)
    for move in moves:
        mine, theirs = (move, move) if isinstance(move, str) else move
        assert_alike(play(one, mine), play(other, theirs), seat=seat)


def against(*hands, sun=None, **position):
    """A game for each of Moon's hands, with the sides in contact."""
    sun = sun or side("foot f7", hand="press spy")
    return [arrange(sun, side("foot f8", "foot f11", hand=hand), **position) for hand in hands]


def test_the_comparison_notices_a_seat_that_sees_a_difference():
    with pytest.raises(AssertionError, match="gives a secret away"):
        Twins(*against("saved", "crown"), seat=1).check()


def test_a_counter_window_does_not_tell_whether_a_counter_is_held():
    games = against("saved foot", "crown archer", phase="combat")
    lockstep(*games, "play press", "target f7", "pass", "select f7", "attack f7-f8", "pass")


def test_a_window_deep_in_a_chain_tells_nothing_either():
    games = against(
        "saved saved", "saved horse", phase="combat", sun=side("foot f7", hand="press press")
    )
    lockstep(*games, "play press", "target f7", "counter saved", "counter press", "pass")


def test_a_prompt_does_not_tell_whether_a_card_can_be_played():
    games = against("rout", "horse", phase="combat", first=1)
    lockstep(*games, "select f8", "attack f8-f7", "pass")


def test_the_barracks_phase_does_not_tell_whether_a_combination_is_held():
    games = against("spy disengage", "rout crown", phase="barracks", advanced=True)
    lockstep(*games, "pass", "pass")


@pytest.mark.parametrize("seat", [0, 1])
def test_the_choice_of_an_escort_tells_nothing(seat):
    def guarded(secret):
        hands = ["foot", secret] if seat == 0 else [secret, "foot"]
        sun = side("champion f6", "foot e6", hand=f"saved {hands[0]}")
        return arrange(sun, side("foot f11", hand=hands[1]), phase="combat")

    lockstep(guarded("foot"), guarded("archer"), "play saved", "target f6", "escort e6", seat=seat)


def test_a_cancelled_spy_shows_nothing():
    lockstep(*against("spy foot", "spy archer"), "play spy", "counter spy")


def test_a_discard_shows_only_backs():
    games = against("foot spy", "archer rout", phase="resolution")
    lockstep(*games, "pass", ("discard foot spy", "discard archer rout"), "pass")


@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("resolution", ("pass", "discard foot spy")),
        ("recruitment", ("draw 4/0", "draw 0/4")),
        ("recruitment", ("draw 2/2", "draw 2/0")),
        ("recruitment", ("draw 0/0", "draw 3/0")),
    ],
)
def test_a_simultaneous_move_is_unknown_until_all_have_moved(phase, moves):
    sides = side("foot f7", hand="foot spy"), side("foot f11", hand="foot")
    assert_alike(*(play(arrange(*sides, phase=phase), move) for move in moves), seat=1)


def test_thinning_shows_only_backs_through_the_draw_that_follows():
    games = [play(skip_to(new_war(), "thin"), "thin") for _ in range(2)]
    play(games[0], "lose 3 foot")
    play(games[1], "lose 0 foot")
    rest = ["archer", "champion", "horse", "disengage", "press", "saved", "spy", "rout", "crown"]
    moves = [("lose 0 crossbow", "lose 3 crossbow"), *(f"lose 0 {card}" for card in rest)]
    lockstep(*games, *moves, "pass", "draw 6/0", "draw 3/3", seat=1)


def test_the_card_lost_to_a_forfeit_is_unknown_to_the_victor():
    sides = [
        side("foot f11", pile=[kept], resupply=[spent])
        for kept, spent in (("archer", "champion"), ("champion", "archer"))
    ]
    games = [arrange(side("foot f7"), s, phase="resolution", decision="forfeit") for s in sides]
    lockstep(*games, "pass", "forfeit", "penalty troops")


def test_the_deal_of_routed_cards_is_unknown_through_the_next_draw():
    moon = side(routed="foot archer", captured="champion")
    games = (
        arrange(side("foot f7"), moon, phase="combat", thinning=False, seed=s) for s in range(8)
    )
    one, other = {game.key: game for game in map(resolve, games)}.values()
    while one.decision == "landmark":
        lockstep(one, other, str(one.legal_moves()[0]))
    lockstep(one, other, "draw 0/0", "draw 6/0")


def test_cards_over_six_go_face_down():
    moon = side("foot f11", hand="foot foot crossbow crossbow archer champion", retreated="archer")
    games = [resolve(arrange(side("foot f7"), moon, phase="combat", seed=s)) for s in range(8)]
    assert_alike(*list({game.key: game for game in games}.values())[:2])


def test_a_teammates_hand_and_what_it_spied_are_secret():
    def four(ally, enemy):
        sides = side("foot b5"), side("foot b9", hand=enemy), side("foot p5", hand=f"spy {ally}")
        return arrange(*sides, side("foot p9"), first=2)

    lockstep(
        four("foot", "archer"), four("archer", "champion"), "play spy", "target seat 1", "pass"
    )


def test_the_end_of_the_war_reveals_nothing():
    games = against("foot", "archer", phase="resolution", decision="forfeit", battles=1)
    lockstep(*games, "forfeit")
    assert games[0].is_over
