"""Every argument that takes several hexes reads them rightly, or refuses."""

import numpy as np
import pytest
from hex_reference import LAYOUTS, adjacent

import tacta
from tacta.hex import Grid

CALLS = {
    "path blocked": lambda grid, hexes: grid.path("a1", "b2", blocked=hexes),
    "path stop": lambda grid, hexes: grid.path("a1", "b2", stop=hexes),
    "empty path blocked": lambda grid, hexes: grid.path("a1", "a1", blocked=hexes),
    "distances blocked": lambda grid, hexes: grid.distances("a1", blocked=hexes).tolist(),
    "distances stop": lambda grid, hexes: grid.distances("a1", stop=hexes).tolist(),
    "reachable blocked": lambda grid, hexes: grid.reachable("a1", 2, blocked=hexes),
    "reachable stop": lambda grid, hexes: grid.reachable("a1", 2, stop=hexes),
    "empty field blocked": lambda grid, hexes: grid.field([], blocked=hexes).hexes,
    "field stop": lambda grid, hexes: grid.field("a1", stop=hexes).hexes,
    "field source": lambda grid, hexes: grid.field(hexes).cost.tolist(),
    "visible opaque": lambda grid, hexes: grid.visible("a1", 3, opaque=hexes),
    "svg marked": lambda grid, hexes: grid.svg(marked=hexes),
    "svg path": lambda grid, hexes: grid.svg(hexes),
}
each_call = pytest.mark.parametrize("name", CALLS)


@each_call
@pytest.mark.parametrize("hex", [(5, 0), (0, 7), (-2, 1), "z9"])
def test_a_hex_off_the_map_is_refused(name, hex):
    with pytest.raises(tacta.OptionError, match=f"{name.split()[-1]}.* is outside the grid"):
        CALLS[name](Grid(np.ones((4, 4), int)), [(1, 1), hex])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_a_zone_may_reach_one_step_beyond_the_rim(layout):
    grid = Grid(np.ones((3, 4), int), layout=layout)
    for hex in [(row - 2, column - 2) for row, column in np.ndindex(7, 8)]:
        if hex in grid:
            continue
        with pytest.raises(tacta.OptionError, match="blocked"):
            grid.reachable("a1", 9, blocked=[hex])
        if any(near in grid for near in adjacent(hex, layout)):
            assert len(grid.reachable("a1", 9, stop=[hex])) == 12
        else:
            with pytest.raises(tacta.OptionError, match="stop"):
                grid.reachable("a1", 9, stop=[hex])


@each_call
@pytest.mark.parametrize("shape", [(2, 2), (5, 2), (2, 5), (4, 4)])
@pytest.mark.parametrize("count", range(4))
def test_rows_and_columns_and_masks_of_numbers_are_refused(name, shape, count):
    grid, mask = Grid(np.ones(shape, int)), np.zeros(shape, int)
    mask.flat[1 : 1 + count] = 1
    with pytest.raises(TypeError, match=r"np\.nonzero"):
        CALLS[name](grid, np.nonzero(mask))
    for form in mask, mask.astype(np.uint8), mask.tolist(), list(mask):
        with pytest.raises(TypeError, match=r"mask|a hex is a pair"):
            CALLS[name](grid, form)


@each_call
def test_two_hexes_are_two_hexes(name):
    hexes = [(0, 1), (1, 1)]
    narrow, wide = Grid(np.ones((2, 2), int)), Grid(np.ones((3, 2), int))
    for form in tuple(hexes), iter(hexes), ["b1", "b2"]:
        assert CALLS[name](narrow, form) == CALLS[name](narrow, hexes)
    for form in np.array(hexes), list(np.array(hexes)), ([0, 1], [1, 1]):
        assert CALLS[name](wide, form) == CALLS[name](wide, hexes)


def test_a_boolean_mask_marks_a_picture_but_is_no_path():
    grid, mask = Grid(np.ones((2, 2), int)), np.array([[False, True], [False, True]])
    assert grid.svg(marked=mask) == grid.svg(marked=[(0, 1), (1, 1)]) != grid.svg()
    with pytest.raises(TypeError, match="in order"):
        grid.svg(mask)
