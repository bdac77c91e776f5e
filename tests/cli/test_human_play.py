"""A person at `tacta play`, and `tacta review`."""

import re
from pathlib import Path

import pytest

import tacta


def game_in(out):
    return tacta.from_code(re.search(r"tact(ic)?a-\d-\S+", out)[0])


@pytest.mark.parametrize("name", ["tacta --variant sabotage", "tactica --battles 1"])
def test_a_person_plays_a_whole_game_by_numbers(run, typing, name):
    typing(*[1] * 2000)
    out = run(f"play {name} --bots human search:iterations=5 --seed 1").out
    game = game_in(out)
    assert game.is_over and game.events(0)[-1]["text"] in out
    assert "Seed" not in out and tacta.load("tacta-game.json").key == game.key


def test_notation_mistakes_hints_and_taking_back(run, typing):
    start = tacta.Tacta(seed=1, first=0)
    move = start.legal_moves()[3]
    typing(
        "undo", "0", "9" * 5000, "S1 top at 1,1 r9", "", "moves", "hint", 1, "UNDO", move, "quit"
    )
    out = run("play --bots Human greedy --seed 1 --first 0 -o game.json --picture now.svg").out
    for words in ("no move of yours", "numbers go from 1 to", "is not a move", "takes back your"):
        assert words in out
    number, hinted = re.search(r"Search would play (\d+): (.*)", out).groups()
    assert str(start.legal_moves()[int(number) - 1]) == hinted
    assert re.search(rf"  4 {move} +blue \+\d", out)
    game = tacta.load("game.json")
    assert (game.ply, game.history[0]) == (2, move)
    assert Path("now.svg").read_text() == game.svg()


@pytest.mark.parametrize("game", [tacta.Tacta(seed=1, first=0), tacta.Tactica(seed=1, first=0)])
def test_the_picture_numbers_the_moves_as_the_list_does(run, monkeypatch, game):
    pictures = []
    monkeypatch.setattr(
        "builtins.input", lambda: pictures.append(Path("now.svg").read_text()) or "quit"
    )
    out = run(f"play --resume {game.to_code()} --bots human greedy --picture now.svg -o g").out
    game = tacta.load("g")
    options = game.legal_orders() if isinstance(game, tacta.Tactica) else game.legal_moves()
    assert all(f"{number:>3} {option}" in out for number, option in enumerate(options, 1))
    assert pictures == [game.svg(0, moves=options)] != [game.svg(0)]


def test_a_hint_in_a_war_is_a_whole_order_and_search_fights_the_early_battles(run, typing):
    sides = [
        {"units": [{"card": "champion", "hex": "f5"}]},
        {"units": [{"card": "archer", "hex": "f6"}]},
    ]
    tacta.Tactica.from_position({"phase": "combat", "battle": 3, "sides": sides}).save("war.json")
    typing("hint", "attack f5-f6")
    assert (
        "Search would play 2: attack f5-f6" in run("play --resume war.json --bots human greedy").out
    )
    typing(*[1] * 150)
    game = game_in(run("play tactica --bots human search:iterations=20 --seed 1").out)
    assert any(e["type"] == "unit_placed" and e["seat"] == 1 for e in game.events(None))
    assert "forfeit" not in map(str, game.history)


def test_a_person_sees_no_secret_of_the_bot(run, typing):
    outs = []
    for hand in (["press", "foot"], ["spy", "archer"]):
        sides = [{"units": [{"card": "foot", "hex": "f3"}], "hand": ["horse"]}, {"hand": hand}]
        tacta.Tactica.from_position({"sides": sides, "phase": "movement"}, seed=1).save("war.json")
        typing("moves")
        outs.append(run("play --resume war.json --bots human greedy --moves -o war.json").out)
    assert outs[0] == outs[1] and "Your hand: Horse\n  Horse: " in outs[0]


def test_two_people_hand_the_keyboard_over_before_a_hand_shows(run, typing):
    typing(*[1] * 30)
    out = run("play tactica --bots human --seed 1").out
    asked = re.findall(r"keyboard to seat (\d)|seat (\d)>", out)
    at_screen = None
    for handed, prompted in asked:
        at_screen = handed or at_screen
        assert prompted in ("", at_screen)
    assert {prompted for _, prompted in asked} == {"", "0", "1"}


def test_ctrl_c_keeps_the_game_and_its_code_resumes_it(run, typing, monkeypatch):
    def lines():
        yield "1"
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("builtins.input", lines().__next__)
        stopped = game_in(run("play --bots human greedy --seed 1 --first 0", status=130).out)
    assert stopped.ply == 2
    typing(1)
    resumed = game_in(run(f"play --bots human greedy --resume {stopped.to_code()}").out)
    assert resumed.at(2).key == stopped.key and resumed.ply == 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play --bots greedy", "bots alone need -o"),
        ("play --bots human --resume a.json --players 3", "keeps its own players"),
        ("arena --bots human greedy", "only 'tacta play' seats a person"),
        ("demo --bots human greedy", "only 'tacta play' seats a person"),
        ("review a.json --seat 2", "--seat: expected 0 to 1"),
        ("review a.json --loss nan", "--loss: expected 0 to 2"),
        ("review a.json --iterations 0", "iterations"),
    ],
)
def test_a_wrong_flag_is_named(run, line, message):
    tacta.Tacta(seed=1).save("a.json")
    assert message in run(line, status=2).err


def test_review_lists_the_mistakes_of_the_weaker_side(run):
    run("play --variant quick --bots random search:iterations=300 --seed 2 -o game.json")
    game, out = tacta.load("game.json"), run("review game.json").out
    rows = re.findall(r"^ +(\d+) +(\d)  (\d\.\d\d), \S+ dots +(.*?)  +(\S.*)$", out, re.MULTILINE)
    for ply, seat, _, played, better in rows:
        then = game.at(int(ply))
        assert (then.to_move, str(game.history[int(ply)])) == (int(seat), played)
        assert then.is_legal(better) and better != played
    random, search = ([row[1] for row in rows].count(seat) for seat in "01")
    assert random > search and f"Seat 0: mistakes in {random} of 6 choices" in out
    assert run(f"review {game.to_code()}").out == out
    assert "Seat 0" not in run("review game.json --seat 1").out


def test_review_names_a_wars_whole_orders_with_their_battle_and_turn(run):
    game, bot = tacta.Tactica(seed=1), tacta.bots.Random(seed=1, policy="engaged")
    while game.ply < 120:
        game.play(bot.choose(game))
    out = run(f"review {game.to_code()} --loss 0 --iterations 20").out
    rows = re.findall(r"^ +(\d) +(\d+) +(\d+) +\d  \S+ +(.*?)  +(\S.*)$", out, re.MULTILINE)
    for battle, turn, ply, played, better in rows:
        then = game.at(int(ply))
        assert (then.battle, then.turn) == (int(battle), int(turn))
        assert then.is_legal_order(played) and then.is_legal_order(better)
    assert any(row[3].startswith("move ") for row in rows) and "select" not in out


def test_show_draws_the_board_alone_at_a_size(run):
    run("play tactica --battles 1 --seed 1 -o war.json")
    run("show war.json --ply 40 --board-only --width 400 --height 300")
    expected = tacta.load("war.json").at(40).svg(board_only=True, width=400, height=300)
    assert Path("war.svg").read_text() == expected
