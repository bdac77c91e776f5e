"""Layouts, edges, obstacles, fields and straightness, against Dijkstra on the pixel centres."""

import copy
import itertools
import pickle

import numpy as np
import pytest
from hex_reference import LAYOUTS, Map

import tacta
from tacta import hex as hexes
from tacta.hex import Grid

SHAPES = [(1, 1), (1, 7), (7, 1), (2, 2), (6, 11), (11, 6), (9, 9)]
COSTS = [(1, 1), (3, 3), (1, 2), (1, 9), (400, 2000)]
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def cases(layout, repeats):
    """Maps with obstacles, as sets and as the call gets them."""
    rng = np.random.default_rng(LAYOUTS.index(layout))
    for shape, costs, _ in itertools.product(SHAPES, COSTS, range(repeats)):
        plan = Map.random(rng, shape, layout, costs)
        sets = {key: plan.some(rng, rng.choice([0, 0.1, 0.3])) for key in ("blocked", "stop")}
        forms = [set, sorted, plan.table, lambda some, plan=plan: plan.table(some).tolist()]
        yield rng, plan, sets, {key: forms[rng.integers(4)](some) for key, some in sets.items()}


def as_table(plan, costs):
    return np.array([costs.get(hex, -1) for hex in plan.hexes]).reshape(plan.cost.shape).tolist()


@each_layout
def test_distances_reach_and_paths_are_dijkstras(layout):
    for rng, plan, sets, given in cases(layout, 6):
        grid, start = plan.grid(), plan.one(rng)
        expected = plan.costs_from(start, **sets)
        assert grid.distances(start, **given).tolist() == as_table(plan, expected)
        budget = int(rng.choice([*expected.values()]))
        within_budget = sorted(hex for hex, cost in expected.items() if cost <= budget)
        assert grid.reachable(start, budget, **given) == within_budget
        for within in (0, 0, 0, 0, 1, 1, 2, 3):
            goal = plan.one(rng)
            near = [hex for hex in expected if hexes.distance(hex, goal, layout=layout) <= within]
            path = grid.path(start, goal, within=within, **given)
            assert (path is None) == (not near)
            if path:
                assert path.hexes[0] == start and path.hexes[-1] in near
                assert path.cost == plan.walk(path.hexes, **sets) == min(map(expected.get, near))
        assert grid.distances(start).tolist() == as_table(plan, plan.costs_from(start))


@each_layout
@pytest.mark.parametrize("reverse", [False, True])
def test_a_field_has_the_cheapest_route_of_any_source(layout, reverse):
    for rng, plan, sets, given in cases(layout, 2):
        sources = {plan.one(rng) for _ in range(rng.integers(4))}
        budget = rng.choice([None, int(rng.integers(6) * plan.cost.max())])
        expected = {}
        for start in plan.hexes if reverse else sources:
            for end, cost in plan.costs_from(start, **sets).items():
                hex = start if reverse else end
                if (not reverse or end in sources) and (budget is None or cost <= budget):
                    expected[hex] = min(cost, expected.get(hex, cost))
        named = plan.table(sources) if rng.random() < 0.3 else [*sources, *sources]
        field = plan.grid().field(named, reverse=reverse, budget=budget, **given)
        assert field.cost.tolist() == as_table(plan, expected)
        assert field.hexes == sorted(expected)
        for hex in plan.hexes:
            path = field.path(hex)
            assert (path is None) == (hex not in expected)
            if path:
                source, end = path.hexes[-reverse], path.hexes[reverse - 1]
                assert source in sources and end == hex
                assert path.cost == plan.walk(path.hexes, **sets) == expected[hex]


def test_the_way_to_a_dear_hex_is_not_the_way_from_it():
    grid = Grid([[1, 1, 9]])
    assert grid.field([(0, 2)]).cost.tolist() == [[2, 1, 0]]
    towards = grid.field([(0, 2)], reverse=True)
    assert towards.cost.tolist() == [[10, 9, 0]]
    assert towards.path((0, 0)) == grid.path((0, 0), (0, 2)) == (10, [(0, 0), (0, 1), (0, 2)])


