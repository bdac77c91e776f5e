"""The sequential test: its error rates by simulation, and matches that it stops."""

import itertools
import math
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import numpy as np
import pytest
from arena_bots import FirstMove
from arena_samples import match_of, results_of
from scipy.stats import binomtest

import tacta
from tacta.arena._sprt import Judge, SequentialTest
from tacta.bots import Greedy, Random


def play(bots=None, **options):
    options = {"games": 1000, "seed": 1, "progress": False, "sprt": (0, 50)} | options
    bots = bots or {"new": Greedy(), "old": Random()}
    return tacta.arena.play(tacta.Tacta(variant="quick"), bots, **options)


def deal_scores(elo, sides, draws, correlation):
    """Endless deals of one bot against the other sides, whose games share this much luck."""
    rng, odds = np.random.default_rng(1), 10 ** (elo / 400)
    wins = odds / (odds + sides - 1) - draws / sides
    assert 0 <= wins <= 1 - draws
    while True:
        shared = (rng.random((999, 1)) + (correlation < 0) * np.arange(sides) / sides) % 1
        luck = np.where(rng.random((999, 1)) < abs(correlation), shared, rng.random((999, sides)))
        yield from np.select([luck < wins, luck < wins + draws], [1, 1 / sides]).mean(1).tolist()


def decide(bounds, sides, streams):
    """The verdict and the count of deals for each stream of scores."""
    limits = [Judge(match_of("ab", sides), bounds)._expected_score(elo) for elo in bounds]
    for scores in streams:
        test = SequentialTest(*limits)
        while not test.verdict:
            test.add(next(scores))
        yield test.verdict, test.deals


KINDS = [
    # Bounds, sides, share of draws, correlation within a deal.
    ((0, 100), 2, 0, 0),
    ((0, 100), 2, 0, 1),
    ((0, 50), 2, 0, -0.9),
    ((0, 50), 2, 0.8, 0),
    ((-100, 100), 3, 0.3, 0),
    ((0, 400), 2, 0, 1),
    ((0, 100), 4, 0.1, -0.5),
    ((0, 400), 6, 0, 1),
]
NARROW = [((0, 20), 2, 0, 0), ((0, 10), 2, 0.9, 0), ((-5, 5), 2, 0, -0.9), ((0, 50), 6, 0, 0.5)]


@pytest.mark.parametrize(
    ("kind", "runs"),
    [(kind, 400) for kind in KINDS]
    + [pytest.param(kind, 4000, marks=pytest.mark.full) for kind in KINDS + NARROW],
)
def test_it_errs_at_most_one_time_in_twenty_at_either_bound(kind, runs):
    bounds, sides, *luck = kind
    for elo, wrong in zip(bounds, ["better", "not_better"], strict=True):
        found = list(decide(bounds, sides, [deal_scores(elo, sides, *luck)] * runs))
        errors = sum(verdict == wrong for verdict, _ in found)
        print(kind, elo, f"{errors / runs:.1%}", np.mean([deals for _, deals in found]))
        assert binomtest(errors, runs, 0.05, alternative="greater").pvalue > 0.01


def test_it_needs_about_as_many_games_as_walds_test_that_knows_the_distribution():
    score = 1 / (1 + 10 ** (-50 / 400))
    gain = score * math.log(2 * score) + (1 - score) * math.log(2 - 2 * score)
    found = decide((0, 50), 2, [deal_scores(50, 2, 0, 0)] * 300)
    assert 2 * np.mean([deals for _, deals in found]) < 1.2 * 0.9 * math.log(19) / gain


@pytest.mark.parametrize(
    ("score", "verdict", "deals"),
    [(1, "better", 11), (0, "not_better", 11), (0.5, "not_better", 261)],
)
def test_deals_that_are_all_alike_decide_it(score, verdict, deals):
    assert list(decide((0, 5), 2, [itertools.repeat(score)])) == [(verdict, deals)]


