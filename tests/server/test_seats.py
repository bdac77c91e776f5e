"""What the server adds to a match's seats. tests/games/matches has their rules."""

import base64
import json

import pytest
from serving import Table, refusal, validate, wait_for
from setups import random_game
from websockets.exceptions import ConnectionClosed

import tacta

TOKEN = "t" * 32


def war_at(http, decision, **more):
    table, war = Table(http, "tactica", seed=4, **more), tacta.Tactica(seed=4)
    table.play_on(war, lambda war: war.decision == decision and len(war.legal_actions()) > 3)
    return table, war


def test_an_order_is_played_whole_or_not_at_all(http):
    table, war = war_at(http, "movement")
    seat, order = war.to_move, next(one for one in war.legal_orders() if one.kind == "move")
    advice = validate(table.state(seat, advice=True), "GameState")["advice"]
    assert advice["orders"] == [one.to_dict() for one in war.legal_orders()]
    for other in (1 - seat, None):
        hidden = table.state(other, advice=True)["advice"]
        assert hidden == advice | {"orders": [], "refusals": {}}
    far = order.notation.partition("-")[0] + "-a7"
    assert refusal(table.post(seat, "/moves", ply=war.ply, order=far)) == (422, "illegal_move")
    assert table.state()["ply"] == war.ply
    hint = validate(table.get(seat, "/hint").json(), "Hint")
    assert hint["order"] in advice["orders"]
    assert table.post(seat, "/moves", ply=war.ply, order=str(order)).json()["ply"] == war.ply + 2
    assert refusal(Table(http, first=0).post(0, "/moves", ply=0, order="x")) == (404, "wrong_game")


def test_joining_with_ones_own_token_is_safe_to_repeat(http):
    table = Table(http, invite=True, names=[" Ann ", None])
    body = {"invitation": table.invitations[1], "token": TOKEN, "name": "Bob"}
    for _ in range(2):
        assert table.post(None, "/join", **body).json() == {"seat": 1, "token": TOKEN}
    assert refusal(table.post(None, "/join", **body | {"token": "u" * 32}))[1] == "bad_invitation"
    assert refusal(table.post(None, "/join", **body | {"token": "short"}))[1] == "bad_request"
    assert [player["name"] for player in table.state()["players"]] == ["Ann", "Bob"]


def test_a_host_invites_again_only_until_the_seat_has_secrets(http):
    table = Table(http, players=3, first=1, seed=1, invite=True)

    def seat_guest(seat, by):
        made = validate(table.post(by, "/invitations", seat=seat).json(), "Invitation")
        assert table.state()["players"][seat]["invited"]
        table.tokens[seat] = table.post(None, "/join", invitation=made["invitation"]).json()[
            "token"
        ]

    def invitable(by):
        return validate(table.get(by, "/invitations").json(), "Invitable")["seats"]

    seat_guest(1, by=0)
    assert (invitable(0), invitable(1)) == ([0, 1, 2], [1])
    assert refusal(table.post(None, "/join", invitation=table.invitations[1]))[0] == 403
    assert refusal(table.post(1, "/invitations", seat=2)) == (403, "not_allowed")
    table.play_on(tacta.Tacta(players=3, first=1, seed=1), lambda game: game.ply == 1)
    assert refusal(table.post(0, "/invitations", seat=1)) == (403, "not_allowed")
    assert invitable(0) == [0, 2]
    old = table.headers(1)
    seat_guest(1, by=1)
    assert refusal(http.get(f"/v1/games/{table.id}", headers=old)) == (401, "bad_token")


@pytest.mark.parametrize("start", ["moves", "position"])
def test_a_host_cannot_take_a_seat_whose_secrets_came_with_a_save(http, start):
    war = random_game("tactica", 1).at(60)
    if start == "position":
        war = tacta.Tactica.from_position(war.to_position())
    table = Table(http, "tactica", resume=war.to_json(), invite=True)
    table.tokens[1] = table.post(None, "/join", invitation=table.invitations[1]).json()["token"]
    assert refusal(table.post(0, "/invitations", seat=1)) == (403, "not_allowed")
    assert table.post(1, "/invitations", seat=1).is_success


def test_resigning_closes_the_sockets_and_ends_invitations(http):
    table = Table(http)
    with table.listen(None) as socket:
        table.post(1, "/resign").raise_for_status()
        assert list(socket) and socket.close_reason == "game_over"
    assert refusal(table.post(0, "/invitations", seat=0)) == (409, "game_over")
    assert table.get(0, "/invitations").json() == {"seats": []}


