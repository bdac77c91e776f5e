"""The arena as a tester of engines: gauntlets, endings, and programs that must not outlive it."""

import errno
import multiprocessing
import shlex
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from arena_bots import FirstMove
from outside import CHILD, FIRST_MOVE, NOTE, STALL, command, program, running, survivors
from serving import wait_for

import tacta
from tacta.bots import Greedy, Random

QUICK = tacta.Tacta(variant="quick")


def play(bots, game=QUICK, **options):
    return tacta.arena.play(game, bots, **{"games": 2, "seed": 1, "progress": False} | options)


@pytest.mark.parametrize("game", [QUICK, tacta.Tacta(variant="quick", players=3)])
def test_in_a_gauntlet_the_first_meets_each_other_from_every_seat(game):
    bots = {"new": Greedy(), "a": Random(), "b": FirstMove(), "c": Greedy()}
    results = play(bots, game, gauntlet=True, games=6 * game.players)
    assert Counter(record.bots for record in results.records) == {
        tuple("new" if each == seat else other for each in range(game.players)): 2
        for other in "abc"
        for seat in range(game.players)
    }
    assert results.ratings().keys() == bots.keys() and results.cross_table()["a"].keys() == {"new"}


def test_a_gauntlet_resumes_and_takes_more_rivals_but_no_other_first_bot(tmp_path):
    bots, path = {"new": Greedy(), "a": Random(), "b": FirstMove()}, tmp_path / "match.jsonl"
    first = play(bots, gauntlet=True, games=8, path=path)
    wider = play(bots | {"c": Random()}, gauntlet=True, games=12, path=path)
    assert wider.records[:8] == first.records
    assert [set(record.bots) for record in wider.records[8:]] == [{"new", "c"}] * 4
    assert tacta.arena.load(path).standings == wider.standings
    for others, gauntlet in (
        (bots | {"c": Random()}, False),
        ({"d": Random()} | bots | {"c": Random()}, True),
    ):
        with pytest.raises(tacta.OptionError, match="differs in gauntlet"):
            play(others, gauntlet=gauntlet, path=path)
    with pytest.raises(tacta.OptionError, match=r"gauntlet: .* there are none"):
        play([Greedy()], gauntlet=True)


@pytest.mark.parametrize(
    "make_executor",
    [
        nullcontext,
        lambda: ThreadPoolExecutor(2),
        lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn")),
    ],
)
def test_a_failing_program_loses_its_games_and_the_match_goes_on(make_executor, tmp_path):
    mark, path = tmp_path / "mark", tmp_path / "match.jsonl"
    bots = {
        "sound": program(CHILD + FIRST_MOVE, mark),
        "broken": program(NOTE + "answer(next(requests)); sys.exit(3)", mark),
        "inside": FirstMove(),
    }
    with make_executor() as executor:
        results = play(bots, gauntlet=True, games=4, executor=executor, path=path)
        assert not survivors(mark)
    assert results.endings()["broken"] == {"won": {}, "drawn": {}, "lost": {"bot_error": 2}}
    assert results.endings()["sound"]["won"]["bot_error"] == 2
    errors = [record.error for record in tacta.arena.load(path).records if record.error]
    assert errors == ["the bot ended with status 3. Its standard error ends: last words"] * 2
    twins = play({"sound": FirstMove(), "inside": FirstMove()}).records
    assert [record.moves for record in results.records[2:]] == [record.moves for record in twins]
    assert play(bots, gauntlet=True, games=4, path=path).records == results.records
    assert not survivors(mark)


def test_the_table_says_how_each_bots_games_ended():
    results = play({"greedy": Greedy(), "random": Random()}, tacta.Tactica(battles=1), games=12)
    won = Counter(
        one.reason for one in results.records if one.winners == (one.bots.index("greedy"),)
    )
    assert results.endings()["greedy"]["won"] == results.endings()["random"]["lost"] == won
    results, reasons, *rows = str(results).partition("Endings")[2].splitlines()
    ways = list(zip(results.split(), reasons.split(), strict=True))
    counts = dict(zip(ways, map(int, rows[0].split()[1:]), strict=True))
    assert {reason: counts["Won", reason] for reason in won} == won and sum(counts.values()) == 12


def test_every_bot_that_is_made_is_closed_once(tmp_path):
    class Closing(FirstMove):
        def __init__(self):
            made.append(self)

        def close(self):
            made.remove(self)

    class Faulty(Closing):
        def choose(self, game):
            raise RuntimeError

    made = []
    for games in 2, 4:
        play([Closing, Faulty], games=games, path=tmp_path / "match.jsonl")
        assert made == []


def test_a_failure_to_close_costs_no_game():
    stubborn = type("Stubborn", (FirstMove,), {"close": lambda _: 1 / 0})
    with pytest.warns(RuntimeWarning, match=r"Stubborn.close\(\) raised ZeroDivisionError"):
        assert [record.error for record in play([stubborn]).records] == [None, None]


IN_THREADS = """
import concurrent.futures, shlex, sys, tacta
with concurrent.futures.ThreadPoolExecutor(2) as threads:
    bots = [tacta.bots.External(shlex.split(sys.argv[1]))]
    tacta.arena.play(tacta.Tacta(), bots, executor=threads)
"""


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("host", ["arena", "arena --workers 2", "play -o game.json", "threads"])
def test_no_program_outlives_its_host(host, ending, tmp_path):
    words = shlex.join(command(STALL, mark := tmp_path / "mark"))
    arguments = ["-m", "tacta", *host.split(), "--bots", f"external:{words}"]
    line = [sys.executable, *(["-c", IN_THREADS, words] if host == "threads" else arguments)]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: mark.exists() and len(running(mark)) > 1)
            process.send_signal(ending)
            process.wait(20)
        finally:
            process.kill()
    assert not survivors(mark)


def test_a_file_refuses_an_option_that_it_lacks(tmp_path):
    play([Greedy()], path=(path := tmp_path / "match.jsonl"))
    with pytest.raises(tacta.OptionError, match="differs in colours"):
        play([Greedy()], tacta.Tacta(variant="quick", colours=["red", "pink"]), path=path)


def test_a_machine_with_no_files_left_stops_the_match_and_blames_no_bot(tmp_path, monkeypatch):
    def no_pipe():
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr("os.pipe", no_pipe)
    with pytest.raises(tacta.TactaError, match="did not start: Too many open files"):
        play([program(FIRST_MOVE), Greedy()], path=(path := tmp_path / "match.jsonl"))
    assert tacta.arena.load(path).records == ()
