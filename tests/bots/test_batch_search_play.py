"""That BatchSearch finds good moves, and that its targets are better than the priors."""

import numpy as np
import pytest
from bots.networks import built_in, dots_ahead, neutral, search
from scipy import stats
from setups import snapshots, start

import tacta
from tacta.bots import Greedy


def best_return(game, seat):
    """Plain minimax, for two players with no card left to uncover."""
    if game.is_over:
        return game.outcome.returns[seat]
    best = max if game.to_move == seat else min
    return best(returns_by_action(game, seat).values())


def returns_by_action(game, seat):
    returns = {}
    for action in game.legal_actions().tolist():
        game.play(action)
        returns[action] = best_return(game, seat)
        game.undo()
    return returns


def test_it_solves_endings_with_a_network_that_knows_nothing():
    games, exact = [], []
    for seed in range(300):
        game, bot = start("tacta", seed), Greedy(seed=seed)
        while game.ply < 34:
            game.play(bot.choose(game))
        returns = returns_by_action(game, game.to_move)
        if len(set(returns.values())) > 1:
            games.append(game)
            exact.append(returns)
    assert len(games) >= 20
    found = search(games, neutral, iterations=10_000)
    for returns, action, value in zip(exact, found.actions, found.values, strict=True):
        assert returns[action] == max(returns.values())
        assert value == pytest.approx(returns[action], abs=0.2)


def fixed_priors(leaves):
    return 1.0 + leaves.actions % 5, np.zeros(len(leaves))


def test_without_evidence_the_targets_are_the_priors_and_exploring_draws_from_them():
    game = start("tacta", 1)
    priors = 1.0 + game.legal_actions() % 5
    priors /= priors.sum()
    found = search([game] * 3000, fixed_priors, iterations=4, explore=True)
    np.testing.assert_allclose(found.weights, np.tile(priors, (3000, 1)), rtol=1e-5)
    counts = (found.actions[:, None] == game.legal_actions()).sum(axis=0)
    assert stats.chisquare(counts, 3000 * priors).pvalue > 0.001
    assert set(search([game] * 50, fixed_priors, iterations=4).actions % 5) == {4}


def score_against(rival, choose, model, count):
    """Of the side that `choose` plays, which is seat 0 in half of the games."""
    games = [model.rematch(seed) for seed in range(count)]
    while live := [(game, row % 2) for row, game in enumerate(games) if not game.is_over]:
        for game, seat in live:
            while game.to_move not in (seat, None):
                game.play(rival.choose(game))
        if ours := [game for game, _ in live if not game.is_over]:
            for game, action in zip(ours, choose(ours), strict=True):
                game.play(action)
    return np.mean([game.outcome.returns[row % 2] / 2 + 0.5 for row, game in enumerate(games)])


@pytest.mark.parametrize("iterations", [16, 64])
@pytest.mark.parametrize(
    ("model", "network"),
    [
        (tacta.Tacta(), dots_ahead),
        (
            tacta.Tactica(battles=1, forfeit=False, thinning=False),
            lambda leaves: (leaves.actions >= 0, None),
        ),
    ],
    ids=["tacta", "tactica"],
)
def test_playing_by_the_targets_beats_playing_by_the_priors(model, network, iterations):
    rng = np.random.default_rng(0)

    def by_targets(games):
        found = search(games, network, iterations=iterations, explore=True)
        picks = (np.log(found.weights + 1e-30) + rng.gumbel(size=found.weights.shape)).argmax(1)
        return found.legal[np.arange(len(games)), picks]

    assert score_against(tacta.bots.Random(seed=1), by_targets, model, 20) >= 0.85


def test_the_built_in_judgement_beats_greedy():
    def choose(games):
        return search(games, built_in, iterations=64).actions

    assert score_against(Greedy(seed=1), choose, tacta.Tacta(), 60) >= 0.75


@pytest.mark.parametrize("setup", ["tacta-6", "tactica-3", "tactica-4"])
def test_values_go_clockwise_from_the_mover(setup):
    games = [game for game in snapshots(setup, 1, 9) if not game.is_over][:-2]
    players = games[0].players
    by_seat = np.linspace(-0.5, 0.5, players)

    def network(leaves):
        return None, by_seat[(leaves.to_move[:, None] + np.arange(players)) % players]

    for game in games:
        assert search([game], network).values[0] == pytest.approx(by_seat[game.to_move], abs=0.1)
