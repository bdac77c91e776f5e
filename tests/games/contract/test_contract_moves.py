"""Listing and playing moves, for every set-up of both games."""

import itertools
import json

import numpy as np
import pytest
from refusals import documented_codes, fitting_codes, illegal_actions, rare_refusals, refusal
from setups import SETUPS, everything, random_game, snapshots, start

import tacta

NOT_FOR_A_MOVE = {"bad_notation", "out_of_range", "nothing_to_undo"}


def test_moves_actions_and_mask_agree(setup):
    for game in snapshots(setup, 1, 25):
        moves, actions, mask = game.legal_moves(), game.legal_actions(), game.action_mask()
        assert (actions.dtype, mask.dtype, mask.shape) == (np.int32, bool, (game.num_actions,))
        assert [move.action for move in moves] == actions.tolist() == np.flatnonzero(mask).tolist()
        assert [a for a in range(game.num_actions) if game.is_legal(a)] == actions.tolist()
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        assert len({move.label for move in moves}) == len(moves)
        assert game.is_over == (not moves) == (game.to_move is None) == (game.outcome is not None)
        assert game.action_features().shape[0] == len(moves)


def test_every_spelling_of_a_move_plays_the_same(setup):
    for game in snapshots(setup, 2, 15):
        for move in game.legal_moves()[::3]:
            text = str(move)
            keys = set()
            for spelling in (move, move.action, np.int64(move.action), text, f" {text.upper()} "):
                assert game.is_legal(spelling)
                assert game.move(spelling) == move
                twin = game.copy()
                twin.play(spelling)
                keys.add(twin.key)
            assert len(keys) == 1
            assert json.loads(json.dumps(move.to_dict())) == move.to_dict()


def test_an_illegal_action_names_its_rule_and_changes_nothing(setup):
    for game in snapshots(setup, 3, 30):
        before, codes_for = everything(game), fitting_codes(game)
        for action in [*illegal_actions(game), 2**31, 2**80, -(2**80)]:
            assert refusal(game.play, action) in codes_for(action), (game.ply, action)
        assert everything(game) == before


@pytest.mark.parametrize("name", ["tacta", "tactica"])
def test_the_documented_codes_are_those_that_the_game_gives(name):
    given = set()
    for setup in SETUPS:
        if setup.partition("-")[0] == name:
            given |= {refusal(start(setup, 3).undo), refusal(start(setup, 3).play, "frobnicate")}
            for game in snapshots(setup, 3, 30):
                given |= {refusal(game.play, action) for action in illegal_actions(game)}
    for game, move, code in rare_refusals(name):
        assert refusal(game.play, move) == code
        given.add(code)
    if name == "tactica":
        war = tacta.Tactica.from_position({"sides": [{"hand": ["foot"]}, {}], "phase": "mustering"})
        given.add(refusal(war.play_order, "muster foot"))
    assert given == documented_codes(name)


@pytest.mark.parametrize("text", ["", "  ", "frobnicate", "\0", "\ud800 x", "é" * 400, "a " * 9999])
def test_text_that_is_no_move_is_bad_notation(setup, text):
    game = start(setup, 4)
    with pytest.raises(tacta.IllegalMoveError) as caught:
        game.play(text)
    assert caught.value.code == "bad_notation"
    assert not game.is_legal(text)
    assert game.ply == 0


def test_a_stale_move_is_refused_or_still_means_the_same(setup):
    games = list(snapshots(setup, 5, 20))
    refused = 0
    for earlier, game in itertools.pairwise(games):
        for move in earlier.legal_moves()[:8]:
            if game.is_legal(move):
                # The end of an order, such as "stay f3", may now be all of one.
                after = game.copy()
                after.play(move)
                assert str(after.history[-1]) == str(move)
                continue
            key = game.key
            code = refusal(game.play, move)
            assert code in documented_codes(setup.partition("-")[0]) - NOT_FOR_A_MOVE
            assert (code == "game_over") == game.is_over
            assert game.key == key
            refused += 1
    assert refused > 10


def test_moves_are_immutable(setup):
    move = start(setup, 6).legal_moves()[0]
    for name in ("kind", "action", "anything"):
        with pytest.raises(AttributeError):
            setattr(move, name, 1)
    move.to_dict()["kind"] = "changed"
    assert move.kind != "changed"


def test_returns_follow_from_the_winners(setup):
    for seed in range(4):
        game = random_game(setup, seed)
        winners, seats = game.outcome.winners, game.players
        scale = max(len(winners), seats - len(winners))
        assert game.outcome.returns == tuple(
            (seats - len(winners) if seat in winners else -len(winners)) / scale
            for seat in range(seats)
        )
        assert game.view(None)["outcome"]["reason"] == game.outcome.reason
        assert all(set(team) <= set(winners) or not set(team) & set(winners) for team in game.teams)
        assert 0 < game.ply == len(game.history) <= game.max_plies
        assert game.num_actions <= 8192


def test_perft_counts_what_python_counts(setup):
    def leaves(game, depth):
        if depth == 0:
            return 1
        total = 0
        for action in game.legal_actions():
            game.play(action)
            total += leaves(game, depth - 1)
            game.undo()
        return total

    for game in snapshots(setup, 7, 2):
        assert [tacta.perft(game, depth) for depth in range(3)] == [
            leaves(game, depth) for depth in range(3)
        ]


@pytest.mark.parametrize("policy", ["uniform", "engaged"])
def test_playouts_depend_on_the_seed_and_not_on_threads(setup, policy):
    game = start(setup, 8)
    key = game.key
    one, three, other = (
        tacta.playouts(game, 60, seed=seed, threads=threads, policy=policy)
        for seed, threads in [(1, 1), (1, 3), (2, 1)]
    )
    assert (one.plies, one.decisions) == (three.plies, three.decisions)
    assert np.array_equal(one.returns, three.returns)
    assert one.plies != other.plies or not np.array_equal(one.returns, other.returns)
    assert one.returns.shape == (60, game.players)
    assert np.allclose(one.returns.sum(axis=1), 0)
    assert 0 < one.decisions <= one.plies <= 60 * game.max_plies
    assert game.key == key


def test_playouts_of_a_finished_game_repeat_its_outcome(setup):
    game = random_game(setup, 9)
    result = tacta.playouts(game, 2)
    assert result.plies == 0
    assert result.returns.tolist() == [list(game.outcome.returns)] * 2
    for bot in (tacta.bots.Random(), tacta.bots.Greedy()):
        assert refusal(bot.choose, game) == "game_over"
