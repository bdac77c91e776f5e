"""What version 2 of a card set corrects, and that version 1 still plays as released."""

import pytest
from games.tactica_game.scenario import (
    VERSION_1,
    arrange,
    at,
    attack,
    battle_result,
    cards_in,
    costs,
    events,
    hostages,
    legal,
    march,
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
    war_result,
)

import tacta

FILE = ("foot c6", "foot d6", "foot e6")


def both(*sides, cards=None, **position):
    """The same position under version 1 and under version 2."""
    return [arrange(*sides, cards=each | (cards or {}), **position) for each in (VERSION_1, {})]


def each_plays(games, *moves):
    return [play(game, *moves) for game in games]


def reloaded(game):
    return tacta.Tactica.from_position(game.to_position(), card_set=game.card_set)


def last_events(game):
    return [event["type"] for event in game.events(None, since=game.ply - 1)]


def written(game, key):
    """The value of `key` for each unit that has it in the position."""
    every = [each for true in game.to_position()["sides"] for each in true["units"]]
    return {each["id"]: each[key] for each in every if key in each}


def test_the_built_in_cards_are_version_3():
    cards = tacta.CardSet.builtin("tactica").to_dict()
    assert cards["version"] == tacta.Tactica(seed=1).to_position()["version"] == 3


def test_a_position_has_the_version_of_its_card_set():
    assert [game.to_position()["version"] for game in both(side(), side())] == [1, 2]


def riding(leader, *friends, enemy="foot k13", **position):
    games = both(side(*friends, hand="horse"), side(enemy), phase="movement", **position)
    return each_plays(games, "play horse", f"target {leader}")


def test_a_file_rides_along_itself():
    old, new = riding("d6", *FILE)
    assert refusal(old, "move d6-f6") == "unreachable"
    march(play(new, "move d6-f6"), "e6-g6", "c6-e6")
    assert (set(units(new, 0)), new.view(0)["actions_left"]) == (spots("e6 f6 g6"), 2)


def test_a_follower_passes_through_one_that_has_stayed_but_cannot_end_there():
    games = each_plays(riding("d6", "foot d6", "foot d5", "foot e5"), "move d6-e6")
    old, new = each_plays(games, "select e5", "stay e5", "select d5")
    assert (offered(old, "move"), offered(new, "move")) == (spots("d6 e7"), spots("d6 e7 f5"))


@pytest.mark.parametrize(("enemy", "passes"), [("foot k13", True), ("foot e8", False)])
def test_contact_ends_a_move_on_a_riders_hex_too(enemy, passes):
    games = riding("f6", "foot f6", "foot e6", enemy=enemy)
    old, new = each_plays(games, "move f6-f7", "select e6")
    assert (old.is_legal("move e6-f8"), new.is_legal("move e6-f8")) == (False, passes)


def test_a_friend_that_is_locked_or_was_not_next_to_the_leader_still_blocks():
    for game in riding("d6", *FILE, "foot d8", enemy="foot f5"):
        assert not offered(game, "move") & spots("e6 f6 d8")


def test_riders_block_one_another_again_after_the_ride():
    for game in each_plays(riding("d6", *FILE), "stay d6", "pass", "select d6"):
        assert not offered(game, "move") & spots("e6 f6")


def test_the_leader_swaps_with_a_follower_on_whose_hex_it_ends():
    old, new = riding("d6", "champion d6", "foot e6")
    assert not old.is_legal("move d6-e6")
    assert last_events(play(new, "move d6-e6")) == ["move", "moved", "swapped"]
    for moves in (["pass"], ["select d6", "stay d6"]):
        game = play(new.copy(), *moves)
        assert (at(game, "d6")["card"], at(game, "e6")["card"]) == ("foot", "champion")
        assert game.decision == "movement"


def test_a_swapped_follower_counts_its_move_from_where_the_ride_began():
    mud = {"card": "mud", "turns": 2}
    _, game = riding("d6", "champion d6", "foot e6", advanced=True, weather=mud)
    play(game, "move d6-e6", "select d6")
    for each in (game, reloaded(game)):
        assert costs(each, "d6") == dict.fromkeys(spots("e5 f5 f6 e7 f7"), 1)
        assert offered(each, "move") == set(costs(each, "d6"))
    (moved,) = events(play(game, "move d6-f6"), "moved")[1:]
    assert moved["path"] == [[5, 4], [5, 5]]


