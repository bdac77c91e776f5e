"""A crowd of bots or sockets does not shut a person out."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from serving import Table, serving, wait_for
from setups import random_game
from websockets.exceptions import ConnectionClosed

from tacta.server import create_app
from tacta.server._match import PLIES_A_PAGE, Match
from tacta.server._requests import GameRequest


def test_a_person_does_not_queue_behind_games_of_bots(tmp_path):
    with serving(tmp_path, "--max-think-seconds", "3600") as (_, http):
        crowd = [Table(http, bots=[{"seconds": 3600}] * 2) for _ in range(5)]
        table = Table(http, first=1, bots=[None, {"seconds": 0}])
        wait_for(lambda: table.state()["ply"] == 1)
        assert table.get(0, "/hint").is_success
        assert {other.state()["ply"] for other in crowd} == {0}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
@pytest.mark.parametrize(("hard", "served"), [(128, 96), (1024, 150)])
def test_a_low_limit_of_files_is_raised_or_else_named(tmp_path, hard, served):
    import resource

    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (128, hard))
    streams = {"preexec_fn": limit, "stderr": subprocess.PIPE}
    with serving(tmp_path, **streams) as (process, http), ExitStack() as sockets:
        table, outcomes = Table(http), []
        for _ in range(150):
            try:
                outcomes.append(json.loads(sockets.enter_context(table.listen(0)).recv(30))["type"])
            except ConnectionClosed as closed:
                outcomes.append(closed.rcvd.reason)
        assert outcomes == ["setup"] * served + ["too_many_sockets"] * (150 - served)
        assert table.state()["ply"] == 0
        assert "ulimit -n" in process.stderr.readline()


def test_a_socket_that_never_reads_is_told_one_page_of_the_past(tmp_path, monkeypatch):
    app, war, told = create_app(tmp_path), random_game("tactica", 1), []
    ask = Match.ask
    monkeypatch.setattr(
        Match, "ask", lambda *all, **keys: told.append(ask(*all, **keys)) or told[-1]
    )

    async def listen():
        created = await app.state.lobby.create(GameRequest(game="tactica", resume=war.to_code()))
        inbox, stuck = asyncio.Queue(), asyncio.Event()
        inbox.put_nowait({"type": "websocket.connect"})
        inbox.put_nowait({"type": "websocket.receive", "text": "{}"})

        async def send(message):
            if message["type"] == "websocket.send":
                stuck.set()
                await asyncio.Future()

        scope = {"type": "websocket", "path": f"/v1/games/{created['id']}/events", "headers": []}
        async with app.state.lobby.running():
            serving = asyncio.create_task(app(scope | {"query_string": b""}, inbox.get, send))
            await stuck.wait()
            serving.cancel()

    asyncio.run(listen())
    assert [answer["ply"] for answer in told if "events" in answer] == [PLIES_A_PAGE]
