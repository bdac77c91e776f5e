"""TACTICA's moves, views and query results."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from tacta.types._base import BaseMove, BaseView

Hex: TypeAlias = Annotated[list[int], "row", "column"]
"""[row, column]."""
Level: TypeAlias = Literal["low", "neutral", "high"]
"""The height of the ground."""
Pile: TypeAlias = Literal["troops", "tactics", "training"]
"""One of a side's three piles."""
Phase: TypeAlias = Literal[
    "setup", "barracks", "recruitment", "mustering", "movement", "combat", "resolution", "over"
]
"""A part of a turn, or the time before or after the turns."""
Decision: TypeAlias = Literal[
    "landmark", "thin", "thin_count", "draw", "combine", "muster", "movement", "combat", "place",
    "target", "counter", "destination", "follow", "attack", "escort", "discard", "forfeit",
    "penalty",
]  # fmt: skip
"""What the seat to move is being asked."""
MoveKind: TypeAlias = Literal[
    "pass", "landmark", "thin", "lose", "draw", "combine", "sacrifice", "muster", "place", "train",
    "play", "target", "counter", "select", "move", "stay", "retreat", "rescue", "attack", "escort",
    "discard", "forfeit", "penalty",
]  # fmt: skip
"""The first word of a move's notation."""
BattleReason: TypeAlias = Literal[
    "walls", "both_crowns", "crown", "empty_field", "victory_points", "forfeit", "turn_limit",
    "stalemate",
]  # fmt: skip
"""Why a side was beaten, or a battle ended."""
WarReason: TypeAlias = Literal[
    "walls", "crown", "empty_field", "victory_points", "forfeit", "turn_limit", "ransom",
    "most_wins", "draw", "stalemate",
]  # fmt: skip
"""Why a war ended: the values of ``TacticaReason``."""


class Options(TypedDict, total=False):
    """The arguments of a new game, but for its cards and seed."""

    players: int
    battles: Literal[1, 3]
    advanced: bool
    victory_points: int | None
    points_only: bool  # A game lists it only if it is true.
    forfeit: bool
    thinning: bool
    first: int | None


class Move(BaseMove):
    """A move, as ``to_dict()`` gives it."""

    kind: MoveKind
    card: str | None
    unit: int | None
    hex: Hex | None
    target: int | None
    side: NotRequired[int]
    level: NotRequired[Level]
    count: NotRequired[int]
    troops: NotRequired[int]
    tactics: NotRequired[int]
    cards: NotRequired[list[str]]
    pile: NotRequired[Pile]


class Order(TypedDict):
    """A whole action, as ``to_dict()`` gives it."""

    kind: MoveKind
    notation: str
    label: str
    card: str | None
    unit: int | None
    hex: Hex | None
    target: int | None
    moves: list[Move]


class Stats(TypedDict):
    """OFF, DEF, RNG and MOV."""

    offence: int
    defence: int
    range: int
    movement: int


class Card(TypedDict):
    """A kind of card. ``stats`` are the printed ones, if it can become a unit."""

    name: str
    type: Literal["troop", "tactic", "combination"]
    text: str
    copies: int
    stats: Stats | None


class Board(TypedDict):
    """``terrain[row][column]`` is ``None`` outside the board."""

    rows: int
    columns: int
    terrain: list[list[Level | None]]


class Landmark(TypedDict):
    """An impassable hex that raises or lowers the ground next to it."""

    hex: Hex
    level: Level


class Wall(TypedDict):
    """A wall that still stands."""

    seat: int
    hex: Hex
    defence: int
    damage: int


class Spire(TypedDict):
    """It becomes the creature ``card`` once ``sacrifices`` reaches ``needed``."""

    seat: int
    card: str
    hex: Hex
    sacrifices: int
    needed: int


class Unit(Stats):
    """A unit on the field. Its stats include every modifier that needs no particular target."""

    id: int
    seat: int
    card: str
    name: str
    hex: Hex
    training: int
    damage: int
    moved: bool
    acted: bool
    rescued: NotRequired[bool]  # Only once it has, until its side's Movement ends.
    locked: bool
    effects: list[str]


class Zone(TypedDict):
    """Face-down cards: the counts by back, and the faces that the viewer knows (all of its own)."""

    troops: int
    tactics: int
    cards: list[str]


class Training(TypedDict):
    """Training cards that are not under a unit."""

    pile: int
    resupply: int
    lost: int


