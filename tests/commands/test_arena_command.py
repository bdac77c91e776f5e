"""`tacta arena`."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tacta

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
