"""Wars of three, four and six sides."""

import pytest
from games.tactica_game.reference.board import distance, name
from games.tactica_game.scenario import (
    arrange,
    at,
    attack,
    battle_result,
    cards_in,
    events,
    hostages,
    legal,
    new_war,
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
    walls,
    war_result,
)

import tacta

# Far from each other and from every wall, on each board.
POSTS = {3: "h4 k10 e10", 4: "b5 b9 p5 p9", 6: "j5 n7 n13 j15 f13 f7"}


def crowd(players, *given, **position):
    """The given sides come first. Each other one has a Foot at its post."""
    posts = [side(f"foot {spot}") for spot in POSTS[players].split()]
    sides = [each or post for each, post in zip([*given, *[None] * 6], posts, strict=False)]
    return arrange(*sides, **position)


def askers(game, decision):
    """The seats that are asked, in order, while each passes or makes its first legal move."""
    seats = []
    while game.decision == decision:
        seats.append(game.to_move)
        game.play("pass" if game.is_legal("pass") else game.legal_actions()[0])
    return seats


def of_each_side(game, key):
    return [each[key] for each in game.view(None)["sides"]]


def wall_hexes(game):
    shown_walls = game.view(None)["walls"]
    return [[tuple(w["hex"]) for w in shown_walls if w["seat"] == s] for s in range(game.players)]


@pytest.mark.parametrize("players", [1, 5, 7])
def test_an_unsupported_count_of_players_is_refused_with_the_supported_ones(players):
    with pytest.raises(tacta.OptionError, match=r"2, 3, 4(,| or| and) 6"):
        new_war(players=players)


@pytest.mark.parametrize("players", [3, 4, 6])
@pytest.mark.parametrize("battle", [1, 2, 3])
def test_the_built_in_maps_give_every_side_equal_distances(players, battle):
    position = {"sides": [{}] * players, "phase": "setup", "turn": 0, "battle": battle}
    game = tacta.Tactica.from_position(position)
    lines, teams = wall_hexes(game), of_each_side(game, "team")
    profiles = {
        tuple(
            sorted(
                (teams[other] == teams[seat], distance(a, b))
                for other in range(players)
                for a in lines[seat]
                for b in lines[other]
            )
        )
        for seat in range(players)
    }
    assert len(profiles) == 1


def test_the_three_sides_stand_on_alternate_edges_of_a_hexagon():
    game = new_war(players=3)
    assert [walls(game, seat) for seat in range(3)] == [
        spots("f2 g2 h2 i2 j2"),
        spots("n9 m10 m11 l12 l13"),
        spots("e13 d12 d11 c10 c9"),
    ]


def test_teammates_stand_side_by_side():
    game = new_war(players=4)
    assert game.teams == ((0, 2), (1, 3))
    assert [name(min(line)) for line in wall_hexes(game)] == ["c2", "c12", "k2", "k12"]


@pytest.mark.parametrize("players", [3, 4, 6])
def test_turn_order_ascends_from_player_1_who_changes_each_turn(players):
    game = crowd(players, first=players - 1)
    assert askers(game, "muster") == [players - 1, *range(players - 1)]
    assert askers(skip_to(next_turn(game), "muster"), "muster") == list(range(players))


def test_landmarks_are_placed_in_reverse_turn_order():
    assert askers(new_war(players=3, first=1), "landmark") == [0, 0, 0, 2, 2, 2, 1, 1, 1]


def test_teammates_neither_lock_nor_attack_each_other():
    game = crowd(4, side("foot l3"), None, side("foot l4"), phase="movement")
    assert offered(game, "select") == {"l3"}
    assert game.targets(at(game, "l3")["id"]) == []


def test_own_means_the_side_and_not_the_team():
    sun = side("foot l3", hand="foot press")
    game = crowd(4, sun, None, side("crown l4"))
    assert (legal(game, "train"), at(game, "l3")["offence"]) == (set(), 2)
    assert refusal(play(game.copy(), "muster foot"), "place foot m3") == "bad_hex"
    assert offered(play(skip_to(game, "combat"), "play press"), "target") == {"l3"}