class Hostage(TypedDict):
    """A captured unit. ``seat`` is its owner."""

    unit: int
    seat: int
    card: str


class Points(TypedDict):
    """A team's victory points as the field stands; ``total`` is the sum of the other keys."""

    total: int
    landmark: int
    troop_at_wall: int
    crown_at_wall: int
    troop_on_wall: int
    crown_on_wall: int
    crown_held: int


class Side(TypedDict):
    """``hostages`` are those that it holds; ``played`` are this turn's tactics cards."""

    seat: int
    name: str
    team: int
    status: Literal["standing", "beaten", "out"]
    wins: int
    losses: int
    walls: int
    landmarks: int
    hand: Zone
    pile: Zone
    resupply: Zone
    lost: Zone
    training: Training
    hostages: list[Hostage]
    routed: list[str]
    retreated: list[str]
    played: list[str]
    points: Points | None


class Weather(TypedDict):
    """``turns`` counts this one."""

    card: str
    turns: int


class Stalemate(TypedDict):
    """How the battle would end if nothing more were captured or destroyed."""

    turn: int  # It would end after this one.
    leader: int | None  # The team that would win, by hostages and then by points.
    points: list[int]  # The victory points of each seat's team.


class Chain(TypedDict):
    """A tactics card in its counter window, and the last card of the chain."""

    seat: int
    card: str
    target: int | None
    side: int | None
    hex: Hex | None
    counters: int
    last_seat: int
    last_card: str


class View(BaseView):
    """What one seat, or a spectator, may know."""

    game: Literal["tactica"]
    battle: int
    battles: int
    turn: int
    turn_limit: int
    phase: Phase
    decision: Decision | None
    prompt: str
    first: int
    active: int | None
    actions_left: int | None
    selected: int | None  # The unit that the decision is about.
    card: str | None  # The card that the decision is about.
    chain: Chain | None
    chosen: list[str] | int | None  # The viewer's secret move that has not yet taken effect.
    undrawn: NotRequired[int]  # The cards due that the viewer has chosen not to draw, if any.
    results: list[int | None]  # The winning team of each finished battle.
    victory_points: int | None
    stalemate: NotRequired[Stalemate]  # If the card set has `quiet_turns`.
    weather: Weather | None
    board: Board
    landmarks: list[Landmark]
    walls: list[Wall]
    spires: list[Spire]
    units: list[Unit]
    sides: list[Side]
    cards: dict[str, Card]


class Route(TypedDict):
    """``path`` runs from the unit's hex to ``hex``."""

    hex: Hex
    cost: int
    path: list[Hex]


class Reach(TypedDict):
    """A retreat's ``hex`` is the edge hex that it leaves from; its cost includes the step off."""

    hexes: list[Route]
    retreat: Route | None


class Target(TypedDict):
    """``unit`` is ``None`` for a wall."""

    unit: int | None
    seat: int
    hex: Hex
    damage: int


class Modifier(TypedDict):
    """One term of an OFF or a DEF."""

    source: Literal[
        "printed", "training", "terrain", "losing_side", "aura", "close_range", "card", "morale"
    ]
    label: str
    amount: int


class Rating(TypedDict):
    """An OFF or a DEF, and the terms that make it up."""

    total: int
    modifiers: list[Modifier]


class Casualties(TypedDict):
    """What Resolution would remove, before any escort is picked."""

    captured: list[int]
    routed: list[int]
    walls: list[Hex]


class Forecast(Casualties):
    """An attack, and the casualties if it is the last. ``damage`` includes earlier attacks'."""

    offence: Rating
    defence: Rating
    damage: int
    result: Literal["holds", "captured", "routed", "destroyed"]


class Blow(TypedDict):
    """What Resolution would make of a unit or wall."""

    damage: int
    defence: int
    result: Literal["holds", "captured", "routed", "destroyed"]


class Stake(TypedDict):
    """A unit or wall whose fate depends on whether the card in a counter window stands."""

    attacker: int | None  # After this unit's attack, which is still to come; None as things are.
    target: int | None  # None for a wall.
    hex: Hex
    stands: Blow
    cancelled: Blow


class Attack(TypedDict):
    """One attacker's part, from the hex where it stands or is supposed to."""

    unit: int
    hex: Hex
    offence: Rating


class JointForecast(Casualties):
    """Several attacks on one target. ``damage`` is their sum, with that of earlier attacks."""

    attacks: list[Attack]
    defence: Rating
    damage: int
    result: Literal["holds", "captured", "routed", "destroyed"]
