"""TACTICA's network: against plain arithmetic, on both code paths, and in training."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from code_paths import CODE_PATHS, path_of, take_path
from games.tactica_game.card_sets import at_the_limits
from setups import SETUPS, start

import tacta
from benchmarks.balance import battles_in
from tacta.bots import Search
from tools.training.build import native

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = np.fromfile(ROOT / "csrc/tactica/ai/network/weights.bin", "<i2")
# Training's module takes minutes to build.
pytestmark = [pytest.mark.full, pytest.mark.xdist_group("training")]
every_war = pytest.mark.parametrize("setup", [name for name in SETUPS if "tactica" in name])


def recorded(game, weights=WEIGHTS, script="greedy", goal="war", hindsight=1.0):
    teams = [(script, None)] * len(game.teams)
    options = {"iterations": 4, "goal": goal}
    return native().network_war(game, weights, teams, options, 0.0, 0.1, hindsight, 0.9, 1)


def layers_of(weights):
    """Each as a function of floats."""
    numbers, layers = iter(weights / 2048), []
    for inputs, outputs in native().network_layers():
        biases, matrix = np.fromiter(numbers, float, outputs), np.zeros((inputs, outputs))
        for pair in range(0, inputs, 2):
            for output in range(outputs):
                matrix[pair : pair + 2, output] = next(numbers), next(numbers)
        layers.append(lambda row, biases=biases, matrix=matrix: row @ matrix + biases)
    assert next(numbers, None) is None
    return layers


def plainly_judged(game, samples, weights):
    """Each sample's returns, and its moves' scores."""
    unit, side, team, outlook, context, move, score, logit, _ = layers_of(weights)
    sizes, count = native().network_layers(), len(samples["movers"])
    units = iter(samples["units"].reshape(-1, sizes[0][0]) / 256)
    moves = iter(samples["moves"].reshape(-1, sizes[5][0]) / 256)
    unit_counts = iter(samples["unit_counts"])

    def clipped(sums):
        return np.clip(sums, 0, 8)

    for index in range(count):
        war = samples["wars"].reshape(count, -1)[index] / 256
        rows = samples["sides"].reshape(count, game.players, -1)[index] / 256
        sides = []
        for row in rows:
            own = [clipped(unit(next(units))) for _ in range(next(unit_counts))]
            pool = clipped(sum(own, np.zeros(sizes[0][1])) / 8)
            sides.append(clipped(side(np.r_[row, pool])))
        teams, odds = {}, {}
        for seats in game.teams:
            ours, theirs = np.take(sides, seats, 0), np.delete(sides, seats, 0)
            teams[seats] = clipped(team(np.r_[ours.mean(0), theirs.mean(0), war]))
            in_war = any(rows[seat][0] for seat in seats)
            odds[seats] = in_war * np.exp(score(clipped(outlook(teams[seats])))[0])
        team_of = {seat: seats for seats in game.teams for seat in seats}
        chances = np.array([odds[team_of[seat]] for seat in sorted(team_of)]) / sum(odds.values())
        mover = samples["movers"][index]
        situation = context(np.r_[teams[team_of[mover]], sides[mover]])
        scores = [
            logit(clipped(move(next(moves)) + situation))[0]
            for _ in range(samples["move_counts"][index])
        ]
        yield (chances * len(odds) - 1) / (len(odds) - 1), scores


@every_war
def test_the_integers_give_what_plain_arithmetic_does(setup):
    game = start(setup, 1)
    samples = recorded(game)
    returns, scores = zip(*plainly_judged(game, samples, WEIGHTS), strict=True)
    assert samples["estimates"].std() > 0.02 and samples["logits"].std() > 1
    np.testing.assert_allclose(samples["estimates"], np.concatenate(returns), atol=0.02)
    np.testing.assert_allclose(samples["logits"], np.concatenate(scores), atol=0.15)


@every_war
def test_every_code_path_gives_the_same_bits(setup, monkeypatch):
    extreme = np.random.default_rng(0).choice(np.int16([-4096, 4096]), len(WEIGHTS))
    found = []
    for path in CODE_PATHS:
        take_path(path, monkeypatch)
        game = start(setup, 2)
        assert path_of(game) == path
        wars = [recorded(game, weights) for weights in (WEIGHTS, extreme)]
        arrays = [array.tobytes() for war in wars for array in war.values()]
        found.append((arrays, Search(iterations=50, seed=1).analyse(game).moves))
    assert all(each == found[0] for each in found)


@pytest.mark.parametrize("goal", ["war", "battles"])
def test_the_targets_come_from_the_results(goal):
    for seed in range(4):
        game = tacta.Tactica(seed=seed)
        targets = recorded(game, goal=goal)
        for action in targets["actions"]:
            game.play(action)
        expected = game.outcome.returns[0]
        if goal == "battles":
            earlier = game.to_position()["results"][: game.battle - 1]
            settled = sum({0: 1, 1: -1, None: 0}[victor] for victor in earlier)
            expected = (2 * settled + (5 - 2 * len(earlier)) * expected) / 5
        assert targets["returns"][:2] == pytest.approx([expected, -expected], abs=1e-5)


def test_the_idle_turns_to_learn_are_those_that_followed():
    start = tacta.Tactica(seed=1, battles=1)
    samples = recorded(start, script="none")
    for action in samples["actions"]:
        start.play(action)
    (battle,) = battles_in(start)
    assert samples["idle_turns"][0] == battle.attacks.count(False) > 0


@pytest.mark.parametrize(
    "script", ["none", "pass", "pass_first", "pass_second", "forfeit", "turtle", "muster", "rush"]
)
def test_a_war_for_training_is_legal_and_its_policies_sum_to_one(script):
    game = tacta.Tactica(seed=1, advanced=True)
    samples = recorded(game, script=script)
    for action in samples["actions"]:
        game.play(action)
    assert game.is_over
    counts = samples["move_counts"][samples["move_counts"] > 0]
    np.testing.assert_allclose(
        np.add.reduceat(samples["policy"], counts.cumsum() - counts), 1, 1e-5
    )


def test_the_inputs_stay_in_range_for_a_card_set_at_the_limits():
    cards = tacta.CardSet.from_dict(at_the_limits())
    samples = recorded(tacta.Tactica(battles=1, advanced=True, card_set=cards, seed=1))
    assert all(abs(samples[name]).max() <= 2047 for name in ("wars", "sides", "units", "moves"))
    assert (abs(samples["estimates"]) <= 1).all()


def test_weights_and_games_that_do_not_fit_are_refused():
    for weights in WEIGHTS[1:], np.full_like(WEIGHTS, 4097):
        with pytest.raises(RuntimeError, match="weights: expected"):
            recorded(tacta.Tactica(), weights)
    with pytest.raises(RuntimeError, match="only TACTICA"):
        recorded(tacta.Tacta())


def test_the_built_in_weights_on_trial_play_as_search_does():
    game, search = tacta.Tactica(seed=1, advanced=True), Search(iterations=20, seed=1)
    trial = native().Trial(game, WEIGHTS)
    for _ in range(150):
        move = search.choose(game)
        assert trial.action(game.to_position(), {"iterations": 20}, 1) == move.action
        game.play(move)


def test_the_built_in_weights_are_those_in_the_source():
    assert np.array_equal(native().network_weights(), WEIGHTS) and WEIGHTS.nbytes < 10**6


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
def test_the_training_command_does_not_keep_weights_that_lose(tmp_path):
    checkpoint, output = tmp_path / "checkpoint.bin", tmp_path / "weights.bin"
    flags = "--start", "random", "--minutes", "0.1", "--seed", "1", "--seconds", "0.0002"
    command = sys.executable, "-m", "tools.training", *flags, "--checkpoint", checkpoint
    ended = subprocess.run([*command, "--output", output], cwd=ROOT, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    assert "not better" in ended.stdout and not output.exists()
    assert np.isfinite(recorded(tacta.Tactica(), np.fromfile(checkpoint, "<i2"))["logits"]).all()


def model_and_batch():
    pytest.importorskip("torch")
    from tools.training.model import Model
    from tools.training.wars import batch_of

    game = tacta.Tactica(seed=1)
    return Model(WEIGHTS), batch_of(game, [recorded(game)])


def test_learning_does_not_lift_all_scores_however_sure_a_move_is(monkeypatch):
    model, batch = model_and_batch()
    monkeypatch.setattr("tools.training.model.CENTRING", 0)
    logit = model.layers[7]
    logit.weight.data *= 50
    model.losses(batch)[1].backward()
    assert abs(logit.bias.grad) < 1e-4


def test_a_silent_neuron_is_revived_and_changes_no_answer():
    model, batch = model_and_batch()
    side = model.layers[1]
    side.weight.data[:5], side.bias.data[:5] = 0, -1
    before = model(batch)[0].detach()
    model.revive([batch])
    assert side.weight[:5].any(1).all()
    assert (model(batch)[0] - before).abs().median() < 0.01
