"""TACTA in slow, plain Shapely, written from the rules and sharing nothing with the engine.

It tries every shape on every shape in every orientation, and knows none of the consequences (which
shapes join, how many footprints there are) that make the engine fast.
"""

import math
from collections import namedtuple
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product

import shapely
from shapely import Polygon, affinity, box

COLOURS = ("blue", "green", "orange", "pink", "purple", "red")
LAYOUTS = {
    "C1": {"edge-r": 1, "square-tl": 0, "short-b": 0},
    "C2": {"edge-l": 1, "corner-br": 1, "square-tr": 0},
    "C3": {"short-b": 3, "corner-tr": 0, "edge-l": 0},
    "C4": {"long-r": 4, "corner-tl": 0, "corner-bl": 0},
    "C5": {"short-l": 3, "edge-t": 1, "corner-br": 1},
    "C6": {"short-b": 3, "edge-t": 1, "edge-l": 1, "edge-r": 1},
    "S1": {"corner-tl": 1, "corner-bl": 0, "long-r": 0},
    "S2": {"square-tl": 2, "edge-r": 0, "short-b": 0},
    "S3": {"square-tl": 2, "corner-bl": 1, "edge-r": 0},
    "S4": {"short-l": 3, "edge-t": 1, "corner-br": 0},
    "S5": {"square-tr": 2, "short-b": 3, "edge-l": 0},
    "S6": {"long-l": 4, "square-tr": 2, "corner-br": 0},
    "T1": {"corner-br": 1, "square-tr": 0, "short-l": 0},
    "T2": {"edge-t": 1, "corner-br": 1, "edge-l": 0},
    "T3": {"short-l": 3, "edge-b": 0, "corner-tr": 0},
    "T4": {"short-b": 3, "corner-tl": 1, "edge-r": 0},
    "T5": {"long-r": 4, "edge-l": 1},
    "T6": {"long-l": 4, "corner-tr": 1, "corner-br": 1},
}
# Rounding errors are near 1e-12, and lengths (a + b√2)/4 that differ on a table do so by over 1e-6.
HAIR = 1e-8

Pose = namedtuple("Pose", "x y rotation flipped")
Card = namedtuple("Card", "name colour")
Joint = namedtuple("Joint", "pose shape target target_shape")


@dataclass(frozen=True)
class Sizes:
    width: int = 100
    height: int = 160
    border: int = 4
    clearance: int = 0
    triangle_leg: int = 42
    square_side: int = 48
    short_bar_depth: int = 20
    long_bar_depth: int = 22

    def frame(self, grown=0.0):
        x, y = self.width / 2 + grown, self.height / 2 + grown
        return box(-x, -y, x, y)

    @cached_property
    def shapes(self):
        """All 18 positions, on a card that lies at the origin."""
        x, y = self.width / 2, self.height / 2
        leg, side, apex = self.triangle_leg, self.square_side, self.triangle_leg / math.sqrt(2)
        shapes = {}
        for (v, up), (h, right) in product([("t", 1), ("b", -1)], [("l", -1), ("r", 1)]):
            top_right = {
                f"corner-{v}{h}": Polygon([(x, y), (x - leg, y), (x, y - leg)]),
                f"square-{v}{h}": box(x - side, y - side, x, y),
                f"edge-{v}": Polygon([(-apex, y), (apex, y), (0, y - apex)]),
                f"edge-{h}": Polygon([(x, -apex), (x, apex), (x - apex, 0)]),
                f"short-{v}": box(-x, y - self.short_bar_depth, x, y),
                f"short-{h}": box(x - self.short_bar_depth, -x, x, x),
                f"long-{h}": box(x - self.long_bar_depth, -y, x, y),
            }
            for name, shape in top_right.items():
                shapes[name] = affinity.scale(shape, right, up, origin=(0, 0))
        return shapes


def moved(polygon, pose):
    cos, sin = math.cos(pose.rotation * math.pi / 4), math.sin(pose.rotation * math.pi / 4)
    mirror = -1 if pose.flipped else 1
    return affinity.affine_transform(
        polygon, [mirror * cos, -sin, mirror * sin, cos, pose.x, pose.y]
    )


