"""Drawing hidden things anew, for every set-up of both games."""

import pickle

import pytest
from setups import everything, finish, snapshots

import tacta


def known_to(game, seat):
    legal = game.legal_actions().tolist() if game.to_move == seat else None
    cells = game.observation(seat).tobytes()
    return game.ply, game.view(seat), game.events(seat), game.information_key(seat), cells, legal


def test_it_keeps_what_the_seat_knows_and_varies_the_rest(setup):
    varied = 0
    for game in snapshots(setup, 1, 12):
        seat = game.ply % game.players
        assert known_to(game.resample(seat, 5), seat) == known_to(game, seat)
        varied += len({game.resample(seat, seed).key for seed in range(6)}) > 2
    assert varied >= 2


def test_it_depends_only_on_what_the_seat_knows_and_the_seed(setup):
    for game in snapshots(setup, 2, 5):
        seat = game.ply % game.players
        direct = game.resample(seat, 1)
        by_way_of_another_world = game.resample(seat, 77).resample(seat, 1)
        assert direct.to_json() == by_way_of_another_world.to_json()
        assert finish(direct) == finish(by_way_of_another_world)


def test_its_history_starts_afresh(setup):
    game = list(snapshots(setup, 3, 3))[-3]
    guess = game.resample(0, 1)
    assert (guess.history, guess.ply) == ((), game.ply)
    seen = everything(guess)
    played, _, _ = finish(guess)
    assert [move.action for move in guess.history] == played
    for _ in played:
        guess.undo()
    assert everything(guess) == seen
    with pytest.raises(tacta.IllegalMoveError):
        guess.undo()


def test_it_saves_as_a_position_and_later_moves(setup):
    for game in snapshots(setup, 4, 6):
        guess = game.resample(1, 8)
        for _ in range(3):
            if not guess.is_over:
                guess.play(guess.legal_actions()[-1])
        loaded = pickle.loads(pickle.dumps(guess))
        assert everything(loaded) == everything(guess)
        assert loaded.history == guess.history
        assert [loaded.events(seat) for seat in (0, 1)] == [guess.events(seat) for seat in (0, 1)]
        assert finish(loaded) == finish(guess)


def test_it_does_not_give_away_the_other_seats_past(setup):
    for game in snapshots(setup, 123456789123, 3):
        guess = game.resample(0, 1)
        assert guess.events(1) == guess.events(None) == game.events(None)
        assert guess.resample(1, 2).events(0) == game.events(None)
        assert str(game.seed) not in guess.to_json()


def test_the_simple_bots_use_only_what_their_seat_knows(setup):
    for game in snapshots(setup, 5, 20):
        if game.is_over:
            continue
        other_world = game.resample(game.to_move, 3)
        for bot in (tacta.bots.Greedy, tacta.bots.Random):
            assert bot(seed=1).choose(game) == bot(seed=1).choose(other_world)
