"""Many random wars. tactica_soak.cpp checks their states; these tests check that they fight."""

import json
import subprocess
from collections import Counter

import pytest
from games.tactica_game import card_sets
from native_build import built

import tacta

KINDS = {
    "beginner": {},
    "points": {"victory_points": 7},
    "advanced": {"advanced": True},
    "3": {"players": 3, "advanced": True},
    "4": {"players": 4, "advanced": True, "victory_points": 7},
    "6": {"players": 6, "advanced": True},
}
ALWAYS = """landmark_placed drew thinned discarded overflowed returned lost spied unit_placed
trained routed moved retreated attacked captured rescued swapped wall_destroyed penalty ransom"""


@pytest.mark.parametrize("options", KINDS.values(), ids=KINDS)
def test_engaged_wars_fight(options):
    seen = Counter()
    for seed in range(12 // options.get("players", 2) ** 2 * 3 + 1):
        game = tacta.Tactica(seed=seed, **options)
        bot = tacta.bots.Random(seed=seed, policy="engaged")
        while not game.is_over:
            game.play(bot.choose(game))
        seen.update(event["type"] for event in game.events(None))
        assert game.ply <= game.max_plies
    assert seen["turn_started"] >= 6 * seen["battle_started"]
    assert seen["captured"] >= 4 * seen["battle_started"]


@pytest.mark.parametrize("options", KINDS.values(), ids=KINDS)
def test_always_passing_ends_in_a_draw(options):
    game = tacta.Tactica(seed=1, **options)
    while not game.is_over:
        game.play("pass" if game.is_legal("pass") else game.legal_actions()[0])
    assert (game.outcome.winners, game.outcome.reason) == ((), "draw")


@pytest.mark.parametrize("policy", ["uniform", "engaged"])
def test_the_random_policies_never_forfeit_or_thin(policy):
    for seed in range(3):
        game = tacta.Tactica(seed=seed)
        bot = tacta.bots.Random(seed=seed, policy=policy)
        while not game.is_over:
            game.play(bot.choose(game))
        assert not {"forfeit", "thin"} & {move.kind for move in game.history}


@pytest.mark.parametrize("seed", range(20))
def test_odd_card_sets_play_to_the_end(seed):
    cards = tacta.CardSet.from_dict(card_sets.scrambled(seed))
    game = tacta.Tactica(players=(2, 5)[seed % 2], advanced=True, card_set=cards, seed=seed)
    assert 0 < tacta.playouts(game, 100, seed=1, policy="engaged").plies <= 100 * game.max_plies


def test_a_two_player_state_is_small():
    assert tacta.Tactica(advanced=True)._state_bytes <= 2048


@pytest.fixture(scope="module")
def soak():
    build = built("tactica_soak")

    def run(wars, options, cards):
        command = [build / "tests/native/tactica_soak", *map(json.dumps, (wars, options, cards))]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        lines = (line.split(" ", 1) for line in done.stdout.splitlines())
        return Counter({name: int(times) for times, name in lines})

    return run


@pytest.mark.full
@pytest.mark.xdist_group("native")
@pytest.mark.parametrize("options", KINDS.values(), ids=KINDS)
def test_native_wars_keep_every_card_and_meet_every_effect(soak, options):
    cards = card_sets.builtin()
    wars = 10_000 if options else 100_000
    seen = soak(wars, options, cards)
    assert seen["war_ended"] == wars
    battles = wars + seen["battle_started"]
    assert seen["turn_started"] >= 6 * battles
    assert seen["captured"] >= 4 * battles

    expected = ALWAYS.split()
    expected += [f"battle_ended {why}" for why in ("crown", "empty_field", "forfeit")]
    for key, card in cards["tactics"].items():
        expected.append(f"card_resolved {key}")
        expected += [f"countered {key}"] * bool(card.get("cancels"))
        expected += [f"card_cancelled {cancelled}" for cancelled in card.get("cancels", [])]
    if options.get("advanced"):
        expected += [
            "sacrificed",
            "summoned",
            *(f"combined {key}" for key in cards["combinations"]),
        ]
    if options.get("victory_points"):
        expected.append("battle_ended victory_points")
    assert [name for name in expected if not seen[name]] == []


@pytest.mark.full
@pytest.mark.xdist_group("native")
@pytest.mark.parametrize("players", [2, 6])
def test_native_wars_at_the_limits(soak, players):
    options = {"players": players, "advanced": True}
    assert soak(200, options, card_sets.at_the_limits())["war_ended"] == 200


@pytest.mark.full
@pytest.mark.xdist_group("native")
@pytest.mark.parametrize("seed", range(40))
def test_native_wars_with_odd_card_sets(soak, seed):
    options = {
        "players": (2, 5)[seed % 2],
        "advanced": True,
        "victory_points": (None, 3)[seed % 3 == 0],
    }
    assert soak(200, options, card_sets.scrambled(seed))["war_ended"] == 200
