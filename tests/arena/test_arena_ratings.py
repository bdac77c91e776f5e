"""Joint ratings and the cross-table, against SciPy and simulated bots of known strength."""

import math
import pickle
from pathlib import Path

import numpy as np
import pytest
from arena_samples import match_of, record_of, results_of
from scipy.optimize import minimize

import tacta
from tacta.arena import Results
from tacta.bots import Greedy


def simulated(elos, deals, seed=1, luck="game", draws=0, **setup):
    """The side with the highest strength plus Gumbel luck wins, as often as Elo has it.

    The luck is drawn for each "game", or once a deal for each "bot" or each "seat".
    """
    match, rng, records = match_of(elos, **setup), np.random.default_rng(seed), []
    for deal in range(deals):
        of_bot = dict(zip(elos, rng.gumbel(size=len(elos)), strict=True))
        of_seat = rng.gumbel(size=len(match.sides))
        for number in match.schedule.numbers(deal):
            names = match.rated(match.seating(number))
            lucks = {"bot": [of_bot[name] for name in names], "seat": of_seat}
            form = lucks[luck] if luck in lucks else rng.gumbel(size=len(names))
            side = np.argmax([elos[name] * math.log(10) / 400 for name in names] + np.array(form))
            records.append(record_of(match, number, match.sides[side] * (rng.random() >= draws)))
    return Results(match, records)


@pytest.mark.parametrize(
    ("elos", "setup"),
    [
        ({"a": 0, "b": 150, "c": 400, "d": -100}, {"draws": 0.2}),
        ({"a": 0, "b": 150, "c": 400, "d": -100}, {"players": 3}),
        ({"a": 0, "b": 150, "c": -100}, {"players": 5, "draws": 0.1}),
        ({"a": 0, "b": 150, "c": -100}, {"game": tacta.Tactica(players=4)}),
    ],
)
def test_the_fit_is_scipys(elos, setup):
    def misfit(others):
        strength, total = dict(zip(elos, 10 ** np.array([0, *others]), strict=True)), 0
        for record in results.records:
            seats = [strength[name] for name in record.bots]
            winners = record.winners or range(len(seats))
            total -= sum(math.log(seats[seat] / sum(seats)) for seat in winners) / len(winners)
        return total

    results = simulated(elos, 20, **setup)
    expected = 400 * minimize(misfit, np.zeros(len(elos) - 1)).x
    ratings = results.ratings("a")
    assert [ratings[name].elo for name in elos] == pytest.approx([0, *expected], abs=0.05)
    assert list(ratings) == sorted(elos, key=lambda name: -ratings[name].elo)


KINDS = [
    ({"a": 0, "b": 100}, 10, {}),
    ({"a": 0, "b": 100}, 40, {"luck": "bot"}),
    ({"a": 0, "b": 100}, 40, {"luck": "seat"}),
    ({"a": 0, "b": 600}, 20, {}),
    ({"a": 0, "b": 0}, 20, {"draws": 0.7}),
    ({"a": 0, "b": 100, "c": 200}, 15, {"luck": "bot"}),
]
LARGE = [
    ({"a": 0, "b": 100, "c": 700}, 30, {}),
    ({"a": 0, "b": 200}, 30, {"players": 4, "luck": "seat"}),
    ({"a": 0, "b": 100, "c": 200}, 200, {}),
    ({"a": 0, "b": 100, "c": 200, "d": 300}, 20, {"luck": "bot"}),
    ({"a": 0, "b": 100, "c": 200, "d": 300}, 50, {"luck": "bot", "players": 3}),
]


@pytest.mark.parametrize(
    ("kind", "runs", "least"),
    [(kind, 100, 0.9) for kind in KINDS[:4]]
    + [pytest.param(kind, 600, 0.93, marks=pytest.mark.full) for kind in KINDS + LARGE],
)
def test_intervals_cover_the_true_rating(kind, runs, least):
    elos, deals, setup = kind
    covered = [
        rating.interval[0] <= elos[name] <= rating.interval[1]
        for seed in range(runs)
        for name, rating in simulated(elos, deals, seed, **setup).ratings("a").items()
        if name != "a"
    ]
    print(kind, np.mean(covered))
    assert np.mean(covered) >= least


