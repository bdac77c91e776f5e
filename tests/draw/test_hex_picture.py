"""A grid's picture, read back from its pixels and its text."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image

import tacta
from tacta.hex import Grid, to_pixel

SVG = "{http://www.w3.org/2000/svg}"


def colours(grid, svg):
    """Of each hex, at a point that is clear of its number."""
    pixels = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg))).convert("RGB")
    left, top = map(float, re.search(r"translate\((\S+) (\S+)\)", svg).groups())
    centres = {hex: to_pixel(hex, 18, layout=grid.layout) for hex in np.ndindex(grid.shape)}
    return {hex: pixels.getpixel((left + x + 3, top + y + 11)) for hex, (x, y) in centres.items()}


@pytest.mark.parametrize("layout", ["odd-r", "even-r", "odd-q", "even-q", "axial"])
def test_each_hex_has_the_shade_of_its_cost_in_its_place(layout):
    grid = Grid(np.random.default_rng(1).integers(4, size=(5, 6)), layout=layout)
    shades = {(grid.cost[hex], sum(colour)) for hex, colour in colours(grid, grid.svg()).items()}
    wall, *ground = (brightness for _, brightness in sorted(shades))
    assert len(ground) == 3
    assert ground[0] > ground[1] > ground[2] > wall


def test_a_field_shows_its_costs_and_a_path_its_hexes():
    grid = Grid([[1, 2, 3, 0, 1]], edges={((0, 1), (0, 0)): 0})
    field = grid.field((0, 0))
    root = ElementTree.fromstring(grid.svg(field.path((0, 2)), field, marked=["e1"]))
    assert [node.text for node in root.iter(f"{SVG}text")] == ["0", "2", "5"]
    (route,) = root.iter(f"{SVG}polyline")
    assert route.get("points") == "0,0 31.18,0 62.35,0"
    assert [node.get("cx") for node in root.iter(f"{SVG}circle")] == ["0", "62.35", "124.71"]
    assert len([*root.iter(f"{SVG}polygon")]) == 1


def test_a_notebook_shows_grids_fields_and_pictures_but_no_huge_map():
    grid = Grid([[1, 1]])
    field = grid.field((0, 0))
    assert grid._repr_svg_() == grid.svg() != grid.svg(field=field) == field._repr_svg_()
    assert grid.svg(field)._repr_svg_() == field._repr_svg_()
    assert Grid(np.ones((200, 200), int))._repr_svg_() is None


def test_what_cannot_be_drawn():
    grid = Grid([[1, 1]])
    with pytest.raises(tacta.OptionError, match=r"path: \(0, 2\) is outside"):
        grid.svg([(0, 2)])
    with pytest.raises(tacta.OptionError, match="field has shape"):
        grid.svg(field=Grid([[1]]).field((0, 0)))
    with pytest.raises(tacta.OptionError, match="at most 262144 hexes"):
        Grid(np.ones((513, 512), int)).svg()
