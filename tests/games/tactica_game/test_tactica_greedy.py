"""Greedy beats random play, advances, and piles its attacks on one target."""

import pytest
from games.tactica_game.card_sets import changed

import tacta
from tacta import Tactica
from tacta.bots import Greedy, Random

CARDS = changed(troops__foot__off=2, troops__foot__def=2, troops__foot__range=1)


def feet(*hexes):
    return {"units": [{"card": "foot", "hex": at} for at in hexes]}


def through_the_phase(game, seed):
    bot, seat, phase = Greedy(seed=seed), game.to_move, game.phase
    while (game.to_move, game.phase) == (seat, phase):
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize(("policy", "least"), [("uniform", 0.97), ("engaged", 0.9)])
def test_it_beats_random_play(policy, least):
    wars, won = 100, 0
    for seed in range(wars):
        game, bots = Tactica(seed=seed), [Random(seed=seed, policy=policy)] * 2
        bots[seed % 2] = Greedy(seed=seed)
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        won += game.outcome.winners == (seed % 2,)
    assert won >= least * wars


@pytest.mark.parametrize("seed", range(5))
def test_it_advances_with_every_action(seed):
    sides = [feet("c3", "f3", "i3"), feet("f11")]
    game = Tactica.from_position({"card_set": CARDS, "phase": "movement", "sides": sides})
    before, after = (
        [tacta.hex.distance(unit["hex"], (10, 5)) for unit in stage.view(0)["units"][:3]]
        for stage in (game.copy(), through_the_phase(game, seed))
    )
    assert after == [steps - 2 for steps in before]


@pytest.mark.parametrize("seed", range(5))
def test_it_concentrates_two_attacks_that_could_be_split(seed):
    sides = [feet("e7", "f7"), feet("d7", "e8", "g7")]
    game = Tactica.from_position({"card_set": CARDS, "phase": "combat", "sides": sides})
    assert through_the_phase(game, seed).forecast()["captured"] == [101]


@pytest.mark.parametrize("seed", range(5))
def test_it_brings_a_second_attacker_to_a_locked_enemy(seed):
    sides = [feet("f7", "f5"), feet("g7", "d5")]
    game = Tactica.from_position({"card_set": CARDS, "phase": "movement", "sides": sides})
    assert 100 in [target["unit"] for target in through_the_phase(game, seed).targets(1)]


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_it_uses_its_cards_and_never_gives_up(players):
    kinds = set()
    for seed in range(3):
        game, bot = Tactica(players=players, advanced=True, seed=seed), Greedy(seed=seed)
        while not game.is_over:
            game.play(bot.choose(game))
        kinds |= {move.kind for move in game.history}
    assert {"muster", "train", "move", "attack", "play", "counter"} <= kinds
    assert not {"forfeit", "thin"} & kinds
