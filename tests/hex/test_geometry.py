"""The functions that know no map, in every layout, against the hexes' pixel centres."""

import itertools
import math
from itertools import pairwise

import numpy as np
import pytest
from hex_reference import LAYOUTS, adjacent, centre

import tacta
from tacta import hex as hexes

each_layout = pytest.mark.parametrize("layout", LAYOUTS)


@each_layout
@pytest.mark.parametrize("middle", [(0, 0), (3, -2), (-5, 5)])
def test_rings_are_the_layers_of_a_breadth_first_search(layout, middle):
    seen, layer = set(), {middle}
    for radius in range(6):
        ring = hexes.ring(middle, radius, layout=layout)
        assert sorted(ring) == sorted(layer)
        assert all(hexes.distance(middle, hex, layout=layout) == radius for hex in ring)
        assert all(there in adjacent(here, layout) for here, there in pairwise(ring))
        seen |= layer
        layer = {there for here in layer for there in adjacent(here, layout)} - seen


@each_layout
def test_neighbours_run_clockwise_from_the_east_or_south_east(layout):
    ways = np.array([centre(hex, layout) for hex in hexes.neighbours((2, 3), layout=layout)])
    angles = [math.degrees(math.atan2(y, x)) % 360 for x, y in ways - centre((2, 3), layout)]
    assert angles == pytest.approx(np.arange(0, 360, 60) + 30 * layout.endswith("q"))


@each_layout
@pytest.mark.parametrize("start", [(0, 0), (-3, 5)])
def test_lines_are_shortest_straight_and_reversible(layout, start):
    for radius in range(11):
        for goal in hexes.ring(start, radius, layout=layout):
            line = hexes.line(start, goal, layout=layout)
            assert (line[0], line[-1], len(line)) == (start, goal, radius + 1)
            assert hexes.line(goal, start, layout=layout) == line[::-1]
            ideal = np.linspace(centre(start, layout), centre(goal, layout), len(line))
            gaps = (
                math.dist(point, centre(hex, layout))
                for point, hex in zip(ideal, line, strict=True)
            )
            assert max(gaps) <= 0.5 + 1e-9


def test_a_line_between_two_hexes_leans_as_in_the_first_release():
    assert hexes.line((0, 0), (2, 0)) == [(0, 0), (1, 0), (2, 0)]
    assert hexes.line((0, 0), (1, 1)) == [(0, 0), (0, 1), (1, 1)]
    assert hexes.line((1, 1), (0, 3)) == [(1, 1), (1, 2), (0, 3)]


@each_layout
def test_a_pixel_belongs_to_the_nearest_centre(layout):
    def exact(hex):
        return 12 * math.sqrt(3) * np.subtract(centre(hex, layout), centre((0, 0), layout))

    for point in np.random.default_rng(4).uniform(-200, 200, (300, 2)):
        hex = hexes.from_pixel(point, 12, layout=layout)
        assert hexes.to_pixel(hex, 12, layout=layout) == pytest.approx(exact(hex))
        assert hex == min([hex, *adjacent(hex, layout)], key=lambda h: math.dist(point, exact(h)))


@pytest.mark.parametrize(("source", "target"), [*itertools.product(LAYOUTS, repeat=2)])
def test_a_conversion_keeps_the_origin_and_every_neighbour_in_order(source, target):
    assert hexes.convert((0, 0), source, target) == (0, 0)
    for hex in itertools.product(range(-3, 4), repeat=2):
        moved = hexes.convert(hex, source, target)
        assert hexes.convert(moved, target, source) == hex
        around = [hexes.convert(h, source, target) for h in hexes.neighbours(hex, layout=source)]
        assert around == hexes.neighbours(moved, layout=target)


def test_the_furthest_hexes_do_not_overflow():
    far = 2**31 - 1
    assert hexes.distance((far, far), (-far, -far), layout="axial") == 4 * far
    assert hexes.neighbours((0, far))[0] == (0, far + 1)
    assert hexes.from_name(hexes.to_name((far, far))) == (far, far)


@pytest.mark.parametrize(
    ("hex", "name"), [((2, 5), "f3"), ((0, 25), "z1"), ((99, 26), "aa100"), ((0, 702), "aaa1")]
)
def test_names(hex, name):
    assert hexes.to_name(hex) == hexes.to_name(list(hex)) == name
    assert hexes.from_name(name) == hexes.from_name(f" {name.upper()}\n") == hex
    assert hexes.distance(name, hex) == 0


@pytest.mark.parametrize("name", ["", "f", "3", "f0", "f-1", "3f", "f 3", "é3", "z" * 99 + "1"])
def test_what_is_no_name(name):
    with pytest.raises(tacta.OptionError, match="such as 'f3'"):
        hexes.from_name(name)


def test_a_wrong_argument_is_named():
    with pytest.raises(tacta.OptionError, match="has no name"):
        hexes.to_name((-1, 0))
    with pytest.raises(TypeError, match="name"):
        hexes.from_name((2, 5))
    with pytest.raises(tacta.OptionError, match="target: expected odd-r"):
        hexes.convert((0, 0), "axial", "cube")
