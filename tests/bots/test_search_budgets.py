"""Search's arguments, budgets and interruption. The bounds on time allow for a busy machine."""

import os
import signal
import subprocess
import sys
import time
from fractions import Fraction

import numpy as np
import pytest

import tacta
from tacta.bots import Search


@pytest.mark.parametrize(
    "argument",
    [
        {"seconds": 0},
        {"seconds": -1},
        {"seconds": float("nan")},
        {"seconds": float("inf")},
        {"seconds": 10**400},
        {"iterations": 0},
        {"iterations": 2**64},
        {"threads": 0},
        {"seed": -1},
        {"memory_mb": 0},
        {"batch_size": 0},
        {"goal": "peace"},
    ],
)
def test_a_wrong_value_names_the_argument(argument):
    with pytest.raises(tacta.OptionError, match=f"^{next(iter(argument))}: "):
        Search(**argument)


@pytest.mark.parametrize(
    "argument",
    [{"seconds": "1"}, {"seconds": True}, {"iterations": 1.5}, {"network": 3}, {"goal": 1}],
)
def test_a_wrong_type_names_the_argument(argument):
    with pytest.raises(TypeError, match=f"^{next(iter(argument))}: "):
        Search(**argument)


@pytest.mark.parametrize("bot", [Search(), Search(network=print)])
def test_it_takes_only_a_game(bot):
    for call in bot.choose, bot.analyse:
        with pytest.raises(TypeError):
            call("game")


def test_its_repr_shows_the_settings_that_change_its_play():
    assert repr(Search(seed=1)) == "Search()"
    assert repr(Search(goal=" Battles")) == "Search(goal='battles')"
    bot = Search(seconds=Fraction(1, 4), iterations=np.int64(9), threads=2, memory_mb=8)
    assert repr(bot) == "Search(seconds=0.25, iterations=9, threads=2, memory_mb=8)"


@pytest.mark.parametrize(
    ("budget", "seconds"), [({}, 0.1), ({"seconds": 0.03, "threads": 2}, 0.03)]
)
def test_it_uses_its_time(budget, seconds):
    taken = min(Search(**budget).analyse(tacta.Tacta()).seconds for _ in range(3))
    assert seconds / 2 < taken < seconds + 1


def test_the_first_budget_to_run_out_ends_the_search():
    game = tacta.Tacta(seed=1)
    assert Search(seconds=1000, iterations=7, threads=16).analyse(game).iterations == 7
    assert Search(seconds=1e-9, iterations=10**12, threads=4).analyse(game).iterations == 1


def test_a_decision_with_nothing_to_weigh_takes_no_time():
    game = tacta.Tactica(seed=1)
    while len(game.legal_actions()) > 1:
        game.play(tacta.bots.Greedy(seed=1).choose(game))
    started = time.monotonic()
    assert Search(seconds=60).choose(game).action == game.legal_actions()[0]
    assert time.monotonic() - started < 30


@pytest.mark.parametrize("threads", [1, 2])
def test_the_search_goes_on_within_its_cap_on_memory(threads):
    game, settings = tacta.Tacta(seed=1), {"iterations": 20_000, "threads": threads, "seed": 1}
    capped = Search(memory_mb=1, **settings).analyse(game)
    assert capped.iterations == 20_000
    assert capped.memory <= 2**20 < Search(**settings).analyse(game).memory


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory in Linux's unit")
def test_the_process_grows_by_no_more_than_the_cap():
    code = """
import resource, tacta
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
game, before = tacta.Tacta(seed=1), peak()
found = tacta.bots.Search(iterations=1_000_000, threads=2, memory_mb=32).analyse(game)
assert found.memory > 31 * 2**20 and peak() - before < 36, (found.memory, peak() - before)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("options", ["threads=2", "network=lambda _: (None, None)"])
def test_it_lets_other_threads_run_and_stops_on_ctrl_c(options):
    code = f"""
import threading, numpy, tacta
game, bot = tacta.Tactica(), tacta.bots.Search(seconds=1000, {options})
try:
    threading.Timer(0.2, print, ["running"], {{"flush": True}}).start()
    bot.choose(game)
except KeyboardInterrupt:
    print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=30)[0] == "stopped\n"
        finally:
            child.kill()