def test_a_cancelled_horse_costs_an_action_once_the_chain_closes():
    games = both(side(*FILE, hand="horse rout"), side("foot k13", hand="spy"), phase="movement")
    each_plays(games, "play horse", "target d6", "counter spy")
    assert [game.view(0)["actions_left"] for game in games] == [3, 3]
    assert [game.view(0)["actions_left"] for game in each_plays(games, "pass")] == [3, 2]


def test_a_horse_that_is_countered_twice_costs_one_action():
    games = both(side(*FILE, hand="horse spy"), side("foot k13", hand="spy"), phase="movement")
    each_plays(games, "play horse", "target d6", "counter spy", "counter spy", "stay d6", "pass")
    assert [game.view(0)["actions_left"] for game in games] == [2, 2]


@pytest.mark.parametrize("phase", ["setup", "recruitment"])
def test_a_side_may_draw_fewer_than_six(phase):
    old, new = both(side(), side(), phase=phase, decision="draw")
    assert refusal(old, "draw 3/2") == refusal(new, "draw 4/3") == "bad_count"
    play(new, "draw 3/2", "draw 0/0")
    assert [len(cards_in(new, seat, "hand")) for seat in (0, 1)] == [5, 0]


def test_a_draw_is_limited_by_the_hand_and_by_each_pile():
    sun = side(hand=["foot"] * 4, pile="archer spy spy rout")
    old, new = both(sun, side(), phase="recruitment")
    assert legal(old) == {"draw 0/2", "draw 1/1"}
    assert legal(new) == legal(old) | {"draw 0/0", "draw 0/1", "draw 1/0"}


@pytest.mark.parametrize(("move", "undrawn"), [("draw 3/1", 2), ("draw 3/3", None)])
def test_a_waiting_draw_is_kept_in_the_position_and_the_owners_view(move, undrawn):
    game = play(arrange(side(), side(), phase="recruitment"), move)
    sun = game.to_position()["sides"][0]
    assert (sun["chosen"], sun.get("undrawn"), game.view(0).get("undrawn")) == (3, undrawn, undrawn)
    assert "undrawn" not in game.view(1)
    assert len(cards_in(play(reloaded(game), "draw 0/0"), 0, "hand")) == 6 - (undrawn or 0)


def besieging(*friends, held="foot foot archer", hand="", **position):
    sun = side(*friends, captured=held, hand=hand)
    return both(sun, side("foot k13"), phase="movement", **position)


def test_a_unit_may_rescue_on_arrival():
    old, new = (march(game, "f9-f11") for game in besieging("foot f9", held="foot"))
    assert refusal(old, "rescue f11") == "already_moved"
    assert (hostages(play(new, "rescue f11"), 1), new.view(0)["actions_left"]) == ([], 2)


def test_a_rescue_in_movement_is_free_and_once_a_unit():
    games = each_plays(besieging("foot f11", hand="horse"), "rescue f11")
    assert [game.view(0)["actions_left"] for game in games] == [2, 3]
    assert [at(game, "f11")["moved"] for game in games] == [True, False]
    assert [legal(game) for game in games] == [{"pass"}, {"pass", "select f11", "play horse"}]
    assert [refusal(game, "rescue f11") for game in games] == ["already_moved", "already_acted"]


def test_a_side_with_no_action_left_is_asked_while_it_can_rescue():
    games = besieging("foot f11", "foot a1", actions_left=1)
    old, new = (march(game, "a1-a2") for game in games)
    assert (old.to_move, new.to_move, legal(new)) == (1, 0, {"pass", "rescue f11"})
    assert play(new, "rescue f11").to_move == 1