def corners(points, origin=(0, 0)):
    """Points in a form that compares equal whatever their order and rounding errors."""
    # The odd offset keeps halves and quarters away from where rounding changes.
    return frozenset(
        tuple(round(value - zero + 1.234e-5, 4) for value, zero in zip(point, origin, strict=True))
        for point in points
    )


def outline(polygon, origin=(0, 0)):
    return corners(shapely.get_coordinates(polygon).tolist(), origin)


@cache
def orientations(sizes):
    """Every position in every orientation, by its outline about its own centre."""
    found = {}
    for name, rotation, flipped in product(sizes.shapes, range(8), (False, True)):
        shape = moved(sizes.shapes[name], Pose(0, 0, rotation, flipped))
        centre = shape.centroid.coords[0]
        found.setdefault(outline(shape, centre), []).append((name, rotation, flipped, centre))
    return found


class Laid:
    """A card at a pose. Without a `card` it has all 18 positions, as the starting card has."""

    def __init__(self, sizes, pose, card=None):
        self.sizes, self.pose, self.card = sizes, pose, card
        self.dots = LAYOUTS[card.name] if card else dict.fromkeys(sizes.shapes, 0)
        self.frame = moved(sizes.frame(), pose)

    @cached_property
    def body(self):
        return moved(self.sizes.frame(self.sizes.border), self.pose)

    @cached_property
    def interior(self):
        return moved(self.sizes.frame(-HAIR), self.pose)

    @cached_property
    def room(self):
        """What must be clear of every frame but the target's."""
        return moved(self.sizes.frame(self.sizes.clearance - HAIR), self.pose)

    @cached_property
    def shapes(self):
        return {name: moved(self.sizes.shapes[name], self.pose) for name in self.dots}

    @cached_property
    def look(self):
        """Equal for two placements that leave the same table."""
        shapes = frozenset((outline(self.shapes[name]), self.dots[name]) for name in self.dots)
        return self.card, outline(self.frame), shapes

    @cached_property
    def coincidences(self):
        """(cover, its shape, our shape), for each way to lay a shape exactly on one of ours."""
        found = []
        for ours, shape in self.shapes.items():
            x, y = shape.centroid.coords[0]
            for name, rotation, flipped, at in orientations(self.sizes)[outline(shape, (x, y))]:
                pose = Pose(x - at[0], y - at[1], rotation, flipped)
                found.append((Laid(self.sizes, pose), name, ours))
        return found

    @cached_property
    def covers(self):
        """Those in which the two frames share nothing but the shape."""
        return [
            (cover, name, ours)
            for cover, name, ours in self.coincidences
            if math.isclose(cover.frame.intersection(self.frame).area, self.shapes[ours].area)
        ]


class Table:
    """The cards laid in one round. Immutable."""

    def __init__(self, sizes, edge=None, laid=None):
        self.sizes, self.edge = sizes, edge
        self.laid = laid or [Laid(sizes, Pose(0, 0, 0, False))]

    def plus(self, card, pose):
        return Table(self.sizes, self.edge, [*self.laid, Laid(self.sizes, pose, card)])

    def holds(self, new):
        if self.edge is None:
            return True
        x, y = self.edge[0] / 2 + HAIR, self.edge[1] / 2 + HAIR
        return box(-x, -y, x, y).contains(new.body)

    def is_free(self, pose):
        """Whether a card could lie there and touch no other."""
        new = Laid(self.sizes, pose)
        gaps = shapely.distance(new.body, [other.body for other in self.laid])
        return self.holds(new) and bool(gaps.min() > HAIR)

    def grid(self, right, up):
        """The poses that docs/tacta.md says are scanned, starting from one corner of the table."""
        step = math.ceil(self.sizes.width / 4)
        for rotation in (0, 2):
            *_, half_x, half_y = Laid(self.sizes, Pose(0, 0, rotation, False)).body.bounds
            far_x = math.floor(self.edge[0] / 2 - half_x + HAIR)
            far_y = math.floor(self.edge[1] / 2 - half_y + HAIR)
            xs, ys = ([*range(far, -far, -step), -far] for far in (far_x, far_y))
            yield from (Pose(right * x, up * y, rotation, False) for y in ys for x in xs)

    @cached_property
    def corner_spots(self):
        """The first free pose of each corner's grid."""
        is_free = cache(self.is_free)
        grids = (self.grid(right, up) for right, up in product((-1, 1), repeat=2))
        return {next(filter(is_free, grid), None) for grid in grids} - {None}

    @cached_property
    def joints(self):
        """Every legal placement of a card that has all 18 positions."""
        frames = shapely.STRtree([laid.frame for laid in self.laid])
        found = []
        for number, target in enumerate(self.laid):
            met, by = frames.query([cover.room for cover, _, _ in target.covers], "intersects")
            blocked = set(met[by != number].tolist())
            found += [
                Joint(cover.pose, name, number, target_shape)
                for index, (cover, name, target_shape) in enumerate(target.covers)
                if index not in blocked and self.holds(cover)
            ]
        return found

    def placements(self, card):
        """The legal moves of a card: for each look, the joints that give it."""
        found = {}
        for joint in self.joints:
            if joint.shape in LAYOUTS[card.name]:
                found.setdefault(Laid(self.sizes, joint.pose, card).look, []).append(joint)
        return found

    def is_covered(self, number, name):
        later = [laid.interior for laid in self.laid[number + 1 :]]
        return bool(shapely.intersects(self.laid[number].shapes[name], later).any())

    @cached_property
    def states(self):
        """Whether each shape with dots is covered, exposed or safe, by card and position."""
        exposed = {(joint.target, joint.target_shape) for joint in self.joints}
        states = {}
        for number, laid in enumerate(self.laid):
            for name in filter(laid.dots.get, laid.dots):
                uncovered = "exposed" if (number, name) in exposed else "safe"
                states[number, name] = "covered" if self.is_covered(number, name) else uncovered
        return states

    def dots(self, colour, *states):
        return sum(
            self.laid[number].dots[name]
            for (number, name), state in self.states.items()
            if state in states and self.laid[number].card.colour == colour
        )


