"""The examples run, and play as well as they say."""

import importlib.util
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from learning.learning_setups import both_games, new_game

EXAMPLES = Path(__file__).parents[2] / "examples"


def number_from(script, pattern, *arguments):
    command = [sys.executable, EXAMPLES / script, *arguments]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert ended.returncode == 0, ended.stderr
    return float(re.search(pattern, ended.stdout)[1])


def test_the_custom_bot_beats_random():
    assert number_from("custom_bot.py", r"won (\d+) of 10") >= 9


@both_games
def test_the_custom_bot_uses_no_secret(name):
    bot = runpy.run_path(EXAMPLES / "custom_bot.py")["FlatMonteCarlo"]
    game = new_game(name)
    for _ in range(12):
        twin = game.resample(game.to_move, 1)
        move, same = (bot(guesses=1, playouts=2, seed=0).choose(seen) for seen in (game, twin))
        assert move.action == same.action
        game.play(move)


needs_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")


def test_the_self_play_example_is_short():
    assert len((EXAMPLES / "self_play.py").read_text().splitlines()) < 150


@pytest.mark.full
@needs_torch
def test_self_play_with_search_learns_to_beat_greedy_and_keeps_a_checkpoint(tmp_path):
    def score(minutes):
        flags = "--minutes", minutes, "--rate", "60", "--checkpoint", tmp_path / "network.pt"
        return number_from("self_play.py", r"network .*? ([\d.]+)%", "tacta", *flags)

    assert score("0") < 30
    trained = score("2")
    assert trained >= 70
    assert score("0") == trained


@pytest.mark.full
@needs_torch
def test_self_play_runs_tactica_on_dask(tmp_path):
    flags = "--minutes", "0.01", "--games", "4", "--rate", "2", "--checkpoint", tmp_path / "war.pt"
    errors = r"network +2 +\d+ +\d+ +\d+ +(\d+)"
    assert number_from("self_play.py", errors, "tactica", "--dask", *flags) == 0
    assert (tmp_path / "war.pt").exists()


@pytest.mark.full
@needs_torch
def test_self_play_learns_to_beat_random():
    pattern = r"against Random: ([\d.]+)%"
    assert number_from("train_policy.py", pattern, "--updates", "0") < 95
    assert number_from("train_policy.py", pattern) >= 95
