"""What the engine lets a seat know of hidden cards, against a perfect card counter."""

from collections import Counter

import pytest
from games.tactica_game.detective import Detective, World
from games.tactica_game.scenario import edited
from games.tactica_game.variants import Wanderer

import tacta

# Few enough cards to list every way that they could lie.
SMALL_DECK = edited(
    {
        "rules.hand": 4,
        "rules.turn_limit": 8,
        "troops.foot.copies": 4,
        "troops.crossbow.copies": 2,
        "troops.archer.copies": 2,
        "tactics.horse.copies": 1,
        "tactics.disengage.copies": 1,
        "tactics.press.copies": 2,
        "tactics.saved.copies": 1,
        "tactics.spy.copies": 3,
        "maps.2.rows": 7,
        "maps.2.gap": [3, 3, 1],
    }
)


def discoveries(seeds):
    """The game and a detective, each time that Sun learns something about Moon's cards."""
    cards = tacta.CardSet.from_dict(SMALL_DECK)
    for seed in seeds:
        game, player = tacta.Tactica(card_set=cards, seed=seed, advanced=True), Wanderer(seed)
        detectives = [Detective(SMALL_DECK, back, owner=1) for back in ("troops", "tactics")]
        while not game.is_over:
            game.play(player.choose(game))
            for detective in detectives:
                before = detective.worlds
                for event in game.events(0, since=game.ply - 1):
                    detective.see(event)
                if detective.worlds != before and not game.is_over:
                    yield game, detective


@pytest.mark.parametrize("wars", [6, pytest.param(80, marks=pytest.mark.full)])
def test_a_seat_is_shown_only_what_it_can_deduce_and_resample_keeps_nearly_all_of_that(wars):
    dealt = impossible = known = 0
    for game, detective in discoveries(range(wars)):
        assert detective.world_of(game) in detective.worlds
        moon = game.view(0)["sides"][1]
        for heap in World._fields:
            shown = Counter(detective.ours(moon[heap]["cards"]))
            contents = {getattr(world, heap) for world in detective.worlds}
            assert all(shown <= Counter(cards) for cards in contents), heap
        known += bool(detective.ours(moon["hand"]["cards"]))
        hands = {world.hand for world in detective.worlds}
        for seed in range(3):
            dealt += 1
            impossible += detective.world_of(game.resample(0, seed)).hand not in hands
    assert known >= 3 * wars
    # The engine's memory has a fixed size, so it forgets either-or facts.
    assert impossible <= dealt / 100
