"""A user's own evaluator."""

import subprocess
import sys

import numpy as np
import pytest
from setups import snapshots, start

import tacta
from tacta.bots import Search


def neutral(observations, masks):
    return masks, np.zeros(len(masks))


@pytest.mark.parametrize("setup", ["tacta-sabotage", "tactica"])
def test_it_gets_batches_of_the_movers_observations_and_masks(setup):
    game, batches = start(setup, 1), []

    def record(observations, masks):
        batches.append((observations, masks))
        return neutral(observations, masks)

    assert Search(iterations=20, evaluator=record, batch_size=8).analyse(game).iterations == 20
    assert [len(masks) for _, masks in batches] == [1, 8, 8, 4]
    observations, masks = batches[0]
    np.testing.assert_array_equal(observations[0], game.observation(game.to_move), strict=True)
    np.testing.assert_array_equal(masks[0], game.action_mask(), strict=True)


def test_each_row_of_a_batch_is_one_position():
    game, rows = tacta.Tactica(seed=1), set()

    def record(observations, masks):
        rows.update(
            (seen.tobytes(), mask.tobytes()) for seen, mask in zip(observations, masks, strict=True)
        )
        return neutral(observations, masks)

    analysis = Search(iterations=10, evaluator=record).analyse(game)
    expected = {(game.observation(game.to_move).tobytes(), game.action_mask().tobytes())}
    for tried in analysis.moves:
        game.play(tried.move)
        expected.add((game.observation(game.to_move).tobytes(), game.action_mask().tobytes()))
        game.undo()
    assert rows == expected


def test_priors_steer_it_and_those_of_illegal_moves_are_ignored():
    game = tacta.Tacta(seed=1)
    favourite = game.legal_actions()[17]

    def biased(observations, masks):
        priors = np.where(masks, 0.0, np.nan)
        priors[:, favourite] = 5
        return priors, [0] * len(masks)

    assert Search(iterations=100, evaluator=biased).choose(game).action == favourite


@pytest.mark.parametrize("columns", [None, 1, 2])
def test_values_steer_it(columns):
    game = tacta.Tacta(decks=[["C1", "S2"], ["T3", "C2"]], first=1)
    favourite = game.legal_moves()[5]
    game.play(favourite)
    dreaded = game.observation(0)
    game.undo()

    def judge(observations, masks):
        values = -0.9 * (observations == dreaded).all(axis=1)
        return masks, values if columns is None else np.outer(values, [1, -1][:columns])

    count = len(game.legal_moves())
    analysis = Search(iterations=count, batch_size=count, evaluator=judge).analyse(game)
    assert (analysis.best, analysis.value) == (favourite, pytest.approx(0.9))


@pytest.mark.parametrize(
    ("setup", "values", "expected"),
    [
        ("tacta-limited", [0.1, 0.2, 0.3], 0.3),  # The root's seat sits before the next mover.
        ("tacta-limited", [0.6], -0.3),
        ("tactica-4", [0.6], 0.6),  # The same seat places the next landmark.
    ],
)
def test_values_run_clockwise_from_the_mover(setup, values, expected):
    bot = Search(iterations=1, evaluator=lambda _, masks: (masks, [values]))
    assert bot.analyse(start(setup, 1)).value == pytest.approx(expected)


def test_finished_games_are_scored_by_the_rules():
    game = list(snapshots("tacta", 1, 99))[-2]
    for tried in Search(iterations=99, evaluator=neutral).analyse(game).moves:
        ended = game.copy()
        ended.play(tried.move)
        assert tried.value == ended.outcome.returns[game.to_move]


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt, StopIteration])
def test_its_exception_reaches_the_caller(kind):
    error = kind("mine")

    def failing(observations, masks):
        if len(masks) > 1:
            raise error
        return neutral(observations, masks)

    with pytest.raises(kind) as caught:
        Search(iterations=50, evaluator=failing).choose(tacta.Tacta())
    assert caught.value is error


@pytest.mark.parametrize(
    ("answer", "kind", "words"),
    [
        (lambda masks: None, TypeError, "expected .priors, values."),
        (lambda masks: (masks, ["good"]), TypeError, "values to be numbers"),
        (lambda masks: (masks[0], [0]), tacta.OptionError, "priors of shape"),
        (lambda masks: (masks, [[0, 0, 0]]), tacta.OptionError, "values of shape"),
        (lambda masks: (masks * -1.0, [0]), tacta.OptionError, "not negative"),
        (lambda masks: (masks + np.inf, [0]), tacta.OptionError, "finite"),
        (lambda masks: (masks, [np.nan]), tacta.OptionError, "from -1 to 1"),
        (lambda masks: (masks, [7]), tacta.OptionError, "from -1 to 1"),
    ],
)
def test_a_bad_answer_is_refused(answer, kind, words):
    with pytest.raises(kind, match=f"^evaluator: .*{words}"):
        Search(iterations=5, evaluator=lambda _, masks: answer(masks)).choose(tacta.Tacta())


def test_it_may_do_anything_to_the_game_and_its_arrays():
    game = tacta.Tacta(seed=1)
    expected = Search(iterations=90, seed=1, evaluator=neutral).analyse(game)

    def meddle(observations, masks):
        game.__init__(players=6)
        game.play(Search(iterations=3, evaluator=neutral).choose(game))
        answer = neutral(observations, masks.copy())
        masks.resize(1, refcheck=False)
        observations[:] = 0
        return answer

    found = Search(iterations=90, seed=1, evaluator=meddle).analyse(game)
    assert (found.moves, found.line) == (expected.moves, expected.line)
    assert (game.players, game.ply) == (6, 1)


def test_an_evaluator_that_searches_for_ever_gets_a_recursion_error():
    game = tacta.Tacta(seed=1)
    bot = Search(iterations=1, batch_size=1, evaluator=lambda *_: bot.choose(game))
    with pytest.raises(RecursionError):
        bot.choose(game)


def test_the_interpreter_may_end_while_an_evaluator_runs():
    code = """
import threading, time, numpy, tacta
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
slow = Slow()
def napping(_, masks):
    time.sleep(0.01)
    return masks, [0] * len(masks)
bot = tacta.bots.Search(seconds=1000, evaluator=napping)
threading.Thread(target=bot.choose, args=[tacta.Tacta()], daemon=True).start()
time.sleep(0.1)
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
