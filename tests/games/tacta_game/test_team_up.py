"""Team Up: two players share a colour."""

from collections import Counter

import pytest
from setups import random_game

import tacta
from tacta.bots import Greedy, Random, Search


def team_up(players=4, seed=1, **options):
    return tacta.Tacta(variant="team_up", players=players, seed=seed, **options)


def decks(game):
    return game.to_position()["decks"][0]


@pytest.mark.parametrize(
    ("players", "teams"), [(4, [(0, 2), (1, 3)]), (6, [(0, 3), (1, 4), (2, 5)])]
)
def test_partners_sit_apart_and_hold_nine_of_their_colour_each(players, teams):
    game = team_up(players)
    assert list(map(tuple, game.teams)) == teams
    whole = decks(tacta.Tacta(players=len(teams)))
    for (one, other), cards in zip(teams, whole, strict=True):
        assert len(decks(game)[one]) == len(decks(game)[other]) == 9
        assert sorted(decks(game)[one] + decks(game)[other]) == sorted(cards)


def test_either_partner_is_as_likely_to_get_each_card():
    held = Counter(card for seed in range(400) for card in decks(team_up(seed=seed))[0])
    assert len(held) == 18 and all(160 < count < 240 for count in held.values())


@pytest.mark.parametrize("players", [2, 3, 5])
def test_other_counts_are_refused(players):
    with pytest.raises(tacta.OptionError, match=f"team_up is for 4 or 6 players, got {players}"):
        team_up(players)


def test_partners_win_together():
    game = random_game("tacta-team", 1)
    assert game.ply == 36 and game.scores[:2] == game.scores[2:] and len(set(game.scores)) == 2
    assert game.outcome.winners == ((0, 2) if game.scores[0] > game.scores[1] else (1, 3))
    assert game.events(None)[-1]["text"].count("Blue") + 1 == 2 + (0 in game.outcome.winners)


def test_nobody_knows_which_partner_holds_an_inner_card():
    game = team_up()
    twins = [game.resample(0, seed) for seed in range(5)]
    assert len({frozenset(decks(twin)[0]) for twin in twins}) == 5
    for twin in twins:
        assert twin.observation(0).tolist() == game.observation(0).tolist()
        assert twin.to_position(0) == game.to_position(0)


def test_a_colour_is_chosen_for_each_team_and_partners_are_numbered():
    game = team_up(colours=["red", "pink"], first=2)
    assert [seat["colour"] for seat in game.view(0)["seats"]] == ["red", "pink", "red", "pink"]
    assert game.events(0)[-1]["text"] == "Red 2 goes first." and "Red 2 to move" in game.svg()
    with pytest.raises(tacta.OptionError, match="a colour for each of the 2 teams, got 4"):
        team_up(colours=["red", "pink", "blue", "green"])


def test_a_real_table_can_be_typed_in():
    hands = [["C1", "?", "T6"], ["C1", "C2"], ["C2", "?", "?", "S3"], ["T1"]]
    game = tacta.Tacta.from_position({"options": {"variant": "team_up"}, "decks": hands}, seed=1)
    assert [len(deck) for deck in decks(game)] == [3, 2, 4, 1]
    assert len(set(decks(game)[0] + decks(game)[2])) == 7
    hands[2][0] = "C1"
    with pytest.raises(tacta.FormatError, match="blue:C1 cannot be here"):
        tacta.Tacta.from_position({"options": {"variant": "team_up"}, "decks": hands})


@pytest.mark.parametrize(
    ("better", "worse"), [(Greedy(), Random()), (Search(iterations=60), Greedy())], ids=repr
)
def test_bots_play_for_their_team(better, worse):
    results = tacta.arena.play(team_up(), {"better": better, "worse": worse}, games=40, seed=1)
    assert results.standings["better"].score > 0.75
