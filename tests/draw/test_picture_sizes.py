"""Pictures of the board alone, and at a given size."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from setups import snapshots

import tacta


def size_of(svg):
    root = ElementTree.fromstring(svg)
    return float(root.get("width")), float(root.get("height"))


@pytest.fixture(params=["tacta", "tactica", "tactica-6"])
def game(request):
    return list(snapshots(request.param, 1, 4))[-3]


def test_the_board_alone_has_every_piece_and_no_panel(game):
    def parts(svg, tag):
        return [node.text for node in ElementTree.fromstring(svg).iterfind(f".//{{*}}{tag}")]

    whole, alone = game.svg(0), game.svg(0, board_only=True)
    view = game.view(0)
    assert len(parts(alone, "title")) >= len(view.get("units", view["cards"])) > 0
    assert set(parts(alone, "title")) <= set(parts(whole, "title"))
    assert "(you)" in whole and "(you)" not in alone
    assert set(parts(alone, "text")) < set(parts(whole, "text"))
    assert alone == game.svg(None, board_only=True)


@pytest.mark.parametrize("board_only", [False, True])
def test_one_side_scales_a_picture_and_two_fix_its_size(game, board_only):
    width, height = size_of(game.svg(board_only=board_only))
    for given, expected in [
        ({"width": 300}, (300, 300 * height / width)),
        ({"height": 300}, (300 * width / height, 300)),
        ({"width": 640, "height": 111}, (640, 111)),
        ({"width": 111, "height": 640}, (111, 640)),
    ]:
        assert size_of(game.svg(board_only=board_only, **given)) == pytest.approx(
            expected, abs=0.01
        )
        picture = Image.open(io.BytesIO(game.png(board_only=board_only, **given)))
        assert picture.size == pytest.approx(expected, abs=1)
        assert all(getattr(picture, side) == pixels for side, pixels in given.items())


def test_a_picture_is_fitted_in_the_middle_on_its_background():
    png = tacta.Tactica(seed=1).png(board_only=True, width=900, height=300)
    row = np.array(Image.open(io.BytesIO(png)))[150]
    drawn = np.flatnonzero((row != row[5]).any(axis=1))
    assert row[5, 3] == 255
    assert 250 < drawn[0] == pytest.approx(900 - drawn[-1], abs=20)


@pytest.mark.parametrize("draw", [tacta.Tacta(seed=1).svg, tacta.Tacta(seed=1).png])
@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"height": 0}, tacta.OptionError),
        ({"width": 10, "height": 10**6}, tacta.OptionError),
        ({"height": 1.5}, TypeError),
        ({"board_only": "yes"}, TypeError),
    ],
)
def test_a_wrong_argument_is_named(draw, given, error):
    with pytest.raises(error, match=[*given][-1]):
        draw(**given)