def value(card):
    return sum(LAYOUTS[card.name].values())


def suit_cards(seat, suits):
    """A seat's own cards of the suits with those initials."""
    return [Card(name, COLOURS[seat]) for name in LAYOUTS if name[0] in suits]


def sabotage_cards(seat, suits, kept):
    """What a seat plays with, once each has said which of the two suits it keeps."""
    giver = (seat - 1) % len(kept)
    return suit_cards(seat, kept[seat]) + suit_cards(giver, set(suits) - {kept[giver]})


def first_player(decks):
    outer = [[value(card) for card in (deck[0], deck[-1])] for deck in decks]
    return min(range(len(decks)), key=lambda seat: (min(outer[seat]), sum(outer[seat]), seat))


@dataclass(frozen=True)
class Round:
    """A table, the decks (top first) and the scores of earlier rounds."""

    table: Table
    decks: tuple
    to_move: int | None
    banked: tuple
    is_last: bool = True
    teams: int = 6  # Seats so many apart share a colour.

    def outer_cards(self):
        deck = self.decks[self.to_move]
        return {"top": deck[0], "bottom": deck[-1]}

    def placements(self):
        cards = set(self.outer_cards().values())
        return {look: ways for card in cards for look, ways in self.table.placements(card).items()}

    def after(self, end, pose):
        """A pose of None discards the card."""
        seats, decks = len(self.decks), list(self.decks)
        decks[self.to_move] = decks[self.to_move][1:] if end == "top" else decks[self.to_move][:-1]
        clockwise = [(self.to_move + step) % seats for step in range(1, seats + 1)]
        return replace(
            self,
            table=self.table.plus(self.outer_cards()[end], pose) if pose else self.table,
            decks=tuple(decks),
            to_move=next((seat for seat in clockwise if decks[seat]), None),
        )

    def scores(self):
        return tuple(
            banked + self.table.dots(COLOURS[seat % self.teams], "exposed", "safe")
            for seat, banked in enumerate(self.banked)
        )

    def yardstick(self, mover):
        """The lead that Greedy maximises, in tenths of a dot."""
        cleared = self.to_move is None and not self.is_last  # The next round has a fresh table.
        worth, mover = [], mover % self.teams
        for seat, score in enumerate(self.scores()[: self.teams]):
            colour = COLOURS[seat]
            unplayed = sum(value(c) for deck in self.decks for c in deck if c.colour == colour)
            exposed = 0 if cleared else self.table.dots(colour, "exposed")
            worth.append(10 * (score + unplayed) - (7 if seat == mover else 5) * exposed)
        return worth.pop(mover) - max(worth)
