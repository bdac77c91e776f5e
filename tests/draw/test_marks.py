"""Numbered moves and a preview, on both games' pictures."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import tacta
from tacta._draw.style import BLACK, GOLD

SVG = "{http://www.w3.org/2000/svg}"


def options_of(game):
    return game.legal_orders() if isinstance(game, tacta.Tactica) else game.legal_moves()


def positions(game, step):
    bot = tacta.bots.Random(seed=1, policy="engaged")
    while not game.is_over and game.ply < 12 * step:
        if game.ply % step == 0:
            yield game
        game.play(bot.choose(game))


def labels_in(picture):
    """Each label's box, and its numbers."""
    for group in ElementTree.fromstring(picture).iter(f"{SVG}g"):
        if len(group) and (group[0].get("fill"), group[0].get("stroke")) == (GOLD, BLACK):
            box = [float(group[0].get(key)) for key in ("x", "y", "width", "height")]
            yield box, [int(text.text) for text in group[1:]]


def listed_in(picture):
    return [int(one.text) for one in ElementTree.fromstring(picture) if one.get("fill") == GOLD]


def war(*hand):
    sides = [{"units": [{"card": "foot", "hex": "f3"}], "hand": list(hand)}, {}]
    return tacta.Tactica.from_position({"phase": "mustering", "sides": sides}, seed=1)


@pytest.mark.parametrize("board_only", [False, True])
@pytest.mark.parametrize(
    ("game", "step"),
    [
        (tacta.Tacta(seed=1, players=6), 9),
        (tacta.Tacta(seed=1, variant="sabotage"), 2),
        (tacta.Tactica(seed=1, advanced=True), 17),
    ],
)
def test_each_move_has_its_number_once_and_no_label_hides_another(game, step, board_only):
    for now in positions(game.copy(), step):
        moves = options_of(now)
        picture = now.svg(now.to_move, moves=moves, board_only=board_only)
        labels = list(labels_in(picture))
        drawn = [number for _, numbers in labels for number in numbers] + listed_in(picture)
        assert sorted(drawn) == list(range(1, len(moves) + 1))
        for ((x, y, w, h), _), ((x2, y2, w2, h2), _) in combinations(labels, 2):
            assert max(x - x2 - w2, x2 - x - w, y - y2 - h2, y2 - y - h) > -0.02


def test_a_number_stands_on_its_hex():
    game = war("archer")
    moves = ["muster archer e3", "pass", "muster archer g3", "muster archer e1"]
    picture = game.svg(0, moves=moves)
    at = {number: complex(x, y) for (x, y, *_), (number,) in labels_in(picture)}
    assert [at[3] - at[1], at[4] - at[1]] == pytest.approx([2 * 51.96, -90j], abs=0.05)
    assert listed_in(picture) == [2] and "End mustering" in picture


def test_a_number_stands_on_the_side_where_its_card_goes():
    game = tacta.Tacta(seed=2)
    moves = sorted(game.legal_moves(), key=lambda move: move.pose.y)
    picture = game.svg(moves=[moves[0], moves[-1].action], board_only=True)
    (low, _), (high, _) = labels_in(picture)
    assert high[1] < 280 and low[1] > 360


def test_a_ghost_is_the_card_as_it_would_lie_and_tells_of_no_other():
    game = tacta.Tacta(seed=2, variant="limited_space")
    for now in positions(game, 1):  # The last one would clear the table.
        move, before = now.legal_moves()[-1], now.to_json()
        cards = [set(re.findall("<title>(.*?)<", now.svg(preview=one))) for one in (None, move)]
        assert cards[0] == cards[1] and now.to_json() == before
        laid = now.svg(preview=move, board_only=True)
        assert f"<title>{move.colour} {move.card}<" in laid and 'opacity="0.65"' in laid


@pytest.mark.parametrize("seat", [None, 1])
def test_another_seats_picture_tells_nothing_of_the_movers_hand(seat):
    def pictures(seat):
        for hand in (["archer", "foot", "spy"], ["champion", "champion", "crown"]):
            game = war(*hand)
            secret = [order for order in game.legal_orders() if order.card]
            yield game.svg(seat, moves=["train f3", *secret], preview=f"muster {hand[0]} e3")

    assert len(set(pictures(seat))) == 1
    assert len(set(pictures(0))) == 2
    assert [numbers for _, numbers in labels_in(next(pictures(seat)))] == [[1]]


def test_a_secret_choice_is_only_on_its_own_seats_picture():
    game = tacta.Tacta(variant="sabotage", first=0)
    assert "Keep the squares" in game.svg(game.to_move, preview="keep square")
    assert game.svg(moves=["keep square"], preview="keep square") == game.svg()


@pytest.mark.parametrize("game", [tacta.Tacta(seed=1), war("foot")])
def test_what_is_no_legal_move_is_refused(game):
    for given in ({"moves": ["move a1-a2"]}, {"preview": "nonsense"}, {"moves": [10**6]}):
        with pytest.raises(tacta.IllegalMoveError):
            game.svg(**given)
    for given in ({"moves": "pass"}, {"moves": 3}, {"moves": [None]}, {"preview": 1.5}):
        with pytest.raises(TypeError):
            game.svg(**given)
