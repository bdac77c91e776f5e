"""TACTICA's position format."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from tacta.types._tactica_views import Decision, Hex, Level, Phase, WarReason, Weather

Place: TypeAlias = Hex | tuple[int, int] | str
"""A hex of a position: a list, a tuple or a name such as "f5"."""


class PlacedUnit(TypedDict):
    """A unit on the field of a position."""

    card: str
    hex: Place
    id: NotRequired[int]
    training: NotRequired[int]
    damage: NotRequired[int]
    damaged_by: NotRequired[int | None]
    moved: NotRequired[bool]
    acted: NotRequired[bool]
    rescued: NotRequired[bool]  # It has rescued in this Movement.
    attacked: NotRequired[int | Place]  # A unit's id or a wall's hex, while a card could add.


class AbsentUnit(TypedDict):
    """A unit that is routed, retreating, or a hostage of the seat ``by``."""

    card: str
    id: NotRequired[int]
    by: NotRequired[int]


class PlacedLandmark(TypedDict):
    """A landmark of a position."""

    hex: Place
    level: Level


class PlacedWall(TypedDict):
    """A wall of a position."""

    hex: Place
    damage: NotRequired[int]


class PlacedSpire(TypedDict):
    """A spire of a position, which will summon ``card``."""

    card: str
    hex: Place
    sacrifices: NotRequired[int]


class Effect(TypedDict):
    """A tactics card in effect: the phase in which it was played, and its target."""

    card: str
    phase: NotRequired[Phase]
    unit: NotRequired[int | Place | None]


class Marker(TypedDict):
    """What a combination, or a card of an earlier turn, still does to a unit."""

    card: str
    unit: int | Place
    phase: NotRequired[Phase]  # In which it was played.
    turns: NotRequired[int]  # Left, with this one.


class Knowledge(TypedDict, total=False):
    """What ``seat`` knows of a side's face-down cards. ``None`` is what everybody knows."""

    seat: int | None
    hand: list[str]  # Surely in the hand.
    seen: list[str]  # In the hand or RESUPPLY; includes `hand`.
    troops: list[int]  # The fewest and the most of the troops in `seen` that are in the hand.
    tactics: list[int]
    resupply: list[str]  # Surely in RESUPPLY, besides `seen`.
    kept: list[str]  # Not LOST.


class SidePosition(TypedDict, total=False):
    """One side's cards and pieces. A face-down card may be "?", "?troop" or "?tactic"."""

    units: list[PlacedUnit]
    hand: list[str]
    pile: list[str]
    resupply: list[str]
    lost: list[str]
    captured: list[str | AbsentUnit]
    routed: list[str | AbsentUnit]
    retreated: list[str | AbsentUnit]
    played: list[str]
    effects: list[Effect]
    markers: list[Marker]  # Oldest first.
    tactic_used: bool
    walls: int | list[Place | PlacedWall]
    training: dict[Literal["resupply", "lost"], int]
    landmarks: int
    spire: PlacedSpire | None
    beaten: bool
    chosen: list[str] | int | Literal["?"] | None
    undrawn: int  # Of the cards due, those that it has chosen not to draw.
    escort: int | None  # The escort picked in this Resolution.
    shown_lost: list[str]  # The part of `lost` that everybody saw.
    knowledge: list[Knowledge]


class Pending(TypedDict, total=False):
    """What a decision in the middle of a chain is about."""

    card: str  # Being thinned, placed, aimed or countered. A tactics card is in `played` by now.
    unit: int | Place  # Selected; or the rescuer; or the target of the card being countered.
    side: int  # The side that the card being countered targets.
    hex: Place  # The hex that it targets.
    rescued: int  # The hostage being placed, still listed in `captured`.
    counters: int
    last_seat: int
    last_card: str
    leader: int  # The Horse's target, during a ride.
    followers: list[int]  # Those not yet selected.
    riders: list[int]  # Those that let each other pass, the leader included.
    displaced: int  # The follower whose hex the leader took, until it has moved.
    landmarks: int  # Left for the active side to place.


class Ending(TypedDict):
    """How a position's war ended. ``team`` is the winner, or ``None`` after a draw."""

    team: int | None
    reason: WarReason


class Position(TypedDict, total=False):
    """A whole state, secrets included. Only ``sides`` is needed."""

    game: Literal["tactica"]
    version: int
    options: dict[str, Any]
    card_set: dict[str, Any]
    battle: int
    turn: int
    last_capture: int  # The turn from which `quiet_turns` counts, or 0.
    results: list[int | None]
    first: int
    phase: Phase
    decision: Decision | None
    active: int | None
    to_move: int | None
    actions_left: int
    landmarks: list[PlacedLandmark]
    weather: Weather | None
    pending: Pending
    outcome: Ending | None
    sides: list[SidePosition]
