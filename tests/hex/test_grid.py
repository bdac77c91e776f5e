"""A plain grid against SciPy's Dijkstra, and its limits, threads and errors."""

import copy
import math
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

import tacta
from tacta import hex as hexes
from tacta.hex import Grid

INT32_MAX = 2**31 - 1


def adjacent(row, column):
    left = column - 1 + row % 2
    beside = [(row, column - 1), (row, column + 1)]
    return beside + [(row + down, left + across) for down in (-1, 1) for across in (0, 1)]


def step_costs(cost, level=None, climb=2):
    steps = {}
    for here in np.ndindex(cost.shape):
        for there in adjacent(*here):
            if 0 <= there[0] < cost.shape[0] and 0 <= there[1] < cost.shape[1] and cost[there]:
                sloped = level is not None and level[here] != level[there]
                steps[here, there] = max(int(cost[there]), climb if sloped else 0)
    return steps


def scipy_distances(shape, steps, start):
    size = shape[0] * shape[1]
    ends = [[step[end][0] * shape[1] + step[end][1] for step in steps] for end in (0, 1)]
    graph = csr_matrix((np.array(list(steps.values()), float), ends), shape=(size, size))
    found = dijkstra(graph, indices=start[0] * shape[1] + start[1]).reshape(shape)
    return np.where(np.isinf(found), -1, found).astype(np.int64)


def random_costs(rng, shape, lowest=1, highest=2, blocked=0.15):
    return rng.integers(lowest, highest, shape, endpoint=True) * (rng.random(shape) >= blocked)


def random_hex(rng, shape):
    return tuple(int(rng.integers(side)) for side in shape)


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (2, 2), (15, 13), (8, 41), (34, 27)])
@pytest.mark.parametrize(
    "costs", [(1, 1), (1, 2), (3, 9), (1, 512), (500, 513), (1, 10**6), (1, INT32_MAX)]
)
def test_agrees_with_scipy(shape, costs):
    rng = np.random.default_rng([*shape, *costs])
    for climb in (None, 0, 2, 7, 100_000):
        cost = random_costs(rng, shape, *costs, blocked=rng.choice([0, 0.15, 0.45]))
        options = {} if climb is None else {"level": rng.integers(-1, 2, shape), "climb": climb}
        grid, steps = Grid(cost, **options), step_costs(cost, **options)
        for _ in range(3):
            start = random_hex(rng, shape)
            expected = scipy_distances(shape, steps, start)
            if expected.max() > INT32_MAX:
                with pytest.raises(tacta.OptionError, match="int32"):
                    grid.distances(start)
            else:
                assert grid.distances(start).dtype == np.int32
                np.testing.assert_array_equal(grid.distances(start), expected)
            for _ in range(6):
                goal = random_hex(rng, shape)
                path = grid.path(start, goal)
                if expected[goal] < 0:
                    assert path is None
                    continue
                assert (path.hexes[0], path.hexes[-1]) == (start, goal)
                assert path.cost == expected[goal] == sum(map(steps.get, pairwise(path.hexes)))
                within = np.argwhere((expected >= 0) & (expected <= path.cost))
                assert grid.reachable(start, path.cost) == list(map(tuple, within.tolist()))


def test_agrees_with_scipy_on_a_grid_big_enough_to_release_the_gil():
    rng = np.random.default_rng(1)
    cost, level = random_costs(rng, (190, 200)), rng.integers(2, size=(190, 200))
    expected = scipy_distances(cost.shape, step_costs(cost, level), (95, 100))
    grid = Grid(cost, level=level)
    np.testing.assert_array_equal(grid.distances((95, 100)), expected)
    for goal in (random_hex(rng, cost.shape) for _ in range(50)):
        path = grid.path((95, 100), goal)
        assert (path.cost if path else -1) == expected[goal]


def test_a_search_may_leave_a_blocked_start_but_not_enter_a_blocked_goal():
    grid = Grid([[0, 3]])
    assert grid.path((0, 0), (0, 1)) == (3, [(0, 0), (0, 1)])
    assert grid.path((0, 0), (0, 0)) == (0, [(0, 0)])
    assert grid.path((0, 1), (0, 0)) is None
    assert Grid([[0, 0]]).distances((0, 1)).tolist() == [[-1, 0]]


def test_distances_reach_the_largest_int32_and_no_further():
    assert Grid([[1, INT32_MAX - 1, 1]]).distances((0, 0))[0, 2] == INT32_MAX
    grid = Grid([[1, INT32_MAX, 1, INT32_MAX]])
    with pytest.raises(tacta.OptionError, match="int32"):
        grid.distances((0, 0))
    assert grid.path((0, 0), (0, 3)).cost == 2 * INT32_MAX + 1
    assert len(grid.reachable((0, 0), 10**30)) == 4


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int16, ">i4", np.int64, np.uint64])
def test_takes_any_integer_array_and_copies_it(dtype):
    cost = np.array([[1, 1, 1], [0, 0, 1], [1, 1, 1]], dtype=dtype)
    expected = Grid(cost.T.astype(int).tolist()).distances([0, 0])
    grid = Grid(cost.T, level=np.zeros_like(cost))
    cost[:] = 0
    np.testing.assert_array_equal(grid.distances(np.array([0, 0])), expected)
    assert not grid.cost.flags.writeable


def test_pickles_and_copies():
    grid = Grid([[1, 1, 1]], level=[[0, 1, 1]], climb=5)
    for twin in (pickle.loads(pickle.dumps(grid)), copy.deepcopy(grid)):
        path = twin.path((0, 0), (0, 2))
        assert path.cost == 6
        assert pickle.loads(pickle.dumps(path)) == path
    assert repr(grid) == "<tacta.hex.Grid of 1 rows and 3 columns, with levels, climb 5>"
    assert [hex in grid for hex in [(0, 2), (0, 3), (-1, 0)]] == [True, False, False]


