"""The WebSocket: every event once, in order, and only as its seat saw it."""

import json
import signal
import subprocess
import sys

import pytest
from serving import SMALL_DECKS, Table, serving
from setups import start, viewers
from websockets.exceptions import ConnectionClosed

import tacta


def take(socket, count):
    return [json.loads(socket.recv(30)) for _ in range(count)]


def closing(socket):
    with pytest.raises(ConnectionClosed) as raised:
        socket.recv(30)
    return raised.value.rcvd.code, raised.value.rcvd.reason


def test_it_pushes_a_whole_game_and_then_closes(http):
    table, game = Table.of(http, "tacta-sabotage", 5), start("tacta-sabotage", 5)
    with table.listen(1, since=0) as seat, table.listen(None) as spectator:
        set_up = take(seat, len(game.events(1)))
        table.play_on(game)
        assert set_up + [json.loads(message) for message in seat] == game.events(1)
        assert [json.loads(message) for message in spectator] == game.events(None)
        assert closing(seat) == (1000, "game_over")
    assert game.events(1) != game.events(None)


def test_it_resumes_from_any_ply(http):
    table, game = Table.of(http, "tactica", 5), start("tactica", 5)
    table.play_on(game, lambda game: game.ply == 20)
    for since in range(21):
        seat = viewers(game)[since % 3]
        with table.listen(seat, since=since) as socket:
            table.play_on(game, lambda game, until=game.ply + 1: game.ply == until)
            expected = game.events(seat, since)
            assert take(socket, len(expected)) == expected


def test_it_resumes_after_every_single_event(http):
    table, game = Table(http, decks=SMALL_DECKS, seed=1), tacta.Tacta(decks=SMALL_DECKS, seed=1)
    heard, cursor = [], {}
    while len(heard) < len(game.events(0)) or not game.is_over:
        with table.listen(0, **cursor) as socket:
            if len(heard) == len(game.events(0)):
                table.play(game, game.legal_moves()[0])
            heard += take(socket, 1)
        cursor = {"since": heard[-1]["ply"], "index": heard[-1]["index"] + 1}
    assert heard == game.events(0)


@pytest.mark.parametrize(
    ("first_message", "expected"),
    [
        ({"token": "wrong"}, (4401, "bad_token")),
        ({"since": 1}, (4422, "no_such_ply")),
        ({"since": -1}, (4422, "bad_request")),
        ({"token": 7}, (4422, "bad_request")),
    ],
)
def test_a_refusal_closes_it_before_any_event(http, first_message, expected):
    with Table(http).listen(0, **first_message) as socket:
        assert closing(socket) == expected


def test_an_unknown_game_or_a_huge_message_closes_it(http):
    table = Table(http)
    with table.listen(0, token="x" * 5000) as socket:
        assert closing(socket)[0] == 1009
    table.id = "missing"
    with table.listen(0) as socket:
        assert closing(socket) == (4404, "no_such_game")


def test_tokens_reach_neither_the_log_nor_the_disk(tmp_path):
    data = tmp_path / "data"
    with serving(data, "--access-log", stderr=subprocess.STDOUT) as (process, http):
        table = Table(http, invite=True)
        joined = table.post(None, "/join", invitation=table.invitations[1]).json()
        with table.listen(0) as socket:
            take(socket, 1)
        table.state(0)
        process.terminate()
        written = process.stdout.read().encode()
    written += b"".join(path.read_bytes() for path in data.iterdir())
    assert written.count(table.id.encode()) > 3
    for secret in (table.tokens[0], table.invitations[1], joined["token"]):
        assert secret.encode() not in written


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_ctrl_c_stops_a_busy_server_cleanly(tmp_path):
    with serving(tmp_path, stderr=subprocess.STDOUT) as (process, http):
        table = Table(http, "tactica", bots=[{"kind": "search", "seconds": 0.01}] * 2)
        with table.listen(None) as socket:
            take(socket, 5)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        assert process.stdout.read() == "tacta: interrupted\n"
    assert not (tmp_path / "games.sqlite3-wal").exists()