def test_every_enemy_with_a_tactics_card_may_counter_in_ascending_seats():
    hands = ["crown", "foot", "crown", "press", "crown", "crown"]
    sides = [side(f"foot {s}", hand=hand) for s, hand in zip(POSTS[6].split(), hands, strict=True)]
    game = play(arrange(*sides, phase="combat", first=3), "play press", "target j15")
    assert askers(game, "counter") == [4, 5, 0, 2]


def test_a_teammate_is_asked_to_counter_only_an_enemys_counter():
    hands = ["press", "saved", "press", "crown"]
    sides = [side(f"foot {s}", hand=hand) for s, hand in zip(POSTS[4].split(), hands, strict=True)]
    game = play(arrange(*sides, phase="combat"), "play press", "target b5")
    assert askers(game.copy(), "counter") == [1, 3]
    assert play(game, "counter saved").to_move == 2
    assert askers(play(game, "counter press"), "counter") == [3]
    assert at(game, "b5")["effects"] == ["press"]


def test_spy_names_one_enemy_and_shows_its_hand_to_nobody_else():
    game = crowd(4, side("foot b5", hand="spy"), None, None, side("foot p9", hand="archer"))
    assert legal(play(game, "play spy")) == {"target seat 1", "target seat 3"}
    play(game, "target seat 3")
    seen = [game.view(seat)["sides"][3]["hand"]["cards"] for seat in range(3)]
    assert seen == [["archer"], [], []]


@pytest.mark.parametrize(("first", "captor"), [(0, 1), (1, 0)])
def test_a_hostage_goes_to_the_last_side_that_damaged_it(first, captor):
    sides = side("champion g8"), side("foot i8"), side("foot h8", "foot e10")
    game = arrange(*sides, phase="combat", first=first)
    for seat in (first, 1 - first):
        attack(skip_to(game, "combat", seat), ["g8-h8", "i8-h8"][seat])
    assert (hostages(resolve(game), captor), hostages(game, 1 - captor)) == (["foot"], [])


def test_an_attack_without_damage_claims_no_hostage():
    sides = side("champion g8"), side("archer i8"), side("foot h8", "foot e10")
    game = arrange(*sides, phase="combat", cards={"rules.ranged_penalty": 2})
    assert hostages(resolve(attack(game, "g8-h8", "i8-h8")), 0) == ["foot"]


def test_a_rescue_frees_only_what_the_walls_owner_holds():
    held = [{"card": "archer", "by": 1}, {"card": "foot", "by": 2}]
    game = crowd(3, side("foot l11", "foot l10", captured=held), side("foot h8"), phase="movement")
    play(game, "rescue l11")
    assert (hostages(game, 1), hostages(game, 2), legal(game, "rescue")) == ([], ["foot"], set())


def test_a_beaten_side_leaves_the_field_and_is_asked_nothing_more():
    moon = side(unit("foot k10", training=1), hand="spy", captured=[{"card": "crown", "by": 2}])
    game = resolve(crowd(3, None, moon))
    assert of_each_side(game, "status") == ["standing", "beaten", "standing"]
    assert (units(game, 1), len(walls(game, 1))) == ({}, 5)
    assert (cards_in(game, 1, "resupply"), shown(game, 1)["training"]["resupply"]) == (["foot"], 1)
    assert askers(skip_to(next_turn(game), "muster"), "muster") == [2, 0]


def test_a_beaten_sides_walls_can_be_attacked_and_its_hostages_rescued():
    sun = side("foot l11", captured=[{"card": "archer", "by": 1}])
    game = crowd(3, sun, side(beaten=True), phase="combat")
    assert legal(game) == {"pass", "select l11", "rescue l11"}


def test_the_last_side_standing_wins_and_the_beaten_return():
    game = resolve(crowd(3, side(beaten=True), None, side(), first=1))
    assert battle_result(game) == ([1], "empty_field")
    assert of_each_side(game, "status") == ["standing"] * 3
    assert (of_each_side(game, "wins"), of_each_side(game, "losses")) == ([0, 1, 0], [1, 0, 1])
    assert (of_each_side(game, "landmarks"), game.view(None)["first"]) == ([3, 2, 4], 1)