def test_a_take_back_closes_the_sockets(http):
    table = Table(http, seed=1, first=0, bots=[None, {"kind": "greedy"}], takebacks=True)
    first, second = (move["action"] for move in table.state(0)["moves"][:2])
    table.post(0, "/moves", ply=0, action=first)
    wait_for(lambda: table.state()["ply"] == 2)
    with table.listen(0, since=2) as socket:
        socket.ping().wait()
        assert table.post(0, "/take-back", ply=2, to=0).json() == {"revision": 1}
        with pytest.raises(ConnectionClosed, match="changed|no_such_ply"):  # noqa: RUF043
            socket.recv(30)
    assert table.state(0)["view"] == tacta.Tacta(seed=1, first=0).view(0)
    assert table.post(0, "/moves", ply=0, action=second).is_success


def test_a_game_whose_end_was_taken_back_has_new_events_and_a_new_review(http):
    table = Table(http, variant="quick", seed=1, first=0, bots=[None, {"level": 1}], takebacks=True)

    def play_out(choice):
        while (state := table.state(0))["to_move"] is not None:
            if state["moves"]:
                table.post(0, "/moves", ply=state["ply"], move=state["moves"][choice]["notation"])
        return table.get(0, "/review").json()["verdicts"]

    first = play_out(0)
    changed = table.post(0, "/take-back", ply=table.state()["ply"], to=0).json()
    assert refusal(table.get(0, "/review")) == (409, "game_not_over")
    with table.listen(0, **changed) as socket:
        second = play_out(-1)
        game = tacta.from_json(table.get(0, "/record").text)
        assert list(map(json.loads, socket)) == game.events(0)
    assert first != second
    assert all(one["move"] == game.history[one["ply"]].to_dict() for one in second)


def test_a_save_goes_on_and_a_finished_game_has_a_review(http):
    game = random_game("tacta-limited", 1)
    assert refusal(Table(http, resume=game.at(9).to_code()).get(0, "/review"))[0] == 409
    pasted = Table(http, resume=f"<https://example.org/#{game.to_code()}>.")
    assert pasted.get(1, "/events").json()["events"] == game.events(1)
    table = Table(http, resume=game.to_json())
    assert table.state()["setup"]["seed_given"]
    assert table.get(1, "/events").json()["events"] == game.events(1)
    verdicts = validate(table.get(None, "/review").json(), "Review")["verdicts"]
    assert len(verdicts) > 10
    assert all(one["move"] == game.history[one["ply"]].to_dict() for one in verdicts)


def test_a_file_tells_its_seats_and_no_secret(http):
    match = tacta.Match(tacta.Tacta(seed=123456789), bots=[None, {"level": 2}], names=["Ann", None])
    response = http.post("/v1/files", json={"save": match.to_code()})
    contents = validate(response.json(), "FileContents")
    assert (contents["names"], contents["bots"][1]["level"]) == (["Ann", None], 2)
    assert "123456789" not in response.text


@pytest.mark.parametrize(
    "body", [{"save": "tacta-1-x"}, {"save": "{"}, {"cards": "game = 3"}, {"cards": " "}]
)
def test_a_bad_file_is_refused(http, body):
    assert refusal(http.post("/v1/files", json=body)) == (422, "bad_format")


def test_a_file_can_come_as_its_bytes(http):
    def send(text, encoding):
        body = {"save": base64.b64encode(text.encode(encoding)).decode(), "base64": True}
        return http.post("/v1/files", json=body)

    save = tacta.Match(tacta.Tacta(), names=["Zoë", None]).record()
    text = json.dumps(save, ensure_ascii=False)
    contents = validate(send(text, "utf-16-le").json(), "FileContents")
    assert (contents["names"][0], contents["resume"]) == ("Zoë", text)
    assert "line 1 is not valid UTF-8" in send(text, "cp1252").json()["message"]
    for wrong in ("{}", "ë"):
        response = http.post("/v1/files", json={"cards": wrong, "base64": True})
        assert refusal(response) == (422, "bad_request")


def test_a_long_past_comes_in_pages_with_no_gap(http):
    war = random_game("tactica", 1)
    table = Table(http, "tactica", resume=war.to_code())
    assert war.ply > 500
    for since, index in ((0, 0), (0, 2), (63, 1), (war.ply - 64, 0), (war.ply, 0)):
        expected = [e for e in war.events(0) if (e["ply"], e["index"]) >= (since, index)]
        answer = table.get(0, "/events", since=since, index=index).json()
        assert answer == {"ply": war.ply, "events": expected}
        with table.listen(0, since=since, index=index) as socket:
            assert list(map(json.loads, socket)) == expected
