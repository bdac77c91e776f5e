"""The terminal as a host of the match: resigning, taking back, records and its bots."""

import json
from pathlib import Path

import pytest

import tacta
from tacta.bots import Search

QUICK = "play --variant quick --seed 1 --first 0 -o game.json"


def seats_in(name):
    return json.loads(Path(name).read_text())["match"]


def test_a_resigned_game_stays_lost(run, typing):
    typing(1, "resign")
    assert "Seat 0 resigned.\nWon by seat 1" in run(f"{QUICK} --bots human greedy").out
    before = Path("game.json").read_text()
    for flags in "", "-o game.json", "-o game.json --bots greedy":
        assert "Won by seat 1" in run(f"play --resume game.json {flags}").out
        assert Path("game.json").read_text() == before
    assert seats_in("game.json")["outcome"]["reason"] == "resigned"
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_a_bot_plays_on_for_a_seat_that_resigned_and_cannot_win(run, typing):
    typing("resign")
    run(f"{QUICK} --bots human random random")
    assert tacta.load("game.json").is_over
    assert set(seats_in("game.json")["outcome"]["winners"]) <= {1, 2}


@pytest.mark.parametrize(
    ("words", "seated"),
    [
        ("Random", {"kind": "random", "seconds": 0}),
        ("search:level=2", {"kind": "search", "seconds": 0, "level": 2}),
        ("search:seconds=0.001", {"kind": "search", "seconds": 0.001}),
        ("search:iterations=3", {"kind": "custom", "seconds": 0}),
        ("random:policy=uniform", {"kind": "custom", "seconds": 0}),
    ],
)
def test_a_save_and_its_code_bring_the_seats_back(run, typing, words, seated):
    typing(1)
    run(f"{QUICK} --bots human {words}")
    typing()
    code = run("play --resume game.json").out.split()[-1]
    for source in "game.json", code:
        typing(1)
        run(f"play --resume {source} -o next.json")
        assert (tacta.load("next.json").ply, seats_in("next.json")["bots"]) == (4, [None, seated])


def test_greedy_finishes_a_game_that_was_saved_without_seats(run):
    (game := tacta.Tacta(variant="quick", seed=1)).save("bare.json")
    for source in "bare.json", game.to_code():
        assert tacta.from_json(run(f"play --resume {source} -o -").out).is_over


def test_a_save_imports_no_module(run, typing):
    Path("own.py").write_text("class Bot:\n    def choose(self, g): return g.legal_moves()[0]")
    typing(1)
    run(f"{QUICK} --bots human own.Bot")
    assert "own.Bot played seat 1" in run("play --resume game.json", 2).err
    run("play --resume game.json -o game.json --bots human greedy")
    assert "human against greedy" in run("play --resume game.json").out


def test_alone_an_undo_draws_the_hidden_cards_again(run, typing):
    typing(1, "undo")
    run(f"{QUICK} --bots human greedy")
    record = json.loads(Path("game.json").read_text())
    assert (record["moves"], len(record["redraws"]), record["match"]["taken_back"]) == ([], 1, 1)


def test_the_move_that_lost_can_be_taken_back(run, typing):
    typing(*[1] * 6, "undo")
    assert "Type undo" in run(f"{QUICK} --bots human search:iterations=50").out
    assert (tacta.load("game.json").ply, seats_in("game.json")["outcome"]) == (10, None)


def test_with_others_only_a_move_that_showed_nothing_comes_back(run, typing):
    typing(1, 1, "undo")
    assert "has shown nothing" in run(f"{QUICK} --bots human").out
    assert tacta.load("game.json").ply == 2
    sides = [{"units": [{"card": "foot", "hex": spot}]} for spot in ("f5", "f9")]
    tacta.Tactica.from_position({"phase": "movement", "sides": sides}).save("war.json")
    typing("", "move f5-f4", "undo")
    run("play --resume war.json --bots human -o war.json")
    assert (tacta.load("war.json").ply, seats_in("war.json")["taken_back"]) == (0, 1)


def test_a_search_thinks_against_a_person_even_without_a_choice(run, typing, monkeypatch):
    def analyse(search, game):
        choices.append(len(game.legal_actions()))
        return original(search, game)

    choices, original = [], Search.analyse
    monkeypatch.setattr(Search, "analyse", analyse)
    sides = [
        {"units": [{"card": "foot", "hex": "f5"}], "hand": ["horse"]},
        {"units": [{"card": "foot", "hex": "f9"}], "hand": ["rout"]},
    ]
    tacta.Tactica.from_position({"phase": "movement", "sides": sides}).save("war.json")
    typing("play horse f5")
    run("play --resume war.json --bots human search:iterations=2 -o war.json")
    game = tacta.load("war.json")
    assert 1 in choices
    assert len(choices) == sum(game.at(ply).to_move == 1 for ply in range(game.ply))
