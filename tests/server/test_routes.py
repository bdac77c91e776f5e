"""The HTTP routes, against the same game played in this process."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import SMALL_DECKS, Table, refusal, validate, wait_for
from setups import start, viewers

import tacta


@pytest.mark.parametrize("setup", ["tacta-sabotage", "tactica"])
def test_each_seat_is_sent_its_own_view_and_nothing_else(http, setup):
    table, game = Table.of(http, setup, 2**64 - 1), start(setup, 2**64 - 1)
    past = {}
    for ply in (0, 1, 2, 5, 20):
        table.play_on(game, lambda game, ply=ply: game.ply == ply)
        past[ply] = game.copy()
        for seat in viewers(game):
            state = table.state(seat)
            moves = [move.to_dict() for move in game.legal_moves() if seat == game.to_move]
            assert state.pop("setup")["seed_given"]
            assert state.pop("moved_at") == pytest.approx(time.time(), abs=600)
            assert state == {
                "id": table.id,
                "game": game.view(None)["game"],
                "players": [{"name": None, "invited": False, "resigned": False}] * game.players,
                "revision": 0,
                "take_back_from": None,
                "seat": seat,
                "ply": ply,
                "latest_ply": ply,
                "to_move": game.to_move,
                "view": game.view(seat),
                "moves": moves,
            }
            assert table.get(seat, "/events").json() == {"ply": ply, "events": game.events(seat)}
    for ply in (0, 1, 5):
        for seat in viewers(game):
            state = table.state(seat, ply=ply)
            assert (state["view"], state["moves"]) == (past[ply].view(seat), [])
    validate(table.state(game.to_move), "GameState")
    validate(table.get(0, "/events", since=19).json(), "EventLog")


def test_a_seed_may_be_any_integer_of_64_bits(http):
    assert Table(http, seed=2**64 - 1).state(0)["view"] == tacta.Tacta(seed=2**64 - 1).view(0)


def test_refused_moves_change_nothing(http):
    table, game = Table(http, seed="7", first=0), tacta.Tacta(seed=7, first=0)
    action = game.legal_moves()[0].action
    table.tokens.append(Table(http).tokens[0])
    for seat, body, expected in [
        (None, {"ply": 0, "action": action}, (401, "token_required")),
        (2, {"ply": 0, "action": action}, (401, "bad_token")),
        (1, {"ply": 0, "action": action}, (403, "not_your_turn")),
        (1, {"ply": 0, "move": "nonsense"}, (403, "not_your_turn")),
        (0, {"ply": 1, "action": action}, (409, "stale_ply")),
        (0, {"ply": 0, "action": 10**30}, (422, "illegal_move")),
        (0, {"ply": 0, "move": "a\0b"}, (422, "illegal_move")),
        (0, {"ply": 0}, (422, "bad_request")),
        (0, {"ply": 0, "action": action, "move": "x"}, (422, "bad_request")),
        (0, {"ply": 0, "action": True}, (422, "bad_request")),
        (0, {"action": action}, (422, "bad_request")),
    ]:
        assert refusal(table.post(seat, "/moves", **body)) == expected, body
    with pytest.raises(tacta.IllegalMoveError) as raised:
        game.play("keep circle")
    assert table.post(0, "/moves", ply=0, move="keep circle").json() == {
        "code": "illegal_move",
        "message": str(raised.value),
        "rule": raised.value.code,
    }
    assert table.post(0, "/moves", ply=7, action=action).json()["ply"] == 0
    assert table.state()["view"] == game.view(None)


def test_a_client_has_none_of_the_hosts_powers(http):
    table, custom = Table(http, first=0), {"kind": "custom"}
    move = {"ply": 0, "action": table.state(0)["moves"][0]["action"]}
    assert refusal(table.post(1, "/moves", seat=0, **move)) == (422, "bad_request")
    assert refusal(table.post(0, "/bot", bot=custom)) == (422, "bad_request")
    assert table.get(None).json() == http.get(f"/v1/games/{table.id}?seat=0&invited=1").json()
    for extra in {"bots": [None, custom]}, {"match": {"people": [0]}}:
        response = http.post("/v1/games", json={"game": "tacta", **extra})
        assert refusal(response) == (422, "bad_request")
    record = tacta.Match(tacta.Tacta(), bots=[None, tacta.bots.Greedy()]).to_code()
    assert Table(http, resume=record).state()["setup"]["bots"] == [None, None]


def test_a_bad_token_makes_no_spectator(http):
    table = Table(http)
    for header in (b"Bearer wrong", b"Bearer", b"Bearer \xe9", f"Basic {table.tokens[0]}".encode()):
        for route in ("", "/events", "/hint", "/record", "/code"):
            response = http.get(f"/v1/games/{table.id}{route}", headers={"Authorization": header})
            assert refusal(response) == (401, "bad_token")


def test_what_is_not_there(http):
    table = Table(http)
    assert refusal(http.get("/v1/games/x' OR '1'='1")) == (404, "no_such_game")
    assert refusal(http.get("/v1/nothing")) == (404, "not_found")
    assert refusal(http.get("/v1/games")) == (405, "method_not_allowed")
    assert refusal(table.get(0, "/forecast")) == (404, "wrong_game")
    for ply in (-1, 1, 10**30):
        assert refusal(table.get(0, ply=ply)) == (422, "no_such_ply")
        assert refusal(table.get(0, "/events", since=ply)) == (422, "no_such_ply")
    assert refusal(table.get(0, ply="last")) == (422, "bad_request")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"options": {"players": 7}}, "players"),
        ({"options": {"players": "two"}}, "players"),
        ({"options": {"colour": 1}}, "colour"),
        ({"options": {"seed": "-1"}}, "seed"),
        ({"options": {"seed": "9" * 20}}, "seed"),
        ({"options": {"seed": 2**64}}, "seed"),
        ({"options": {"seed": 1.5}}, "seed"),
        ({"options": {"card_set": {"game": "tacta"}}}, "card_set"),
        ({"options": {"card_set": tacta.CardSet.builtin("tactica").to_dict()}}, "card_set"),
        ({"bots": [None]}, "bots"),
        ({"bots": [None, {"seconds": 5.5}]}, "from 0 to 5"),
    ],
)
def test_a_bad_option_is_named(http, body, cause):
    response = http.post("/v1/games", json={"game": "tacta", **body})
    assert refusal(response) == (422, "bad_option")
    assert cause in response.json()["message"]


def test_a_card_set_is_inline_and_never_a_path(http, tmp_path):
    path = tmp_path / "cards.json"
    cards = tacta.CardSet.builtin("tacta").to_dict()
    cards["frame"]["border"] = 3
    cards["cards"]['"},\\é🂡'] = cards["cards"].pop("C1")
    path.write_text(json.dumps(cards))
    response = http.post("/v1/games", json={"game": "tacta", "options": {"card_set": str(path)}})
    assert refusal(response) == (422, "bad_option")
    decks = [[name] for name in list(cards["cards"])[-2:]]
    state = Table(http, card_set=cards, decks=decks, seed=1).state(1)
    assert state["view"] == tacta.Tacta(card_set=path, decks=decks, seed=1).view(1)
    assert state["setup"]["card_set_given"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", (400, "bad_json")),
        (b'{"game": ', (400, "bad_json")),
        (b"[" * 100_000, (400, "bad_json")),
        (b'{"game": "\\ud800"}', (400, "bad_json")),
        (b'{"game": "\xff"}', (400, "bad_json")),
        (b'{"game": "tacta", "bots": [null, {"seconds": NaN}]}', (400, "bad_json")),
        (b"[]", (422, "bad_request")),
        (b'{"game": "chess"}', (422, "bad_request")),
        (b" " * (512 * 1024 + 1), (413, "body_too_large")),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body(http, content, expected):
    headers = {"Content-Type": "application/json"}
    for body in (content, iter([content])):  # With a length, and in chunks.
        assert refusal(http.post("/v1/games", content=body, headers=headers)) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_an_editor_saved_it(http, encoding):
    body = '{"game": "tacta"}\r\n'.encode(encoding)
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    assert http.post("/v1/games", content=body, headers=headers).status_code == 200
    assert refusal(http.post("/v1/games", content=body)) == (415, "not_json")


def test_everybody_is_told_of_given_decks_but_not_what_they_hold(http):
    response = Table(http, decks=SMALL_DECKS, seed="123456789123").get(1)
    setup = response.json()["setup"]
    assert (setup["decks_given"], setup["seed_given"]) == (True, True)
    assert not re.search("S4|S5|123456789123", response.text)
    own = [Table(http).state() for _ in range(6)]
    assert not any(state["setup"]["seed_given"] or state["setup"]["decks_given"] for state in own)
    assert any(state["view"] != own[0]["view"] for state in own)


def test_an_invitation_works_once_and_is_no_token(http):
    table = Table(http, players=3, bots=[{"seconds": 5}, None, None], invite=True, first=1)
    assert [token is not None for token in table.tokens] == [False, True, False]
    assert table.invitations[:2] == [None, None]
    invitation = table.tokens[2] = table.invitations[2]
    assert refusal(table.get(2)) == (401, "bad_token")
    assert refusal(table.post(None, "/join", invitation=table.tokens[1])) == (403, "bad_invitation")
    seating = validate(table.post(None, "/join", invitation=invitation).json(), "Seating")
    table.tokens[2] = seating["token"]
    assert table.state(2)["seat"] == seating["seat"] == 2
    assert refusal(table.post(None, "/join", invitation=invitation)) == (403, "bad_invitation")


def test_one_of_many_racing_moves_is_played(http):
    table = Table(http, first=0)
    moves = table.state(0)["moves"][:8]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda m: table.post(0, "/moves", ply=0, action=m["action"]), moves)
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200] + [409] * (len(moves) - 1)
    assert table.state()["view"]["cards"][1]["pose"] == moves[statuses.index(200)]["pose"]


@pytest.mark.parametrize("route", ["/record", "/code"])
def test_a_record_waits_for_the_end_if_it_has_another_persons_secrets(http, route):
    def loaded(response):
        answer = validate(response.json(), "GameCode" if route == "/code" else "GameRecord")
        return tacta.from_json(answer.get("code") or response.text)

    alone = Table(http, first=0, seed=3, bots=[None, {"level": 1}])
    assert loaded(alone.get(0, route)).seed == 3
    assert refusal(alone.get(None, route)) == (409, "game_not_over")
    assert refusal(Table(http, invite=True).get(0, route)) == (409, "game_not_over")
    table = Table(http, decks=SMALL_DECKS, seed=3, first=0)
    table.post(1, "/bot", bot={"kind": "greedy"}).raise_for_status()
    assert refusal(table.get(0, route)) == (409, "game_not_over")
    table.post(1, "/bot", bot=None).raise_for_status()
    table.play_on(game := tacta.Tacta(decks=SMALL_DECKS, seed=3, first=0))
    assert loaded(table.get(None, route)).history == game.history
    assert refusal(table.post(0, "/moves", ply=game.ply, action=0)) == (409, "game_over")


@pytest.mark.parametrize("kind", ["random", "greedy", "search"])
def test_bots_play_a_game_out(http, kind):
    table = Table(http, variant="quick", bots=[{"kind": kind, "seconds": 0}] * 2)
    assert table.tokens == [None, None]
    assert wait_for(lambda: table.state()["view"]["outcome"])["winners"]


def test_a_seed_fixes_a_game_of_simple_bots(http):
    bots = [{"kind": "random"}, {"kind": "greedy"}]
    tables = [Table(http, variant="quick", seed=seed, bots=bots) for seed in (1, 1, 2)]
    wait_for(lambda: all(table.state()["to_move"] is None for table in tables))
    one, same, other = (table.get(None, "/record").json()["moves"] for table in tables)
    assert one == same != other


def test_the_server_answers_while_a_bot_thinks(http):
    table = Table(http, first=0, bots=[{"kind": "search", "seconds": 1}, None])
    answers = 0
    while table.state()["ply"] == 0:
        answers += 1
        time.sleep(0.01)
    assert answers > 2


def test_a_hint_is_a_legal_move_for_the_mover_alone(http):
    table = Table(http, "tactica", first=0)
    mover = table.state()["to_move"]
    assert refusal(table.get(None, "/hint")) == (401, "token_required")
    assert refusal(table.get(1 - mover, "/hint")) == (403, "not_your_turn")
    hint = validate(table.get(mover, "/hint").json(), "Hint")
    assert hint["move"] in table.state(mover)["moves"]
    assert table.get(mover, "/hint").json() == hint


def test_a_dragged_card_snaps_to_a_legal_place(http):
    table = Table(http, first=0)
    move = table.state(0)["moves"][-1]
    body = {"end": move["end"], "pose": move["pose"] | {"x": move["pose"]["x"] + 3}}
    assert validate(table.post(0, "/snap", **body).json(), "Snap") == {"ply": 0, "move": move}
    assert refusal(table.post(1, "/snap", **body)) == (403, "not_your_turn")
    body["pose"]["x"] = 1e300
    assert refusal(table.post(0, "/snap", **body)) == (422, "bad_request")


def test_a_units_outlook_and_the_forecast(http):
    table, war = Table(http, "tactica", seed=4), tacta.Tactica(seed=4)
    table.play_on(war, lambda war: war.decision == "attack")
    unit, attack = war.view(None)["selected"], war.legal_moves()[0]
    outlook = validate(table.get(None, f"/units/{unit}").json(), "UnitOutlook")
    assert (outlook["reach"], outlook["targets"]) == (war.reach(unit), war.targets(unit))
    assert (
        war.forecast(unit, attack.hex if attack.target is None else attack.target)
        in (outlook["forecasts"])
    )
    table.play(war, attack)
    assert table.get(None, f"/units/{unit}", ply=war.ply - 1).json() == outlook
    assert validate(table.get(None, "/forecast").json(), "TacticaCasualties") == war.forecast()
    assert refusal(table.get(None, "/units/999")) == (404, "no_such_unit")


def test_the_docs_page_needs_no_network(http):
    links = re.findall(r'(?:src|href)="([^"]+)"', http.get("/docs").text)
    assert len(links) >= 2
    for link in links:
        assert re.match(r"[\w-]+/", link)
        assert http.get(link).status_code == 200
        assert refusal(http.get(f"{link}.missing")) == (404, "not_found")
    assert http.get("/boards/index.js").is_success
    script = http.get("/client/main.js")
    assert script.headers["cache-control"] == "no-cache"
    again = http.get("/client/main.js", headers={"If-None-Match": script.headers["etag"]})
    assert again.status_code == 304
