"""What Search promises in every set-up of both games."""

import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from bots.networks import swayed
from setups import SETUPS, everything, snapshots, start

import tacta
from tacta.bots import Search

every_setup = pytest.mark.parametrize("setup", SETUPS)


def live(setup, seed, count):
    return [game for game in snapshots(setup, seed, count) if not game.is_over]


def findings(analysis):
    return analysis.moves, analysis.line


@every_setup
@pytest.mark.parametrize("options", [{}, {"threads": 3}, {"network": swayed}], ids=len)
def test_what_the_mover_cannot_know_changes_nothing(setup, options):
    bot = Search(iterations=40, seed=3, **options)
    other_worlds = 0
    for game in live(setup, 1, 7):
        twin = game.resample(game.to_move, 99)
        other_worlds += twin.key != game.key
        assert findings(bot.analyse(twin)) == findings(bot.analyse(game))
        assert bot.choose(twin) == bot.choose(game) == bot.analyse(game).best
    assert other_worlds >= 2


def test_the_order_of_fixed_decks_changes_nothing():
    inner = ["C6", "S6", "T6", "C4", "T1"]
    games = [
        tacta.Tacta(decks=[["C1", *order, "S2"], ["T3", *order, "C2"]], seed=seed)
        for seed, order in enumerate([inner, inner[::-1]])
    ]
    first, second = (Search(iterations=300, seed=1).analyse(game) for game in games)
    assert findings(first) == findings(second)


@every_setup
def test_an_analysis_ranks_legal_moves_and_leaves_the_game_alone(setup):
    for game in live(setup, 2, 5):
        before = everything(game)
        analysis = Search(iterations=51, threads=2, seed=1).analyse(game)
        assert everything(game) == before
        moves = [tried.move for tried in analysis.moves]
        visits = [tried.visits for tried in analysis.moves]
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(game.legal_moves())
        assert visits == sorted(visits, reverse=True)
        assert sum(visits) == analysis.iterations == 51
        assert all(-1 <= tried.value <= 1 for tried in analysis.moves)
        assert (analysis.line[0].seat, analysis.line[0].move) == (game.to_move, analysis.best)


@every_setup
def test_it_plays_a_whole_game(setup):
    game, bot = start(setup, 5), Search(iterations=4, seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    for call in bot.choose, bot.analyse:
        with pytest.raises(tacta.IllegalMoveError) as caught:
            call(game)
        assert caught.value.code == "game_over"


def test_the_seed_matters():
    game = tacta.Tacta(seed=1)
    assert len({Search(iterations=50, seed=seed).analyse(game).value for seed in range(4)}) == 4


def test_copies_of_a_bot_and_threads_that_share_one_agree():
    game, bot = tacta.Tacta(seed=1), Search(iterations=200, threads=2)
    expected = findings(bot.analyse(game))
    bots = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot), *[bot] * 6]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda each: findings(each.analyse(game)), bots)) == [expected] * 8


@pytest.mark.parametrize("setup", ["tacta", "tactica"])
def test_an_analysis_is_readable_and_ready_for_json(setup):
    game = live(setup, 1, 3)[-2]
    analysis = Search(iterations=200, seed=1).analyse(game)
    written = json.loads(json.dumps(analysis.to_dict(), allow_nan=False))
    assert written == analysis.to_dict()
    assert written.keys() == tacta.types.AnalysisDict.__annotations__.keys()
    assert written["moves"][0]["move"] == analysis.best.to_dict()
    assert str(analysis.order or analysis.best) in str(analysis).splitlines()[1]
    assert pickle.loads(pickle.dumps(analysis)) == analysis
