"""JSON-RPC round the requests, and those of them that only hosts use."""

import json
import subprocess
import sys
import time

import pytest
from games.matches.hosts import engine, node
from games.matches.test_every_host import GREEDY, new, play_on, refusal

import tacta


def replies(*lines):
    given = b"".join(line if isinstance(line, bytes) else f"{line}\n".encode() for line in lines)
    run = subprocess.run(
        [sys.executable, "-m", "tacta", "engine"], input=given, capture_output=True
    )
    assert (run.returncode, run.stderr) == (0, b"")
    return [json.loads(line) for line in run.stdout.splitlines()]


def message(method, **more):
    return json.dumps({"jsonrpc": "2.0", "method": method, **more})


@pytest.fixture(scope="module")
def ask():
    with engine(None) as ask:
        yield ask


def test_each_bad_message_gets_its_error_and_the_engine_goes_on():
    cases = [
        ("{", None, -32700, "bad_json"),
        (b"\xff\xfe\xfd\n", None, -32700, "bad_json"),
        ("[" * 100_000, None, -32700, "bad_json"),
        ("[]", None, -32600, "bad_request"),
        ('{"id": 2, "method": "state"}', 2, -32600, "bad_request"),
        (message("state", id="a"), "a", -32000, "no_such_game"),
        (message("dance", id=3), 3, -32601, "not_found"),
        (message("new", id=4, params={"game": "chess"}), 4, -32602, "bad_option"),
        (message("new", id=5, params=["tacta"]), 5, -32602, "bad_option"),
        (message("new", id=6, params={"resume": "{"}), 6, -32602, "bad_option"),
    ]
    *errors, last = replies(
        *(case[0] for case in cases), message("new", id=7, params={"game": "TACTA"})
    )
    found = [(one["id"], one["error"]["code"], one["error"]["data"]["code"]) for one in errors]
    assert found == [case[1:] for case in cases] and last["result"]["ply"] == 0


def test_notifications_batches_and_the_details_of_a_refusal():
    start = message(
        "new", params={"game": "tacta", "options": {"first": 0, "decks": [["S4"], ["S4"]]}}
    )
    stale = message("play", id=1, params={"seat": 0, "ply": 3, "action": 0})
    illegal = message("play", id=2, params={"seat": 0, "move": "S4 top discard"})
    ((first, second),) = replies(
        f"\ufeff{start}\r", "", f"[{stale}, {message('state')}, {illegal}]"
    )
    assert (first["error"]["data"]["code"], first["error"]["data"]["ply"]) == ("stale_ply", 0)
    assert second["error"]["data"]["rule"] == "must_connect"


def test_games_without_a_seed_differ(ask):
    assert len({(ask("new", game="tacta"), ask("record"))[1]["seed"] for _ in range(3)}) == 3


def test_a_seat_gets_no_record_with_another_persons_secrets(ask):
    new(ask)
    for request in "record", "code":
        assert refusal(ask, request, seat=0) == refusal(ask, request, seat=None) == "game_not_over"
    new(ask, bots=[None, GREEDY])
    assert ask("record", seat=0) == ask("record")
    assert refusal(ask, "record", seat=None) == "game_not_over"


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_a_host_gets_back_exactly_what_it_stored(ask, game):
    new(ask, game, bots=[None, GREEDY], names=["Ann", None], takebacks=True, first=0)
    start = ask("record")
    first = ask("advance")["ply"]
    play_on(ask, lambda state: state["ply"] >= 20)
    ask("take_back", seat=0, to=first)
    state = play_on(ask, lambda state: state["ply"] >= 10)
    record, code, summary = ask("record"), ask("code"), ask("summary", since=0)
    parts = start | {key: summary[key] for key in ("moves", "redraws")}
    for stored in (
        {"record": record},
        {"record": code},
        {"record": parts, "match": summary["match"]},
    ):
        ask("open", **stored)
        assert (ask("state", seat=0), ask("record")) == (state, record)


def test_a_thought_is_played_only_where_it_was_had(ask):
    new(ask, bots=[None, GREEDY], first=0, takebacks=True)
    moves = ask("state", seat=0)["moves"]
    ask("play", seat=0, action=moves[0]["action"])
    thought = ask("think")
    ask("take_back", seat=0, to=0)
    ask("play", seat=0, action=moves[1]["action"])
    assert refusal(ask, "play_thought", **thought) == "changed"
    assert ask("play_thought", **ask("think")) == {"ply": 2, "to_move": 0}


@pytest.mark.parametrize("host", [engine, pytest.param(node, marks=pytest.mark.slow)])
def test_choose_needs_only_a_position_and_no_match(host):
    with host(None) as ask:
        for game in tacta.Tacta(seed=1), tacta.Tactica(seed=1):
            position = game.to_position(game.to_move)
            for seconds in None, 0, 0.5:
                assert game.is_legal(ask("choose", position=position, seconds=seconds)["move"])
        for bad in {}, {"position": "?"}, {"position": position, "seconds": -1}:
            assert refusal(ask, "choose", **bad) == "bad_request"


@pytest.mark.parametrize("host", [engine, pytest.param(node, marks=pytest.mark.slow)])
def test_choose_is_not_quick_where_it_holds_no_counter(host):
    game, bot = tacta.Tactica(seed=1), tacta.bots.Random(seed=1, policy="engaged")
    while game.view(None)["decision"] != "counter" or len(game.legal_actions()) > 1:
        game.play(bot.choose(game))
    with host(None) as ask:
        for _ in range(2):  # The first includes the start.
            began = time.monotonic()
            ask("choose", position=game.to_position(game.to_move))
        assert time.monotonic() - began > 0.09
