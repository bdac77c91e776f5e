"""How long a person waits on a real `tacta serve` that others keep busy."""

from __future__ import annotations

import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable
from typing import Any

import tacta
from benchmarks.load import HOST, Connection, server
from tacta._cli import _timing

BOT_GAMES = 40
LONG_PLIES = 20_000


def longest_wait(scenario: Callable[[int], Awaitable[list[float]]]) -> float:
    """In milliseconds."""
    with tempfile.TemporaryDirectory() as data, server(data) as port:
        return 1000 * max(asyncio.run(asyncio.wait_for(scenario(port), 300)))


async def _ask(http: Connection, *request: Any) -> Any:
    return json.loads(await http.ask(*request))


async def beside_bots(port: int) -> list[float]:
    """From a person's move until an instant bot has answered, and for a hint."""
    http, waits = Connection(*await asyncio.open_connection(HOST, port)), []
    for number in range(BOT_GAMES):
        await _ask(http, "", {"game": "tactica", "bots": [{"seconds": number % 2 / 2}] * 2})
    request = {"game": "tacta", "options": {"first": 0}, "bots": [None, {"seconds": 0}]}
    created = await _ask(http, "", request)
    path, token = f"/{created['id']}", created["tokens"][0]
    for ply in range(0, 20, 2):
        asked = time.perf_counter()
        move = (await _ask(http, f"{path}/hint", None, token))["move"]["notation"]
        moved = time.perf_counter()
        await _ask(http, f"{path}/moves", {"ply": ply, "move": move}, token)
        while (await _ask(http, path))["ply"] < ply + 2:
            await asyncio.sleep(0.005)
        waits += [moved - asked, time.perf_counter() - moved]
    http.close()
    return waits


async def beside_long_pasts(port: int) -> list[float]:
    """For a small game's state, while the whole past of a long and of a cramped one is read."""
    war, cramped = (
        tacta.Tactica(players=6, seed=0),
        tacta.Tacta(players=6, table=(900, 900), seed=0),
    )
    while war.ply < LONG_PLIES and not war.is_over:  # Nobody fights, so it goes on and on.
        kinds = {move.kind: move for move in war.legal_moves()}
        peaceful = (kinds[kind] for kind in ("muster", "select", "pass") if kind in kinds)
        first = war.legal_moves()[-1]
        war.play(kinds["pass"] if war.decision == "combat" else next(peaceful, first))
    http, paths, waits = Connection(*await asyncio.open_connection(HOST, port)), [], []
    for game in war, _timing.advanced(cramped, 107), tacta.Tacta():
        request = {"game": type(game).__name__.lower(), "resume": game.to_code()}
        paths.append((await _ask(http, "", request))["id"])

    async def read_pasts() -> None:
        for path in (f"{game}{route}" for game in paths[:2] for route in ("?ply=0", "/events")):
            reader, writer = await asyncio.open_connection(HOST, port)
            writer.write(f"GET /v1/games/{path} HTTP/1.0\r\n\r\n".encode())
            if not (await reader.read()).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"the server refused {path}")
            writer.close()

    reading = asyncio.create_task(read_pasts())
    while not reading.done():
        asked = time.perf_counter()
        await http.ask(f"/{paths[2]}")
        waits.append(time.perf_counter() - asked)
    await reading
    http.close()
    if war.ply < LONG_PLIES:
        raise RuntimeError(f"the long war ended at ply {war.ply}")
    return waits