def strays(path, start, goal, layout):
    line = hexes.line(start, goal, layout=layout)
    return max(hexes.distance(*pair, layout=layout) for pair in zip(path, line, strict=False))


@each_layout
@pytest.mark.parametrize("cost", [1, 3, 1000])
def test_on_open_ground_a_route_keeps_to_the_line(layout, cost):
    rng = np.random.default_rng(cost)
    plan = Map(np.full((25, 31), cost), layout)
    grid = plan.grid()
    # A cheap step in a corner makes the search settle every tie, which is another way through it.
    with_road = Grid(plan.cost, layout=layout, edges={((0, 0), (0, 1)): 1})
    for _ in range(150):
        start, goal, other = (plan.one(rng) for _ in range(3))
        assert strays(grid.path(start, goal).hexes, start, goal, layout) <= 1
        assert strays(grid.path(start, goal, within=2).hexes, start, goal, layout) <= 1
        if (path := with_road.path(start, goal)).cost == grid.path(start, goal).cost:
            assert path == grid.path(start, goal)
        for reverse in (False, True):
            route = grid.field([start, other], reverse=reverse).path(goal).hexes
            assert strays(route, route[0], route[-1], layout) <= 1


@each_layout
def test_a_path_is_the_one_that_a_whole_field_would_pick(layout):
    rng = np.random.default_rng(5)
    for share in (0.03, 0.15, 0.3):
        plan = Map((rng.random((40, 40)) > share).astype(int), layout)
        grid = plan.grid()
        for _ in range(150):
            start, goal = plan.one(rng), plan.one(rng)
            assert grid.path(start, goal) == grid.field(start).path(goal)


def test_a_path_ends_beside_an_occupied_goal():
    grid = Grid(np.ones((5, 5), int))
    assert grid.path((2, 0), (2, 4), blocked=[(2, 4)]) is None
    assert grid.path((2, 0), (2, 4), within=1, blocked=[(2, 4)]).hexes[-1] == (2, 3)
    assert grid.path((2, 3), (2, 4), within=10**30) == (0, [(2, 3)])


def test_an_edge_is_one_way_and_can_bridge_a_wall_but_not_a_unit():
    grid = Grid([[1, 0, 1]], edges={((0, 0), (0, 1)): 4, ("c1", "b1"): 0})
    assert grid.path((0, 0), (0, 2)).cost == 5
    assert grid.path((0, 0), (0, 1)).cost == 4
    assert grid.path((0, 2), (0, 0)) is None
    assert grid.path((0, 0), (0, 2), blocked=(0, 1)) is None
    assert grid.edges == {((0, 0), (0, 1)): 4, ((0, 2), (0, 1)): 0}


@pytest.mark.parametrize(
    "form",
    [
        [(0, 2), (0, 2)],
        {(0, 2): "a unit"},
        (0, 2),
        [0, 2],
        "c1",
        ["C1"],
        np.array([0, 2]),
        np.array([[0, 2]], np.uint8),
        [np.array([0, 2])],
        np.array([[True], [False], [True], [False]]).T & np.array([False, True, True, True]),
        np.array([[False, True, False, False]])[:, ::-1],
        [np.array([False, False, True, False])],
    ],
)
def test_every_way_to_name_some_hexes(form):
    assert Grid([[1, 1, 1, 1]]).distances("a1", blocked=form).tolist() == [[0, 1, -1, -1]]


def test_a_field_outlives_its_arguments_and_never_changes():
    blocked = np.array([[False, False, True]])
    field = Grid([[1, 1, 1]]).field(iter([(0, 0)]), blocked=blocked)
    blocked[:] = True
    assert field.path((0, 1)).cost == 1
    assert copy.deepcopy(field).cost.tolist() == [[0, 1, -1]]
    assert not field.cost.flags.writeable
    with pytest.raises(TypeError, match="keep its grid"):
        pickle.dumps(field)


