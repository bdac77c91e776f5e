"""Scores, intervals and Elo, against figures worked out by other means."""

import io
import math

import numpy as np
import pytest
from arena_samples import results_of

from tacta.arena._statistics import interval


def test_draws_count_half_and_three_to_one_is_191_elo():
    a = results_of(["a", "a", "a", "a", "a", "b", "", "ab"]).standings["a"]
    assert (a.games, a.wins, a.draws, a.losses, a.score) == (8, 5, 2, 1, 0.75)
    assert a.elo == pytest.approx(190.85, abs=0.01)
    assert a.elo_interval[0] < a.elo < a.elo_interval[1]


def test_a_quarter_of_the_wins_among_four_is_level():
    assert results_of("abbb", players=4).standings["a"].elo == pytest.approx(0)


def test_a_deal_counts_only_when_it_is_whole():
    assert results_of("aba").standings == results_of("ab").standings
    assert results_of("a").standings == {}


def test_a_clean_sweep_has_a_finite_rating_and_an_honest_interval():
    a, b = results_of("a" * 400).standings.values()
    assert a.score_interval == pytest.approx((0.977, 1), abs=0.0005)
    assert 600 < a.elo_interval[0] < a.elo < a.elo_interval[1] == math.inf
    assert b.elo == pytest.approx(-a.elo)


def test_the_same_score_is_surer_when_luck_cancels_within_deals():
    split, swept = (results_of(won * 50).standings["a"] for won in ("abab", "aabb"))
    assert split.score == swept.score == 0.5
    assert 0.5 - 0.03 < split.score_interval[0] < 0.5 - 0.01
    assert swept.score_interval == pytest.approx((0.404, 0.596), abs=0.001)  # 50 of 100.


@pytest.mark.parametrize("deals", [10, 50, 200])
@pytest.mark.parametrize("chances", [(0.5, 0, 0.5), (0.1, 0.8, 0.1), (0.01, 0.08, 0.91)])
def test_intervals_cover_the_true_score(deals, chances):
    scores = np.random.default_rng(1).choice([0, 0.5, 1], (2000, deals), p=chances)
    truth = chances[1] / 2 + chances[2]
    bounds = (interval(deals, sample.sum(), sample @ sample) for sample in scores)
    assert np.mean([low <= truth <= high for low, high in bounds]) > 0.92


def test_the_plot_ends_at_the_scores_and_keeps_names_as_text():
    figure = pytest.importorskip("matplotlib.figure").Figure()
    names = ["_$\\odd$", "b"]
    ax = results_of([names[:1]] * 3 + [names[1:]], names).plot(figure.subplots())
    assert [list(line.get_ydata()) for line in ax.lines] == [[100, 75], [0, 25]]
    assert [label.get_text() for label in ax.get_legend().get_texts()] == names
    figure.savefig(io.BytesIO())