def test_a_champion_that_was_just_rescued_may_rescue():
    # Two hostages that come back to the field, so that chance does not matter.
    _, game = besieging("foot f11", held="champion crown", actions_left=0, hand="spy")
    for rescuer, spot in (("f11", "g11"), ("g11", "h11")):
        (place,) = (m for m in legal(play(game, f"rescue {rescuer}")) if m.endswith(spot))
        play(game, place)
    assert hostages(game, 1) == []


def test_a_rescuer_is_marked_until_its_sides_movement_ends():
    def marks(game):
        spent = game.observation(1)[: 15 * 13 * 11].reshape(15, 13, 11)[13, 10, 5]
        return at(game, "f11").get("rescued"), written(game, "rescued"), spent

    old, new = each_plays(besieging("foot f11"), "rescue f11")
    assert marks(old) == (None, {}, 1)
    assert marks(new) == marks(reloaded(new)) == (True, {0: True}, 0)
    assert marks(play(new, "select f11", "stay f11")) == (True, {0: True}, 1)
    assert marks(play(new, "pass"))[:2] == (None, {})


def last_battle(sun_walls, *others, results=(0, 0)):
    """Sun loses its Crown, and with it its last unit."""
    sun = side(unit("crown h8", damage=9), walls=sun_walls)
    return [resolve(game) for game in both(sun, *others, phase="combat", results=list(results))]


@pytest.mark.parametrize(
    ("walls", "ending"), [(1, ([1], "ransom")), (2, ([1], "ransom")), (3, ([0], "most_wins"))]
)
def test_a_ransom_is_due_after_a_drawn_last_battle(walls, ending):
    old, new = last_battle(walls, side())
    assert battle_result(old) == battle_result(new) == ([], "empty_field")
    assert (war_result(old), war_result(new)) == (([0], "most_wins"), ending)
    assert (len(events(old, "ransom")), len(events(new, "ransom"))) == (0, 1)


def test_most_wins_counts_only_the_sides_that_the_ransoms_leave_in_the_war():
    games = last_battle(1, side(), side(), results=(0, 1))
    assert list(map(war_result, games)) == [([], "draw"), ([1], "most_wins")]


def test_no_ransom_is_due_when_both_crowns_end_the_last_battle():
    for game in last_battle(1, side(unit("crown g8", damage=9))):
        assert war_result(game) == ([0], "most_wins")


def test_the_victor_of_the_last_battle_wins_without_its_crown():
    sun = side("foot a1", unit("crown h8", damage=9), walls=1)
    for game in both(sun, side(), phase="combat", results=[1, 1]):
        assert war_result(resolve(game)) == ([0], "empty_field")


def guarded(card, advanced=True):
    levels = {"e6": 0, "f6": 1, "e7": 2, "g7": 2}
    friends = [unit(f"foot {spot}", training=level) for spot, level in levels.items()]
    sun = side(f"{card} f7", *friends, hand="saved")
    return each_plays(both(sun, side("foot f8"), phase="combat", advanced=advanced), "play saved")


@pytest.mark.parametrize(
    ("card", "advanced", "bonuses"),
    [("foot", True, [9, 5]), ("champion", True, [4, 4]), ("foot", False, [4, 4])],
)
def test_the_advanced_saved_replaces_the_basic_bonus_of_a_foot(card, advanced, bonuses):
    games = guarded(card, advanced)
    before = at(games[0], "f7")["defence"]
    assert [at(g, "f7")["defence"] - before for g in each_plays(games, "target f7")] == bonuses


def test_the_advanced_saved_is_not_for_the_crown():
    old, new = guarded("crown")
    assert (old.is_legal("target f7"), refusal(new, "target f7")) == (True, "bad_target")
    assert all(game.is_legal("target f7") for game in guarded("crown", advanced=False))


@pytest.mark.parametrize(
    ("attacker", "aim"), [("archer f8", "f8-f11"), ("foot e11", "e11-e12 wall")]
)
def test_the_advanced_press_needs_no_adjacent_unit(attacker, aim):
    spot = attacker.split()[1]
    sun = side(unit(attacker, training=2), hand="press")
    games = both(sun, side("champion f11"), phase="combat", advanced=True)
    each_plays(games, "play press", f"target {spot}")
    assert [at(game, spot)["offence"] for game in games] == [3, 6]
    assert [events(attack(game, aim), "attacked")[0]["damage"] for game in games] == [3, 6]


