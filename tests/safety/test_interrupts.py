"""Signal handlers run during long calls, and an interrupted call leaves all in order."""

import gc
import json
import signal
import time
from contextlib import contextmanager
from itertools import pairwise

import pytest
from bots.networks import built_in, listed, search, swayed

import tacta
from tacta import _core
from tacta.bots import BatchSearch

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")


@contextmanager
def ticking(handler):
    before = signal.signal(signal.SIGPROF, lambda *_: handler())
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def hears_signals(call):
    times = [time.process_time()]
    with ticking(lambda: times.append(time.process_time())):
        gc.disable()  # Its pauses are Python's own.
        try:
            _result = call()
            times.append(time.process_time())
        finally:
            gc.enable()
    longest = max(after - before for before, after in pairwise(times))
    return longest < max(0.06, (times[-1] - times[0]) / 2)


def assert_hears_signals(call):
    # A loop that never polls is deaf every time, where a stall of the machine does not repeat.
    assert any(hears_signals(call) for _ in range(3))


@pytest.fixture
def polling_always():
    """So that a call can be interrupted however fast the machine is."""
    usual = _core.swap_poll_interval(0)
    yield
    _core.swap_poll_interval(usual)


def cramped():
    return tacta.Tacta(players=6, table=(1200, 1200), seed=1)


def stuck():
    game = cramped()
    while game.ply < 85:
        game.play(game.legal_actions()[0])
    return game


@pytest.fixture(scope="module")
def long_past():
    save = json.loads(tacta.Tacta(seed=0).resample(0, 0).to_json())
    save["past"]["seat_events"] = [{"ply": 0, "type": "a", "of": [{"a": 1}]}] * 150_000
    return save


def loaded(save):
    game = tacta.Tacta()
    game._read_save(save)
    return game


def test_playouts_on_a_cramped_table_hear_signals():
    assert_hears_signals(lambda: tacta.playouts(cramped(), 5000, seed=0))


def test_a_batch_search_that_need_not_ask_hears_signals():
    game = tacta.Tacta(seed=1)
    while game.ply < 35:
        game.play(game.legal_actions()[0])
    assert_hears_signals(lambda: search([game] * 8, swayed, iterations=60_000, threads=2))
    assert_hears_signals(lambda: BatchSearch([game] * 20_000, iterations=1))


@pytest.mark.parametrize("threads", [1, 2])
def test_an_interrupted_batch_search_goes_on_to_the_same_result(threads, polling_always):
    games = [stuck()] * 4000
    started, stops = BatchSearch(games, iterations=3, seed=1, threads=threads, explore=True), 0

    def stop():
        try:
            _ = started.nbytes
        except tacta.TactaError:  # It is in use, so the signal came during the call.
            raise KeyboardInterrupt from None

    while True:
        try:
            with ticking(stop):
                leaves = started.ask()
        except KeyboardInterrupt:
            stops += 1
            leaves = started.ask()
        if leaves is None:
            break
        started.tell()
    assert stops > 0
    assert listed(started.result()) == listed(search(games, built_in, iterations=3, explore=True))


def test_loading_hears_signals(long_past):
    assert_hears_signals(lambda: loaded(long_past))


@pytest.mark.parametrize(
    "tell", [lambda game: game.events(0), tacta.Game._write_save], ids=["events", "save"]
)
def test_a_long_report_hears_signals_that_replace_its_game(tell, long_past):
    game = loaded(long_past)
    expected = tell(game)
    assert_hears_signals(lambda: tell(game))
    with ticking(game.__init__):
        assert tell(game) == expected


@pytest.mark.parametrize("threads", [1, 2])
def test_a_signal_waits_for_the_end_of_a_vector_envs_step(threads, polling_always):
    game = tacta.Tacta(players=6, table=(700, 700))
    env, twin = (tacta.VectorEnv(game, 2048, seed=0, threads=threads) for _ in range(2))
    seen, whole = [], [twin.reset().observations[::256].tobytes()]
    env.reset()
    while len(seen) < 5:
        actions = twin.random_actions()
        whole.append(twin.step(actions).observations[::256].tobytes())
        with ticking(lambda: seen.append(env.batch.observations[::256].tobytes())):
            env.step(actions)
    assert set(seen) <= set(whole)
