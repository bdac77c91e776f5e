"""Fields of view, against walking each line."""

import numpy as np
import pytest
from hex_reference import LAYOUTS, Map

import tacta
from tacta.hex import Grid, distance, line


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(1, 9), (9, 1), (2, 30), (30, 2), (13, 11), (33, 40)])
def test_a_hex_is_visible_if_its_line_is_clear(layout, shape):
    rng = np.random.default_rng(shape)
    plan = Map(rng.integers(2, size=shape), layout)
    grid = plan.grid()
    for share in (0, 0.01, 0.05, 0.15, 0.5) * 3:
        origin, radius, opaque = plan.one(rng), rng.choice([0, 1, 4, 10, 99]), plan.some(rng, share)
        expected = [
            hex
            for hex in plan.hexes
            if distance(origin, hex, layout=layout) <= radius
            and opaque.isdisjoint(line(origin, hex, layout=layout)[1:-1])
        ]
        assert grid.visible(origin, radius, opaque=opaque) == expected
        assert grid.visible(origin, radius, opaque=plan.table(opaque)) == expected


def test_sight_runs_along_the_rim_and_out_of_an_occupied_hex():
    grid = Grid(np.ones((13, 11), int))
    assert (3, 10) in grid.visible((1, 10), 2, opaque=[(1, 10), (3, 10), (2, 11)])
    assert len(grid.visible((6, 5), 2, opaque=[(6, 5)])) == 19
    assert len(grid.visible((6, 5), 10**30, opaque=())) == 13 * 11


def test_the_longest_line_of_sight():
    opaque = np.zeros((3, 4096), bool)
    opaque[1, 3000] = True
    seen = set(Grid(np.ones((3, 4096), int)).visible((0, 0), 5000, opaque=opaque))
    for hex in [(row, column) for row in range(3) for column in (3000, 3001, 3002, 3990, 4095)]:
        assert (hex in seen) == ((1, 3000) not in line((0, 0), hex)[1:-1])


@pytest.mark.parametrize(
    ("origin", "radius", "error", "message"),
    [
        ((1, 0), 1, tacta.OptionError, r"origin \(1, 0\) is outside"),
        ((0, 0), -1, tacta.OptionError, "radius"),
        ((0, 0), 1.5, TypeError, "radius"),
    ],
)
def test_bad_input_names_its_cause(origin, radius, error, message):
    with pytest.raises(error, match=message):
        Grid([[1]]).visible(origin, radius, opaque=())