def test_the_built_in_advanced_press_needs_no_adjacent_unit():
    sides = [side(unit("archer f8", training=2), hand="press"), side("champion f11")]
    position = {"options": {"advanced": True}, "phase": "combat", "sides": sides}
    game = tacta.Tactica.from_position(position)
    (before,) = game.targets(at(game, "f8")["id"])
    (after,) = play(game, "play press", "target f8").targets(at(game, "f8")["id"])
    assert after["damage"] == before["damage"] + 3


def after_attack(aim, counters="", **position):
    sun = side("foot f11", "foot f9", hand="press")
    games = both(sun, side("foot f10", hand=counters), phase="combat", **position)
    return [attack(game, aim) for game in games]


def damage_told(game):
    return [event["damage"] for event in events(game, "attacked")]


def test_press_counts_for_an_attack_already_made():
    games = each_plays(after_attack("f11-f10"), "play press", "target f11")
    assert list(map(damage_told, games)) == [[2], [2, 1]]
    assert [at(game, "f10")["damage"] for game in games] == [2, 3]
    assert [game.forecast()["captured"] for game in games] == [[], [100]]


@pytest.mark.parametrize(("advanced", "told"), [(False, [2]), (True, [2, 1])])
def test_a_late_press_counts_against_a_wall_only_as_an_early_one_would(advanced, told):
    games = after_attack("f11-f12 wall", advanced=advanced)
    old, new = each_plays(games, "play press", "target f11")
    assert (damage_told(old), damage_told(new)) == ([2], told)
    assert sum(wall["damage"] for wall in new.view(None)["walls"]) == sum(told)


def test_a_late_press_first_makes_up_for_an_off_below_zero():
    games = after_attack("f11-f10", cards={"terrain.low_off": -3}, low="e11")
    assert list(map(damage_told, each_plays(games, "play press", "target f11"))) == [[0], [0]]


@pytest.mark.parametrize(("answer", "damage"), [("pass", 3), ("counter saved", 2)])
def test_a_position_recalls_an_attack_until_the_card_is_settled(answer, damage):
    old, new = each_plays(after_attack("f11-f10", "saved"), "play press", "target f11")
    assert (written(old, "attacked"), written(new, "attacked")) == ({}, {at(new, "f11")["id"]: 100})
    game = play(reloaded(new), answer)
    assert (at(game, "f10")["damage"], written(game, "attacked")) == (damage, {})


def test_a_position_names_an_attacked_wall_by_its_hex():
    _, game = after_attack("f11-f12 wall")
    assert list(written(game, "attacked").values()) == [[11, 5]]


def dealt(routed, **moon):
    games = both(side("foot f7"), side(routed=routed, **moon), phase="combat")
    return [skip_to(game, "landmark") for game in games]


def test_routed_cards_are_dealt_face_down_after_the_hostages():
    old, new = dealt("foot archer", captured="champion")
    lost = cards_in(old, 1, "lost")
    assert cards_in(new, 1, "lost") == lost
    assert [sorted(event["cards"]) for event in events(old, "lost")] == [lost]
    (card,) = set(lost) - {"champion"}
    for viewer, faces in ((1, [card]), (0, []), (None, [])):
        told = [(event["cards"], event["troops"]) for event in events(new, "lost", viewer)]
        assert told == [(["champion"], 1), (faces, 1)]
    assert sorted(shown(new, 1)["lost"]["cards"]) == lost
    assert [sorted(g.view(0)["sides"][1]["lost"]["cards"]) for g in (old, new)] == [
        lost,
        ["champion"],
    ]


@pytest.mark.parametrize(
    ("routed", "certain"),
    [
        ("archer", ["archer"]),
        ("foot foot", ["foot"]),
        ("foot foot archer", ["foot"]),
        ("foot crossbow archer", []),
        ("foot foot archer archer", []),
    ],
)
def test_others_see_only_the_routed_cards_that_must_be_lost(routed, certain):
    _, game = dealt(routed)
    assert game.view(0)["sides"][1]["lost"]["cards"] == certain
