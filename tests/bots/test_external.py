"""A bot that is another program."""

import copy
import json
import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import setups
from outside import CHILD, FIRST_MOVE, NOTE, STALL, program, running, survivors
from serving import wait_for

import tacta
from tacta.bots import External, Greedy, Random

ENGINE = [sys.executable, "-m", "tacta", "engine"]
LOGGING = """
for line in sys.stdin:
    with open(sys.argv[1], "a") as log: log.write(line)
    answer(json.loads(line))
"""


@pytest.fixture
def told(tmp_path):
    """The params of the request that a bot is sent for a game."""
    log = tmp_path / "log"

    def told(game, **seconds):
        log.write_text("")
        assert bot.choose(game, **seconds) == game.legal_moves()[0]
        request = json.loads(log.read_text())
        assert (request["jsonrpc"], request["method"]) == ("2.0", "choose")
        return request["params"]

    with program(LOGGING, log) as bot:
        yield told


@pytest.mark.parametrize("name", setups.SETUPS)
def test_it_is_told_what_its_seat_knows_and_the_same_of_a_twin(name, told):
    for game in setups.snapshots(name, seed=2, count=12):
        if (seat := game.to_move) is None:
            continue
        params = told(game)
        assert list(params) == ["seat", "view", "moves", "events", "position", "seconds"]
        assert (params["seat"], params["seconds"]) == (seat, None)
        assert params["view"] == json.loads(json.dumps(game.view(seat)))
        assert [move["notation"] for move in params["moves"]] == [*map(str, game.legal_moves())]
        assert params["position"] == json.loads(json.dumps(game.to_position(seat)))
        assert told(game.resample(seat, 5)) == params


@pytest.mark.parametrize("name", ["tacta", "tacta-sabotage", "tactica", "tactica-4"])
def test_it_is_told_each_event_once(name, told):
    game, bot = setups.start(name, 1), Random(seed=1, policy="engaged")
    heard = [[] for _ in range(game.players)]
    while (seat := game.to_move) is not None and game.ply < 120:
        heard[seat] += told(game.resample(seat, game.ply))["events"]
        assert heard[seat] == json.loads(json.dumps(game.events(seat)))
        game.play(bot.choose(game))


def test_a_request_does_not_grow_with_the_war(told):
    game = max((setups.random_game("tactica", seed) for seed in range(5)), key=lambda one: one.ply)
    assert len(json.dumps(game.events(0))) > 150_000
    sizes = [len(json.dumps(told(game.at(ply), seconds=9))) for ply in range(0, game.ply, 25)]
    assert max(sizes[len(sizes) // 2 :]) < 1.5 * max(sizes[: len(sizes) // 2]) < 120_000


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("sys.exit(3)", "ended with status 3"),
        (CHILD + "next(requests)", "ended with status 0"),
        ("next(requests); os.kill(os.getpid(), 9)", "ended with signal 9"),
        ("next(requests); os.close(1); time.sleep(99)", "closed its output"),
        (STALL, "gave no answer within 1 s"),
        ("os.read(0, 1); time.sleep(99)", "gave no answer within 1 s"),
        ("time.sleep(99)", "did not read its input within 2 s"),
        ("while True: os.write(1, b'x' * 9999)", "flooded its output"),
        ("next(requests)\nwhile True: os.write(1, b'\\n' * 9999)", "flooded its output"),
        ("print('Welcome!')\n" + FIRST_MOVE, "wrote 'Welcome!', not a line of JSON"),
        ("os.write(1, b'\\xff\\x1b[2J\\n')\n" + FIRST_MOVE, "not a line of JSON"),
        ("print('[' * 99999)\n" + FIRST_MOVE, "not a line of JSON"),
        ("for request in requests: answer(request, 7)", "not a line of JSON"),
        ("for request in requests: answer(request | {'id': 9})", "answered request 9, not 1"),
        ("for request in requests: answer(request, 'e2e4')", "answered 'e2e4': "),
        ("for request in requests: answer(request, '\\ud800')", "answered '"),
        (
            "for _ in requests: print(json.dumps({'error': {'message': 'no idea'}}), flush=True)",
            "answered with an error: no idea",
        ),
    ],
)
def test_a_failure_is_named_with_its_last_words_and_ends_the_program(script, cause, tmp_path):
    late = tacta.Tacta(players=6, seed=1)  # Its request is larger than a pipe.
    for _ in range(90):
        late.play(late.legal_actions()[0])
    bot = program(NOTE + script, mark := tmp_path / "mark", move_seconds=1, start_seconds=2)
    with pytest.raises(tacta.BotError) as caught:
        bot.choose(late)
    assert cause in str(caught.value) and str(caught.value).endswith("ends: last words")
    assert isinstance(caught.value, TimeoutError) == ("within" in cause)
    assert str(caught.value).isprintable() and not survivors(mark)


