"""Orders, names, invitations, handing over, resigning and taking back."""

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

    seat_guest(1, by=0)
    assert refusal(table.post(None, "/join", invitation=table.invitations[1]))[0] == 403
    assert refusal(table.post(1, "/invitations", seat=2)) == (403, "not_allowed")
    table.play_on(tacta.Tacta(players=3, first=1, seed=1), lambda game: game.ply == 1)
    assert refusal(table.post(0, "/invitations", seat=1)) == (403, "not_allowed")
    old = table.headers(1)
    seat_guest(1, by=1)
    assert refusal(http.get(f"/v1/games/{table.id}", headers=old)) == (401, "bad_token")


def test_a_team_is_out_once_all_of_it_has_resigned(http):
    table = Table(http, "tactica", players=4)
    table.post(1, "/resign").raise_for_status()
    assert refusal(table.post(1, "/bot", bot=None)) == (403, "not_allowed")
    assert table.state()["view"]["outcome"] is None
    with table.listen(None) as socket:
        table.post(3, "/resign").raise_for_status()
        assert list(socket) and socket.close_reason == "game_over"
    state = validate(table.state(0), "GameState")
    outcome = {"winners": [0, 2], "reason": "resigned", "returns": [1, -1, 1, -1]}
    assert (state["to_move"], state["moves"], state["view"]["outcome"]) == (None, [], outcome)
    assert refusal(table.post(0, "/resign")) == (409, "game_over")
    assert tacta.from_json(table.get(None, "/record").text).tags == {"resigned": "1 3"}


def test_a_bot_plays_a_seat_until_it_is_taken_back(http):
    table = Table(http, first=0)
    table.post(0, "/bot", bot={"level": 1, "seconds": 5}).raise_for_status()
    assert refusal(table.post(0, "/moves", ply=0, action=0)) == (403, "not_your_turn")
    table.post(0, "/bot", bot=None).raise_for_status()
    assert table.state(0)["moves"]
    other = Table(http, first=0)
    other.post(0, "/bot", bot={"level": 1}).raise_for_status()
    wait_for(lambda: other.state()["ply"] == 1)


def test_alone_against_bots_any_move_can_be_taken_back(http):
    table = Table(http, seed=1, first=0, bots=[None, {"kind": "greedy"}], takebacks=True)
    first, second = (move["action"] for move in table.state(0)["moves"][:2])
    table.post(0, "/moves", ply=0, action=first)
    wait_for(lambda: table.state()["ply"] == 2)
    assert refusal(table.post(0, "/take-back", ply=2, to=1)) == (403, "not_allowed")
    with table.listen(0, since=2) as socket:
        socket.ping().wait()
        assert table.post(0, "/take-back", ply=2, to=0).json() == {"revision": 1}
        with pytest.raises(ConnectionClosed, match="changed|no_such_ply"):  # noqa: RUF043
            socket.recv(30)
    assert table.state(0)["view"] == tacta.Tacta(seed=1, first=0).view(0)
    assert table.post(0, "/moves", ply=0, action=second).is_success


@pytest.mark.parametrize(
    ("decision", "kind", "takebacks", "allowed"),
    [
        ("movement", "move", True, True),
        ("movement", "move", False, False),
        ("movement", "pass", True, False),
        ("draw", "draw", True, False),
    ],
)
def test_against_a_person_only_what_shows_nothing(http, decision, kind, takebacks, allowed):
    table, war = war_at(http, decision, takebacks=takebacks)
    seat, order = war.to_move, next(one for one in war.legal_orders() if one.kind == kind)
    ply = table.post(seat, "/moves", ply=war.ply, order=str(order)).json()["ply"]
    assert refusal(table.post(1 - seat, "/take-back", ply=ply, to=war.ply))[0] == 403
    assert table.post(seat, "/take-back", ply=ply, to=war.ply).is_success == allowed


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


@pytest.mark.parametrize(
    "body", [{"save": "tacta-1-x"}, {"save": "{"}, {"cards": "game = 3"}, {"cards": " "}]
)
def test_a_bad_file_is_refused(http, body):
    assert refusal(http.post("/v1/files", json=body)) == (422, "bad_format")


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
