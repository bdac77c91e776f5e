"""Edge matching alone, against the Shapely reference and against whole games."""

import copy
import json
import pickle
import random
from pathlib import Path

import pytest
from games.tacta_game import reference
from games.tacta_game.reference import COLOURS
from setups import random_game

import tacta

PICKLES = Path(__file__).parents[2] / "fixtures" / "pickles"
JOINT = {"shape": "square-tr", "target_card": 0, "target_shape": "square-bl"}
CARDS = [f"{colour}:{name}" for colour in COLOURS for name in reference.LAYOUTS]


def random_table(seed, count, **options):
    dice, table = random.Random(seed), tacta.Table(**options)
    for card in dice.sample(CARDS, count):
        if placements := table.placements(card):
            table.lay(card, dice.choice(placements))
    return table


@pytest.mark.parametrize("size", [None, (700, 560)])
def test_placements_and_scores_are_those_of_the_reference(size):
    dice, table = random.Random(1), tacta.Table(size=size)
    plain = reference.Table(reference.Sizes(), size)
    for name in dice.sample(CARDS, 30):
        colour, design = name.split(":")
        card = reference.Card(design, colour)
        placements, expected = table.placements(name), plain.placements(card)
        if expected:
            looks = [reference.Laid(plain.sizes, each.pose, card).look for each in placements]
            assert len(looks) == len(expected) and set(looks) == set(expected)
        else:
            assert all(each.target_card is None and plain.is_free(each.pose) for each in placements)
        if placements:
            chosen, scores = dice.choice(placements), table.scores
            assert table.lay(name, chosen.pose) == chosen == table.history[-1]
            plain = plain.plus(card, chosen.pose)
            dots = [plain.dots(each, "exposed", "safe") for each in COLOURS]
            assert table.scores == dict(zip(COLOURS, dots, strict=True))
            scores[colour] += reference.value(card)
            if chosen.covered_colour:
                scores[chosen.covered_colour] -= chosen.covered_dots
            assert table.scores == scores


@pytest.mark.parametrize("setup", ["tacta", "tacta-6", "tacta-sabotage", "tacta-table"])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_can_be_scored_on_a_table(setup, seed):
    game = random_game(setup, seed)
    table = tacta.Table(size=game.options["table"])
    for move in game.history:
        if move.pose:
            rounded = move.pose._replace(x=round(move.pose.x, 2), y=round(move.pose.y, 2))
            table.lay(f"{move.colour}:{move.card}", rounded)
    assert tuple(table.scores.values())[: game.players] == game.scores
    assert table.view()["cards"] == game.view(None)["cards"]
    assert table.size == (game.options["table"] and tuple(game.options["table"]))


def test_undo_brings_back_every_placement_and_copies_are_apart():
    table = random_table(2, 25)
    whole = table.copy()
    for count in reversed(range(25)):
        table.undo()
        earlier = tacta.Table()
        for placement in whole.history[:count]:
            earlier.lay(placement.card, placement.pose)
        assert table.view() == earlier.view()
        assert table.placements("red:T3") == earlier.placements("red:T3")
    with pytest.raises(tacta.IllegalMoveError) as caught:
        table.undo()
    assert caught.value.code == "nothing_to_undo"
    assert len(whole.history) == 25


def test_a_card_is_laid_once():
    table = tacta.Table()
    first, *_, spare = table.placements("blue:S4")
    table.lay("blue:S4", first)
    assert table.placements("blue:S4") == []
    assert table.nearest_placement("blue:S4", spare.pose) is None
    with pytest.raises(tacta.IllegalMoveError, match="blue:S4 is already") as caught:
        table.lay(" Blue:s4", spare)
    assert (caught.value.code, table.scores["blue"]) == ("already_laid", 4)
    assert spare.pose in [each.pose for each in table.placements("red:S4")]
    table.undo()
    assert table.lay("blue:S4", spare) == spare


def test_a_stored_table_with_one_card_108_times_opens_whole_and_is_full():
    table = pickle.loads((PICKLES / "v1-table-repeats.pickle").read_bytes())
    for twin in table, table.copy(), pickle.loads(pickle.dumps(table)):
        assert [each.card for each in twin.history] == ["blue:S4"] * 108
        assert twin.scores["blue"] == 406
    assert table.placements("red:S4") == []
    with pytest.raises(tacta.IllegalMoveError, match="108") as caught:
        table.lay("red:S4", (0, 0))
    assert caught.value.code == "table_full"
    table.undo()
    assert table.placements("red:S4")


def test_a_joint_lays_a_card_where_its_pose_does():
    table = random_table(6, 12)
    laid = {each.card for each in table.history}
    placements = [
        each for card in CARDS[::9] if card not in laid for each in table.placements(card)
    ]
    assert {each.pose.flipped for each in placements} == {False, True}
    for each in placements:
        joint = {key: getattr(each, key) for key in ("shape", "target_card", "target_shape")}
        assert table.copy().lay(each.card, joint | {"flipped": each.pose.flipped}) == each


