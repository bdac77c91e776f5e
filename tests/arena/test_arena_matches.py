"""Schedules, fairness, errors and executors."""

import multiprocessing
import sys
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from arena_bots import Crashing, Moody

import tacta
from tacta.bots import Greedy, Random, Search

SPAWN = multiprocessing.get_context("spawn")


def play(bots, game=None, **options):
    options = {"games": 8, "seed": 1, "progress": False} | options
    return tacta.arena.play(game or tacta.Tacta(variant="quick"), bots, **options)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_each_deal_is_played_from_every_seat(players):
    game = tacta.Tacta(players=players, variant="quick")
    results = play({"one": Greedy(), "rest": Random()}, game, games=players + 1)
    assert len(results.records) == 2 * players
    seeds = {record.seed for record in results.records}
    assert len(seeds) == 2
    for seed in seeds:
        seats = [record.bots.index("one") for record in results.records if record.seed == seed]
        assert seats == list(range(players))
    one, rest = results.standings["one"], results.standings["rest"]
    assert (one.par, one.score + rest.score) == pytest.approx((1 / players, 1))
    assert one.elo == pytest.approx(-rest.elo)


def test_a_bot_plays_a_whole_team():
    results = play({"a": Random(), "b": Random()}, tacta.Tactica(players=4, battles=1), games=2)
    assert [record.bots for record in results.records] == [tuple("abab"), tuple("baba")]
    assert results.standings["a"].par == 0.5


def test_more_bots_than_sides_make_a_round_robin():
    results = play({"a": Random(), "b": Random(), "c": Greedy()}, games=30)
    assert set(Counter(record.bots for record in results.records).values()) == {5}
    assert [one.games for one in results.standings.values()] == [20] * 3
    assert next(iter(results.standings)) == "c"


def test_one_bot_measures_the_seats():
    results = play([Greedy()], games=9)
    assert len({record.seed for record in results.records}) == 9
    assert results.standings["seat 1"].wins == sum(r.winners == (1,) for r in results.records)


def test_a_list_of_bots_gets_distinct_names():
    assert set(play([Greedy(), Greedy(), Moody(), Random]).standings) == {
        *("Greedy()", "Greedy() #2", "Moody", "Random")
    }


@pytest.mark.parametrize("game", [tacta.Tacta(variant="sabotage"), tacta.Tactica(battles=1)])
def test_a_record_replays_its_game(game):
    results = play([Greedy(), Random()], game, games=2)
    for record in results.records:
        outcome = results.replay(record).outcome
        assert (outcome.winners, outcome.reason) == (record.winners, record.reason)


def test_a_bot_sees_its_own_view_and_no_more():
    seen = []

    class Peeking:
        def __init__(self, seed):
            self.seed = seed

        def choose(self, game):
            seen.append((game.view(game.to_move), game.key, game.seed, self.seed))
            move = game.legal_moves()[0]
            game.play(move)  # Its copy is its own to spoil.
            return move

    record = play([Peeking], tacta.Tacta(), games=1).records[0]
    real = tacta.Tacta(seed=record.seed)
    for move, (view, key, *seeds) in zip(record.moves, seen, strict=True):
        assert view == real.view(real.to_move)
        assert key != real.key or real.ply > 20
        assert all(abs(seed - secret) > 2**32 for seed in seeds for secret in (1, record.seed))
        real.play(move)
    assert len({seed for _, _, seed, _ in seen}) == len(seen)


@pytest.mark.parametrize(
    ("choose", "words"),
    [
        (lambda self, game: 1 / 0, "ZeroDivisionError: division by zero (test_arena_matches.py"),
        (lambda self, game: "nonsense", "IllegalMoveError"),
        (lambda self, game: None, "TypeError"),
        (lambda self, game: sys.exit(4), "SystemExit"),
    ],
)
def test_a_bot_that_fails_loses_with_all_its_seats(choose, words):
    bots = {"sound": Random(), "faulty": type("Faulty", (), {"choose": choose})()}
    results = play(bots, tacta.Tacta(players=3), games=3)
    for record in results.records:
        assert record.winners == (record.bots.index("sound"),)
        assert (record.reason, record.bots[record.error_seat]) == ("bot_error", "faulty")
        assert words in record.error
        assert results.replay(record).to_move == record.error_seat
    assert (results.standings["faulty"].errors, results.standings["faulty"].score) == (3, 0)
    assert words in str(results)


@pytest.mark.parametrize(
    "make_executor", [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(2, SPAWN)]
)
def test_every_executor_gives_the_same_games_even_for_unseeded_bots(make_executor):
    moody = Moody()
    alone = play([moody, Search(iterations=20)])
    with make_executor() as executor:
        spread = play([Moody(), Search(iterations=20)], executor=executor)
    assert (spread.records, spread.standings) == (alone.records, alone.standings)
    assert not any(record.error for record in alone.records)
    assert moody.moves == 0


def test_luck_differs_between_games_of_the_same_deal():
    game = tacta.Tacta(decks=[["C1", "C2", "C3"], ["S1", "S2", "S3"]])
    assert len({record.moves for record in play([Moody()], game).records}) == 8


def test_a_crashed_pool_raises_and_keeps_the_finished_games(tmp_path):
    bots, path = {"a": Random(), "b": Random(), "crash": Crashing()}, tmp_path / "match.jsonl"
    with ProcessPoolExecutor(1, SPAWN) as pool:
        with pytest.raises(tacta.TactaError, match=r"lost a worker.*2 of 60 .*kept in .*match"):
            play(bots, executor=pool, path=path, games=60)
        with pytest.raises(tacta.TactaError, match=r"lost a worker.*before any new game"):
            play(bots, executor=pool, path=path, games=60)
        with pytest.raises(tacta.TactaError, match=r"lost a worker.*None is kept"):
            play(bots, executor=pool)
    assert [record.number for record in tacta.arena.load(path).records] == [0, 1]


def test_bad_arguments_are_refused_before_any_game():
    locked = Moody()
    locked.lock = threading.Lock()
    for bots, words in [("greedy", "a list"), ([3], "no choose"), ([locked], "cannot be copied")]:
        with pytest.raises(TypeError, match=words):
            play(bots)
    with pytest.raises(tacta.OptionError, match="at least one"):
        play([])
    with pytest.raises(TypeError, match="such as Tacta"):
        play([Random()], tacta.Tacta)


def test_progress_counts_to_the_end(capsys):
    play([Random()], games=25, progress=True)
    out, err = capsys.readouterr()
    assert not out
    assert "100%|" in err and "25/25" in err
