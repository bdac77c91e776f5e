"""Bots, hints and reviews, on threads away from the event loop."""

from __future__ import annotations

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor

from tacta import Game, Move, Tactica, bots
from tacta.server._limits import Limits
from tacta.server._room import Room
from tacta.server._setup import SEARCH_SECONDS
from tacta.types.server import BotSeat, Hint, Review

_LEAST_SEARCH_SECONDS = 0.001
# Each of TACTICA's decisions gets this share of what is left of the turn's time.
_SHARE_OF_A_TURN = 1 / 12
_REVIEW_ITERATIONS, _MOST_FOR_A_MOVE = 300_000, 2000


def _guess(game: Game) -> tuple[Game[Move], int]:
    """The game with all that its mover cannot know drawn anew, and a seed for the bot.

    A given seed so replays a game against simple bots too. The hash keeps the seed secret.
    """
    seed = int.from_bytes(hashlib.sha256(f"{game.seed} {game.ply}".encode()).digest()[:8])
    return game.resample(game.to_move, seed), seed


def _timed(seconds: float, seed: int) -> bots.Search:
    return bots.Search(seconds=max(seconds, _LEAST_SEARCH_SECONDS), seed=seed, goal="battles")


def _hint(game: Game, seconds: float) -> Hint:
    guess, seed = _guess(game)
    if not isinstance(guess, Tactica):
        return Hint(ply=game.ply, move=game.move(_timed(seconds, seed).choose(guess)).to_dict())
    search, orders = _timed(seconds / 2, seed), guess.legal_orders()
    while True:  # It picks an order's moves one at a time.
        move, step = search.choose(guess), guess.ply - game.ply
        orders = [order for order in orders if order.moves[step] == move]
        if len(orders) == 1:
            order = orders[0].to_dict()
            return Hint(ply=game.ply, move=order["moves"][0], order=order)
        guess.play(move)


def _review(game: Game) -> Review:
    iterations = min(_REVIEW_ITERATIONS // max(game.ply, 1) + 1, _MOST_FOR_A_MOVE)
    verdicts = bots.review(game, bots.Search(iterations=iterations, seed=0, goal="battles"))
    return Review(verdicts=[one.to_dict() for one in verdicts if one.move != one.best])


def _seconds_for(bot: BotSeat, room: Room) -> float:
    """It depends on public facts alone."""
    if "turn_seconds" not in bot:
        return bot["seconds"]
    if not isinstance(room.game, Tactica):
        return bot["turn_seconds"]
    return bot["turn_seconds"] * _SHARE_OF_A_TURN * (1 - _SHARE_OF_A_TURN) ** room.count_decision()


class Thinkers:
    """Whatever a person waits for has threads of its own, so that it never queues behind bots."""

    def __init__(self, limits: Limits) -> None:
        self._for_people = ThreadPoolExecutor(limits.bot_threads, "tacta-bot")
        self._for_bots = ThreadPoolExecutor(limits.bot_threads, "tacta-bots-alone")
        self._for_reviews = ThreadPoolExecutor(1, "tacta-review")
        self._hint_seconds = min(SEARCH_SECONDS, limits.max_think_seconds)

    def close(self) -> None:
        for threads in self._for_people, self._for_bots, self._for_reviews:
            threads.shutdown(cancel_futures=True)

    def hint(self, game: Game) -> asyncio.Future[Hint]:
        return asyncio.wrap_future(self._for_people.submit(_hint, game, self._hint_seconds))

    def review(self, game: Game) -> asyncio.Future[Review]:
        return asyncio.wrap_future(self._for_reviews.submit(_review, game))

    async def bot_move(self, bot: BotSeat, room: Room) -> Move:
        """It takes all its time: a quick answer would tell that it had no choice."""
        seconds, (guess, seed) = _seconds_for(bot, room), _guess(room.game)
        if bot["kind"] != "search":  # These take microseconds.
            await asyncio.sleep(seconds)
            if bot["kind"] == "greedy":
                return bots.Greedy(seed=seed).choose(guess)
            return bots.Random(seed=seed, policy="engaged").choose(guess)
        level = bot.get("level")
        search = bots.Search(level=level, seed=seed) if level else _timed(seconds, seed)
        threads = self._for_people if None in room.seats.setup["bots"] else self._for_bots
        thought = asyncio.wrap_future(threads.submit(search.choose, guess))
        return (await asyncio.gather(thought, asyncio.sleep(seconds)))[0]