def test_a_grid_keeps_its_layout_and_edges_in_a_pickle():
    grid = Grid(np.ones((2, 2), int), layout="EVEN_Q", edges={((0, 0), (1, 1)): 7})
    twin = pickle.loads(pickle.dumps(grid))
    assert (twin.layout, twin.edges) == ("even-q", grid.edges)
    assert repr(twin) == "<tacta.hex.Grid of 2 rows and 2 columns, even-q, 1 edges>"


@each_layout
def test_a_budget_on_a_large_map_agrees_with_the_whole_search(layout):
    rng = np.random.default_rng(6)
    grid = Grid(rng.integers(3, size=(150, 200)), layout=layout)
    blocked, stop = rng.random((2, 150, 200)) < 0.05
    for start in [(0, 0), (149, 199), (75, 100), (0, 199), (149, 0)]:
        whole = grid.distances(start, blocked=blocked, stop=stop)
        field = grid.field(start, budget=9, blocked=np.argwhere(blocked), stop=stop)
        np.testing.assert_array_equal(field.cost, np.where(whole <= 9, whole, -1))


SMALL = Grid(np.ones((3, 3), int))
DEAR = Grid([[1, 2**31 - 1, 1]])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Grid([[0.2, 1]]), TypeError, r"Scale.*astype\(int\) alone turns 0.2 into 0"),
        (lambda: Grid([[1, 1]], edges={((0, 0), (0, 1)): 0.5}), TypeError, "Scale"),
        (lambda: Grid([[1]], layout="odd"), tacta.OptionError, "layout: expected odd-r, even-r"),
        (lambda: Grid([[1]], layout=1), TypeError, "layout"),
        (lambda: Grid([[1]], edges=[]), TypeError, "edges must map"),
        (lambda: Grid([[1]], edges={(0, 1): 1}), TypeError, "edges: a hex is a pair"),
        (lambda: Grid([[1]], edges={"a1": 1}), TypeError, "pair of hexes"),
        (lambda: Grid([[1]], edges={((0, 0), (0, 1)): 1}), tacta.OptionError, "outside the grid"),
        (lambda: Grid(SMALL.cost, edges={("a1", "b2"): 1}), tacta.OptionError, "neighbours"),
        (lambda: Grid(SMALL.cost, edges={("c1", "a2"): 1}), tacta.OptionError, "neighbours"),
        (lambda: Grid(SMALL.cost, edges={("a1", "a1"): 1}), tacta.OptionError, "neighbours"),
        (lambda: Grid(SMALL.cost, edges={("a1", "b1"): -1}), tacta.OptionError, "expected 0 to"),
        (lambda: SMALL.path("a1", "b1", within=-1), tacta.OptionError, "within"),
        (lambda: SMALL.path("a1", "b1", within=1.5), TypeError, "within"),
        (lambda: SMALL.path("a1", "b1", blocked=5), TypeError, "blocked must be hexes"),
        (lambda: SMALL.path("a1", "b1", stop=[(0, 1.5)]), TypeError, "stop: a hex"),
        (lambda: SMALL.path("a1", "b1", stop=SMALL.cost), TypeError, "boolean array"),
        (lambda: SMALL.path("a1", "b1", stop=np.ones((3, 4), bool)), tacta.OptionError, "shape"),
        (lambda: SMALL.path("a1", "b1", stop=[[True], []]), tacta.OptionError, "shape"),
        (
            lambda: SMALL.distances("a1", stop=np.broadcast_to(True, (10**6, 10**6))),
            tacta.OptionError,
            "shape",
        ),
        (lambda: SMALL.field([(3, 0)]), tacta.OptionError, r"source \(3, 0\) is outside"),
        (lambda: SMALL.field(None), TypeError, "sources"),
        (lambda: SMALL.field("a1", budget=-1), tacta.OptionError, "budget"),
        (lambda: SMALL.field("a1", reverse="yes"), TypeError, "reverse"),
        (lambda: SMALL.field("a1").path((0, 3)), tacta.OptionError, "outside"),
        (lambda: DEAR.field("a1"), tacta.OptionError, r"\(0, 2\) exceeds"),
        (lambda: hexes.Field(), TypeError, "grid.field"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()
    assert SMALL.distances("a1").tolist() == [[0, 1, 2], [1, 2, 3], [2, 2, 3]]
