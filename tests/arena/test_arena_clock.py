"""The time limit for a move, and the clock for a game."""

import math
import time

import pytest
from arena_bots import FirstMove, Moody
from outside import FIRST_MOVE, NOTE, STALL, program, survivors

import tacta
from tacta.bots import Random, Search


def play(bots, game=None, **options):
    options = {"games": 2, "seed": 1, "progress": False} | options
    return tacta.arena.play(game or tacta.Tacta(variant="quick"), bots, **options)


def assert_lost_on_time(results, name, words):
    for record in results.records:
        assert (record.reason, record.bots[record.error_seat]) == ("timeout", name)
        assert record.seconds[record.error_seat] > 0.29
        assert results.replay(record).to_move == record.error_seat
    assert (results.standings[name].errors, results.standings[name].score) == (2, 0)
    assert words in str(results)


def test_a_late_bot_loses_when_it_returns_and_the_file_has_the_limit(tmp_path):
    class Late(FirstMove):
        def choose(self, game):
            time.sleep(0.31)
            returned.append(game.ply)
            return super().choose(game)

    returned, path = [], tmp_path / "match.jsonl"
    play([Late(), Random()], path=path, move_seconds=0.3)
    assert_lost_on_time(tacta.arena.load(path), "Late", "a move took more than 0.3 s")
    assert len(returned) == 2
    for other in None, 1:
        with pytest.raises(tacta.OptionError, match=rf"move_seconds \(0.3, not {other}"):
            play([Late(), Random()], path=path, move_seconds=other)


@pytest.mark.parametrize("limit", [{"move_seconds": 0.3}, {"clock": (0.3, 0)}])
def test_a_late_program_is_ended(limit, tmp_path):
    bots = {"slow": program(NOTE + STALL, mark := tmp_path / "mark"), "quick": Random()}
    assert_lost_on_time(play(bots, **limit), "slow", "0.3 s. Its standard error ends: last words")
    assert not survivors(mark)


def test_making_or_starting_a_bot_is_not_timed():
    def loading():
        time.sleep(0.55)
        return FirstMove()

    bots = [loading, program("time.sleep(0.55)\n" + FIRST_MOVE)]
    assert [record.error for record in play(bots, move_seconds=0.5).records] == [None, None]


class Ticking:
    """Stands for the wall clock, which each move advances by a second."""

    def __init__(self, monkeypatch):
        self.now, self.told = 0.0, []
        monkeypatch.setattr(time, "perf_counter", lambda: self.now)

    def choose(self, game, seconds=None):
        self.now += 1
        self.told.append((game.to_move, seconds))
        return game.legal_actions()[0]

    def play(self, **limits):
        bots = {"ticking": lambda: self}
        record = play(bots, tacta.Tacta(variant="quick", first=0), games=1, **limits).records[0]
        return record, [seconds for seat, seconds in self.told if seat == 0]


def test_each_seat_has_a_clock_with_an_increment_and_is_told_what_is_left(monkeypatch):
    record, told = Ticking(monkeypatch).play(clock=(2, 0.75))
    assert told == [2, 1.75, 1.5, 1.25, 1]
    assert (record.reason, record.error, record.error_seat) == ("timeout", "its clock ran out", 0)
    assert record.seconds == (5, 4)


def test_it_is_told_the_nearer_limit_and_nothing_without_a_clock(monkeypatch):
    assert Ticking(monkeypatch).play(clock=(7, 0), move_seconds=4)[1] == [4, 4, 4, 4, 3, 2]
    assert Ticking(monkeypatch).play(move_seconds=4)[1] == [None] * 6


@pytest.mark.parametrize("kind", [tacta.Tacta, tacta.Tactica])
def test_search_takes_a_share_of_its_clock_unless_it_counts_iterations(kind):
    game, counting = kind(seed=1), Search(iterations=300, seed=1)
    results = play([Search(seconds=1000), Random()], kind(), clock=(1, 0.05))
    assert [record.error for record in results.records] == [None, None]
    assert counting.choose(game, seconds=1e-9) == counting.choose(game)
    assert game.is_legal(Search().choose(game, seconds=0))


def test_a_limit_that_is_kept_changes_no_game_and_no_error():
    bots = [Moody(), Search(iterations=20), type("Faulty", (), {"choose": lambda *_: 1 / 0})]
    assert play(bots, move_seconds=60, clock=(60, 1)).records == play(bots).records


def test_the_file_has_the_clock(tmp_path):
    first = play([Random(), Moody()], path=(path := tmp_path / "match.jsonl"), clock=[60, 1])
    assert play([Random(), Moody()], path=path, clock=(60, 1), games=4).records[:2] == first.records
    with pytest.raises(tacta.OptionError, match="differs in clock"):
        play([Random(), Moody()], path=path)


def test_a_bots_keyboard_interrupt_ends_the_match():
    class Interrupted:
        def choose(self, game):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play([Interrupted()], move_seconds=1)


@pytest.mark.parametrize("limit", [0, -1, math.nan, math.inf, "1", True])
def test_a_bad_limit_is_refused(limit):
    error = TypeError if isinstance(limit, str | bool) else tacta.OptionError
    with pytest.raises(error, match="move_seconds: expected"):
        play([Random()], move_seconds=limit)
    with pytest.raises(error, match="clock: expected"):
        play([Random()], clock=(limit, 0))


@pytest.mark.parametrize("clock", [60, (60,), (60, -1), (60, 1, 1)])
def test_a_bad_clock_is_refused(clock):
    with pytest.raises((TypeError, tacta.OptionError), match="clock: expected"):
        play([Random()], clock=clock)
