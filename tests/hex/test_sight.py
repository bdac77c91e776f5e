"""Fields of view, against walking each line."""

from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest
from hex_reference import LAYOUTS, Map

import tacta
from tacta.hex import Grid, convert, distance


@cache
def sides(r, q):
    """The axial hexes between (0, 0) and (r, q), a hair to each side of the line."""
    steps, hair = max(abs(r), abs(q), abs(r + q)), Fraction(1, 10**12)

    def nearest(y, x):
        near = product((y // 1, y // 1 + 1), (x // 1, x // 1 + 1))
        return min(near, key=lambda at: (a := at[0] - y) ** 2 + a * (b := at[1] - x) + b**2)

    return [
        [
            nearest(Fraction(r * step, steps) + q * lean, Fraction(q * step, steps) - r * lean)
            for step in range(1, steps)
        ]
        for lean in (hair, -hair)
    ]


def is_clear(origin, hex, opaque, layout="odd-r"):
    (r, q), (to_r, to_q) = (convert(end, layout, "axial") for end in (origin, hex))
    return any(
        all(convert((r + down, q + on), "axial", layout) not in opaque for down, on in side)
        for side in sides(to_r - r, to_q - q)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(1, 9), (9, 1), (2, 30), (30, 2), (13, 11), (19, 22)])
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
            and is_clear(origin, hex, opaque, layout)
        ]
        assert grid.visible(origin, radius, opaque=opaque) == expected
        assert grid.visible(origin, radius, opaque=plan.table(opaque)) == expected


@pytest.mark.parametrize("seed", range(20))
def test_sight_is_mutual_and_the_same_mirrored_and_turned(seed):
    rng, reach = np.random.default_rng(seed), 14
    grid = Grid(np.ones((2 * reach + 1,) * 2, int), layout="axial")
    disc = [at for at in product(range(-reach, reach + 1), repeat=2) if abs(sum(at)) <= reach]
    share = rng.choice([0.03, 0.1, 0.25])
    walls, origin = {at for at in disc if rng.random() < share}, disc[rng.integers(len(disc))]

    def seen(origin, walls):
        found = grid.visible(np.add(origin, reach), 99, opaque=np.add([*walls], reach))
        return {(r - reach, q - reach) for r, q in found} & {*disc}

    view = seen(origin, walls)
    assert view == {at for at in disc if origin in seen(at, walls)}
    for move in (lambda r, q: (q, r), lambda r, q: (r + q, -r)):
        assert seen(move(*origin), {move(*at) for at in walls}) == {move(*at) for at in view}


@pytest.mark.parametrize(
    ("opaque", "clear"),
    [
        ([(1, 1)], True),
        ([(1, 2)], True),
        ([(1, 1), (3, 1)], True),
        ([(1, 1), (1, 2)], False),
        ([(1, 1), (3, 2)], False),
    ],
)
def test_a_line_along_a_border_is_clear_if_either_side_is(opaque, clear):
    assert ((4, 2) in Grid(np.ones((5, 5), int)).visible((0, 2), 4, opaque=opaque)) == clear


def test_sight_runs_along_the_rim_and_out_of_an_occupied_hex():
    grid = Grid(np.ones((13, 11), int))
    assert (3, 10) in grid.visible((1, 10), 2, opaque=[(1, 10), (3, 10), (2, 10)])
    assert len(grid.visible((6, 5), 2, opaque=[(6, 5)])) == 19
    assert len(grid.visible((6, 5), 10**30, opaque=())) == 13 * 11


def test_the_longest_line_of_sight():
    opaque = np.zeros((3, 4096), bool)
    opaque[1, 3000] = True
    seen = set(Grid(np.ones((3, 4096), int)).visible((0, 0), 5000, opaque=opaque))
    for hex in (0, 4095), (1, 4095), (2, 3990):
        assert (hex in seen) == is_clear((0, 0), hex, {(1, 3000)})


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
