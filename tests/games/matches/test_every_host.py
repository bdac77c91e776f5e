"""One suite for every way in to a match. Bots may move unasked, as they do on the server."""

import json
import random

import pytest
from games.matches.hosts import Refused
from games.tactica_game.scenario import arrange, idle, side
from serving import validate

import tacta

GREEDY = {"kind": "greedy"}


def new(ask, game="tacta", *, bots=None, names=None, takebacks=False, seed=1, **options):
    seats = {"bots": bots, "names": names, "takebacks": takebacks}
    return ask("new", game=game, options={"seed": str(seed), **options}, **seats)


def resume(ask, record, **more):
    game = tacta.from_json(text := record if isinstance(record, str) else json.dumps(record))
    return ask("new", game=game.view(None)["game"], resume=text, **more)


def refusal(ask, method, **params):
    with pytest.raises(Refused) as caught:
        ask(method, **params)
    return str(caught.value)


def play_on(ask, until=lambda state: False, seed=0):
    """People play at random. It gives the last state, which is the mover's if there is one."""
    dice = random.Random(seed)
    while (seat := (state := ask("advance"))["to_move"]) is not None:
        if until(state := ask("state", seat=seat)):
            break
        moves = [move for move in state["moves"] if move["kind"] != "forfeit"] or state["moves"]
        ask("play", seat=seat, ply=state["ply"], move=dice.choice(moves)["notation"])
    return state


def test_a_seat_is_shown_the_game_as_it_knows_it(ask):
    state = validate(new(ask, "tactica", names=[" Ann ", None]), "GameState")
    assert [player["name"] for player in state["players"]] == ["Ann", None]
    play_on(ask, lambda state: state["ply"] == 40)
    ask("resign", seat=0)
    game = tacta.from_json(json.dumps(ask("record")))
    for seat in 0, 1, None:
        assert ask("state", seat=seat, ply=30)["view"] == game.at(30).view(seat)
        assert ask("events", seat=seat, since=7) == {"ply": 40, "events": game.events(seat, 7)}


def test_only_the_person_to_move_may(ask):
    new(ask, first=0)
    assert ask("state", seat=1)["moves"] == [] == ask("state", seat=None)["moves"]
    assert refusal(ask, "play", seat=1, ply=0, move="nonsense") == "not_your_turn"
    assert refusal(ask, "hint", seat=1) == "not_your_turn"
    assert refusal(ask, "play", seat=0, ply=0, move="nonsense") == "illegal_move"
    assert refusal(ask, "state", seat=0, ply=1) == "no_such_ply"
    action = ask("state", seat=0)["moves"][3]["action"]
    assert ask("play", seat=0, ply=0, action=action) == {"ply": 1, "to_move": 1}


def test_a_hint_is_a_whole_order_that_can_be_played(ask):
    war = arrange(side("foot f6"), side("foot f7", "foot a9"), phase="combat", first=1)
    resume(ask, war.to_json())
    hint = validate(ask("hint", seat=1), "Hint")
    assert hint["order"] in [order.to_dict() for order in war.legal_orders()]
    assert ask("play", seat=1, ply=0, move="f7-f6")["ply"] == 2


@pytest.mark.parametrize(
    "bad", [{"bots": [None]}, {"names": ["x", "y", "z"]}, {"players": 9}, {"colour": "red"}]
)
def test_a_bad_set_up_is_refused(ask, bad):
    with pytest.raises(Refused, match="bad_option"):
        new(ask, **bad)


def test_a_seat_that_resigned_never_wins(ask):
    overtaken = 0
    for seed in range(6):
        new(ask, players=3, variant="quick", seed=seed, bots=[None, *[{"kind": "random"}] * 2])
        ask("resign", seat=0)
        outcome = ask("advance")["view"]["outcome"]
        game = tacta.from_json(json.dumps(ask("record")))
        best = max(game.scores[1:])
        assert outcome["winners"] == [seat for seat in (1, 2) if game.scores[seat] == best]
        assert outcome["returns"][0] < 0 == pytest.approx(sum(outcome["returns"]))
        assert (outcome["reason"] == "resigned") == (game.outcome.winners == (0,))
        overtaken += outcome["reason"] == "resigned"
    assert overtaken >= 3


