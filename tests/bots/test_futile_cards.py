"""No search plays a card that could have no effect. Here a Foot has OFF 3 and DEF 2."""

import pytest
from games.tactica_game.scenario import arrange, side, unit
from games.tactica_game.variants import PRINTED

import tacta
from tacta.bots import Search

FOOT = {"troops.foot.off": 3}
SEEN = {"knowledge": [{"seat": 0, "hand": ["foot"]}]}
COMBAT, MOVEMENT = {"phase": "combat"}, {"phase": "movement"}
# A card and a stage; the sides where it is futile; and the sides where it is not.
CASES = {
    "Press with no enemy near": (
        "press",
        COMBAT,
        (side("foot f7"), side("foot a1")),
        (side("archer f5", "foot f7"), side(unit("foot f8", training=1))),
    ),
    "Press on a capture that is sure": (
        "press",
        COMBAT,
        (side("foot f7"), side("foot f8")),
        (side("foot f7"), side("foot f8", hand="saved")),
    ),
    "Press that falls short": (
        "press",
        COMBAT,
        (side("foot f7"), side("champion f8")),
        (side("foot f7"), side(unit("foot f8", training=1))),
    ),
    "Saved with no defender": (
        "saved",
        COMBAT,
        (side("foot f7"), side("foot f8")),
        (side("foot f7", "foot f6"), side("foot f8")),
    ),
    "Saved out of all reach": (
        "saved",
        COMBAT,
        (side("foot f7", "foot f6"), side("foot a1")),
        (side("foot f7", "foot f6"), side("foot f8")),
    ),
    "Rout with no such damage": (
        "rout",
        COMBAT,
        (side("foot f7"), side("foot f8")),
        (side("foot f7"), side(unit("foot f8", training=1))),
    ),
    "Disengage after the unit's move": (
        "disengage",
        MOVEMENT,
        (side(unit("foot f7", moved=True)), side("foot f8")),
        (side("foot f7"), side("foot f8")),
    ),
    "Spy on an empty hand": (
        "spy",
        {},
        (side("foot f7"), side("foot a1")),
        (side("foot f7"), side("foot a1", hand="foot")),
    ),
    "Spy on a known hand": (
        "spy",
        {},
        (side("foot f7"), side("foot a1", hand="foot") | SEEN),
        (side("foot f7"), side("foot a1", hand="foot")),
    ),
}


def tried(game):
    return {str(each.move) for each in Search(iterations=3000, seed=1).analyse(game).moves}


@pytest.mark.parametrize(("card", "stage", "futile", "useful"), CASES.values(), ids=CASES)
def test_a_card_is_tried_only_where_it_could_matter(card, stage, futile, useful):
    for (sun, moon), is_tried in (futile, False), (useful, True):
        game = arrange(sun | {"hand": [card]}, moon, cards=FOOT, **stage)
        assert game.is_legal(f"play {card}")
        assert (f"play {card}" in tried(game)) == is_tried
        levels = (Search(level=1, seed=seed).choose(game) for seed in range(40))
        assert is_tried or f"play {card}" not in map(str, levels)


def test_a_card_is_aimed_only_where_it_could_matter():
    sun = side("foot f7", "foot a1", hand="press")
    game = arrange(sun, side(unit("foot f8", training=1)), cards=FOOT, phase="combat")
    game.play("play press")
    assert len(game.legal_moves()) == 2 and tried(game) == {"target f7"}


def test_a_futile_card_can_still_be_studied():
    game = arrange(side("foot f7", hand="press"), side("foot a1"), phase="combat")
    analysis = Search(iterations=50, seed=1).analyse(game, ["play press f7"])
    assert "play press f7" in [str(each.order) for each in analysis.moves]


@pytest.mark.parametrize("players", [2, 4])
def test_a_search_plays_the_printed_kinds_of_card(players):
    cards, unplayed = tacta.CardSet.from_dict(PRINTED), {"hex", "banner", "bribe", "betrayal"}
    for seed in range(40):
        game = tacta.Tactica(players=players, advanced=True, card_set=cards, seed=seed)
        bot = Search(iterations=8, seed=seed)
        while not game.is_over:
            game.play(bot.choose(game))
        unplayed -= {e["card"] for e in game.events(None) if e["type"] == "card_resolved"}
        if not unplayed:
            break
    assert not unplayed
