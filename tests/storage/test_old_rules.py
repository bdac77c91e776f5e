"""What release 0.1.0 wrote of TACTICA opens whole, and plays on by version 1 of the rules."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

import tacta
from tacta._cli import main
from tacta.bots import Greedy, Random

FIXTURES = Path(__file__).parents[1] / "fixtures"
MATCH = FIXTURES / "arena-v1-tactica.jsonl"
OLD = tacta.CardSet.builtin("tactica", version=1)
OPTIONS = {"battles": 1, "advanced": True, "forfeit": False}


def unpickled(name):
    return pickle.loads((FIXTURES / "pickles" / f"v1-{name}.pickle").read_bytes())


def resume(path, games=6, **options):
    bots = {"greedy": Greedy(), "random": Random(policy="engaged")}
    game = tacta.Tactica(**OPTIONS | options)
    return tacta.arena.play(game, bots, games=games, seed=7, path=path, progress=False)


def test_a_game():
    game = unpickled("tactica")
    expected = json.loads((FIXTURES / "pickles" / "v1-tactica.json").read_text())
    assert (game.card_set, game.ply, len(game.history)) == (OLD, 150, 150)
    for notation in expected["rest"]:
        game.play(notation)
    assert list(game.outcome.winners) == expected["winners"]


def test_results():
    results = unpickled("results")
    assert results.records == tacta.arena.load(MATCH).records
    for record in results.records:
        game = results.replay(record)
        assert (game.card_set, game.outcome.winners) == (OLD, record.winners)


def test_an_openspiel_game_and_state():
    pytest.importorskip("pyspiel")
    game, state = unpickled("openspiel")
    assert state.game.ply == len(state.history()) == 20
    for one in (state, state.clone(), game.new_initial_state()):
        one.apply_action(one.legal_actions()[0])
        assert one.game.card_set == OLD
        assert one.get_game().max_game_length() == one.game.max_plies
        assert one.get_game().new_initial_state().game.card_set == OLD


def test_an_openspiel_game_needs_no_card_file_once_pickled(tmp_path):
    pyspiel = pytest.importorskip("tacta.openspiel").pyspiel
    file = shutil.copy(FIXTURES / "tactica-cards-v1.toml", tmp_path)
    data = pickle.dumps(pyspiel.load_game("python_tactica", {"card_set": file, "seed": 0}))
    cards = tacta.CardSet.load(file)
    Path(file).unlink()
    assert pickle.loads(data).new_initial_state().game.card_set == cards


@pytest.mark.parametrize("name", ["gymnasium", "pettingzoo"])
def test_an_environment(name):
    pytest.importorskip(name)
    env = unpickled(name)
    env.step(env.unwrapped.game.legal_actions()[0])
    for seed in (None, 2):
        env.reset(seed=seed)
        assert env.unwrapped.game.card_set == OLD


def test_a_match_resumes_by_the_same_command(tmp_path):
    path = Path(shutil.copy(MATCH, tmp_path))
    line = "arena tactica --battles 1 --advanced --no-forfeit --bots greedy random:policy=engaged"
    assert main([*line.split(), "--games", "6", "--seed", "7", "-o", str(path)]) == 0
    assert MATCH.read_text().partition("\n")[2] in path.read_text()
    results = tacta.arena.load(path)
    assert [results.replay(record).is_over for record in results.records] == [True] * 6


def test_only_the_newest_built_in_cards_give_way_to_older_built_in_ones(tmp_path):
    def renamed(cards):
        return tacta.CardSet.from_dict(cards.to_dict() | {"name": "Mine"})

    path, newest = tmp_path / "match.jsonl", tacta.CardSet.builtin("tactica")
    for theirs, ours in [(OLD, renamed(newest)), (renamed(OLD), newest), (newest, OLD)]:
        resume(path, 2, card_set=theirs)
        with pytest.raises(tacta.OptionError, match="differs in card_set"):
            resume(path, card_set=ours)
        path.unlink()
    resume(path, 2, card_set=OLD)
    with pytest.raises(tacta.OptionError, match="differs in battles"):
        resume(path, battles=3)
    results = resume(path, 4)
    assert results.records == resume(None, 4, card_set=OLD).records
    assert results.replay(results.records[-1]).card_set == OLD
