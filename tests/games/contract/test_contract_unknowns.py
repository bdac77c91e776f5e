"""A seat's position, for every set-up of both games."""

import json

import pytest
from setups import SETUPS, snapshots, start, viewers

import tacta


def known_to(game, seat):
    moves = None
    if game.to_move == seat is not None:
        moves = [(move.action, move.notation) for move in game.legal_moves()]
    cells = None if seat is None else game.observation(seat).tobytes()
    return game.view(seat) | {"ply": 0}, game.information_key(seat), cells, moves


def check_every_ply(game, seed):
    bot = tacta.bots.Random(seed=seed, policy="engaged")
    everyone = viewers(game)
    while True:
        seat = everyone[(game.ply + game.ply // len(everyone)) % len(everyone)]
        position = game.to_position(seat)
        text = json.dumps(position)
        assert json.dumps(game.resample(seat, game.ply).to_position(seat)) == text
        guess = type(game).from_position(position, seed=game.ply)
        assert json.dumps(guess.to_position(seat)) == text
        assert guess.information_key(seat) == game.information_key(seat)
        assert not guess._broken_invariant()
        if game.ply % 16 == 0 or game.is_over:
            assert known_to(guess, seat) == known_to(game, seat)
        if game.is_over:
            return
        game.play(bot.choose(game))


def test_twins_write_the_same_and_it_reads_back_as_a_twin(setup):
    check_every_ply(start(setup, 1), 1)


@pytest.mark.parametrize("name", ["tactica-advanced", "tactica-3"])
@pytest.mark.parametrize("version", range(1, tacta.CardSet.builtin("tactica").to_dict()["version"]))
def test_so_it_is_with_older_cards(name, version):
    cards = tacta.CardSet.builtin("tactica", version=version)
    check_every_ply(tacta.Tactica(**SETUPS[name][1], card_set=cards, seed=2), 2)


@pytest.mark.parametrize("variant", ["standard", "limited_space", "sabotage"])
def test_the_order_of_given_decks_is_a_secret(variant):
    def dealt(*inner):
        decks = [["C1", *inner, "C6"], ["S1", "red:S6", "S2", "C3"]]
        return tacta.Tacta(variant=variant, decks=decks, colours=["red", "blue"])

    one, other = dealt("C2", "C3", "S4", "S5", "C5"), dealt("C3", "C2", "S5", "S4", "C5")
    assert one.to_position() != other.to_position()
    assert one.to_position(0) == other.to_position(0)
    check_every_ply(one, 1)


def test_the_mover_keeps_its_moves_and_the_seed_varies_the_rest(setup):
    varied = 0
    for game in snapshots(setup, 3, 8):
        position = game.to_position(game.to_move)
        guesses = [type(game).from_position(position, seed=seed) for seed in (0, 0, 1, 2, 3)]
        assert known_to(guesses[2], game.to_move) == known_to(game, game.to_move)
        assert guesses[0].key == guesses[1].key
        varied += len({guess.key for guess in guesses}) > 2
    assert varied >= 2


def test_with_no_argument_it_is_whole(setup):
    game = next(game for game in snapshots(setup, 4, 4) if game.ply > 3)
    assert "?" not in json.dumps(game.to_position())
    assert "?" in json.dumps(game.to_position(None))


def test_only_a_seat_of_the_game_has_one(setup):
    game = start(setup, 5)
    for seat in (-1, game.players):
        with pytest.raises(tacta.OptionError, match="seat"):
            game.to_position(seat)
    with pytest.raises(TypeError, match="seat"):
        game.to_position("0")