def test_the_verdict_is_of_the_first_bot_and_needs_enough_games():
    better = play()
    assert (better.verdict, len(better.records) < 40) == ("better", True)
    assert f"new, +0 against +50 Elo: better after {len(better.records)} games" in str(better)
    assert play({"old": Random(), "new": Greedy()}).verdict == "not_better"
    assert play([FirstMove(), FirstMove()]).verdict == "not_better"
    short = play(games=len(better.records) - 2)
    assert (short.verdict, short.records) == (None, better.records[:-2])
    assert play(sprt=None, games=30).verdict is None


def test_among_more_bots_it_tests_the_first_against_those_that_it_meets():
    assert results_of("aaaabb" * 20, "abc", sprt=(0, 50)).verdict == "better"
    assert results_of("bbaabb" * 99, "abc", sprt=(-50, 0)).verdict == "better"
    assert results_of("abacbb" * 40, "abc", sprt=(0, 50)).verdict == "not_better"
    assert results_of("aabb" * 40, players=4, sprt=(0, 50)).verdict == "better"


class Backwards(Executor):
    """Holds on to 50 games at a time, and then plays them last first."""

    def __init__(self):
        self.held = []

    def submit(self, task, number):
        self.held.append((future := Future(), task, number))
        if len(self.held) == 50:
            while self.held:
                waiting, task, number = self.held.pop()
                waiting.set_result(task(number))
        return future


@pytest.mark.parametrize("make_executor", [Backwards, lambda: ThreadPoolExecutor(3)])
def test_an_executor_changes_neither_the_stop_nor_the_file(make_executor, tmp_path):
    alone, path = play(), tmp_path / "match.jsonl"
    with make_executor() as executor:
        spread = play(executor=executor, path=path)
    for results in spread, tacta.arena.load(path):
        assert (results.records, results.verdict) == (alone.records, "better")


def test_it_resumes_from_any_line_and_then_plays_no_more(tmp_path):
    whole = play(path=(path := tmp_path / "match.jsonl"))
    lines = path.read_text().splitlines(keepends=True)
    for kept in lines[:1], lines[:6], lines[:3] + lines[4:], lines:
        path.write_text("".join(kept))
        assert tacta.arena.load(path).verdict == ("better" if kept == lines else None)
        assert play(path=path).records == tacta.arena.load(path).records == whole.records


def test_without_games_a_test_runs_until_it_decides(capsys):
    bots = {"a": Random(), "b": Random()}
    results = play(bots, games=None, sprt=(0, 40), progress=True)
    assert results.verdict and len(results.records) > 100
    assert f"{len(results.records)}game [" in capsys.readouterr().err
    with ThreadPoolExecutor(2) as threads:
        assert play(bots, games=None, sprt=(0, 40), executor=threads).records == results.records
    assert len(play(bots, games=None, sprt=None).records) == 100


def test_a_file_takes_the_test_of_the_latest_call_and_keeps_its_games(tmp_path):
    fixed = play(path=(path := tmp_path / "match.jsonl"), sprt=None, games=60)
    before = path.read_bytes()
    assert play(path=path).records == play().records
    loaded = tacta.arena.load(path)
    assert (loaded.records, loaded.verdict) == (fixed.records, "better")
    play(path=path, sprt=None, games=60)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("sprt", "error"),
    [
        *((sprt, TypeError) for sprt in [5, True, "05", ("0", "5"), (None, 5)]),
        *((sprt, tacta.OptionError) for sprt in [(), (0, 5, 9), (5, 0), (5, 5), (0, math.nan)]),
        *((sprt, tacta.OptionError) for sprt in [(0, math.inf), (0, 10**400)]),
    ],
)
def test_bad_bounds_are_refused(sprt, error):
    with pytest.raises(error, match="sprt: expected"):
        play(sprt=sprt)


def test_one_bot_cannot_be_tested():
    with pytest.raises(tacta.OptionError, match="against others"):
        play([Random()])
