"""Other programs as bots on the command line, and `tacta engine` as one."""

import json
import shlex
import sys

import pytest
from outside import FIRST_MOVE, NOTE, command, survivors

import tacta
from tacta._cli import main
from tacta.bots import External


def external(script, mark=""):
    return "external:" + shlex.join(command(script, mark))


def test_a_program_that_fails_resigns_and_the_others_play_on(run, tmp_path, capsys):
    bots = [external(FIRST_MOVE, tmp_path), external(NOTE + "sys.exit(3)", tmp_path), "greedy"]
    assert main(["play", "--variant", "quick", "--moves", "-o", "game.json", "--bots", *bots]) == 0
    assert "Seat 1 loses: the bot ended with status 3" in capsys.readouterr().out
    record = json.loads((tmp_path / "game.json").read_text())
    assert record["tags"]["error 1"].endswith("last words") and tacta.load("game.json").is_over
    assert 1 not in record["match"]["outcome"]["winners"] and not survivors(tmp_path)


def test_a_person_plays_a_program_but_a_save_never_runs_one(run, typing, tmp_path):
    typing("1", "quit")
    bots = ["human", external(FIRST_MOVE, tmp_path)]
    assert main(["play", "--first", "0", "-o", "game.json", "--bots", *bots]) == 0
    assert tacta.load("game.json").ply == 2 and not survivors(tmp_path)
    assert "name the seats in --bots" in run("play --resume game.json", status=2).err


def test_the_arena_has_a_gauntlet_and_a_clock(run, tmp_path):
    bots = "--bots greedy random search:iterations=2"
    run(f"arena --variant quick {bots} --games 4 --gauntlet --clock 60 0.5 -o m.jsonl")
    assert all("greedy" in record.bots for record in tacta.arena.load("m.jsonl").records)
    assert json.loads((tmp_path / "m.jsonl").read_text().splitlines()[0])["clock"] == [60, 0.5]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("arena --bots external:", "expected a program"),
        ("arena --bots external:no-such-program", "found no program"),
        ("arena --bots external:'", "No closing quotation"),
        ("serve --bot search:level=3", "expected a name first"),
        ("arena --bots external:depth=3", "unexpected keyword"),
        ("engine --bot nobody", "expected random"),
    ],
)
def test_a_bad_bot_is_named(run, line, words):
    assert words in run(line, status=2).err


def test_the_engine_runs_a_python_bot_that_may_print_or_hang(run, tmp_path):
    (tmp_path / "mine.py").write_text("""
import os
print("loading")
class Moody:
    def __init__(self):
        os.write(1, b"made\\n")
    def choose(self, game, seconds=None):
        print("told", seconds)
        while seconds:
            pass
        return game.legal_actions()[-1]
""")
    game = tacta.Tacta(seed=1)
    engine = [sys.executable, "-m", "tacta", "engine", "--bot", "mine.Moody"]
    with External(engine, start_seconds=60) as bot:
        assert bot.choose(game) == game.legal_moves()[-1]
        with pytest.raises(
            tacta.BotError, match=r"within 0.5 s.*: loading made told None told 0.5$"
        ):
            bot.choose(game, seconds=0.5)


def test_the_engine_says_where_its_bot_failed(run, tmp_path):
    (tmp_path / "faulty.py").write_text("class Bot:\n    def choose(self, game): return {}['oops']")
    bot = External([sys.executable, "-m", "tacta", "engine", "--bot", "faulty.Bot"])
    with pytest.raises(tacta.BotError, match=r"KeyError: 'oops' \(faulty.py, line 2\)"):
        bot.choose(tacta.Tacta())


def test_a_programs_own_limits_come_before_its_command(run, capsys):
    bot = "external:start_seconds=0.1 " + shlex.join(command("time.sleep(99)"))
    assert main(["arena", "--games", "2", "--bots", bot, "random"]) == 0
    assert "within 0.1 s, its start_seconds" in capsys.readouterr().out
