"""The examples run, and play as well as they say."""

import importlib.util
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from learning.learning_setups import both_games, new_game

from tacta.bots import BatchSearch, OnnxNetwork

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
    assert len((EXAMPLES / "self_play.py").read_text().splitlines()) < 170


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
@both_games
def test_the_exported_network_answers_as_pytorch_does(name):
    example = runpy.run_path(str(EXAMPLES / "self_play.py"))
    game = example["GAMES"][name]
    network = example["Network"](game)
    example["export"](network, game, Path("model.onnx"))
    exported = OnnxNetwork("model.onnx")
    for count in 1, 30:
        search = BatchSearch([game.rematch(seed) for seed in range(count)], iterations=16, seed=1)
        while (leaves := search.ask()) is not None:
            search.tell(*(answer := exported(leaves)))
            for found, wanted in zip(answer, network.judge(leaves), strict=True):
                assert found == pytest.approx(wanted.numpy(), abs=1e-5)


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
