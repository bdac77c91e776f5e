"""Move counts that were worked out before either the engine or the reference was written."""

import pytest
from games.tacta_game.reference import COLOURS, Card, Round, Sizes, Table

import tacta

ON_THE_STARTING_CARD = {
    "C1": 24,
    "C2": 24,
    "C3": 24,
    "C4": 10,
    "C5": 20,
    "C6": 16,
    "S1": 20,
    "S2": 24,
    "S3": 24,
    "S4": 20,
    "S5": 24,
    "S6": 20,
    "T1": 20,
    "T2": 24,
    "T3": 20,
    "T4": 24,
    "T5": 6,
    "T6": 10,
}
PERFT = [
    (
        [
            "C1 C2 C3 C4 C5 C6 S1 S2 S3 S4 S5 S6 T1 T2 T3 T4 T5 T6",
            "T6 T5 T4 T3 T2 T1 S6 S5 S4 S3 S2 S1 C6 C5 C4 C3 C2 C1",
        ],
        [34, 770, 11900],
    ),
    (
        [
            "T3 T6 T5 S3 T2 S4 C4 C3 T4 S2 S5 C1 S6 T1 C2 S1 C5 C6",
            "T3 C6 C1 T2 S3 C2 T4 S6 C4 S4 S5 S1 T6 C3 T5 C5 S2 T1",
            "S4 T4 C1 S5 C2 S2 T3 C5 S1 S3 T2 C6 C3 T6 T1 S6 C4 T5",
        ],
        [36, 1072, 13540],
    ),
]


@pytest.mark.parametrize(("card", "count"), ON_THE_STARTING_CARD.items())
def test_placements_on_the_starting_card(card, count):
    assert len(tacta.Tacta(decks=[[card], [card]], first=0).legal_moves()) == count
    assert len(Table(Sizes()).placements(Card(card, "blue"))) == count


@pytest.mark.parametrize(("decks", "leaves"), PERFT)
def test_perft(decks, leaves):
    game = tacta.Tacta(players=len(decks), decks=[deck.split() for deck in decks], first=0)
    assert [tacta.perft(game, depth) for depth in range(4)] == [1, *leaves]


def reference_perft(state, depth):
    placements = state.placements()
    if depth == 1:
        return len(placements)
    ends = {card: end for end, card in state.outer_cards().items()}
    return sum(
        reference_perft(state.after(ends[card], joints[0].pose), depth - 1)
        for (card, *_), joints in placements.items()
    )


@pytest.mark.parametrize("depth", [2, pytest.param(3, marks=pytest.mark.full)])
@pytest.mark.parametrize(("decks", "leaves"), PERFT)
def test_perft_of_the_reference(decks, leaves, depth):
    cards = [
        [Card(name, COLOURS[seat]) for name in deck.split()] for seat, deck in enumerate(decks)
    ]
    start = Round(Table(Sizes()), tuple(cards), 0, (0,) * len(decks))
    assert reference_perft(start, depth) == leaves[depth - 1]