@pytest.mark.parametrize("count", [0, 1, 2, 3, 30, len(CARDS)])
@pytest.mark.parametrize("size", [None, (700, 560)])
def test_the_documented_recipe_plays_on_from_any_colours(count, size):
    page = (Path(__file__).parents[3] / "docs" / "table.md").read_text("utf-8")
    cards = tacta.CardSet.from_dict({"game": "tacta", "base": "builtin", "frame": {"border": 3}})
    table = random_table(count, count, size=size, card_set=cards)
    names = {"tacta": tacta, "table": table}
    exec(page.rpartition("```python")[2].partition("```")[0], names)
    game = names["game"]
    seats = [COLOURS.index(each.card.partition(":")[0]) + 1 for each in table.history]
    assert game.players == max([2, *seats])
    assert game.view(None)["cards"] == table.view()["cards"]
    assert game.view(None)["table"] == table.view()["table"]


def test_a_card_that_connects_nowhere_goes_on_any_free_spot():
    cards = tacta.CardSet.builtin("tacta").to_dict()
    cards["frame"]["clearance"] = 0
    table = tacta.Table(card_set=tacta.CardSet.from_dict(cards), size=(340, 170))
    stuck = [card for card in CARDS if table.placements(card)[0].target_card is None]
    assert stuck
    laid = table.lay(stuck[0], table.nearest_placement(stuck[0], (113.3, 0.2)))
    assert (laid.pose, laid.shape, laid.covered_dots) == ((113, 0, 0, False), None, 0)


def test_a_dragged_card_snaps_to_the_nearest_placement():
    table = random_table(4, 10)
    card = tacta.Tacta(seed=1).outer_cards(0)[0]
    assert table.face(card) == tacta.Tacta(seed=1).view(0)["seats"][0]["top"]
    for placement in table.placements(card):
        dragged = placement.pose._replace(x=placement.pose.x + 0.5)
        assert table.nearest_placement(card, dragged) == placement


@pytest.mark.parametrize(
    ("card", "pose", "error", "message"),
    [
        ("blue:S4", (900, 0), tacta.IllegalMoveError, "while the card can cover"),
        ("blue:S4", (3, 4), tacta.IllegalMoveError, "must cover a matching shape"),
        ("blue:S4", (1e8, 0), tacta.IllegalMoveError, "within 500000"),
        ("blue:S6", JOINT | {"target_card": 1}, tacta.OptionError, "pose.target_card"),
        ("blue:S6", JOINT | {"target_shape": "long-l"}, tacta.IllegalMoveError, "long"),
        ("blue:S6", JOINT | {"x": 0}, tacta.OptionError, "unknown key 'x'"),
        ("blue:S6", {"shape": "square-tr"}, TypeError, "pose.target_card"),
        ("S4", (0, 0), tacta.OptionError, "name its colour too, as in 'blue:S4'"),
        ("black:S4", (0, 0), tacta.OptionError, "card: expected a card"),
        (4, (0, 0), TypeError, "card: expected text"),
        ("blue:S4", "0,0", TypeError, "pose"),
        ("blue:S4", (float("nan"), 0), tacta.OptionError, "pose.x"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(card, pose, error, message):
    table = tacta.Table()
    with pytest.raises(error, match=message):
        table.lay(card, pose)
    assert table.history == ()


def test_a_wrong_option_is_named():
    with pytest.raises(tacta.OptionError, match=r"size\[0\]"):
        tacta.Table(size=(10, 900))
    with pytest.raises(tacta.OptionError, match="it is for tactica"):
        tacta.Table(card_set=tacta.CardSet.builtin("tactica"))


class Puzzle(tacta.Table):
    pass


def test_pickles_and_copies_keep_everything():
    table = Puzzle(size=(900, 900))
    table.notes = ["Find the best move"]
    for placement in random_table(5, 20, size=(900, 900)).history:
        table.lay(placement.card, placement)
    for twin in (pickle.loads(pickle.dumps(table)), copy.deepcopy(table), copy.copy(table)):
        assert (type(twin), twin.notes, twin.view()) == (Puzzle, table.notes, table.view())
    json.dumps(table.view())


def test_a_stored_pickle_opens_and_a_newer_one_says_so():
    table = pickle.loads((PICKLES / "v1-table.pickle").read_bytes())
    assert (table.size, len(table.history)) == ((900, 900), 20)
    assert tuple(table.scores.values()) == (7, 8, 6, 10, 4, 19)
    with pytest.raises(tacta.FormatError, match="newer release"):
        table.__setstate__(table.__getstate__() | {"version": 2})
    assert table.size == (900, 900)


def test_its_picture_is_that_of_a_games_board():
    game, table = tacta.Tacta(seed=1), tacta.Table()
    for _ in range(5):
        game.play(move := game.legal_moves()[0])
        table.lay(f"{move.colour}:{move.card}", move.pose)
    own, games = table.svg(width=300), game.svg(board_only=True, width=300)
    assert own.splitlines()[1:] == games.splitlines()[1:]
    assert table._repr_svg_() == table.svg() and table.png(width=50).startswith(b"\x89PNG")
    assert repr(table) == "<Table: 5 cards laid, blue {}, green {}>".format(*game.scores)
