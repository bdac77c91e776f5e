"""No command loses a game: its own when it is killed, or the one in a file that it writes."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tacta

PERSON = "play --bots human greedy --seed 1 --first 0"


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
@pytest.mark.parametrize(
    ("flags", "file"), [("", "tacta-game.json"), ("-o -", "tacta-game.json"), ("-o my", "my")]
)
def test_a_killed_game_has_every_move(tmp_path, name, flags, file):
    command = [sys.executable, "-m", "tacta", *f"{PERSON} {flags}".split()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=tmp_path, bufsize=0, **pipes) as process:
        process.stdin.write(b"1\n1\n")
        assert any(b"ply 4:" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        process.wait()
    assert [(path.name, tacta.load(path).ply) for path in tmp_path.iterdir()] == [(file, 4)]


def test_each_game_without_a_name_gets_a_file_of_its_own(run, monkeypatch):
    for typed in ("1\n1\n", "1\n"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        out = run(PERSON).out
    assert "saved in tacta-game.1.json" in out
    assert [tacta.load(name).ply for name in names()] == [2, 4]


@pytest.mark.parametrize(
    "line",
    [
        "play --seed 2 -o game.json",
        f"{PERSON} -o game.json",
        "play -o new.json --picture game.json",
        "demo --bots greedy -o game.json",
        f"show {tacta.Tacta(seed=1).to_code()} -o game.json",
    ],
)
def test_another_game_in_an_output_is_kept_and_named(run, monkeypatch, line):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    run("play --seed 1 --first 0 -o game.json")
    Path("game.json").chmod(0o600)
    Path("game.1.json").write_text("mine")
    before, mode = Path("game.json").read_bytes(), Path("game.json").stat().st_mode
    assert run(line).err == "What game.json held before is now in game.2.json\n"
    assert Path("game.2.json").read_bytes() == before != Path("game.json").read_bytes()
    assert Path("game.2.json").stat().st_mode == mode
    assert Path("game.1.json").read_text() == "mine"


def test_going_on_taking_back_and_drawing_again_make_no_copy(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\nundo\n2\n"))
    run(f"{PERSON} -o game.json --picture game.svg")
    for bots in "", "--bots human search:iterations=2", "--bots greedy", "":
        run(f"play --resume game.json -o game.json --picture game.svg {bots}")
    assert names() == ["game.json", "game.svg"] and tacta.load("game.json").is_over


def test_a_game_that_another_run_saves_meanwhile_is_kept(run, monkeypatch):
    def lines():
        other.save("game.json")
        yield from ("1", "quit")

    other = tacta.Tactica(seed=1)
    monkeypatch.setattr("builtins.input", lines().__next__)
    run(f"{PERSON} -o game.json")
    assert (tacta.load("game.1.json").key, tacta.load("game.json").ply) == (other.key, 2)


def test_a_full_disk_leaves_the_code(run, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    def move():
        monkeypatch.setattr(os, "fsync", full_disk)
        return "1"

    monkeypatch.setattr("builtins.input", move)
    assert tacta.from_code(run(f"{PERSON} -o game.json", 1).out).ply == 1


@pytest.mark.parametrize(
    "command", ["show -o -", "review --iterations 5", "play --seed 1 -o - --resume"]
)
def test_a_code_stands_for_its_save(run, command):
    run("play --variant quick --seed 1 -o game.json")
    code = tacta.Match.resume("game.json").to_code()
    Path("code.txt").write_text(f"Look: {code}.\n", "utf-16")
    expected = run(f"{command} game.json").out
    for given in (code, f"https://example.org/#{code}", "code.txt"):
        assert run(f"{command} {given}").out == expected
    assert "cut short" in run(f"{command} {code[:-3]}", 1).err
    assert "No such file" in run(f"{command} tacta-1-against-greedy.json", 1).err
