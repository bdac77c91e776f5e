"""The time limit for a move."""

import math
import multiprocessing
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from arena_bots import FirstMove, Hanging, Moody

import tacta
from tacta.bots import Random, Search


def play(bots, **options):
    options = {"games": 2, "seed": 1, "progress": False, "move_seconds": 0.3} | options
    return tacta.arena.play(tacta.Tacta(variant="quick"), bots, **options)


def assert_lost_on_time(results, name):
    for record in results.records:
        assert (record.reason, record.bots[record.error_seat]) == ("timeout", name)
        assert record.seconds[record.error_seat] > 0.3
        assert results.replay(record).to_move == record.error_seat
    assert (results.standings[name].errors, results.standings[name].score) == (2, 0)
    assert "a move took more than 0.3 s" in str(results)


def assert_bots_end():
    for thread in threading.enumerate():
        if thread.name == "tacta-arena-bots":
            thread.join(30)
            assert not thread.is_alive()


@pytest.mark.parametrize(
    ("bot", "make_executor"),
    [
        (Hanging(), nullcontext),
        (Search(seconds=1000), nullcontext),
        (Hanging(), lambda: ThreadPoolExecutor(1)),
        (Hanging(), lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))),
    ],
)
def test_a_bot_that_never_returns_loses_and_is_stopped(bot, make_executor):
    with make_executor() as executor:
        assert_lost_on_time(play({"slow": bot, "quick": Random()}, executor=executor), "slow")
    assert_bots_end()


def test_a_bot_that_cannot_be_stopped_is_left_behind():
    class Blocked:
        def choose(self, game):
            release.wait()

    release = threading.Event()
    try:
        assert_lost_on_time(play([Blocked(), Random()]), "Blocked")
    finally:
        release.set()
    assert_bots_end()


def test_a_move_that_is_only_just_late_loses_and_the_file_has_the_limit(tmp_path):
    class Late(FirstMove):
        def choose(self, game):
            time.sleep(0.31)
            return super().choose(game)

    play([Late(), Random()], path=(path := tmp_path / "match.jsonl"))
    assert_lost_on_time(tacta.arena.load(path), "Late")
    for other in None, 1:
        with pytest.raises(tacta.OptionError, match=rf"move_seconds \(0.3, not {other}"):
            play([Late(), Random()], path=path, move_seconds=other)


def test_making_a_bot_is_not_timed_and_it_stays_in_its_thread():
    class Loading(FirstMove):
        def __init__(self):
            self.thread = threading.current_thread()
            time.sleep(0.5 * (self.thread is not threading.main_thread()))

        def choose(self, game):
            assert self.thread is threading.current_thread()
            return super().choose(game)

    assert [record.error for record in play([Loading, Random()]).records] == [None, None]


def test_a_limit_that_is_kept_changes_no_game_and_no_error():
    bots = [Moody(), Search(iterations=20), type("Faulty", (), {"choose": lambda *_: 1 / 0})]
    assert play(bots, move_seconds=60).records == play(bots, move_seconds=None).records


def test_a_bots_keyboard_interrupt_ends_the_match():
    class Interrupted:
        def choose(self, game):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play([Interrupted()])
    assert_bots_end()


@pytest.mark.parametrize("limit", [0, -1, math.nan, math.inf, "1", True])
def test_a_bad_limit_is_refused(limit):
    error = TypeError if isinstance(limit, str | bool) else tacta.OptionError
    with pytest.raises(error, match="move_seconds: expected"):
        play([Random()], move_seconds=limit)
