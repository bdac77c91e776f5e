"""`legal_actions()` uses arrays again, and nobody may notice."""

import warnings
import weakref

import numpy as np
import pytest

import tacta


@pytest.fixture(params=[tacta.Tacta, tacta.Tactica])
def game(request):
    return request.param(seed=0)


@pytest.mark.parametrize("hold", [lambda array: array, lambda array: array[:], memoryview])
def test_an_array_that_is_held_never_changes(game, hold):
    held, expected = [], []
    while not game.is_over and game.ply < 300:
        held.append(hold(game.legal_actions()))
        expected.append([move.action for move in game.legal_moves()])
        game.play(expected[-1][game.ply % len(expected[-1])])
    assert [each.tolist() for each in held] == expected


def test_an_array_with_a_weak_reference_is_not_handed_out_again(game):
    reference = weakref.ref(game.legal_actions())
    assert all(game.legal_actions() is not reference() for _ in range(3))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda array: array.fill(-1),
        lambda array: array.setflags(write=False),
        lambda array: array.resize(1, refcheck=False),
        lambda array: array.resize((len(array), 1), refcheck=False),
        lambda array: setattr(array, "dtype", np.float32),
        lambda array: array.__setstate__(np.zeros(len(array), np.int8).__reduce__()[2]),
    ],
)
def test_what_was_done_to_one_array_does_not_show_in_the_next(game, spoil):
    expected = [move.action for move in game.legal_moves()]
    for _ in range(4):
        array = game.legal_actions()
        assert (array.tolist(), array.dtype, array.flags.writeable) == (expected, np.int32, True)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            spoil(array)
        del array
