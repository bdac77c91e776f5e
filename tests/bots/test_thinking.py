"""A search in the background."""

import asyncio
import concurrent.futures
import gc
import os
import pickle
import subprocess
import sys
import threading
import time

import pytest
from bots.networks import every_judge, neutral
from setups import start

import tacta
from tacta.bots import Search, Thinking

HOUR = 3600
both_games = pytest.mark.parametrize("setup", ["tacta", "tactica"])


def thinkers():
    return [thread for thread in threading.enumerate() if thread.name == "tacta-thinking"]


def all_threads_end():
    for thread in thinkers():
        thread.join(30)
    return not thinkers()


@both_games
@every_judge
def test_it_finds_what_analyse_does_whatever_becomes_of_the_game_and_the_bot(setup, options):
    game, bot = start(setup, 1), Search(iterations=1500, seed=1, **options)
    expected = bot.analyse(game)
    thinking = bot.start(game)
    game.play(expected.best)
    bot.reseed(2)
    found = thinking.result()
    assert (found.moves, found.line, found.iterations) == (expected.moves, expected.line, 1500)
    assert thinking.done() and thinking.analysis() is found


@both_games
@every_judge
def test_the_analysis_grows_until_it_is_stopped(setup, options):
    game = start(setup, 1)
    thinking = Search(seconds=HOUR, **options).start(game)
    first = thinking.analysis()
    assert game.is_legal(first.best)
    while thinking.analysis().iterations <= first.iterations + 100:
        time.sleep(0.001)
    assert not thinking.done()
    with pytest.raises(TimeoutError):
        thinking.result(timeout=0.01)
    thinking.stop()
    found = thinking.result(timeout=0)
    assert found.iterations == sum(tried.visits for tried in found.moves) > first.iterations
    assert all_threads_end()
    thinking.stop()
    assert thinking.analysis() is thinking.result() is found


@every_judge
def test_a_stop_at_once_still_gives_a_move(options):
    game = tacta.Tacta(seed=1)
    for _ in range(20):
        with Search(seconds=HOUR, **options).start(game) as thinking:
            pass
        assert game.is_legal(thinking.result(timeout=30).best)


def test_a_stop_does_not_wait_for_a_slow_network():
    calls, free = [], threading.Event()

    def slow(leaves):
        calls.append(len(leaves))
        if len(calls) == 3:
            free.wait(30)
        return neutral(leaves)

    thinking = Search(seconds=HOUR, network=slow).start(tacta.Tacta(seed=1))
    while len(calls) < 3:
        time.sleep(0.001)
    thinking.stop()
    assert thinking.result(timeout=0).iterations == calls[1]
    free.set()
    assert all_threads_end() and len(calls) == 3


def test_a_level_plays_the_same_move_in_the_background():
    game = tacta.Tacta(seed=1)
    for level in 1, 5, 9:
        bot = Search(level=level, seed=level)
        assert bot.start(game).result().best == bot.choose(game)


def test_awaiting_leaves_the_loop_free_and_a_cancel_stops_it():
    game = tacta.Tactica(seed=1)

    async def main():
        bot = Search(iterations=200, seed=1)
        assert (await bot.start(game)).moves == bot.analyse(game).moves
        endless = Search(seconds=HOUR).start(game)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(endless, 0.05)
        return await endless

    assert game.is_legal(asyncio.run(main()).best)
    assert all_threads_end()


def test_a_forgotten_search_stops():
    Search(seconds=HOUR).start(tacta.Tacta(seed=1))
    gc.collect()
    assert all_threads_end()


def test_a_program_may_end_while_it_thinks():
    program = "import tacta; t = tacta.bots.Search(seconds=3600, threads=2).start(tacta.Tacta())"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_the_error_of_a_network_reaches_whoever_asks():
    thinking = Search(network=lambda *_: 1 / 0).start(tacta.Tacta(seed=1))
    for ask in thinking.analysis, thinking.result:
        with pytest.raises(ZeroDivisionError):
            ask()


@pytest.mark.parametrize("error", [StopIteration, concurrent.futures.CancelledError, KeyError])
def test_any_error_of_a_network_ends_an_await(error):
    def failing(*_):
        time.sleep(0.05)
        raise error

    async def main():
        with pytest.raises((RuntimeError, error)) as caught:
            await Search(network=failing).start(tacta.Tacta(seed=1))
        return caught.value.__cause__ or caught.value

    assert type(asyncio.run(asyncio.wait_for(main(), 30))) is error


@pytest.mark.parametrize("call", ["analysis", "result", "stop"])
@pytest.mark.parametrize("turn", [1, 9])
def test_a_network_that_asks_its_own_search_never_waits_for_itself(call, turn):
    started, calls = threading.Event(), []

    def asking(leaves):
        started.wait(30)
        calls.append(leaves)
        if len(calls) == turn:
            getattr(thinking, call)()
        return neutral(leaves)

    game = tacta.Tacta(seed=1)
    thinking = Search(iterations=200, batch_size=4, network=asking).start(game)
    started.set()
    if call == "result" or (call, turn) == ("analysis", 1):
        with pytest.raises(tacta.TactaError, match="cannot wait for the search that called it"):
            thinking.result(timeout=30)
    else:
        found = thinking.result(timeout=30)
        assert game.is_legal(found.best) and (found.iterations < 200) == (call == "stop")
    assert all_threads_end()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks")
def test_a_fork_keeps_a_result_and_is_told_that_a_running_search_stayed_behind():
    program = """
import asyncio, os, signal, pytest, tacta
from tacta.bots import Search

async def awaited(thinking):
    return await thinking

game, quick = tacta.Tacta(seed=1), Search(iterations=50, threads=2, seed=1)
ended, running = quick.start(game), Search(seconds=3600, threads=2).start(game)
best = ended.result().best
running.analysis()
if os.fork() == 0:
    signal.alarm(30)
    running.stop()
    assert running.done()
    for ask in running.result, running.analysis, lambda: asyncio.run(awaited(running)):
        with pytest.raises(tacta.TactaError, match="forked"):
            ask()
    assert asyncio.run(awaited(ended)).best == quick.start(game).result().best == best
else:
    assert os.wait()[1] == 0 and not running.done()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ended.returncode == 0, ended.stderr


def test_misuse_is_refused_at_once():
    game = tacta.Tacta(variant="quick", seed=1)
    with pytest.raises(TypeError, match="cannot be copied or pickled"):
        pickle.dumps(Search(iterations=1).start(game))
    with pytest.raises(TypeError, match=r"Search\.start"):
        Thinking()
    with pytest.raises(TypeError, match="game: expected a game, got str"):
        Search().start("tacta")
    while not game.is_over:
        game.play(game.legal_actions()[0])
    with pytest.raises(tacta.IllegalMoveError, match="over"):
        Search().start(game)
