"""Bots that the server's operator names."""

import errno
import logging
import shlex
from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient
from outside import FIRST_MOVE, NOTE, STALL, command, program, running, survivors
from serving import SMALL_DECKS, Table, refusal, serving, validate, wait_for

import tacta
from tacta.server import Limits, create_app

MINE = {"kind": "mine"}


@contextmanager
def client(folder, bots, **limits):
    with TestClient(create_app(folder / "data", bots=bots, limits=Limits(**limits))) as http:
        yield http


def outcome(table):
    return wait_for(lambda: table.state()["view"]["outcome"])


def test_a_program_plays_by_its_name_and_ends_with_its_game(tmp_path):
    flag = "mine=external:" + shlex.join(command(FIRST_MOVE, mark := tmp_path / "mark"))
    with serving(tmp_path / "data", "--bot", flag) as (_, http):
        assert validate(http.get("/v1/bots").json(), "BotNames") == {"names": ["mine"]}
        table = Table(http, bots=[MINE, MINE], seed="1", variant="quick")
        assert outcome(table)["reason"] == "out_of_cards" and not survivors(mark)
        record = table.get(None, "/record").json()
    assert [bot["kind"] for bot in record["match"]["bots"]] == ["mine"] * 2
    game = tacta.Match.resume(record).game
    assert all(game.at(ply).legal_moves()[0] == move for ply, move in enumerate(game.history))


def test_a_request_names_only_what_the_operator_has(tmp_path):
    with client(tmp_path, {"mine": tacta.bots.Greedy}) as http:
        table = Table(http, decks=SMALL_DECKS)
        for bot in {"kind": "other"}, {"kind": "external:sh"}, MINE | {"command": ["sh"]}:
            made = http.post("/v1/games", json={"game": "tacta", "bots": [None, bot]})
            assert refusal(made) == refusal(table.post(0, "/bot", bot=bot)) == (422, "bad_request")
        assert [table.post(seat, "/bot", bot=MINE).status_code for seat in (0, 1)] == [200, 200]
        assert outcome(table)["reason"] == "out_of_cards"


def test_a_bot_sees_a_guess_and_is_kept_for_its_seat_and_closed(tmp_path):
    class Watching:
        def __init__(self):
            self.seen = []
            made.append(self)

        def choose(self, game):
            self.seen.append((game.to_move, game.seed, len(game.history)))
            return game.legal_actions()[0]

        def close(self):
            closed.append(self)

    made, closed = [], []
    with client(tmp_path, {"mine": Watching}) as http:
        outcome(Table(http, bots=[MINE, MINE], seed="7", variant="quick"))
        wait_for(lambda: len(closed) == 3)
    assert sorted(len(bot.seen) for bot in made) == [0, 6, 6]
    assert all(seed != 7 and not past for bot in made for _, seed, past in bot.seen)


@pytest.mark.parametrize("script", ["sys.exit(3)", STALL])
def test_a_bot_that_fails_resigns_and_only_the_log_has_its_words(script, tmp_path, caplog):
    bots = {"mine": program(NOTE + script, mark := tmp_path / "mark")}
    with caplog.at_level(logging.ERROR), client(tmp_path, bots, max_think_seconds=0.3) as http:
        table = Table(http, bots=[None, MINE], first=1)
        assert (outcome(table)["winners"], outcome(table)["reason"]) == ([0], "resigned")
        assert "last words" in caplog.text and "last words" not in table.get(0, "/record").text
        assert not survivors(mark)


def test_only_so_many_programs_are_kept(tmp_path):
    bots = {"mine": program(FIRST_MOVE, mark := tmp_path / "mark")}
    with client(tmp_path, bots, max_named_bots=2) as http:
        tables = [Table(http, bots=[None, MINE], first=1) for _ in range(4)]
        wait_for(lambda: all(table.state()["ply"] == 1 for table in tables))
        assert len(running(mark)) == 2
    assert not survivors(mark)


def test_a_game_outlasts_a_stop_in_mid_thought_and_a_server_without_its_bot(tmp_path, caplog):
    with client(
        tmp_path, {"mine": program(STALL, mark := tmp_path / "mark")}, max_think_seconds=99
    ) as http:
        table = Table(http, bots=[None, MINE], first=1)
        wait_for(mark.exists)
    assert not survivors(mark)
    with client(tmp_path, {}) as table.http:
        wait_for(lambda: "needs the bot 'mine'" in caplog.text)
        assert (table.state()["ply"], table.state()["to_move"]) == (0, 1)
    with client(tmp_path, {"mine": tacta.bots.Greedy()}) as table.http:
        wait_for(lambda: table.state()["ply"] == 1)
        code = table.get(0, "/code").json()["code"]
        assert Table(table.http, resume=code).state()["setup"]["bots"][1]["kind"] == "mine"
    assert tacta.Match.resume(code).state()["setup"]["bots"] == [None, None]


@pytest.mark.parametrize(
    "bots", [{"greedy": tacta.bots.Greedy}, {"My Bot": tacta.bots.Greedy}, {"mine": 3}, ["mine"]]
)
def test_a_bad_bot_stops_the_server_from_starting(bots, tmp_path):
    with pytest.raises((tacta.OptionError, TypeError), match="bots: "):
        create_app(tmp_path / "data", bots=bots)
    assert not (tmp_path / "data").exists()


def test_a_program_is_told_its_limit_and_a_person_never_waits_behind_games_of_bots(tmp_path):
    timely = "for request in requests: request['params']['seconds'] == 99 and answer(request)"
    bots = {"mine": program(timely), "slow": program(STALL, mark := tmp_path / "mark")}
    with client(tmp_path, bots, max_think_seconds=99, bot_threads=1) as http:
        Table(http, bots=[{"kind": "slow"}] * 2)
        wait_for(mark.exists)
        table = Table(http, bots=[None, MINE], first=1)
        wait_for(lambda: table.state()["ply"] == 1, seconds=30)


def test_a_program_that_the_server_closes_in_mid_thought_is_asked_again(tmp_path):
    stalls_once = f"if not os.path.exists(sys.argv[1]): exec({STALL!r})\n{FIRST_MOVE}"
    bots = {"mine": program(stalls_once, mark := tmp_path / "mark")}
    with client(tmp_path, bots, max_think_seconds=99) as http:
        table = Table(http, bots=[None, MINE], first=1)
        wait_for(mark.exists)
        http.app.state.lobby.bots.release(table.id)  # As when its game had just seemed idle.
        wait_for(lambda: table.state()["ply"] == 1 or table.state()["view"]["outcome"])
        assert (table.state()["ply"], table.state()["view"]["outcome"]) == (1, None)


def test_a_program_that_the_machine_could_not_start_is_tried_again(tmp_path, monkeypatch, caplog):
    def no_pipe():
        raise OSError(errno.EMFILE, "Too many open files")

    with client(tmp_path, {"mine": program(FIRST_MOVE)}) as http:
        with monkeypatch.context() as patch:
            patch.setattr("os.pipe", no_pipe)
            table = Table(http, bots=[None, MINE], first=1)
            wait_for(lambda: "Too many open files" in caplog.text)
        wait_for(lambda: table.state()["ply"] == 1, seconds=20)