def test_an_interval_is_as_wide_as_the_deals_make_it():
    split, swept = (results_of(won * 500).ratings()["a"] for won in ("abab", "aabb"))
    assert swept.interval == pytest.approx((-21.5, 21.5), abs=0.2)  # 1,000 tosses of a coin.
    assert 0 < split.interval[1] < 2


def test_a_gap_does_not_depend_on_who_else_played():
    def gap(table):
        return table["a"].elo - table["b"].elo

    fields = [{}, {"c": -900}, {"c": 75, "d": 900, "e": 3000}]
    matches = [simulated({"a": 150, "b": 0} | field, 300) for field in fields]
    assert [gap(one.ratings()) for one in matches] == pytest.approx([150] * 3, abs=40)
    assert np.ptp([gap(one.standings) for one in matches]) > 150


def test_the_anchor_moves_the_scale_and_nothing_else():
    results = simulated({"a": 200, "b": 100, "c": 0}, 30)
    last, first = results.ratings(), results.ratings(anchor="a")
    assert last["c"] == tacta.arena.Rating("c", 0, (0, 0))
    assert first["b"].elo == pytest.approx(last["b"].elo - last["a"].elo)
    assert first["c"].interval == pytest.approx([-end for end in last["a"].interval[::-1]])
    with pytest.raises(tacta.OptionError, match="anchor: expected a or b or c"):
        results.ratings("d")
    with pytest.raises(TypeError, match="anchor"):
        results.ratings(0)


@pytest.mark.parametrize("deals", [1, 2000])
@pytest.mark.parametrize(
    ("won", "names", "players"), [("aa", "ab", 2), ("aaaabb", "abc", 2), ("a" * 6, "ab", 6)]
)
def test_perfect_scores_stay_finite_and_in_order(won, names, players, deals):
    ratings = results_of(won * deals, names, players).ratings()
    assert list(ratings) == list(names)
    low, high = ratings["a"].interval
    assert -3000 < low < ratings["a"].elo < high < 5000
    assert (low > 500) == (deals > 1)


@pytest.mark.parametrize("won", ["aaab", "aaaa", ["a", "", "ab", "a"]])
@pytest.mark.parametrize("players", [2, 4])
def test_two_bots_stand_as_far_apart_as_their_standings_say(won, players):
    results = results_of(won, players=players)
    assert results.ratings()["a"].elo == pytest.approx(results.standings["a"].elo)


def test_self_play_rates_the_seats_and_no_whole_deal_rates_nobody():
    results = tacta.arena.play(tacta.Tacta(), [Greedy()], games=9, seed=1, progress=False)
    assert results.ratings()["seat 0"].elo == pytest.approx(results.standings["seat 0"].elo)
    assert (results_of("a").ratings(), results_of("a").cross_table()) == ({}, {})


def test_the_cross_table_as_data_and_in_print():
    results = results_of(["a", "a", "a", "c", "b", ""], "abc")
    assert results.cross_table() == {
        "a": {"b": 1, "c": 0.5},
        "b": {"a": 0, "c": 0.75},
        "c": {"a": 0.5, "b": 0.25},
    }
    lines = [line.split() for line in results.table("b").splitlines()]
    assert f"{results.ratings('b')['a'].elo:+.0f}" in lines[1]
    assert [line[0] for line in lines if line[-2:] == ["+0", "anchor"]] == ["b"]
    assert ["1", "a", "-", "100.0%", "50.0%"] in lines
    assert results_of("abbb", players=4).cross_table()["a"] == {"b": pytest.approx(0.5)}


def test_results_that_an_earlier_release_pickled_have_ratings():
    fixtures = Path(__file__).parents[1] / "fixtures"
    old = pickle.loads((fixtures / "pickles" / "v1-results.pickle").read_bytes())
    new = tacta.arena.load(fixtures / "arena-v1-tactica.jsonl")
    assert (old.ratings(), old.verdict, str(old)) == (new.ratings(), None, str(new))