def test_every_loser_gets_the_losing_sides_mustering():
    game = crowd(3, side("foot h8"), side("foot h9"), side("foot g8"), results=[0], turn=1)
    assert [skip_to(game, "muster", seat).view(seat)["actions_left"] for seat in range(3)] == [
        8,
        6,
        6,
    ]


def test_a_side_without_walls_is_out_of_the_war():
    moon = side("foot h8", walls=[{"hex": "m11", "damage": 6}])
    game = resolve(crowd(3, None, moon, phase="combat"))
    assert (game.battle, of_each_side(game, "status")) == (1, ["standing", "out", "standing"])
    play(game, "pass", "forfeit", "penalty training")
    assert (game.battle, of_each_side(game, "landmarks")) == (2, [2, 3, 4])
    assert set(askers(game, "landmark")) == {0, 2}


def test_a_side_that_cannot_pay_its_ransom_is_out_while_the_war_goes_on():
    moon = side("foot h8", walls=2, captured=[{"card": "crown", "by": 0}])
    game = resolve(crowd(3, None, moon, side()))
    assert (game.battle, of_each_side(game, "status")) == (2, ["standing", "out", "standing"])


def test_two_captured_crowns_of_three_draw_nothing():
    sides = [side(f"foot {s}", captured=[{"card": "crown", "by": 2}]) for s in ("h4", "k10")]
    assert battle_result(resolve(crowd(3, *sides))) == ([2], "crown")


def test_the_next_standing_enemy_names_a_forfeits_penalty_and_the_battle_goes_on():
    game = play(skip_to(crowd(4, None, side(beaten=True)), "forfeit"), "forfeit")
    assert (game.decision, game.to_move) == ("penalty", 3)
    play(game, "penalty training")
    assert (game.battle, askers(game, "forfeit")) == (1, [2, 3])


def test_a_team_fights_on_while_one_of_its_sides_stands():
    game = resolve(crowd(4, side()))
    assert events(game, "battle_ended") == []
    assert of_each_side(game, "status") == ["beaten", *["standing"] * 3]


def test_each_victor_of_a_team_gives_a_landmark_and_the_first_in_order_leads():
    game = resolve(crowd(4, side(), None, side(), first=2))
    assert battle_result(game) == ([1, 3], "empty_field")
    assert (of_each_side(game, "landmarks"), game.view(None)["first"]) == ([4, 2, 4, 2], 3)


def test_a_teammate_that_is_out_of_the_war_still_wins_it():
    game = resolve(crowd(4, side(walls=0), side(), None, side(), results=[1, 1], first=1))
    assert (war_result(game), game.outcome.returns) == (([0, 2], "empty_field"), (1, -1, 1, -1))


def test_a_team_adds_up_its_victory_points():
    game = crowd(4, side("foot e11"), None, side("foot m12"), victory_points=3)
    assert [points["total"] for points in of_each_side(game, "points")] == [3, 0, 3, 0]
    assert battle_result(resolve(game)) == ([0, 2], "victory_points")


def test_touching_a_wall_counts_once_for_each_opponent():
    sides = side("foot l11", "foot l10", "foot e11"), side("foot h8"), side("foot h10")
    assert shown(arrange(*sides, victory_points=7), 0)["points"]["troop_at_wall"] == 2


def test_a_team_adds_up_its_hostages_at_the_turn_limit():
    sun = side("foot b5", captured=[{"card": "foot", "by": by} for by in (1, 1)])
    moon = side("foot b9", captured=[{"card": "foot", "by": by} for by in (0, 0, 2)])
    assert battle_result(next_turn(crowd(4, sun, moon, turn=40))) == ([0, 2], "turn_limit")


def test_one_of_six_takes_the_war_and_the_rest_share_the_loss():
    game = resolve(crowd(6, *[side()] * 5, battles=1))
    assert war_result(game) == ([5], "empty_field")
    assert game.outcome.returns == pytest.approx((*[-0.2] * 5, 1))
