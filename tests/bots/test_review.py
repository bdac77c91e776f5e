"""Fair looks at given moves, margins in dots, and the review of a game."""

import json

import numpy as np
import pytest
from bots.networks import every_judge
from bots.test_search_play import winning_and_offered_a_forfeit
from setups import SETUPS, everything, random_game, snapshots, start

import tacta
from tacta.bots import Greedy, Search, review


def last_cards(seed, left, **options):
    game, greedy = tacta.Tacta(variant="quick", seed=seed, **options), Greedy(seed=seed)
    while game.ply < game.max_plies - left:
        game.play(greedy.choose(game))
    return game


def lead_after(game, move):
    seat, after = game.to_move, game.copy()
    after.play(move)
    scores = list(after.scores)
    return scores.pop(seat) - max(scores)


def return_after(game, move):
    after = game.copy()
    after.play(move)
    return after.outcome.returns[game.to_move]


def stuck():
    """A game whose mover has no connection, and so may lay a card anywhere."""
    for seed in range(500):
        game = tacta.Tacta(players=6, seed=seed)
        for move in random_game("tacta-6", seed).history:
            if move.target_card is None:
                return game
            game.play(move.action)
    raise AssertionError("no seat was ever stuck")


@pytest.mark.parametrize("setup", SETUPS)
@every_judge
def test_the_moves_asked_for_are_tried_as_often_as_the_best(setup, options):
    for game in list(snapshots(setup, 3, 4))[3:-1]:
        legal = game.legal_moves()
        asked = [legal[0], legal[-1].action, str(legal[len(legal) // 2]), legal[0]]
        analysis = Search(iterations=120, seed=1, goal="battles", **options).analyse(game, asked)
        visits = {tried.move: tried.visits for tried in analysis.moves}
        assert len(visits) == len(analysis.moves) and sum(visits.values()) == 120
        for move in asked:
            assert visits[game.move(move)] >= max(visits.values()) - 3


@every_judge
@pytest.mark.parametrize("budget", [{"iterations": 1}, {"seconds": 1e-9}])
def test_each_gets_a_value_whatever_the_budget(options, budget):
    game = tacta.Tacta(seed=1)
    analysis = Search(**budget, **options).analyse(game, game.legal_actions())
    assert {tried.move for tried in analysis.moves} == set(game.legal_moves())


def test_asking_for_a_bad_move_does_not_make_it_the_best():
    game = winning_and_offered_a_forfeit()
    for iterations in 2, 3, 100, 101:
        best, forfeit = Search(iterations=iterations, seed=1).analyse(game, ["forfeit"]).moves
        assert (str(best.move), forfeit.value, best.margin) == ("pass", -1, None)


@every_judge
def test_a_card_laid_at_a_pose_of_ones_own_is_judged_too(options):
    game = stuck()
    own = game.move(f"{game.legal_moves()[0].card} top at 9000,9000 r0")
    assert own.action is None
    analysis = Search(iterations=60, seed=1, **options).analyse(game, [own])
    assert own in [tried.move for tried in analysis.moves]
    game.play(own)
    assert review(game, Search(iterations=2, seed=1, **options))[-1].move == own


def test_bad_moves_are_refused():
    game, bot = tacta.Tacta(seed=1), Search(iterations=5)
    for moves in "pass", 3, game.legal_moves()[0]:
        with pytest.raises(TypeError, match="moves: expected a list"):
            bot.analyse(game, moves)
    with pytest.raises(TypeError):
        bot.analyse(game, [None])
    for move in "nonsense", -1, game.num_actions:
        with pytest.raises(tacta.IllegalMoveError):
            bot.analyse(game, [move])


@pytest.mark.parametrize("players", [2, 4])
def test_the_last_cards_margin_is_exact_and_the_best_is_played(players):
    decided = 0
    for seed in range(30):
        game = last_cards(seed, 1, players=players)
        leads = {move: lead_after(game, move) for move in game.legal_moves()}
        analysis = Search(iterations=200, seed=1).analyse(game)
        assert all(tried.margin == leads[tried.move] for tried in analysis.moves)
        worth = {move: (return_after(game, move), lead) for move, lead in leads.items()}
        assert worth[analysis.best] == max(worth.values())
        decided += min(leads.values()) > 0 or max(leads.values()) < 0
    assert decided >= 10


def test_the_margin_foretells_the_final_lead():
    said, came = [], []
    for seed in range(30):
        game, bot = last_cards(seed, 6), Search(iterations=100, seed=seed)
        analysis = bot.analyse(game)
        while not game.is_over:
            game.play(bot.choose(game))
        said.append(analysis.moves[0].margin)
        came.append(game.scores[analysis.seat] - game.scores[1 - analysis.seat])
    assert np.corrcoef(said, came)[0, 1] > 0.8
    assert np.polyfit(said, came, 1)[0] == pytest.approx(1, abs=0.25)


def test_a_review_has_each_real_choice_judged_by_what_its_seat_knew():
    game, bot = start("tacta-sabotage", 1), Search(iterations=20, seed=1)
    expected = []
    for move in random_game("tacta-sabotage", 1).history:
        if len(game.legal_actions()) > 1:
            analysis = bot.analyse(game.resample(game.to_move, 7), [move.action])
            (value,) = (tried.value for tried in analysis.moves if tried.move == move)
            loss = max(0, analysis.value - value)
            expected.append((game.ply, game.to_move, move, analysis.best, value, loss))
        game.play(move)
    before = everything(game)
    found = review(game, bot)
    assert [(v.ply, v.seat, v.move, v.best, v.value, v.loss) for v in found] == expected
    assert everything(game) == before
    assert all(verdict.loss == 0 for verdict in found if verdict.move == verdict.best)
    assert json.loads(json.dumps(found[0].to_dict()))["move"] == found[0].move.to_dict()


def test_a_review_tells_a_good_player_from_a_bad_one():
    game = tacta.Tacta(seed=1)
    bots = Search(iterations=300, seed=1), tacta.bots.Random(seed=1)
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    verdicts = review(game)
    good, bad = (sum(v.margin_loss for v in verdicts if v.seat == seat) for seat in (0, 1))
    assert bad > 5 * good
    assert bad - good == pytest.approx(game.scores[0] - game.scores[1], rel=0.5)
    assert verdicts[-1].loss == 0 and verdicts[-1].margin_loss == max(
        0, lead_after(undone(game), verdicts[-1].best) - lead_after(undone(game), game.history[-1])
    )


def undone(game):
    game = game.copy()
    game.undo()
    return game


def test_a_review_finds_a_battle_thrown_away():
    game = winning_and_offered_a_forfeit()
    assert review(game) == []
    game.play("forfeit")
    (verdict,) = review(game)
    assert (str(verdict.best), verdict.value, verdict.margin_loss) == ("pass", -1, None)
    assert verdict.loss > 1.5


def test_a_review_refuses_other_things():
    with pytest.raises(TypeError, match="game: expected a game"):
        review("save.json")
    with pytest.raises(TypeError, match="search: expected a Search, got Greedy"):
        review(tacta.Tacta(), Greedy())
