"""The house rules of quiet turns and morale, and the option that only victory points win."""

import pytest
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    battle_result,
    events,
    idle,
    next_turn,
    resolve,
    side,
    war_result,
)

import tacta

QUIET = {"rules.quiet_turns": 3, "troops.foot.off": 3}


def played_out(game):
    return idle(game, lambda g: g.is_over)


@pytest.mark.parametrize(
    ("sun", "moon", "winners"),
    [
        (side("foot b5", captured="foot"), side("foot j9"), [1]),
        (side("foot b5"), side("foot j9"), [0]),
        (side("foot e4"), side("foot j9"), []),
    ],
    ids=["hostages before points", "points", "a tie"],
)
def test_a_stalemate_goes_to_hostages_and_then_to_points(sun, moon, winners):
    game = arrange(sun, moon, cards=QUIET, high="b4", battles=1)
    assert game.view(None)["stalemate"]["leader"] == next(iter(winners), None)
    assert battle_result(played_out(game)) == (winners, "stalemate")
    assert game.turn == 4
    assert war_result(game) == (winners, "stalemate" if winners else "draw")


@pytest.mark.parametrize(
    ("attacks", "last_turn"),
    [(["f7-f8"], 5), (["f11-f12 wall", "g11-f12 wall"], 5), (["f11-f12 wall"], 4)],
    ids=["a capture", "a wall destroyed", "damage alone"],
)
def test_the_count_starts_anew_after(attacks, last_turn):
    sun = side("champion f7", "foot f11", "foot g11")
    game = arrange(sun, side("foot f8", "foot a1"), cards=QUIET, phase="combat", battles=1)
    assert game.view(None)["stalemate"]["turn"] == 4
    assert resolve(attack(game, *attacks)).view(None)["stalemate"]["turn"] == last_turn
    assert played_out(game).turn == last_turn


def test_each_battle_counts_from_its_first_turn():
    game = arrange(side("foot b5", captured="foot"), side("foot j9"), cards=QUIET)
    idle(game, lambda g: g.battle == 2)
    assert game.view(None)["stalemate"]["turn"] == 3


def test_deserters_are_told_as_such_and_only_their_side_sees_which():
    moon = side(captured="foot", pile="archer archer archer")
    game = next_turn(arrange(side("foot b5"), moon, cards={"rules.deserters": 3}))
    told = [[event["text"] for event in events(game, "penalty", seat)] for seat in (0, 1)]
    assert told == [["Moon's troop deserts"] * 2, ["Moon's archer deserts"] * 2]


@pytest.mark.parametrize(("earlier", "count"), [([], 3), ([0], 1)])
def test_a_list_of_deserters_is_by_battle(earlier, count):
    cards, battle = {"rules.deserters": [3, 1]}, {"battle": len(earlier) + 1, "results": earlier}
    game = arrange(side("foot b5"), side(pile="archer archer archer"), cards=cards, **battle)
    told = [event["text"] for event in events(next_turn(game), "penalty", 0)]
    assert told == ["Moon's troop deserts"] * count


def test_zero_turns_it_off():
    game = arrange(side("foot b5"), side("foot j9"), cards={"rules.quiet_turns": 0}, battles=1)
    assert "stalemate" not in game.view(None) and "last_capture" not in game.to_position()
    assert battle_result(played_out(game)) == ([], "turn_limit")


def test_the_count_is_part_of_a_position_its_key_and_its_observation():
    sides = side("foot b5"), side("foot j9")
    early, late = (arrange(*sides, cards=QUIET, turn=9, last_capture=n) for n in (6, 8))
    assert early.key != late.key and early.information_key(0) != late.information_key(0)
    assert tacta.Tactica.from_position(early.to_position()).key == early.key
    countdown = 15 * 13 * 11 + 30
    assert [game.observation(0)[countdown] for game in (early, late)] == [1, 3]
    with pytest.raises(tacta.FormatError, match=r"last_capture: .*6 to 9"):
        arrange(*sides, cards=QUIET, turn=9, last_capture=5)


@pytest.mark.parametrize(
    ("results", "bonus"),
    [
        ([], (0, 0)),
        ([0], (1, 0)),
        ([1, 0], (1, 0)),
        ([0, 0], (3, 2)),
        ([0, 1], (0, 0)),
        ([0, None], (0, 0)),
    ],
)
def test_morale_follows_the_battles_won_in_a_row(results, bonus):
    cards = {"rules.victor_off": [1, 3], "rules.victor_def": [0, 2]}
    game = arrange(side("foot f7"), side("foot f8"), cards=cards, results=results)
    assert (at(game, "f7")["offence"] - 2, at(game, "f7")["defence"] - 2) == bonus
    modifiers = game.forecast("f7", "f8")["offence"]["modifiers"]
    assert sum(each["amount"] for each in modifiers if each["source"] == "morale") == bonus[0]


@pytest.mark.parametrize("moon", [side(), side("foot j9", captured="crown")], ids=str)
@pytest.mark.parametrize("points_only", [False, True])
def test_with_points_only_neither_an_empty_field_nor_a_crown_wins(moon, points_only):
    game = arrange(side("foot b5"), moon, victory_points=7, points_only=points_only, battles=1)
    assert next_turn(game).is_over != points_only


def test_with_points_only_points_win_and_hostages_break_no_stalemate():
    sides = side("foot b5", captured="foot"), side("foot j9")
    options = {"points_only": True, "battles": 1, "high": "b4", "cards": QUIET}
    assert war_result(played_out(arrange(*sides, victory_points=1, **options))) == (
        [0],
        "victory_points",
    )
    assert war_result(played_out(arrange(*sides, victory_points=7, **options))) == (
        [0],
        "stalemate",
    )


def test_points_only_needs_points_and_is_stored():
    with pytest.raises(tacta.OptionError, match="points_only: it needs victory_points"):
        tacta.Tactica(points_only=True)
    game = tacta.Tactica(victory_points=7, points_only=True, seed=1)
    assert tacta.from_code(game.to_code()).options["points_only"] is True
    assert tacta.Match(game).state()["setup"]["options"]["points_only"] is True
