"""Games outlive the process, and the data folder is looked after."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from serving import SERVE, Table, refusal, serving, wait_for

import tacta
from tacta.server import Limits, StorageError, create_app

FIXTURES = Path(__file__).parents[1] / "fixtures" / "server"


@contextmanager
def in_process(data, cors_origins=(), **limits):
    with TestClient(create_app(data, limits=Limits(**limits), cors_origins=cors_origins)) as http:
        yield http


def run_sql(data, script):
    with closing(sqlite3.connect(data / "games.sqlite3")) as database:
        database.executescript(script)


def test_every_acknowledged_move_survives_kill_9_and_bots_go_on(tmp_path):
    def play_until_killed(table, game):
        with suppress(httpx.TransportError):
            table.play_on(game)

    with serving(tmp_path) as (process, http), ThreadPoolExecutor(6) as pool:
        tables = [Table(http, players=6, seed=seed) for seed in range(6)]
        games = [tacta.Tacta(players=6, seed=seed) for seed in range(6)]
        playing = pool.map(play_until_killed, tables, games)
        wait_for(lambda: min(game.ply for game in games) >= 5)
        bots = Table(http, variant="quick", bots=[{"kind": "greedy", "seconds": 0.1}] * 2)
        process.kill()
        list(playing)
    assert not all(game.is_over for game in games)

    def bot_moves():
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
            count = "SELECT count(*) FROM moves WHERE game = ?"
            return database.execute(count, [bots.id]).fetchone()[0]

    assert bot_moves() < 12
    with serving(tmp_path) as (_, http):
        for table, game in zip(tables, games, strict=True):
            table.http = http
            state = table.state(0, ply=game.ply)
            assert state["view"] == game.view(0)
            assert state["latest_ply"] <= game.ply + 1  # One may have lost only its answer.
        wait_for(lambda: bot_moves() == 12)  # Although nobody has asked for that game.


def test_the_first_format_still_opens(tmp_path):
    run_sql(tmp_path, (FIXTURES / "v1.sql").read_text("utf-8"))
    with in_process(tmp_path) as http:
        stored = json.loads((FIXTURES / "v1.json").read_text())
        for game in stored["games"]:
            headers = {"Authorization": f"Bearer {game['tokens'][0]}"}
            state = http.get(f"/v1/games/{game['id']}", headers=headers).json()
            assert (state["seat"], state["ply"]) == (0, game["ply"])
            assert set(game["legal"]) <= {move["notation"] for move in state["moves"]}
            move = {"ply": game["ply"], "move": game["legal"][0]}
            played = http.post(f"/v1/games/{game['id']}/moves", json=move, headers=headers)
            assert played.json()["ply"] == game["ply"] + 1
        game_id, invitation = stored["invited"].values()
        assert http.post(f"/v1/games/{game_id}/join", json={"invitation": invitation}).is_success


def stored_table(data, version):
    run_sql(data, (FIXTURES / f"v{version}.sql").read_text("utf-8"))
    stored = json.loads((FIXTURES / f"v{version}.json").read_text("utf-8"))
    table = Table.__new__(Table)
    table.id, table.tokens = stored["state"]["id"], [stored["token"]]
    return table, stored


def test_the_second_format_still_opens_and_is_written_as_the_third(tmp_path):
    table, stored = stored_table(tmp_path, 2)
    with in_process(tmp_path) as table.http:
        assert stored["state"].items() <= table.state(0).items()
        assert refusal(table.get(0, "/record")) == (409, "game_not_over")
        table.post(0, "/name", name="Zoë").raise_for_status()
    with in_process(tmp_path) as table.http:
        assert (stored["state"] | {"revision": 3}).items() <= table.state(0).items()
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        ((roster,),) = database.execute("SELECT roster FROM games")
        assert database.execute("PRAGMA user_version").fetchone() == (3,)
    assert json.loads(roster)["people"] == [0, 2, 3]


def test_the_third_format_still_opens(tmp_path):
    table, stored = stored_table(tmp_path, 3)
    with in_process(tmp_path) as table.http:
        state = table.state(0)
        assert table.get(0, "/record").json()["redraws"] == stored["redraws"]
    assert stored["state"].items() <= state.items()
    assert [state["view"]["seats"][0][end]["name"] for end in ("top", "bottom")] == stored["ends"]


def test_a_take_back_and_its_redraw_survive_a_restart_and_a_resume(tmp_path):
    with in_process(tmp_path) as http:
        table = Table(http, seed=1, first=0, bots=[None, {"kind": "greedy"}], takebacks=True)
        for ply in 0, 2:
            table.post(0, "/moves", ply=ply, action=table.state(0)["moves"][0]["action"])
            wait_for(lambda ply=ply: table.state()["ply"] == ply + 2)
        table.post(0, "/take-back", ply=4, to=2).raise_for_status()
        record = table.get(0, "/record")
        resumed = Table(http, resume=record.text)
        before = [each.get(0, "/record").json() for each in (table, resumed)]
    assert all([redraw["ply"] for redraw in each["redraws"]] == [2] for each in before)
    with in_process(tmp_path) as http:
        table.http = resumed.http = http
        assert [each.get(0, "/record").json() for each in (table, resumed)] == before


def test_a_used_invitation_stays_used(tmp_path):
    with in_process(tmp_path) as http:
        table = Table(http, invite=True)
        table.tokens[1] = table.post(None, "/join", invitation=table.invitations[1]).json()["token"]
    with in_process(tmp_path) as table.http:
        assert table.state(1)["seat"] == 1
        again = table.post(None, "/join", invitation=table.invitations[1])
        assert refusal(again) == (403, "bad_invitation")


def test_a_second_server_is_turned_away(tmp_path):
    with in_process(tmp_path) as http:
        with pytest.raises(StorageError, match="another server"):
            create_app(tmp_path)
        command = [*SERVE, "--port", "0", "--data", tmp_path]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert (second.returncode, second.stdout) == (1, "")
        assert "another server" in second.stderr
        assert Table(http).state()["ply"] == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: run_sql(data, "PRAGMA user_version = 4"), "newer release"),
        (lambda data: run_sql(data, "CREATE TABLE recipes (name)"), "another program"),
        (lambda data: (data / "games.sqlite3").write_text("text " * 100), "not a database"),
    ],
)
def test_a_database_that_is_not_ours_is_left_alone(tmp_path, spoil, cause):
    spoil(tmp_path)
    before = (tmp_path / "games.sqlite3").read_bytes()
    with pytest.raises(StorageError, match=cause):
        create_app(tmp_path)
    assert (tmp_path / "games.sqlite3").read_bytes() == before
    with pytest.raises(StorageError, match="not a folder"):
        create_app(tmp_path / "games.sqlite3")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_other_users_cannot_read_the_seeds(tmp_path):
    with in_process(tmp_path) as http:
        Table(http)
        assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}


def test_a_move_that_cannot_be_written_is_not_played(tmp_path):
    with in_process(tmp_path) as http:
        table, game = Table(http, seed=1, first=0), tacta.Tacta(seed=1, first=0)
        move = game.legal_moves()[0]
        run_sql(tmp_path, "ALTER TABLE moves RENAME TO away")
        assert refusal(table.post(0, "/moves", ply=0, move=str(move))) == (503, "storage_failed")
        assert table.state()["ply"] == 0
        run_sql(tmp_path, "ALTER TABLE away RENAME TO moves")
        table.play(game, move)


@pytest.mark.parametrize(
    "damage",
    [
        "INSERT INTO moves VALUES ('{}', 3, 'nonsense', 0, 1)",
        "DELETE FROM moves WHERE game = '{}' AND ply = 0",
        "DELETE FROM moves WHERE game = '{}' AND ply = 1",
        "UPDATE games SET setup = '[]' WHERE id = '{}'",
        "UPDATE games SET roster = '{{' WHERE id = '{}'",
        "UPDATE games SET roster = NULL WHERE id = '{}'",
        "UPDATE games SET save = CAST(x'ff' AS TEXT) WHERE id = '{}'",
    ],
)
def test_a_damaged_game_spoils_no_other(tmp_path, damage):
    with in_process(tmp_path) as http:
        damaged, sound = Table(http, "tactica", seed=1), Table(http)
        damaged.play_on(tacta.Tactica(seed=1), lambda game: game.ply == 3)
    run_sql(tmp_path, damage.format(damaged.id))
    with in_process(tmp_path) as http:
        damaged.http = sound.http = http
        assert refusal(damaged.get(0)) == (500, "damaged_game")
        assert sound.state()["ply"] == 0


def test_a_damaged_page_costs_only_the_games_on_it(tmp_path):
    with in_process(tmp_path / "sound") as http:
        tables = [Table(http, seed=seed) for seed in range(12)]
        for seed, table in enumerate(tables):
            table.play_on(tacta.Tacta(seed=seed), lambda game: game.ply == 20)
    with closing(sqlite3.connect(tmp_path / "sound" / "games.sqlite3")) as database:
        leaves = "SELECT min(pageno), pgsize FROM dbstat WHERE pagetype = 'leaf' AND name = ?"
        pages = [database.execute(leaves, [name]).fetchone() for name in ("moves", "games")]
    for page, size in pages:
        shutil.copytree(tmp_path / "sound", data := tmp_path / str(page))
        with (data / "games.sqlite3").open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)
        with in_process(data) as http:
            answers = [http.get(f"/v1/games/{table.id}").json() for table in tables]
        assert {answer.get("code") or answer["ply"] for answer in answers} == {"damaged_game", 20}


def test_the_manuals_backup_finishes_while_games_go_on(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
    statement = re.search(r'sqlite3 games.sqlite3 "(.+?)"', manual)[1]
    (copy := tmp_path / "copy").mkdir()
    with serving(tmp_path / "live") as (_, http):
        tables = [Table(http, "tactica", bots=[{"kind": "greedy"}] * 2) for _ in range(5)]
        run_sql(tmp_path / "live", statement.replace("copy.sqlite3", f"{copy}/games.sqlite3"))
    with in_process(copy) as http:
        assert all(http.get(f"/v1/games/{table.id}").is_success for table in tables)


def test_bots_resume_when_it_is_mounted_in_another_application(tmp_path):
    with in_process(tmp_path) as http:
        table = Table(http, variant="quick", bots=[{"kind": "greedy", "seconds": 0.05}] * 2)
    outer = FastAPI()
    outer.mount("/play", create_app(tmp_path))

    def moves():
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM moves").fetchone()[0]

    assert moves() < 12
    with TestClient(outer) as http:
        assert http.get("/play/client/main.js").is_success
        wait_for(lambda: moves() == 12)
        assert http.get(f"/play/v1/games/{table.id}").json()["to_move"] is None


def test_an_idle_game_leaves_memory_although_it_is_watched(tmp_path):
    with in_process(tmp_path, idle_seconds=0.05, max_sockets=1) as http:
        table, game = Table(http, seed=1), tacta.Tacta(seed=1)
        with http.websocket_connect(f"/v1/games/{table.id}/events") as socket:
            socket.send_json({"since": 0})
            heard = [socket.receive_json() for _ in game.events(None)]
            wait_for(lambda: http.app.state.lobby.games_in_memory == 0)
            table.play(game, game.legal_moves()[0])
            assert [*heard, socket.receive_json()] == game.events(None)
            with http.websocket_connect(f"/v1/games/{table.id}/events") as one_too_many:
                assert one_too_many.receive()["reason"] == "too_many_sockets"


def test_the_count_of_games_is_limited_and_old_ones_can_go(tmp_path):
    with in_process(tmp_path, max_games=3, max_games_in_memory=1) as http:
        old, revived, new = (Table(http, seed=1) for _ in range(3))
        revived.play_on(tacta.Tacta(seed=1), lambda game: game.ply == 1)
        assert refusal(http.post("/v1/games", json={"game": "tacta"})) == (503, "too_many_games")
        assert http.app.state.lobby.games_in_memory == 1
    run_sql(tmp_path, f"UPDATE games SET time = time - 2 * 86400 WHERE id != '{new.id}'")
    with in_process(tmp_path, max_games=3, keep_days=1) as http:
        wait_for(lambda: http.post("/v1/games", json={"game": "tacta"}).is_success)
        statuses = [http.get(f"/v1/games/{t.id}").status_code for t in (old, revived, new)]
        assert statuses == [404, 200, 200]


def test_cors_is_off_unless_asked_for(tmp_path):
    def allowed(http, origin):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        asking["Access-Control-Request-Headers"] = "authorization, content-type"
        return http.options("/v1/games", headers=asking).headers.get("access-control-allow-origin")

    with in_process(tmp_path) as http:
        assert allowed(http, "http://localhost:5173") is None
    with in_process(tmp_path, ["http://localhost:5173/"]) as http:
        assert allowed(http, "http://localhost:5173") == "http://localhost:5173"
        assert allowed(http, "http://localhost:5174") is None


def test_no_bot_is_seated_that_could_not_be_read_back(tmp_path):
    with in_process(tmp_path, max_think_seconds=float("inf")) as http:
        assert refusal(Table(http).post(0, "/bot", bot={"seconds": 1e12})) == (422, "bad_option")


def test_limits_are_checked():
    for bad in ({"max_games": 0}, {"idle_seconds": float("nan")}):
        with pytest.raises(tacta.OptionError, match=next(iter(bad))):
            Limits(**bad)
    with pytest.raises(TypeError, match="bot_threads"):
        Limits(bot_threads=1.5)


def test_a_port_in_use_is_named_and_leaves_no_folder(http, tmp_path):
    command = [*SERVE, "--port", str(http.base_url.port), "--data", tmp_path / "games"]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    assert f"cannot listen on 127.0.0.1, port {http.base_url.port}" in second.stderr
    assert not (tmp_path / "games").exists()
