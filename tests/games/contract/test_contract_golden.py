"""Golden games pin what each seed gives, on all code paths. tools/pin_golden.py writes them."""

import json
from pathlib import Path

import pytest
from code_paths import CODE_PATHS, path_of, take_path
from setups import SETUPS, finish, snapshots, start

import tacta

FIXTURES = Path(__file__).parents[2] / "fixtures"
GOLDEN = json.loads((FIXTURES / "golden.json").read_text())
RELEASED = {n: json.loads((FIXTURES / f"golden-v{n}.json").read_text()) for n in (1, 2)}


@pytest.fixture(params=CODE_PATHS)
def path(request, monkeypatch):
    take_path(request.param, monkeypatch)
    return request.param


def test_golden_game(setup, path):
    golden = GOLDEN[setup]
    assert golden["options"] == SETUPS[setup][1]
    game = start(setup, int(golden["seed"]))
    assert path_of(game) == path
    check_golden(game, golden)


@pytest.mark.parametrize(("version", "name"), [(n, name) for n in RELEASED for name in RELEASED[n]])
def test_an_earlier_card_set_plays_as_released(version, name):
    golden, cards = RELEASED[version][name], tacta.CardSet.builtin("tactica", version=version)
    check_golden(
        tacta.Tactica(**golden["options"], card_set=cards, seed=int(golden["seed"])), golden
    )


def check_golden(game, golden):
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


@pytest.mark.parametrize("vector_path", CODE_PATHS[1:])
def test_the_vector_and_portable_paths_agree(setup, vector_path, monkeypatch):
    def played(path):
        take_path(path, monkeypatch)
        games = [game for seed in range(3) for game in snapshots(setup, seed, 10)]
        assert {path_of(game) for game in games} == {path}
        greedy = [str(tacta.bots.Greedy(seed=1).choose(game)) for game in games if not game.is_over]
        playouts = tacta.playouts(games[0], 100, seed=2, policy="engaged")
        return greedy, playouts.plies, playouts.returns.tolist(), [finish(game) for game in games]

    assert played("portable") == played(vector_path)
