"""Bots and hints, on threads away from the event loop."""

from __future__ import annotations

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor

from tacta import Game, Move, bots
from tacta.server._limits import Limits
from tacta.server._setup import SEARCH_SECONDS
from tacta.types.server import BotKind, BotSeat

_LEAST_SEARCH_SECONDS = 0.001


def _luck(game: Game) -> int:
    """A given seed replays a game against simple bots too. The hash keeps the seed secret."""
    return int.from_bytes(hashlib.sha256(f"{game.seed} {game.ply}".encode()).digest()[:8])


def _choose(kind: BotKind, seconds: float, guess: Game[Move], seed: int) -> Move:
    if kind == "search":
        seconds = max(seconds, _LEAST_SEARCH_SECONDS)
        return bots.Search(seconds=seconds, seed=seed, goal="battles").choose(guess)
    if kind == "greedy":
        return bots.Greedy(seed=seed).choose(guess)
    return bots.Random(seed=seed, policy="engaged").choose(guess)


class Thinkers:
    """A bot is given a game with all that its seat cannot know drawn anew, so it cannot leak."""

    def __init__(self, limits: Limits) -> None:
        self._threads = ThreadPoolExecutor(limits.bot_threads, "tacta-bot")
        self._hint_seconds = min(SEARCH_SECONDS, limits.max_think_seconds)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def hint(self, game: Game) -> asyncio.Future[Move]:
        return self._start("search", self._hint_seconds, game)

    async def bot_move(self, bot: BotSeat, game: Game) -> Move:
        """It takes all its time: a quick answer would tell that it had no choice."""
        thought = self._start(bot["kind"], bot["seconds"], game)
        return (await asyncio.gather(thought, asyncio.sleep(bot["seconds"])))[0]

    def _start(self, kind: BotKind, seconds: float, game: Game) -> asyncio.Future[Move]:
        seed = _luck(game)
        guess = game.resample(game.to_move, seed)
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, _choose, kind, seconds, guess, seed)
