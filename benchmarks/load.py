"""Many games at once on a real `tacta serve`, which is then killed and asked what it kept.

Half the games are TACTA and half TACTICA. Each move is a GET of the mover's view and legal moves,
then a POST, while a WebSocket receives the game's events. The moves are chosen beforehand and HTTP
is spoken on bare streams, so that the load takes little of the machine from the server.
"""

from __future__ import annotations

import asyncio
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import tacta

HOST = "127.0.0.1"
MOVES_A_GAME = 36  # A whole game of TACTA.


@dataclass(frozen=True)
class Load:
    waits: list[float]  # From when each move was due until it was acknowledged.
    seconds: float
    lost: int

    @property
    def rate(self) -> float:
        return len(self.waits) / self.seconds

    def percentile_ms(self, percent: int) -> float:
        return 1000 * statistics.quantiles(self.waits, n=100)[percent - 1]


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def ask(self, path: str, body: object = None, token: str | None = None) -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} /v1/games{path} HTTP/1.1\r\nHost: {HOST}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self._writer.write(f"{head}\r\n".encode() + data)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        length = int(re.findall(rb"(?i)content-length: (\d+)", answer)[0])
        content = await self._reader.readexactly(length)
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"the server refused: {content!r}")
        return content

    def close(self) -> None:
        self._writer.close()


class Script:
    """A game, and the moves to send."""

    def __init__(self, seed: int) -> None:
        self.game: tacta.Game = (tacta.Tactica if seed % 2 else tacta.Tacta)(seed=seed)
        self.request = {"game": type(self.game).__name__.lower(), "options": {"seed": str(seed)}}
        self.created: dict[str, Any] = {}
        self.moves: list[tuple[int | None, int | None]] = []
        bot = tacta.bots.Random(seed=seed, policy="engaged")
        while self.game.ply < MOVES_A_GAME:
            move = bot.choose(self.game)
            self.moves.append((self.game.to_move, move.action))
            self.game.play(move)
        self.events = len(self.game.events(0))


@contextmanager
def server(data: str) -> Iterator[int]:
    """Its port. It ends by SIGKILL."""
    command = [sys.executable, "-m", "tacta", "serve", "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        try:
            yield int(re.findall(rf"{HOST}:(\d+)", process.stdout.readline())[0])
        finally:
            process.kill()


def measure(games: int, pace: int | None) -> Load:
    """`pace` is the moves a second of all games together. With None, no game ever waits."""
    scripts = [Script(seed) for seed in range(games)]
    with tempfile.TemporaryDirectory() as data:
        with server(data) as port:
            waits, seconds = asyncio.run(play_all(port, scripts, pace))
        with server(data) as port:
            return Load(waits, seconds, asyncio.run(count_lost(port, scripts)))


async def play_all(port: int, scripts: list[Script], pace: int | None) -> tuple[list[float], float]:
    waits: list[float] = []

    async def play(number: int, script: Script) -> None:
        http, path = Connection(*await asyncio.open_connection(HOST, port)), script.created["id"]
        for ply, (seat, action) in enumerate(script.moves):
            # A late move's wait starts when it was due, so that a stall cannot hide itself.
            due = start + (ply * len(scripts) + number) / pace if pace else time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            token = script.created["tokens"][seat]
            await http.ask(f"/{path}", token=token)
            await http.ask(f"/{path}/moves", {"ply": ply, "action": action}, token)
            waits.append(time.perf_counter() - due)
        http.close()

    async def listen(socket: ClientConnection, script: Script) -> None:
        for _ in range(script.events):
            await socket.recv(decode=False)

    async with AsyncExitStack() as opened, asyncio.timeout(600):
        creator, listeners = Connection(*await asyncio.open_connection(HOST, port)), []
        for script in scripts:
            script.created = json.loads(await creator.ask("", script.request))
            url = f"ws://{HOST}:{port}/v1/games/{script.created['id']}/events"
            socket = await opened.enter_async_context(connect(url, proxy=None))
            await socket.send(json.dumps({"token": script.created["tokens"][0], "since": 0}))
            listeners.append(listen(socket, script))
        creator.close()
        start = time.perf_counter()
        await asyncio.gather(*listeners, *(play(*numbered) for numbered in enumerate(scripts)))
        return waits, time.perf_counter() - start


async def count_lost(port: int, scripts: list[Script]) -> int:
    http, lost = Connection(*await asyncio.open_connection(HOST, port)), 0
    for script in scripts:
        state = json.loads(await http.ask(f"/{script.created['id']}"))
        if state["view"] != script.game.view(None):
            lost += max(1, script.game.ply - state["ply"])
    http.close()
    return lost