SMALL = Grid([[1, 1], [1, 1]])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Grid([1, 2]), tacta.OptionError, "2-D"),
        (lambda: Grid([[]]), tacta.OptionError, "1 to 4096"),
        (lambda: Grid([[1], [1, 2]]), tacta.OptionError, "equal length"),
        (lambda: Grid(np.ones((1, 4097), int)), tacta.OptionError, "1 to 4096"),
        (lambda: Grid(np.broadcast_to(1, (10**6, 10**6))), tacta.OptionError, "1 to 4096"),
        (lambda: Grid([[1.5]]), TypeError, "integers"),
        (lambda: Grid(None), TypeError, "integers"),
        (lambda: Grid([[1, -1]]), tacta.OptionError, r"\(0, 1\) is -1"),
        (lambda: Grid([[1], [2**32 + 1]]), tacta.OptionError, r"\(1, 0\) is 4294967297"),
        (lambda: Grid(np.ma.masked_equal([[1, 2]], 2)), tacta.OptionError, "masked"),
        (lambda: Grid([[1]], level=[[1, 2]]), tacta.OptionError, "level has shape"),
        (lambda: Grid([[1]], level=[["high"]]), TypeError, "level"),
        (lambda: Grid([[1]], climb=-1), tacta.OptionError, "climb"),
        (lambda: Grid([[1]], climb=1.5), TypeError, "climb"),
        (lambda: SMALL.path((0, 0), (2, 0)), tacta.OptionError, r"goal \(2, 0\) is outside"),
        (lambda: SMALL.path((0, -1), (0, 0)), tacta.OptionError, r"start \(0, -1\) is outside"),
        (lambda: SMALL.distances((2**32, 0)), tacta.OptionError, "start"),
        (lambda: SMALL.distances((0, 10**30)), tacta.OptionError, "start"),
        (lambda: SMALL.distances((0.0, 0)), TypeError, "start"),
        (lambda: SMALL.distances((0, 0, 0)), TypeError, "start"),
        (lambda: SMALL.distances({0, 1}), TypeError, "start"),
        (lambda: SMALL.distances("01"), TypeError, "start"),
        (lambda: SMALL.distances(3), TypeError, "start"),
        (lambda: SMALL.reachable((0, 0), -1), tacta.OptionError, "budget"),
        (lambda: SMALL.reachable((0, 0), -(10**30)), tacta.OptionError, "budget"),
        (lambda: SMALL.reachable((0, 0), 1.5), TypeError, "budget"),
        (lambda: hexes.ring((0, 0), -1), tacta.OptionError, "radius"),
        (lambda: hexes.ring((0, 0), 10**9), tacta.OptionError, "radius"),
        (lambda: hexes.line((0, 0), (0, 10**9)), tacta.OptionError, "at most"),
        (lambda: hexes.to_pixel((0, 0), 0), tacta.OptionError, "size"),
        (lambda: hexes.from_pixel((math.nan, 0)), tacta.OptionError, "finite"),
        (lambda: hexes.from_pixel((1e308, 0), 1e-9), tacta.OptionError, "from the origin"),
        (lambda: hexes.from_pixel(("1", 0)), TypeError, "x must be a number"),
        (lambda: hexes.from_pixel(1.0), TypeError, "pair"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize("shape", [(4096, 3), (3, 4096)])
def test_the_longest_sides(shape):
    far = (shape[0] - 1, shape[1] - 1)
    grid = Grid(np.ones(shape, np.uint8))
    path = grid.path((0, 0), far)
    assert path.cost == grid.distances((0, 0))[far] == hexes.distance((0, 0), far)
    assert all(there in adjacent(*here) for here, there in pairwise(path.hexes))


@pytest.mark.full
@pytest.mark.parametrize("cost", [1, 255, 100_000])
def test_the_largest_grid(cost):
    grid = Grid(np.full((4096, 4096), cost, np.int32))
    rows, columns = np.ogrid[:4096, :4096]
    across = columns - rows // 2
    steps = np.maximum(np.maximum(rows, abs(across)), abs(rows + across))
    np.testing.assert_array_equal(grid.distances((0, 0)), cost * steps)
    path = grid.path((4095, 4095), (0, 0))
    assert path.cost == cost * steps[-1, -1]
    assert all(there in adjacent(*here) for here, there in pairwise(path.hexes))


def test_threads_share_a_grid():
    rng = np.random.default_rng(2)
    grid = Grid(random_costs(rng, (200, 200)))
    starts = [random_hex(rng, grid.shape) for _ in range(64)]

    def ask(start):
        return grid.distances(start).tobytes(), grid.path(start, (7, 7)), grid.reachable(start, 9)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, starts)) == list(map(ask, starts))


def test_ctrl_c_from_another_thread_stops_a_search_and_spoils_nothing():
    # Only the far end of this search overflows, so finishing it would raise OptionError. The
    # signal can only be sent once the search has released the GIL.
    cost = np.random.default_rng(3).integers(1, 10_000, (2048, 2048), dtype=np.int32)
    cost[-1, -1] = INT32_MAX
    grid = Grid(cost)
    before = grid.reachable((9, 9), 20_000)
    ready = threading.Event()
    sender = threading.Thread(target=lambda: ready.wait() and signal.raise_signal(signal.SIGINT))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(30)
    try:
        sender.start()
        with pytest.raises(KeyboardInterrupt) as stop:
            ready.set()
            grid.distances((0, 0))
    finally:
        sys.setswitchinterval(interval)
        sender.join()
    assert stop.traceback[-1].name == "distances"
    assert grid.reachable((9, 9), 20_000) == before
