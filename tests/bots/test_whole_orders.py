"""TACTICA's hints and reviews give and judge whole orders."""

import json
import random

import pytest
from bots.networks import every_judge
from games.tactica_game.scenario import arrange, side
from setups import start

import tacta
from tacta.bots import Random, Search, review


def moving():
    return arrange(side("foot f3", "foot d3"), side("foot f10"), phase="movement", first=0)


@every_judge
@pytest.mark.parametrize("iterations", [1, 200])
def test_each_move_of_an_analysis_has_its_whole_order(options, iterations):
    game = moving()
    analysis = Search(iterations=iterations, seed=1, **options).analyse(game)
    for tried in analysis.moves:
        assert tried.order in game.legal_orders() and tried.order.moves[0] == tried.move
    assert analysis.order == analysis.moves[0].order
    assert (analysis.battle, analysis.turn) == (game.battle, game.turn)
    assert "select" not in f"{analysis} {analysis!r}"
    assert f"battle {game.battle}, turn {game.turn}" in str(analysis)
    assert json.dumps(analysis.to_dict()["moves"][0]["order"]) == json.dumps(
        analysis.order.to_dict()
    )


def test_the_order_is_the_start_of_the_expected_line():
    analysis = Search(iterations=300, seed=1, goal="battles").analyse(moving())
    assert len(analysis.order.moves) == 2
    assert analysis.order.moves == tuple(step.move for step in analysis.line[:2])


@every_judge
def test_orders_of_one_unit_are_judged_apart(options):
    game = moving()
    asked = [game.order("move f3-f5"), "stay f3", "f3-f4", "move f3-f5"]
    analysis = Search(iterations=200, seed=1, **options).analyse(game, asked)
    visits = {tried.order: tried.visits for tried in analysis.moves}
    assert len(visits) == len(analysis.moves) and sum(visits.values()) == 200
    assert min(visits[game.order(order)] for order in asked) >= 200 // (3 + 4) - 3
    with pytest.raises(tacta.IllegalMoveError, match="cannot end there"):
        Search(iterations=1).analyse(game, ["f3-f9"])


def test_a_whole_thinning_is_judged():
    game = tacta.Tactica(seed=1)
    while not game.is_legal("thin foot foot"):
        game.play(game.legal_actions()[0])
    analysis = Search(iterations=20, seed=1).analyse(game, ["thin foot foot"])
    assert "thin foot foot" in [str(tried.order) for tried in analysis.moves]


@pytest.mark.parametrize("setup", ["tactica", "tactica-advanced"])
def test_a_review_has_each_order_that_had_an_alternative(setup):
    game, bot, dice = start(setup, 1), Search(iterations=10, seed=1), random.Random(1)
    player, expected = Random(seed=1, policy="engaged"), []
    while game.ply < 150:
        orders, first = game.legal_orders(), player.choose(game)
        order = dice.choice([order for order in orders if order.moves[0] == first])
        if len(orders) > 1:
            analysis = bot.analyse(game.resample(game.to_move, 7), [order])
            (value,) = (tried.value for tried in analysis.moves if tried.order == order)
            stage = game.ply, game.to_move, game.battle, game.turn
            expected.append((*stage, order, analysis.order, value, max(0, analysis.value - value)))
        game.play(order)
    found = review(game, bot)
    told = [(v.ply, v.seat, v.battle, v.turn, v.move, v.best, v.value, v.loss) for v in found]
    assert told == expected and any(len(verdict.move.moves) == 2 for verdict in found)
    assert all(verdict.loss == 0 for verdict in found if verdict.move == verdict.best)
    assert json.loads(json.dumps(found[-1].to_dict()))["move"] == found[-1].move.to_dict()


def test_half_an_order_waits_for_its_end():
    game, bot = moving(), Search(iterations=10, seed=1)
    game.play("select f3")
    assert review(game, bot) == []
    halfway = game.resample(0, 1)
    for each, ply in (game, 0), (halfway, 1):
        each.play("f3-f5")
        assert [(v.ply, str(v.move)) for v in review(each, bot)] == [(ply, "move f3-f5")]
