"""What only Cython has. test_every_state.py tests the calls that all hosts share."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from setups import random_game, start
from state_hosts import EXAMPLE, cython, cythonized, run_python

import tacta


@pytest.fixture(scope="module")
def probe():
    return cython()


def test_returns_has_every_seats_result(probe):
    out = np.ones(6)
    for game, returns in [
        (start("tactica-4", 0), [0] * 4),
        (ended := random_game("tacta-6", 0), ended.outcome.returns),
    ]:
        assert out[: probe.State(game).returns(out)].tolist() == list(returns)
    with pytest.raises(tacta.OptionError, match="room"):
        probe.State(ended).returns(out[:5])


def test_copy_into_copies(probe):
    game, target = tacta.Tactica(), probe.State(tacta.Tacta())
    probe.State(game).copy_into(target)
    assert target.key() == game.key


def test_null_is_named_or_asks_for_the_count(probe):
    game = tacta.Tacta(seed=0)
    state = probe.State(game)
    assert state.without_array(0) == len(game.legal_actions())
    with pytest.raises(tacta.OptionError, match="array: it is NULL"):
        state.without_array(8192)
    with pytest.raises(tacta.OptionError, match="rng: it is NULL"):
        state.without_generator()


def test_only_a_game_makes_a_state(probe):
    for other in (None, "game", tacta.Tacta.__new__(tacta.Tacta)):
        with pytest.raises(TypeError):
            probe.State(other)
    for call, *arguments in (["copy"], ["players"], ["to_move"], ["key"], ["value", 0]):
        with pytest.raises(tacta.OptionError, match="state: it is NULL"):
            getattr(probe.State(), call)(*arguments)


def test_an_older_tacta_is_named_as_the_cause(probe):
    script = """
import ctypes, probe, tacta
new = ctypes.pythonapi.PyCapsule_New
new.restype, new.argtypes = ctypes.py_object, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p]
version, name = ctypes.c_int(0), b"tacta._core.native_table"
tacta._core.native_table = new(ctypes.byref(version), name, None)
try:
    probe.State(tacta.Tacta())
except ImportError as error:
    print(error)
"""
    assert "upgrade tacta" in run_python(Path(probe.__file__).parent, "-c", script)


def test_the_example_beats_random_and_plays_both_games_in_threads(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    search = cythonized(tmp_path, "flat_search").FlatSearch
    assert run_python(tmp_path, "play.py") == "The search won 10 of 10 games.\n"
    games = [start(setup, 1) for setup in ("tacta", "tacta-sabotage", "tactica-3", "tactica-4")]
    with ThreadPoolExecutor(2) as pool:
        moves = list(pool.map(lambda game: search(guesses=2).choose(game), games))
    assert moves == [search(guesses=2).choose(game) for game in games]
    assert all(game.is_legal(move) for game, move in zip(games, moves, strict=True))
