"""What lies on the table, and the card set's numbers."""

from collections import Counter, namedtuple
from dataclasses import dataclass, field

from .board import around, hexes

ORIGINS = {"rulebook", "ruling", "house"}
UNIT_DEFAULTS = {"range": 1, "mov": 2, "aura": 0, "rescued_to_field": False, "crown": False}

# `answers` maps the notation of each legal move to whatever the asking rule wants back.
Question = namedtuple("Question", "seat decision answers")
Effect = namedtuple("Effect", "side card use unit")


@dataclass(eq=False)
class Marker:
    """An effect without its card."""

    side: "Side"
    card: str
    use: dict
    unit: "Unit"
    turns: int


def one_for_each_creature(combinations):
    """A summons with two creatures becomes two that know of each other."""
    flat = {}
    for key, card in combinations.items():
        for creature, unit in card.get("units", {}).items():
            needed = unit.get("sacrifices", card["sacrifices"])
            flat[creature] = card | {"unit": unit, "sacrifices": needed}
        if "units" not in card:
            flat[key] = card
    return flat


def ask(side, decision, answers):
    return Question(side.seat, decision, answers)


def without_origins(value):
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and set(value) <= ORIGINS:
        return next(iter(value.values()))
    return {key: without_origins(inner) for key, inner in value.items()}


@dataclass(eq=False)
class Side:
    seat: int
    team: int
    pile: list
    walls: int
    landmarks: int
    training: Counter  # Cards in "pile", "resupply" and "lost".
    standing: bool = True
    hand: list = field(default_factory=list)
    resupply: list = field(default_factory=list)
    lost: list = field(default_factory=list)
    played: list = field(default_factory=list)
    captured: list = field(default_factory=list)  # These three hold units.
    routed: list = field(default_factory=list)
    retreated: list = field(default_factory=list)
    spire: "Spire | None" = None


@dataclass(eq=False)
class Unit:
    id: int
    side: Side
    card: str
    stats: dict
    hex: tuple
    training: int = 0
    damage: int = 0
    damaged_by: Side | None = None  # Its captor, once it is a hostage.
    moved: bool = False
    acted: bool = False
    rescued: bool = False  # It has made its free rescue of this Movement.
    attacked: "Unit | Wall | None" = None

    @property
    def melee(self):
        return self.stats["range"] == 1


@dataclass(eq=False)
class Wall:
    side: Side
    hex: tuple
    damage: int = 0


@dataclass
class Spire:
    card: str
    hex: tuple
    sacrifices: int = 0


class Table:
    """The whole state of a war. `chance` says which cards a blind choice gave."""

    def __init__(self, cards, options, first, chance):
        self.cards, self.options, self.chance = without_origins(cards), options, chance
        self.rules = self.cards["rules"]
        self.corrected = self.cards["version"] >= 2
        self.troops, self.tactics = self.cards["troops"], self.cards["tactics"]
        self.combinations = one_for_each_creature(self.cards.get("combinations", {}))
        self.kinds = self.troops | self.tactics
        self.stats = {card: UNIT_DEFAULTS | values for card, values in self.troops.items()}
        for card, values in (self.tactics | self.combinations).items():
            if "unit" in values:
                self.stats[card] = UNIT_DEFAULTS | values["unit"]
        self.slots = [card for card in self.stats for _ in range(self.copies(card))]

        self.layout = self.cards["maps"][str(options["players"])]
        self.hexes = hexes(self.layout)
        teams = self.layout.get("teams", range(options["players"]))
        self.sides = [self._new_side(seat, team) for seat, team in enumerate(teams)]
        self.first = first
        self.results = []
        self.battle = self.turn = 0
        self.phase = "setup"
        self.actions_left = 0
        self.moving = None  # The unit last selected, where its paths start, and their costs.
        self.riders = []  # The units that may pass through one another.
        self.card_to_come = None  # The active side, until its card takes effect or is cancelled.
        self.outcome = None
        self.clear_field()

    def _new_side(self, seat, team):
        pile = [card for card in self.kinds for _ in range(self.copies(card))]
        training = Counter(pile=self.cards["training"]["cards"], resupply=0, lost=0)
        return Side(seat, team, pile, self.rules["walls"], self.rules["landmarks"], training)

    def clear_field(self):
        self.units, self.walls, self.effects, self.landmarks = [], [], [], {}
        self.weather, self.weather_turns = None, 0
        self.markers = []
        self.quiet = 0  # The turns in a row that have begun with no capture since.

    def copies(self, card):
        return self.kinds[card]["copies"] if card in self.kinds else 1

    def troops_in(self, cards):
        return [card for card in cards if card in self.troops]

    def tactics_in(self, cards):
        return [card for card in cards if card in self.tactics]

    def sides_from(self, seat):
        start = seat % len(self.sides)
        return self.sides[start:] + self.sides[:start]

    def standing(self):
        return [side for side in self.sides if side.standing]

    def turn_order(self):
        return [side for side in self.sides_from(self.first) if side.standing]

    def enemies_after(self, side):
        return [s for s in self.sides_from(side.seat) if s.standing and s.team != side.team]

    def units_of(self, side):
        return [unit for unit in self.units if unit.side is side]

    def neighbours(self, spot):
        return [unit for unit in self.units if unit.hex in around(spot)]

    def friends(self, unit):
        return [other for other in self.neighbours(unit.hex) if other.side is unit.side]

    def effects_on(self, unit, effect):
        every = self.effects + self.markers
        return [e.use for e in every if e.unit is unit and e.use["effect"] == effect]

    def mark(self, side, card, use, unit, turns):
        own = [marker for marker in self.markers if marker.side is side]
        if len(own) == 8:
            self.markers.remove(own[0])
        self.markers.append(Marker(side, card, use, unit, turns))

    def obstacles(self):
        spires = {side.spire.hex for side in self.sides if side.spire}
        return {unit.hex for unit in self.units} | set(self.landmarks) | spires

    def wall_hexes(self, side):
        return {wall.hex for wall in self.walls if wall.side is side}

    def free_hexes(self):
        return self.hexes - self.obstacles() - {wall.hex for wall in self.walls}

    def free_by_walls(self, side):
        return self.free_hexes() & set().union(*map(around, self.wall_hexes(side)))

    def at_wall(self, unit, side):
        return bool(self.wall_hexes(side) & ({unit.hex} | around(unit.hex)))

    def enter(self, side, card, spot):
        taken = {u.id for u in self.units + side.captured + side.routed + side.retreated}
        ids = {100 * side.seat + slot for slot, kind in enumerate(self.slots) if kind == card}
        self.units.append(Unit(min(ids - taken), side, card, self.stats[card], spot))

    def leave(self, unit, training_to):
        self.units.remove(unit)
        self.markers = [marker for marker in self.markers if marker.unit is not unit]
        unit.side.training[training_to] += unit.training
        unit.training = 0

    def blind(self, reason, side, cards, count):
        """Chance's choice of `count` of `cards`, once it is shown to be possible."""
        picked = self.chance(reason, side, cards)
        assert len(picked) == count, f"{reason}: {picked} is not {count} cards"
        assert Counter(picked) <= Counter(cards), f"{reason}: {picked} is not among {cards}"
        return picked


def transfer(cards, source, destination):
    for card in list(cards):
        source.remove(card)
        destination.append(card)
