"""Golden games pin what each seed gives, on both code paths. tools/pin_golden.py writes them."""

import json
from pathlib import Path

import pytest
from setups import SETUPS, finish, snapshots, start

import tacta

GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures" / "golden.json").read_text())


@pytest.fixture(params=["0", "1"], ids=["vector", "portable"])
def either_path(request, monkeypatch):
    monkeypatch.setenv("TACTA_PORTABLE", request.param)


@pytest.mark.usefixtures("either_path")
def test_golden_game(setup):
    golden = GOLDEN[setup]
    assert golden["options"] == SETUPS[setup][1]
    game = start(setup, int(golden["seed"]))
    assert [tacta.perft(game, depth) for depth in (1, 2, 3)] == golden["perft"]
    playouts = tacta.playouts(game, golden["playouts"]["count"], seed=1, policy="engaged")
    assert playouts.plies == golden["playouts"]["plies"]
    assert playouts.decisions == golden["playouts"]["decisions"]
    assert (playouts.returns > 0).sum(axis=0).tolist() == golden["playouts"]["wins"]
    counts = []
    for action in golden["actions"]:
        counts.append(len(game.legal_actions()))
        game.play(action)
    assert counts == golden["legal_counts"]
    assert list(game.outcome.winners) == golden["winners"]
    assert game.outcome.reason == golden["reason"]


def test_the_vector_and_portable_paths_agree(setup, monkeypatch):
    def played():
        games = [game for seed in range(3) for game in snapshots(setup, seed, 10)]
        greedy = [str(tacta.bots.Greedy(seed=1).choose(game)) for game in games if not game.is_over]
        playouts = tacta.playouts(games[0], 100, seed=2, policy="engaged")
        return greedy, playouts.plies, playouts.returns.tolist(), [finish(game) for game in games]

    vector = played()
    monkeypatch.setenv("TACTA_PORTABLE", "1")
    assert played() == vector
