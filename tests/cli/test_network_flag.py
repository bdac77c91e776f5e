"""`search:network=model.onnx`."""

import json
from pathlib import Path

import pytest
from onnx_models import GAMES, linear

import tacta

BOT = "search:network=model.onnx,iterations=8"


@pytest.fixture
def model(run):
    Path("model.onnx").write_bytes(linear(GAMES["tacta"]))
    return Path("model.onnx")


def test_a_model_plays_in_the_arena(run, model):
    run(f"arena --bots {BOT} random --games 2 --workers 1 -o games.jsonl")
    assert [game.error for game in tacta.arena.load("games.jsonl").records] == [None] * 2
    model.write_bytes(linear(GAMES["tacta"], seed=1))
    again = run(f"arena --bots {BOT} random --games 4 --workers 1 -o games.jsonl", status=2)
    assert "has changed" in again.err


def test_a_missing_or_damaged_model_is_named(run, model):
    model.write_text("<html>")
    assert "model.onnx: expected an ONNX model" in run(f"demo --bots {BOT}", status=2).err
    model.unlink()
    assert "No such file" in run(f"demo --bots {BOT}", status=2).err


def test_a_save_never_opens_a_model(run, typing, model):
    typing("1", "quit")
    run(f"play --bots human {BOT} -o game.json")
    assert BOT in json.loads(Path("game.json").read_text())["tags"].values()
    assert "name the seats in --bots" in run("play --resume game.json", status=2).err
    typing("quit")
    run(f"play --resume game.json --bots human {BOT}")
