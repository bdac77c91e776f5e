"""The opponents for people. benchmarks/rows/levels.py measures each step between them."""

import pickle
from collections import Counter

import numpy as np
import pytest
from bots.test_search_play import score
from setups import SETUPS, snapshots

import tacta
from tacta.bots import Greedy, Random, Search

LEVELS = range(1, 11)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_level_repeats_for_a_seed_and_knows_only_what_its_seat_does(setup):
    games = [game for game in snapshots(setup, 1, 5) if not game.is_over]
    for level in 1, 4, 8:
        bot = Search(level=level, seed=1)
        moves = [bot.choose(game) for game in games]
        twin = pickle.loads(pickle.dumps(bot))
        assert [twin.choose(game.resample(game.to_move, 9)) for game in games] == moves
        assert [bot.analyse(game).best for game in games] == moves
    assert repr(twin) == "Search(level=8)"


@pytest.mark.parametrize("kind", [tacta.Tacta, tacta.Tactica])
def test_a_weak_level_varies_with_the_seed(kind):
    game = kind(seed=1)
    assert len({Search(level=1, seed=seed).choose(game) for seed in range(30)}) >= 5


@pytest.mark.parametrize(
    "game", [tacta.Tacta(), tacta.Tactica(battles=1)], ids=["tacta", "tactica"]
)
def test_the_levels_reach_from_below_greedy_to_above_it(game):
    assert score(game, Search(level=1), Random(policy="engaged"), 100) > 0.6
    assert score(game, Search(level=1), Greedy(), 60) < 0.45
    assert score(game, Search(level=7), Greedy(), 40) > 0.6
    assert score(game, Search(level=4), Search(level=1), 40) > 0.6


@pytest.mark.parametrize(
    "start", [tacta.Tacta(), tacta.Tactica(battles=1)], ids=["tacta", "tactica"]
)
def test_the_weakest_levels_mistakes_are_smaller_than_random_ones(start):
    judge, losses = Search(iterations=40, seed=1), []
    for seed in range(4):
        game, bots = start.rematch(seed), (Search(level=1, seed=seed), Random(seed=seed))
        while not game.is_over and game.ply < 250:
            moves = [bot.choose(game) for bot in bots]
            analysis = judge.analyse(game, moves)
            worth = {t.move: t.value if t.margin is None else t.margin for t in analysis.moves}
            losses.append([worth[analysis.best] - worth[move] for move in moves])
            game.play(moves[0])
    level, random = np.mean(losses, axis=0)
    assert 0.1 * random < level < 0.65 * random


@pytest.mark.parametrize("level", LEVELS[:9])
def test_every_level_fights_each_battle_in_most_wars(level):
    """Two of the weakest can wander into a stalemate before they meet."""
    fought = Counter()
    for seed in range(10):
        game, bot, battle = tacta.Tactica(seed=seed), Search(level=level, seed=seed), 1
        while not game.is_over:
            game.play(bot.choose(game))
        with_attacks = set()
        for event in game.events(None):
            battle += event["type"] == "battle_ended"
            if event["type"] == "attacked":
                with_attacks.add(battle)
        fought.update(with_attacks)
    assert min(fought[battle] for battle in (1, 2, 3)) > 5


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_wins_the_battles_that_its_rival_sits_out(level):
    game, bot = tacta.Tactica(seed=level), Search(level=level, seed=1)
    while game.battle < 3:
        game.play("pass" if game.to_move == 1 and game.is_legal("pass") else bot.choose(game))
    assert game.to_position()["results"] == [0, 0]


@pytest.mark.parametrize("level", [1, 6, 8])
def test_a_rival_that_never_leaves_its_walls_cannot_hold_a_level(level):
    game, bot, greedy = (
        tacta.Tactica(battles=1, seed=level),
        Search(level=level, seed=1),
        Greedy(seed=1),
    )
    while not game.is_over:
        if game.to_move == 0:
            game.play(bot.choose(game))
        else:
            game.play("pass" if game.decision == "movement" else greedy.choose(game))
    assert game.turn <= 40


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"level": 0}, tacta.OptionError, "level: .*1 to 10"),
        ({"level": 11}, tacta.OptionError, "level: .*1 to 10"),
        ({"level": "easy"}, TypeError, "level: expected an integer"),
        ({"level": True}, TypeError, "level: expected an integer"),
        ({"level": 3, "seconds": 1}, tacta.OptionError, "seconds: a level has a budget"),
        ({"level": 3, "iterations": 9}, tacta.OptionError, "iterations: a level has a budget"),
        ({"level": 3, "network": print}, tacta.OptionError, "network: a level uses"),
    ],
)
def test_what_does_not_go_with_a_level_is_refused(options, error, cause):
    with pytest.raises(error, match=cause):
        Search(**options)