@pytest.mark.parametrize(
    "script",
    [
        "for request in requests: sys.stderr.write('log' * 999999); answer(request)",
        "for request in requests: print(); answer(request); print(flush=True)",
        "sys.stdout.reconfigure(encoding='utf-8-sig', newline='\\r\\n')\n" + FIRST_MOVE,
        "for request in requests: print(json.dumps({'move': request['params']['moves'][0]"
        "['notation'].upper()}), flush=True)",
        "time.sleep(1.2)\n" + FIRST_MOVE,
    ],
)
def test_harmless_habits_are_borne(script):
    game = tacta.Tacta(seed=1)
    with program(script, move_seconds=1, start_seconds=30) as bot:
        assert [bot.choose(game) for _ in range(3)] == [game.legal_moves()[0]] * 3


def test_each_copy_has_its_own_program_until_it_is_closed_or_dropped(tmp_path):
    bot, game = program(FIRST_MOVE, mark := tmp_path / "mark"), tacta.Tactica(seed=1)
    assert not running(mark)
    bot.start()
    copies = [copy.copy(bot), copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
    assert [each.choose(game) for each in copies] == [game.legal_moves()[0]] * 3
    assert len(running(mark)) == 4
    copies.clear()
    assert len(running(mark)) == 1
    bot.close()
    assert not running(mark)
    with bot:
        assert bot.choose(game) == game.legal_moves()[0]


def test_closing_lets_it_finish_and_cuts_a_move_short(tmp_path):
    mark, game = tmp_path / "mark", tacta.Tacta()
    with program(FIRST_MOVE + "\nopen(sys.argv[1], 'w')", mark) as bot:
        bot.choose(game)
    mark.unlink()
    with ThreadPoolExecutor(1) as thread:
        choice = thread.submit((bot := program(STALL, mark)).choose, game)
        wait_for(mark.exists)
        bot.close()
        assert isinstance(choice.exception(10), tacta.BotError) and not survivors(mark)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"command": "node bot.js"}, TypeError, "expected a list"),
        ({"command": [sys.executable, 1]}, TypeError, "int"),
        ({"command": []}, tacta.OptionError, "expected a program"),
        ({"command": ["no-such-program"]}, tacta.OptionError, "no program 'no-such-program'"),
        ({"command": [sys.executable], "move_seconds": 0}, tacta.OptionError, "move_seconds"),
    ],
)
def test_a_bad_argument_is_refused(arguments, error, words):
    with pytest.raises(error, match=words):
        External(**arguments)


def test_a_file_that_cannot_run_and_a_finished_game_are_named(tmp_path):
    (script := tmp_path / "bot").write_text("no first line")
    script.chmod(0o755)
    with pytest.raises(tacta.BotError, match="did not start: Exec format error"):
        External([script]).choose(tacta.Tacta())
    with pytest.raises(tacta.IllegalMoveError, match="over"):
        External([script]).choose(setups.random_game("tacta", 0))


def test_the_engine_is_a_bot_for_every_set_up_and_for_other_cards():
    cards = tacta.CardSet.builtin("tactica").to_dict()
    cards["rules"]["turn_limit"] = 7
    games = [tacta.Tactica(card_set=tacta.CardSet.from_dict(cards))]
    games += [game for name in setups.SETUPS for game in setups.snapshots(name, 4, 6)]
    with External([*ENGINE, "--bot", "search:iterations=4"], start_seconds=60) as bot:
        assert all(game.is_over or game.is_legal(bot.choose(game)) for game in games)


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
@pytest.mark.parametrize("game", [tacta.Tacta(), tacta.Tactica(battles=1)])
def test_the_example_in_javascript_plays_whole_games(game):
    bot = External(["node", Path(__file__).parents[2] / "examples" / "outside_bot.mjs"])
    rival = Random() if isinstance(game, tacta.Tacta) else Greedy()
    results = tacta.arena.play(game, {"js": bot, "other": rival}, games=8, progress=False)
    assert results.standings["js"].errors == 0
    assert results.standings["js"].score > 0.5 or isinstance(game, tacta.Tactica)