def test_a_side_that_is_out_of_the_war_never_wins(ask):
    war = arrange(side("foot f7"), side("foot h9"), side(beaten=True, walls=0), first=0)
    resume(ask, war.to_json())
    ask("resign", seat=0)
    outcome = ask("state", seat=None)["view"]["outcome"]
    assert (outcome["winners"], outcome["reason"]) == ([1], "resigned")
    assert refusal(ask, "resign", seat=1) == "game_over"


@pytest.mark.parametrize(("results", "winners"), [([0, 1], [1]), ([1, 2], []), ([None] * 2, [])])
def test_a_draw_only_with_a_seat_that_resigned_is_a_win(ask, results, winners):
    sides = side("foot f7"), side("foot h9"), side("foot j7")
    war = idle(arrange(*sides, results=results, turn=40), lambda war: war.is_over)
    assert war.outcome.reason == "draw"
    war.tags["resigned"] = "0"
    assert resume(ask, war.to_json())["view"]["outcome"]["winners"] == winners


def test_a_team_plays_on_until_all_of_it_has_resigned(ask):
    new(ask, "tactica", players=4)
    ask("resign", seat=1)
    assert refusal(ask, "hand_over", seat=1, bot=None) == "not_allowed"
    state = ask("state", seat=None)
    assert state["view"]["outcome"] is None and state["setup"]["bots"][1]["level"] == 5
    ask("resign", seat=0)
    ask("resign", seat=3)
    assert ask("state", seat=None)["view"]["outcome"]["winners"] == [2]


def test_a_record_keeps_the_seats_and_the_result(ask):
    new(ask, bots=[None, {"level": 2}], names=["Ann", None], takebacks=True)
    play_on(ask, lambda state: state["ply"] >= 6)
    ask("resign", seat=0)
    before, record = ask("state", seat=0), validate(ask("record"), "GameRecord")
    assert record["match"]["outcome"] == before["view"]["outcome"]
    for bots in None, [GREEDY, None]:  # Nobody takes a seat in a match that is over.
        resume(ask, record, bots=bots)
        after = ask("state", seat=0)
        assert all(after[key] == before[key] for key in ("view", "players", "to_move", "moves"))
        assert after["setup"]["bots"] == [None, {"kind": "search", "seconds": 0, "level": 2}]


def test_an_unfinished_match_goes_on_from_its_record(ask):
    new(ask, "tactica", bots=[GREEDY, None], takebacks=True)
    play_on(ask, lambda state: state["ply"] >= 30)
    record = ask("record", seat=1)
    ahead = play_on(ask, lambda state: state["ply"] >= 60)
    resume(ask, record)
    again = play_on(ask, lambda state: state["ply"] >= 60)
    assert (again["view"], again["take_back_from"]) == (ahead["view"], 0)


def test_an_earlier_releases_record_of_a_resigned_game_is_finished(ask):
    game = tacta.Tacta(seed=1)
    game.tags = {"seat 1": "B" * 50, "resigned": "0"}
    state = resume(ask, game.to_code())
    assert state["view"]["outcome"]["winners"] == [1] and state["players"][1]["name"] == "B" * 40


def test_taking_back_alone_draws_the_hidden_cards_again(ask):
    new(ask, bots=[None, GREEDY], first=0, takebacks=True)
    start, shown = play_on(ask, lambda state: state["ply"] == 4), set()
    for _ in range(8):
        ask("play", seat=0, ply=4, move=(move := start["moves"][0])["notation"])
        ask("advance")
        shown.add(ask("state", seat=0)["view"]["seats"][0][move["end"]]["name"])
        assert refusal(ask, "take_back", seat=0, ply=6, to=5) == "not_allowed"
        ask("take_back", seat=0, ply=6, to=4)
        assert ask("state", seat=0)["view"] == start["view"]
    assert len(shown) >= 4
    end, record = play_on(ask), ask("record")
    game = tacta.from_json(json.dumps(record))
    assert game.tags == {"taken back": "8"} and len(game.history) == end["ply"]
    assert game.view(None) == end["view"] and game.at(4).view(0) == start["view"]
    assert ask("events", seat=0, since=0)["events"] == game.events(0)


