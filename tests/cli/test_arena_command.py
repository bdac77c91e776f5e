"""`tacta arena`."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tacta
from tacta._cli import main

MATCH = "arena --variant quick --bots greedy random --seed 1"


def test_workers_change_nothing_and_the_table_is_the_files(run):
    alone = run(f"{MATCH} --games 6").out
    assert run(f"{MATCH} --games 6 --workers 2 -o match.jsonl").out == alone
    assert alone == f"Seed 1\n{tacta.arena.load('match.jsonl')}\n"


def test_it_plots(run):
    pytest.importorskip("matplotlib")
    run(f"{MATCH} --games 4 --plot scores.png")
    assert Path("scores.png").read_bytes().startswith(b"\x89PNG")


def test_a_missing_extra_is_named_before_any_game(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert "tacta[plot]" in run(f"{MATCH} --plot scores.png -o match.jsonl", 1).err
    assert not list(Path().iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs signals and file locks")
def test_a_running_match_holds_its_file_and_stops_cleanly_at_ctrl_c(run):
    path, line = Path("match.jsonl"), f"{MATCH} --games 1000000 --workers 2 -o match.jsonl"
    with subprocess.Popen(
        [sys.executable, "-m", "tacta", *line.split()],
        stderr=subprocess.PIPE,
        process_group=0,
    ) as process:
        try:
            while process.poll() is None and not (path.exists() and path.stat().st_size > 9000):
                time.sleep(0.01)
            assert "another run" in run(f"{MATCH} -o match.jsonl", 1).err
        finally:
            os.killpg(process.pid, signal.SIGINT)  # As a terminal does: the workers get it too.
        assert process.communicate(timeout=60)[1] == b"tacta: interrupted\n"
    assert process.returncode == 130
    assert run(f"{MATCH} --games 40 -o match.jsonl").out == run(f"{MATCH} --games 40").out


def test_a_test_stops_the_match_and_a_new_bot_joins_it(run):
    line = "arena --variant quick --seed 1 -o match.jsonl --bots greedy random"
    out = run(f"{line} --sprt -10 50 --games 999").out
    before = tacta.arena.load("match.jsonl")
    assert f"-10 against +50 Elo: better after {len(before.records)} games" in out
    out = run(f"{line} search:iterations=9 --games 12 --anchor greedy").out
    after = tacta.arena.load("match.jsonl")
    assert len(after.records) == len(before.records) + 8
    assert out == f"Seed 1\n{after.table('greedy')}\n" != f"Seed 1\n{after}\n"


def test_without_games_a_test_runs_until_it_decides(run):
    out = run("arena --variant quick --seed 1 --bots random random --sprt 0 40 -o match.jsonl").out
    assert "undecided" not in out and len(tacta.arena.load("match.jsonl").records) > 100


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(
    ("ending", "words"), [("os._exit(3)", "status 3"), ("os.kill(os.getpid(), 9)", "signal 9")]
)
def test_a_dead_worker_is_named_with_how_it_ended(run, ending, words):
    Path("dying.py").write_text(f"import os\nclass Bot:\n    def choose(self, game): {ending}")
    err = run("arena --bots dying.Bot random --workers 2 -o match.jsonl", 1).err
    assert "lost a worker" in err and "kept in match.jsonl" in err and words in err


def test_a_bot_that_sleeps_for_ever_loses_if_the_engine_runs_it(run, capsys):
    code = "import time\nclass Asleep:\n    def choose(self, game): time.sleep(9999)"
    Path("sleepy.py").write_text(code)
    bot = f"external:{shlex.quote(sys.executable)} -m tacta engine --bot sleepy.Asleep"
    flags = ["--games", "2", "--move-seconds", "0.3", "--workers", "2"]
    assert main(["arena", "--bots", bot, "random", *flags]) == 0
    assert "timeout" in capsys.readouterr().out


@pytest.mark.parametrize("flags", ["--sprt 5 0", "--sprt 5", "--move-seconds 0", "--anchor nobody"])
def test_a_bad_flag_is_refused_before_any_game(run, flags):
    assert flags[2:6] in run(f"{MATCH} -o match.jsonl {flags}", 2).err
    assert not list(Path().iterdir())
