"""Searches that nobody waits for are stopped, and a bot's time tells nothing."""

import asyncio
import json
import threading
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from games.tactica_game.scenario import arrange, side
from serving import Table, serving, wait_for
from setups import random_game

from tacta._games.match import new_dispatcher
from tacta.server import Limits, _thinking, create_app
from tacta.server._match import Match
from tacta.server._requests import GameRequest

ENDLESS = {"seconds": 3600}


@asynccontextmanager
async def running(data):
    app = create_app(data, limits=Limits(bot_threads=1, max_think_seconds=3600))
    async with app.state.lobby.running(), asyncio.timeout(60):
        yield app, app.state.lobby


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


class Asker:
    """A GET that can hang up."""

    def __init__(self, app, created, route):
        path, token = f"/v1/games/{created['id']}/{route}", created["tokens"][0]
        headers = [(b"authorization", f"Bearer {token}".encode())]
        scope = {"type": "http", "method": "GET", "path": path, "headers": headers}
        self._inbox, self._sent = asyncio.Queue(), asyncio.Queue()
        call = app(scope | {"query_string": b""}, self._inbox.get, self._sent.put)
        self._call = asyncio.create_task(call)

    async def hang_up(self):
        self._inbox.put_nowait({"type": "http.disconnect"})
        await self._call

    async def answer(self):
        await self._call
        return json.loads([self._sent.get_nowait() for _ in range(2)][1]["body"])


@pytest.fixture
def searches(monkeypatch):
    """Each hint or review that gets a thread. It keeps it until it is stopped, or set."""
    begun, ask, stop = [], Match.ask, Match.stop

    def end_of(match):
        return vars(match).setdefault("end", threading.Event())

    def held(match, method, **params):
        if method in ("hint", "review"):
            begun.append(end_of(match))
            end_of(match).wait(60)
        return ask(match, method, **params)

    monkeypatch.setattr(Match, "ask", held)
    monkeypatch.setattr(Match, "stop", lambda match: (stop(match), end_of(match).set()))
    return begun


@pytest.mark.parametrize(("route", "key"), [("hint", "move"), ("review", "verdicts")])
def test_a_search_ends_when_its_last_client_hangs_up(tmp_path, searches, route, key):
    game = random_game("tacta-quick", 1)
    start = {"options": {"first": 0}} if route == "hint" else {"resume": game.to_code()}

    async def scene():
        async with running(tmp_path) as (app, lobby):
            games = [await lobby.create(GameRequest(game="tacta", **start)) for _ in range(3)]
            first, twin, queued, last = (Asker(app, games[n], route) for n in (0, 0, 1, 2))
            await until(lambda: searches)
            await queued.hang_up()
            await first.hang_up()
            await asyncio.sleep(0.01)
            assert not searches[0].is_set()
            await twin.hang_up()
            await until(lambda: len(searches) == 2)
            searches[1].set()
            assert key in await last.answer()
            again = Asker(app, games[0], route)
            await until(lambda: len(searches) == 3)
            searches[2].set()
            assert key in await again.answer()

    asyncio.run(scene())


def test_a_hint_ends_when_the_game_moves_on(tmp_path, searches):
    async def scene():
        async with running(tmp_path) as (app, lobby):
            created = await lobby.create(GameRequest(game="tacta", options={"first": 0}))
            asker, room = Asker(app, created, "hint"), await lobby.room(created["id"])
            await until(lambda: searches)
            action = room.match.ask("state", seat=0)["moves"][0]["action"]
            await lobby.play(room, "play", seat=0, action=action)
            assert (await asker.answer())["code"] == "changed"
            assert searches[0].is_set()

    asyncio.run(scene())


@pytest.mark.parametrize(
    ("route", "body"), [("/take-back", {"ply": 1, "to": 0}), ("/resign", {})], ids=str
)
def test_a_bot_stops_thinking_about_a_turn_that_is_gone(tmp_path, route, body):
    with serving(tmp_path, "--max-think-seconds", "3600", "--bot-threads", "1") as (_, http):
        table = Table(http, first=0, bots=[None, ENDLESS], takebacks=True)
        table.post(0, "/moves", ply=0, action=table.state(0)["moves"][0]["action"])
        quick = Table(http, first=1, bots=[None, {"kind": "greedy"}])  # It needs no thread.
        wait_for(lambda: quick.state()["ply"] == 1)
        table.post(0, route, **body).raise_for_status()
        assert quick.get(0, "/hint").is_success


def counter_window(hand):
    """Seat 1 is asked, and only Saved could counter."""
    war = arrange(
        side("foot f6", hand="press"), side("foot f7", hand=hand), phase="combat", first=0
    )
    war.play_order("play press f6")
    assert (war.decision, war.to_move) == ("counter", 1)
    return war


@pytest.mark.parametrize("hand", ["crown", "saved"])
def test_a_bots_move_is_held_back_for_as_long_as_the_match_says(tmp_path, monkeypatch, hand):
    thoughts, pauses, ask, sleep = [], [], Match.ask, asyncio.sleep

    def noting(match, method, **params):
        answer = ask(match, method, **params)
        thoughts.extend([answer] * (method == "think"))
        return answer

    async def pause(seconds):
        if thoughts and seconds == thoughts[0]["seconds"]:
            pauses.append(over := asyncio.Event())
            await over.wait()
        else:
            await sleep(seconds)

    monkeypatch.setattr(Match, "ask", noting)
    monkeypatch.setattr(_thinking.asyncio, "sleep", pause)
    save = counter_window(hand).to_json()

    async def scene():
        async with running(tmp_path) as (_, lobby):
            request = GameRequest(game="tactica", resume=save, bots=[None, {"level": 10}])
            room = await lobby.room((await lobby.create(request))["id"])
            await until(lambda: pauses)
            assert thoughts[0]["seconds"] > 0 and room.summary["ply"] == 2
            pauses[0].set()
            await until(lambda: room.summary["ply"] > 2)

    asyncio.run(scene())


def test_a_timed_bot_with_no_counter_keeps_its_thread_as_one_with_a_counter_does(tmp_path):
    with serving(tmp_path, "--max-think-seconds", "3600", "--bot-threads", "1") as (_, http):
        war = Table(http, "tactica", resume=counter_window("crown").to_json(), bots=[None, ENDLESS])
        probe = Table(http, first=1, bots=[None, {"seconds": 0}])
        threadless = Table(http, variant="quick", bots=[{"kind": "greedy", "seconds": 0.02}] * 2)
        wait_for(lambda: threadless.state()["to_move"] is None)
        assert probe.state()["ply"] == 0
        war.post(0, "/resign").raise_for_status()
        wait_for(lambda: probe.state()["ply"] == 1)


def test_a_bots_decisions_share_its_time_for_a_turn():
    match, spent = Match(new_dispatcher()), Counter()
    bots = [{"kind": "greedy", "turn_seconds": 2}] * 2
    state = match.ask("new", game="tactica", options={"seed": 1}, bots=bots)
    while state["to_move"] is not None:
        thought, view = match.ask("think"), state["view"]
        spent[view["battle"], view["turn"], state["to_move"]] += thought["seconds"]
        match.ask("play_thought", **thought)
        state = match.ask("state")
    assert 1 < max(spent.values()) < 2
