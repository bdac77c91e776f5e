"""TACTICA's events. A move gives a "move" or "secret_move" event, then its consequences."""

from typing import Literal, TypeAlias

from tacta.types._base import BaseEvent
from tacta.types._tactica_views import (
    BattleReason,
    Decision,
    Hex,
    Level,
    MoveKind,
    Phase,
    Pile,
    WarReason,
    Zone,
)


class _SeatEvent(BaseEvent):
    seat: int


class _UnitEvent(_SeatEvent):
    unit: int
    card: str
    hex: Hex


class MoveEvent(_SeatEvent):
    """A move that the viewer may see."""

    type: Literal["move"]
    decision: Decision
    kind: MoveKind
    action: int
    notation: str


class SecretMoveEvent(_SeatEvent):
    """A seat has answered in secret."""

    type: Literal["secret_move"]
    decision: Decision


class PhaseEvent(BaseEvent):
    """A battle, turn or phase began. ``first`` is Player 1."""

    type: Literal["battle_started", "turn_started", "phase_started"]
    battle: int
    turn: int
    phase: Phase
    first: int


class LandmarkEvent(_SeatEvent):
    """A landmark was placed."""

    type: Literal["landmark_placed"]
    hex: Hex
    level: Level


class CardsEvent(_SeatEvent, Zone):
    """Cards that changed place. ``cards`` is empty if the viewer did not see their faces."""

    type: Literal["drew", "thinned", "discarded", "overflowed", "returned", "lost"]


class SpiedEvent(_SeatEvent, Zone):
    """``seat`` looked at the hand of ``side``."""

    type: Literal["spied"]
    side: int


class CardEvent(_SeatEvent):
    """A card was played as a counter, was cancelled or took effect, or a combination was spent."""

    type: Literal["countered", "card_cancelled", "card_resolved", "combined"]
    card: str


class WeatherEvent(BaseEvent):
    """The weather of ``card`` ended."""

    type: Literal["weather_ended"]
    card: str


class CardPlayedEvent(_SeatEvent):
    """A tactics card was played, with the unit, side or hex that it is aimed at."""

    type: Literal["card_played"]
    card: str
    target: int | None
    side: int | None
    hex: Hex | None


class SpireEvent(_SeatEvent):
    """A spire was built, to summon ``card``."""

    type: Literal["spire_placed"]
    card: str
    hex: Hex


class UnitEvent(_UnitEvent):
    """A unit entered the field, was trained, or left it by sacrifice or rout."""

    type: Literal["unit_placed", "summoned", "trained", "sacrificed", "routed"]


class MovedEvent(_UnitEvent):
    """``hex`` is where it started. ``path`` starts there, and a retreat's ends on the edge."""

    type: Literal["moved", "retreated"]
    path: list[Hex]


class AttackedEvent(_UnitEvent):
    """``target`` is ``None`` for a wall. ``total`` is the target's damage after this attack."""

    type: Literal["attacked"]
    target: int | None
    target_hex: Hex
    damage: int
    total: int


class CapturedEvent(_UnitEvent):
    """A unit became a hostage of the seat ``by``."""

    type: Literal["captured"]
    by: int


class RescuedEvent(_UnitEvent):
    """``unit`` is the freed hostage, and ``hex`` is the rescuer's."""

    type: Literal["rescued"]
    rescuer: int
    to: Literal["field", "resupply"]


class SwappedEvent(_UnitEvent):
    """The hexes are those from before the swap."""

    type: Literal["swapped"]
    target: int
    target_hex: Hex


class WallEvent(_SeatEvent):
    """A wall of ``seat`` fell."""

    type: Literal["wall_destroyed"]
    hex: Hex


class PenaltyEvent(_SeatEvent):
    """``seat`` forfeited. Only it sees ``card``."""

    type: Literal["penalty"]
    pile: Pile
    card: str | None


class RansomEvent(_SeatEvent):
    """``seat`` owed walls for its Crown. If it could not pay, it is out of the war."""

    type: Literal["ransom"]
    paid: bool


class BeatenEvent(_SeatEvent):
    """If the battle goes on, the side's units and spire leave the field."""

    type: Literal["beaten"]
    reason: BattleReason


class BattleEndedEvent(BaseEvent):
    """A battle ended. ``winners`` are seats, and empty after a draw."""

    type: Literal["battle_ended"]
    battle: int
    winners: list[int]
    reason: BattleReason


class WarEndedEvent(BaseEvent):
    """The war ended. ``winners`` are seats, and empty after a draw."""

    type: Literal["war_ended"]
    winners: list[int]
    reason: WarReason


Event: TypeAlias = (
    MoveEvent
    | SecretMoveEvent
    | PhaseEvent
    | LandmarkEvent
    | CardsEvent
    | SpiedEvent
    | CardEvent
    | WeatherEvent
    | CardPlayedEvent
    | SpireEvent
    | UnitEvent
    | MovedEvent
    | AttackedEvent
    | CapturedEvent
    | RescuedEvent
    | SwappedEvent
    | WallEvent
    | PenaltyEvent
    | RansomEvent
    | BeatenEvent
    | BattleEndedEvent
    | WarEndedEvent
)
"""Any event. Its ``type`` tells which."""
