"""Whole actions, against the moves that they are made of."""

import json
import pickle
import random

import pytest
from games.tactica_game.scenario import arrange, side
from setups import SETUPS, start

import tacta

WARS = [name for name, (kind, _) in SETUPS.items() if kind == "Tactica"]
# After which kind of move the same seat says where it goes.
SECOND_HALVES = {
    "select": {"destination", "attack"},
    "muster": {"place"},
    "combine": {"place"},
    "play": {"place", "target"},
}


def chains(game):
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        if after.decision in SECOND_HALVES.get(move.kind, ()):
            assert after.to_move == game.to_move
            yield from ((move, second) for second in after.legal_moves())
        else:
            yield (move,)


@pytest.mark.parametrize("setup", WARS)
def test_orders_are_the_chains_of_moves_and_play_a_whole_war(setup):
    game, dice, pairs = start(setup, 2), random.Random(1), set()
    bot = tacta.bots.Random(seed=1, policy="engaged")
    while not game.is_over and game.ply < 2000:
        orders = game.legal_orders()
        assert [order.moves for order in orders] == list(chains(game))
        assert len(set(map(str, orders))) == len({order.label for order in orders}) == len(orders)
        for order in dice.sample(orders, min(3, len(orders))):
            assert game.order(f" {str(order).upper()} ") == game.order(order) == order
            assert game.resample(game.to_move, 1).order(order) == order
            assert str(order).split()[0] == order.kind and order.hex == order.moves[-1].hex
        first = bot.choose(game)
        order = dice.choice([order for order in orders if order.moves[0] == first])
        by_moves = game.copy()
        for move in order.moves:
            by_moves.play(move)
        game.play_order(order if game.ply % 2 else str(order))
        assert (game.key, game.ply) == (by_moves.key, by_moves.ply)
        pairs.add(tuple(move.kind for move in order.moves))
    assert {("select", "move"), ("select", "attack"), ("muster", "place")} <= pairs


def moving(**more):
    return arrange(side("foot f3", "foot f7", **more), side("foot f8"), phase="movement", first=0)


def mustering(*others, **options):
    own = side("foot f7", hand="foot spy crown")
    return arrange(own, side("foot a9"), *others, phase="mustering", first=0, **options)


@pytest.mark.parametrize(
    ("game", "notation", "moves", "label"),
    [
        (moving(), "move f3-f5", "select f3, move f3-f5", "Foot at f3: Move to f5"),
        (moving(), "stay f3", "select f3, stay f3", "Foot at f3: Stay at f3"),
        (moving(), "pass", "pass", "End movement"),
        (
            moving(hand="horse"),
            "play horse f3",
            "play horse, target f3",
            "Play Horse on Foot at f3",
        ),
        (mustering(), "muster foot f3", "muster foot, place foot f3", "Muster Foot at f3"),
        (mustering(), "play crown f3", "play crown, place crown f3", "Play Crown at f3"),
        (mustering(), "play spy", "play spy", "Play Spy"),
        (
            arrange(side("foot f7", hand="spy"), side("foot h9"), side("foot j9"), first=0),
            "play spy seat 2",
            "play spy, target seat 2",
            "Play Spy on Star",
        ),
        (
            arrange(
                side("foot f7", hand="press spy"), side("foot a9"), phase="barracks", advanced=True
            ),
            "combine dragon f3",
            "combine dragon, place dragon f3",
            "Combine for Dragon at f3",
        ),
    ],
)
def test_the_notation_of_each_kind(game, notation, moves, label):
    order = game.order(notation)
    assert (str(order), ", ".join(map(str, order.moves))) == (notation, moves)
    assert order.label.lower() == label.lower()  # The tests' cards have no names of their own.
    assert order in game.legal_orders() and game.is_legal_order(notation)
    assert pickle.loads(pickle.dumps(order)) in {order}
    assert json.loads(json.dumps(order.to_dict()))["moves"][-1]["hex"] == order.to_dict()["hex"]


def test_an_order_ends_where_an_enemy_may_counter():
    game = arrange(
        side("foot f3", hand="horse"), side("foot a9", hand="spy"), phase="movement", first=0
    )
    game.play_order("play horse f3")
    assert (game.to_move, game.decision) == (1, "counter")
    game.play_order("pass")
    assert len(game.order("move f3-f5").moves) == 1


@pytest.mark.parametrize(
    ("game", "notation", "code"),
    [
        (moving(), "move f3-f9", "unreachable"),
        (moving(), "move f7-f6", "locked"),
        (moving(), "move f8-f9", "no_such_unit"),
        (moving(), "retreat f3", "cannot_retreat"),
        (moving(), "attack f7-f8", "wrong_decision"),
        (moving(), "select f3", "incomplete_order"),
        (moving(), "move f7", "bad_notation"),
        (moving(), "move f3-z99", "bad_notation"),
        (moving(), "move f3-f5 now", "bad_notation"),
        (moving(), "", "bad_notation"),
        (moving(), "move f3-f5" + " " * 1000, "bad_notation"),
        (moving(hand="horse"), "play horse f7", "bad_target"),
        (mustering(), "muster foot", "incomplete_order"),
        (mustering(), "muster foot f7", "bad_hex"),
        (mustering(), "muster archer f3", "not_in_hand"),
        (mustering(), "play spy f3", "bad_notation"),
    ],
)
def test_a_refused_order_names_its_rule_and_plays_nothing(game, notation, code):
    before = game.to_json()
    with pytest.raises(tacta.IllegalMoveError) as caught:
        game.play_order(notation)
    assert caught.value.code == code
    assert game.to_json() == before and not game.is_legal_order(notation)
    if code != "incomplete_order":  # That half is a move.
        with pytest.raises(tacta.IllegalMoveError) as caught:
            game.play(notation)
        assert caught.value.code == code
        assert game.to_json() == before and not game.is_legal(notation)


@pytest.mark.parametrize(
    ("game", "short", "notation"),
    [
        (moving(), " F3-f5", "move f3-f5"),
        (
            arrange(side("foot f7"), side("foot f8"), phase="combat", first=0),
            "f7-f8",
            "attack f7-f8",
        ),
        (mustering(), "muster foot f3", "muster foot f3"),
    ],
)
def test_play_takes_an_order_and_a_pair_of_hexes(game, short, notation):
    order, by_moves = game.order(notation), game.copy()
    for move in order.moves:
        by_moves.play(move)
    assert game.order(short) == order
    for given in order, notation, short:
        played = game.copy()
        assert played.is_legal(given)
        played.play(given)
        assert played.to_json() == by_moves.to_json()


def test_a_pair_of_hexes_ends_an_order_too():
    game = moving()
    game.play("select f3")
    assert str(game.move("f3-f5")) == "move f3-f5"


def test_move_points_to_orders_and_orders_take_no_other_type():
    game = moving()
    with pytest.raises(tacta.IllegalMoveError, match="is a whole order, not one move"):
        game.move("move f3-f5")
    with pytest.raises(TypeError, match="expected an Order or notation, got int"):
        game.play_order(0)


def test_a_finished_war_has_no_orders():
    game = tacta.Tactica(seed=1, battles=1)
    while not game.is_over:
        game.play_order("forfeit" if game.is_legal_order("forfeit") else game.legal_orders()[0])
    assert game.legal_orders() == []
    with pytest.raises(tacta.IllegalMoveError) as caught:
        game.play_order("pass")
    assert caught.value.code == "game_over"