def test_taking_back_a_draw_deals_other_cards(ask):
    new(ask, "tactica", bots=[None, GREEDY], takebacks=True, thinning=False)
    start, hands = play_on(ask, lambda state: state["view"]["decision"] == "draw"), set()
    for _ in range(6):
        ask("play", seat=0, ply=start["ply"], move="draw 3/3")
        now = ask("advance")["ply"]
        hands.add(tuple(ask("state", seat=0)["view"]["sides"][0]["hand"]["cards"]))
        ask("take_back", seat=0, ply=now, to=start["ply"])
        assert ask("state", seat=0)["view"] == start["view"]
    assert len(hands) >= 4


def test_a_second_take_back_does_not_bring_back_the_cards_that_were_shown(ask):
    new(ask, "tactica", bots=[None, GREEDY], takebacks=True, seed=4)
    ply = play_on(ask, lambda state: any(m["kind"] == "select" for m in state["moves"]))["ply"]
    shown = tacta.from_json(json.dumps(ask("record", seat=0)))
    order = next(order for order in shown.legal_orders() if order.kind == "move")
    ask("play", seat=0, ply=ply, move=order.notation)
    ask("play", seat=0, ply=ply + 2, move="pass")
    ask("take_back", seat=0, ply=ask("advance")["ply"], to=ply + 2)
    ask("take_back", seat=0, ply=ply + 2, to=ply)
    game = tacta.from_json(json.dumps(ask("record", seat=0)))
    assert game.view(0) == shown.view(0) and game.key != shown.key


def test_the_move_that_lost_can_be_taken_back_but_not_a_resignation(ask):
    new(ask, variant="quick", bots=[None, GREEDY], first=0, takebacks=True)
    end = play_on(ask)
    assert end["view"]["outcome"]["winners"] == [1]
    ask("take_back", seat=0, ply=end["ply"], to=end["ply"] - 2)
    assert ask("state", seat=0)["moves"]
    ask("resign", seat=0)
    assert ask("state", seat=0)["take_back_from"] is None
    assert refusal(ask, "take_back", seat=0, ply=end["ply"] - 2, to=0) == "game_over"


def test_against_a_person_only_what_showed_nothing_is_taken_back(ask):
    new(ask, "tactica", seed=4, takebacks=True)
    start = play_on(ask, lambda state: any(move["kind"] == "select" for move in state["moves"]))
    seat, ply = start["seat"], start["ply"]
    order = next(
        order
        for order in ask("state", seat=seat, advice=True)["advice"]["orders"]
        if order["kind"] == "move"
    )
    ask("play", seat=seat, ply=ply, move=order["notation"])
    assert refusal(ask, "take_back", seat=1 - seat, ply=ply + 2, to=ply) == "not_allowed"
    assert refusal(ask, "take_back", seat=seat, ply=ply + 2, to=0) == "not_allowed"
    ask("take_back", seat=seat, ply=ply + 2, to=ply)
    ask("play", seat=seat, ply=ply, move="pass")
    assert refusal(ask, "take_back", seat=seat, ply=ply + 1, to=ply) == "not_allowed"
    ask("resign", seat=seat)
    assert "redraws" not in ask("record")


def test_a_seat_is_named_and_handed_over(ask):
    new(ask, first=0)
    assert ask("name", seat=0, name=" Zoë 🂡 ") == {"revision": 1}
    assert refusal(ask, "name", seat=0, name="x" * 41) == "bad_request"
    ask("hand_over", seat=0, bot=GREEDY)
    state = ask("advance")
    assert (state["ply"], state["players"][0]["name"]) == (1, "Zoë 🂡")
    ask("hand_over", seat=0, bot=None)
    assert play_on(ask, lambda state: state["seat"] == 0)["moves"]


def test_a_review_waits_for_the_end(ask):
    new(ask, variant="quick")
    play_on(ask, lambda state: state["ply"] == 4)
    assert refusal(ask, "review") == "game_not_over"
    ask("resign", seat=0)
    verdicts = validate(ask("review"), "Review")["verdicts"]
    assert verdicts and all(each["move"] != each["best"] for each in verdicts)
