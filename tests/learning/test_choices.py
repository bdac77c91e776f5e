"""`Choices.best`, `sample` and `softmax`, against plain loops."""

import itertools
import math
import pickle

import numpy as np
import pytest

import tacta

INF = math.inf
every_method = pytest.mark.parametrize("method", ["best", "sample", "softmax"])
pytestmark = pytest.mark.filterwarnings("error")


def choices_of(counts):
    """Action `100 + i` is move `i`."""
    moves = sum(counts)
    return tacta.Choices(
        np.arange(100, 100 + moves, dtype=np.int32),
        np.zeros((moves, 1), np.float32),
        np.cumsum([0, *counts]),
        np.repeat(np.arange(len(counts)), counts),
    )


def plain_softmax(logits):
    weights = [math.exp(logit - max(logits)) for logit in logits]
    return [weight / sum(weights) for weight in weights]


@pytest.mark.parametrize(
    "dtype", ["bool", "uint8", "int8", "int64", "float16", "float32", ">f8", "longdouble"]
)
def test_best_and_softmax_match_a_loop_over_the_rows(dtype):
    rng = np.random.default_rng(0)
    choices = choices_of([1, *rng.integers(1, 9, 60), 200, 1])
    numbers = rng.choice([-128, -1, 0, 1, 2, 127], len(choices.actions)).astype(dtype)
    given, best, shares = numbers.copy(), [], []
    for start, end in itertools.pairwise(choices.offsets):
        row = [float(number) for number in numbers[start:end]]
        best.append(100 + start + row.index(max(row)))
        shares += plain_softmax(row)
    for form in given, given.tolist(), given[:, None], np.repeat(given, 2)[::2]:
        assert choices.best(form).tolist() == best
        assert choices.softmax(form).tolist() == pytest.approx(shares, abs=1e-6)
        assert choices.rows[choices.sample(form, 0) - 100].tolist() == list(range(len(best)))
    assert choices.best(given).dtype == choices.sample(given).dtype == np.int32
    assert choices.softmax(given).dtype == np.float32
    assert np.array_equal(given, numbers)


def test_best_tells_close_scores_apart_and_takes_infinities():
    choices = choices_of([2, 2])
    assert choices.best([1, 1 + 1e-12, 0, 0]).tolist() == [101, 102]
    assert choices.best([2**60, 2**60 + 1, 0, 1]).tolist() == [101, 103]
    assert choices.best([-INF, -INF, 1, INF]).tolist() == [100, 103]


def test_samples_follow_the_softmax_and_never_take_a_move_at_minus_infinity():
    logits, count = [-INF, 0, 1, -INF, 2, -2, -INF], 20_000
    choices = choices_of([7] * count)
    shifted = np.add.outer(np.linspace(-5000, 5000, count), logits).ravel()
    drawn = choices.sample(shifted, seed=1) - 100 - choices.offsets[:-1]
    shares = np.array(plain_softmax(logits))
    spread = np.sqrt(count * shares * (1 - shares))
    assert (abs(np.bincount(drawn, minlength=7) - count * shares) <= 4 * spread).all()
    assert abs(np.corrcoef(drawn[1:], drawn[:-1])[0, 1]) < 0.03


def test_samples_repeat_only_with_a_seed():
    choices, logits = choices_of([10] * 50), np.zeros(500)
    draws = [choices.sample(logits, seed).tobytes() for seed in (0, 0, 2**64 - 1, None, None)]
    assert draws[0] == draws[1] and len(set(draws)) == 4
    with pytest.raises(tacta.OptionError, match="seed"):
        choices.sample(logits, -1)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_the_widest_logits_do_not_overflow(dtype):
    choices, most = choices_of([2, 2]), np.finfo(dtype).max
    logits = np.array([-most, most, -most, -most], dtype)
    assert choices.softmax(logits).tolist() == [0, 1, 0.5, 0.5]
    assert choices.sample(logits, 0)[0] == 101


@pytest.mark.parametrize("method", ["sample", "softmax"])
@pytest.mark.parametrize(("row", "words"), [([0, INF], "is inf"), ([-INF, -INF], "is -inf")])
def test_logits_with_no_softmax_are_refused(method, row, words):
    with pytest.raises(tacta.OptionError, match=f"^{method}: .* row 1's logits {words}"):
        getattr(choices_of([1, 2]), method)([0, *row])


@every_method
@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ([0, math.nan, 1], tacta.OptionError, "row 1 has NaN"),
        ([0, INF, math.nan], tacta.OptionError, "row 1 has NaN"),
        ([0, 1], tacta.OptionError, r"shape \(3,\) or \(3, 1\), got \(2,\)"),
        ([[0, 1, 2]], tacta.OptionError, r"got \(1, 3\)"),
        (1.0, tacta.OptionError, r"got \(\)"),
        (None, TypeError, "to be numbers"),
        (["a", "b", "c"], TypeError, "to be numbers"),
        ([1j, 0, 0], TypeError, "to be numbers"),
    ],
)
def test_bad_numbers_are_named(method, given, error, words):
    with pytest.raises(error, match=f"^{method}: .*{words}"):
        getattr(choices_of([1, 2]), method)(given)


@every_method
@pytest.mark.parametrize("counts", [[0, 2, 1], [2, 0, 1], [2, 1, 0]])
def test_a_row_with_no_moves_is_refused(method, counts):
    with pytest.raises(tacta.OptionError, match=f"^{method}: row {counts.index(0)} has no moves"):
        getattr(choices_of(counts), method)([1, 2, 3])


def test_it_prints_its_size_and_pickles():
    twin = pickle.loads(pickle.dumps(choices_of([1, 2])))
    assert repr(twin) == "<Choices: 3 moves in 2 rows>"
    assert twin.best([0, 0, 1]).tolist() == [100, 102]


@pytest.mark.full
def test_tensors_of_pytorch_serve_as_numbers_and_keep_their_memory():
    torch = pytest.importorskip("torch")
    env = tacta.VectorEnv(tacta.Tacta(), 8, seed=0)
    env.reset()
    choices = env.choices()
    features, expected = torch.from_numpy(choices.features), choices.features.copy()
    logits = features[:, 6:7] - features[:, 5:6]
    plain = expected[:, 6] - expected[:, 5]
    assert np.array_equal(choices.best(logits), choices.best(plain))
    assert np.array_equal(choices.sample(logits, 1), choices.sample(plain, 1))
    assert np.array_equal(choices.softmax(logits), choices.softmax(plain))
    del choices
    for _ in range(4):
        env.step(env.choices().best(np.zeros(env.batch.masks.sum())))
    assert np.array_equal(features.numpy(), expected)
