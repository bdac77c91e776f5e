"""A real server process, and a game's routes as a client uses them."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import jsonschema
import pytest
from setups import SETUPS
from websockets.sync.client import connect

import tacta

SCHEMA_FOLDER = Path(tacta.__file__).with_name("schema")
SERVE = [sys.executable, "-m", "tacta", "serve"]
SMALL_DECKS = [["C1", "S4", "T2"], ["C2", "S5", "T6"]]


def closed(schema):
    """The published schema lets keys be added later. Today's output must have no other."""
    if isinstance(schema, dict) and "properties" in schema:
        return {**schema, "additionalProperties": False}
    return schema


DEFINITIONS = {
    name: closed(schema)
    for name, schema in json.loads((SCHEMA_FOLDER / "v1.json").read_text())["$defs"].items()
}


def validate(value, name):
    schema = {"$defs": DEFINITIONS, "$ref": f"#/$defs/{name}"}
    jsonschema.Draft202012Validator(schema).validate(value)
    return value


def refusal(response):
    """An error's status and code."""
    return response.status_code, validate(response.json(), "ErrorReply")["code"]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


@contextmanager
def serving(data, *flags, port=0, **streams):
    """The process of `tacta serve`, and an HTTP client for it."""
    command = [*SERVE, "--port", str(port), "--data", data, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **streams) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
                yield process, http
        finally:
            process.kill()


class Table:
    """One game on a server. A seat of None is a spectator."""

    def __init__(self, http, game="tacta", **options):
        keys = options.keys() & {"bots", "invite", "names", "takebacks", "resume"}
        body = {"game": game, **{key: options.pop(key) for key in keys}, "options": options}
        response = http.post("/v1/games", json=body)
        assert response.status_code == 200, response.text
        self.http = http
        self.id, self.tokens, self.invitations = validate(response.json(), "CreatedGame").values()

    @classmethod
    def of(cls, http, setup, seed, **more):
        kind, options = SETUPS[setup]
        return cls(http, kind.lower(), seed=str(seed), **options, **more)

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def get(self, seat, route="", **query):
        url = f"/v1/games/{self.id}{route}"
        return self.http.get(url, params=query, headers=self.headers(seat))

    def post(self, seat, route, /, **body):
        return self.http.post(f"/v1/games/{self.id}{route}", json=body, headers=self.headers(seat))

    def state(self, seat=None, **query):
        return self.get(seat, **query).raise_for_status().json()

    def play(self, game, move):
        """Plays a move here and in `game`, which mirrors this one."""
        played = self.post(game.to_move, "/moves", ply=game.ply, move=str(move)).raise_for_status()
        game.play(move)
        assert played.json() == {"ply": game.ply, "to_move": game.to_move}

    def play_on(self, game, until=lambda game: game.is_over):
        bot = tacta.bots.Random(seed=game.ply, policy="engaged")
        while not until(game):
            self.play(game, bot.choose(game))

    @contextmanager
    def listen(self, seat, **first_message):
        url = self.http.base_url.copy_with(scheme="ws", path=f"/v1/games/{self.id}/events")
        with connect(str(url), proxy=None, max_queue=None) as socket:
            token = None if seat is None else self.tokens[seat]
            socket.send(json.dumps({"token": token, **first_message}))
            yield socket


@pytest.fixture(scope="session")
def http(tmp_path_factory):
    """A client of one server that the tests share. Nothing that they do may reach its log."""
    folder = tmp_path_factory.mktemp("server")
    with (folder / "log").open("w") as log, serving(folder / "games", stderr=log) as (_, client):
        yield client
    assert (folder / "log").read_text() == ""
