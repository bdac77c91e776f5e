"""What only Numba has. test_every_state.py tests the calls that all hosts share."""

import copy
import gc
import pickle
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from setups import snapshots
from state_hosts import run_python

import tacta

numba = pytest.importorskip("numba")
State = tacta.numba.State
EXAMPLE = Path(__file__).parents[2] / "examples" / "numba_search.py"


def read_only(array):
    array.flags.writeable = False
    return array


def either(function):
    """As Python runs it and as Numba does, each with its error for a wrong type."""
    return [(function, TypeError), (numba.njit(function), numba.TypingError)]


@pytest.mark.parametrize(
    "out",
    [
        np.zeros(9000, np.int64),
        np.zeros(9000, np.int32)[::2],
        np.zeros((9000, 1), np.int32),
        read_only(np.zeros(9000, np.int32)),
        (0, 0),
    ],
)
def test_an_array_of_the_wrong_kind_is_refused(out):
    for call, error in either(lambda state, out: state.legal_actions(out)):
        with pytest.raises(error, match="out: expected a writable, contiguous 1-D array of int32"):
            call(State(tacta.Tacta()), out)


def test_other_arguments_are_checked():
    state, cells = State(tacta.Tacta(seed=0)), np.zeros(9000, np.int8)
    for function, cause in [
        (lambda state: state.play(1.0), "action: expected an integer"),
        (lambda state: state.copy_from(1), "other: expected a State"),
    ]:
        for call, error in either(function):
            with pytest.raises(error, match=cause):
                call(state)
    for function, argument, error, cause in [
        (lambda state, out: state.observe(0, out), cells, TypeError, "needs int16"),
        (lambda state, out: state.pieces(out), np.zeros((99, 9), np.int32), ValueError, "10 col"),
        (lambda state, rng: state.greedy_action(rng), np.zeros(0, np.uint64), ValueError, "rng"),
        (lambda state, seat: state.score(seat=seat), 2**32, tacta.OptionError, "got 4294967296"),
        (lambda state, action: state.play(action), 2**32, tacta.IllegalMoveError, "from 0 to"),
    ]:
        for call, _ in either(function):
            with pytest.raises(error, match=cause):
                call(state, argument)


def test_tactica_is_also_observed_in_its_own_type():
    game = list(snapshots("tactica", 0, 2))[-2]
    for call, _ in either(lambda state, out: state.observe(1, out)):
        out = np.ones_like(game.observation(1))
        assert call(State(game), out) == len(out)
        assert (out == game.observation(1)).all()


def test_only_a_game_makes_a_state():
    for other in (None, "game", tacta.Tacta.__new__(tacta.Tacta)):
        with pytest.raises(TypeError):
            State(other)
    for call, _ in either(lambda state: state.key()):
        with pytest.raises(AttributeError):
            call(State.__new__(State))


def test_the_copy_module_copies_and_pickle_refuses():
    game = tacta.Tacta(seed=0)
    state = State(game)
    for twin in (copy.copy(state), copy.deepcopy(state)):
        twin.play(game.legal_actions()[0])
        assert twin.key() != state.key() == game.key
    with pytest.raises(TypeError, match="send its game"):
        pickle.dumps(state)


def test_a_state_outlives_the_object_that_brought_it():
    @numba.njit
    def keep(states, state):
        states.append(state)
        states.append(state.copy())

    game, states = tacta.Tacta(seed=0), numba.typed.List.empty_list(tacta.numba.state_type)
    keep(states, State(game))
    gc.collect()
    others = [State(tacta.Tacta(seed=1)) for _ in range(10)]  # They would take freed room.
    assert [state.key() for state in states] == [game.key] * 2 != [others[0].key()] * 2


def test_a_jitclass_holds_a_state():
    @numba.experimental.jitclass([("state", tacta.numba.state_type)])
    class Node:
        def __init__(self, parent):
            self.state = parent.copy()

    game = tacta.Tacta(seed=0)
    assert Node(State(game)).state.key() == game.key


def test_compiled_code_can_catch_an_illegal_action():
    @numba.njit(nogil=True)
    def plays(state, action):
        try:
            state.play(action)
        except Exception:
            return False
        return True

    game = tacta.Tacta(seed=0)
    assert [plays(State(game), action) for action in (-1, game.legal_actions()[0])] == [False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's count of pages")
def test_states_are_freed(tmp_path):
    script = """
import mmap, numba, pathlib, tacta
held = lambda: int(pathlib.Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE >> 20
game = tacta.Tacta(players=6)

@numba.njit
def last_copy(state, count):
    for _ in range(count):
        state = state.copy()
    return state

last_copy(tacta.numba.State(game), 1)
before = held()
for _ in range(20_000):
    last_copy(tacta.numba.State(game).copy(), 3)
freed = held() - before
kept = [tacta.numba.State(game) for _ in range(20_000)]
print(freed, held() - before)
"""
    freed, kept = map(int, run_python(tmp_path, "-c", script).split())
    assert freed < 10 and kept > 50


def test_threads_share_a_state_and_get_their_own_errors():
    @numba.njit(nogil=True)
    def judge(state, seat):
        total = 0.0
        for _ in range(300):
            total += state.copy().value(0) + state.value(0)
        return total + state.score(seat)

    def attempt(state, seat):
        try:
            return judge(state, seat)
        except tacta.OptionError as error:
            return str(error)

    states = [State(list(snapshots(setup, 0, 2))[-2]) for setup in ("tacta", "tactica")]
    jobs = [(state, seat) for state in states for seat in range(8)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda job: attempt(*job), jobs))
    assert found == [attempt(*job) for job in jobs]
    assert found[7] == "seat: expected 0 to 1, got 7"


def test_cached_code_runs_and_raises_in_a_later_process(tmp_path):
    (tmp_path / "cached.py").write_text("""
import numba, tacta

@numba.njit(cache=True, nogil=True)
def after(start, action):
    state = start.copy()
    state.play(action)
    return state

game = tacta.Tacta(seed=0)
state, action = tacta.numba.State(game), int(game.legal_actions()[0])
game.play(action)
assert after(state, action).key() == game.key
try:
    after(state, -1)
except tacta.IllegalMoveError as error:
    print(error.code, sum(after.stats.cache_hits.values()))
""")
    runs = [run_python(tmp_path, "cached.py") for _ in range(2)]
    assert runs == ["out_of_range 0\n", "out_of_range 1\n"]


@pytest.fixture(scope="module")
def search():
    return runpy.run_path(str(EXAMPLE))["NumbaSearch"]


@pytest.mark.parametrize(("kind", "games"), [(tacta.Tacta, 60), (tacta.Tactica, 12)])
def test_the_example_beats_greedy(search, kind, games):
    bots = {"numba": search(), "greedy": tacta.bots.Greedy()}
    results = tacta.arena.play(kind(), bots, games=games, seed=1)
    assert results.standings["numba"].score > 0.65


@pytest.mark.parametrize("setup", ["tacta-sabotage", "tactica-4"])
def test_the_example_uses_only_what_its_seat_knows(search, setup):
    for game in list(snapshots(setup, 0, 30))[:-1]:
        twin = game.resample(game.to_move, 1)
        assert search(seed=0).choose(game).action == search(seed=0).choose(twin).action
