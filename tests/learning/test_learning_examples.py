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


@pytest.mark.full
@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs PyTorch")
def test_self_play_learns_to_beat_random():
    pattern = r"against Random: ([\d.]+)%"
    assert number_from("train_policy.py", pattern, "--updates", "0") < 95
    assert number_from("train_policy.py", pattern) >= 95
