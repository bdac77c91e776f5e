"""A label's words find its move on the picture."""

import cmath
import re

import pytest
from bots.test_review import stuck
from setups import SETUPS, random_game, start

import tacta

SIDES = ["right", "top right", "top", "top left", "left", "bottom left", "bottom", "bottom right"]
FORMS = {"corner": "triangle", "edge": "triangle", "square": "square"}
CONNECTION = re.compile(r"Lay (.+)'s (.+) on the (.+?) of (.+?)(, flipped)?")


def middle(points):
    return sum(complex(*point) for point in points) / len(points)


def shape_meant(card, words):
    """The shape of that form which lies most nearly to that side, by the drawn outlines."""

    def form(shape):
        kind = shape["name"].split("-")[0]
        return FORMS.get(kind, f"{kind} bar")

    alike = [shape for shape in card["shapes"] if words.endswith(form(shape))]
    side = words.removesuffix(form(alike[0])).strip()
    if not side:
        (only,) = alike
        return only["name"]
    way = cmath.rect(1, SIDES.index(side) * cmath.pi / 4)

    def error(shape):
        return abs(cmath.phase((middle(shape["polygon"]) - middle(card["frame"])) / way))

    meant = min(alike, key=error)
    assert error(meant) < cmath.pi / 8
    return meant["name"]


@pytest.mark.parametrize("setup", [name for name in SETUPS if SETUPS[name][0] == "Tacta"])
def test_the_words_lead_back_to_the_move(setup):
    game = start(setup, 2)
    for played in random_game(setup, 2).history[:30]:
        view = game.view(game.to_move)
        laid = {f"{card['colour']} {card['name']}": card for card in view["cards"]}
        laid["the starting card"] = view["cards"][0]
        for move in game.legal_moves():
            if move.target_card is not None:
                name, own, covered, target, flipped = CONNECTION.fullmatch(move.label).groups()
                held = view["seats"][game.to_move][move.end]
                words = f"{name.replace(' ', ':')} {shape_meant(held, own)} on "
                words += f"{laid[target]['number']} {shape_meant(laid[target], covered)}"
                assert game.move(words + " flipped" * bool(flipped)) == move
        game.play(played)


def test_the_first_moves_have_forty_labels():
    labels = {move.label for move in tacta.Tacta(seed=7, first=0).legal_moves()}
    assert len(labels) == 40


def test_a_free_spot_is_named_by_the_card_beside_it():
    game = stuck()
    assert len({move.label for move in game.legal_moves()}) == len(game.legal_actions()) > 2
    card = max(game.view(None)["cards"], key=lambda card: card["pose"]["x"])
    x, y = round(card["pose"]["x"]) + 5000, round(card["pose"]["y"])
    move = game.move(f"{game.legal_moves()[0].card} top at {x},{y} r2 flipped")
    assert re.fullmatch(
        rf"Lay \w+ on a free spot to the right of \w+ \w+, at {x},{y}, turned 90°, flipped",
        move.label,
    )
