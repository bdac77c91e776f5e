"""TACTICA's field as typed objects. Their hexes are tuples, as those of moves are."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeVar

from tacta.hex import Hex
from tacta.types.tactica import Level, View

Piece = TypeVar("Piece")


@dataclass(frozen=True)
class Unit:
    """A unit as it stood when you asked. Its stats have every modifier that needs no target."""

    __module__ = "tacta"

    id: int
    """As in moves and events. It keeps it when it moves."""
    seat: int
    """Its owner."""
    card: str
    """Its key in the card set, such as 'foot'."""
    name: str
    """Its card's name."""
    hex: Hex
    """Where it stands."""
    offence: int
    """OFF."""
    defence: int
    """DEF."""
    range: int
    """RNG."""
    movement: int
    """MOV."""
    training: int
    """Its level of training."""
    damage: int
    """Dealt to it in this turn."""
    moved: bool
    """Whether it has had its move in this turn."""
    acted: bool
    """Whether it has attacked or rescued in this Combat."""
    rescued: bool
    """Whether it has rescued in this Movement."""
    locked: bool
    """Whether an enemy next to it keeps it from moving."""
    effects: tuple[str, ...]
    """The tactics cards in effect on it."""


@dataclass(frozen=True)
class Wall:
    """A wall that still stands."""

    __module__ = "tacta"

    seat: int
    """Its owner."""
    hex: Hex
    """Where it stands."""
    defence: int
    """More damage than this destroys it."""
    damage: int
    """Dealt to it in this turn."""


@dataclass(frozen=True)
class Spire:
    """A creature in the making."""

    __module__ = "tacta"

    seat: int
    """Its owner."""
    card: str
    """The creature's key in the card set."""
    hex: Hex
    """Where it stands."""
    sacrifices: int
    """Made so far."""
    needed: int
    """The sacrifices that summon the creature."""


@dataclass(frozen=True)
class Board:
    """The field as it was when you asked. Each dictionary is by hex."""

    __module__ = "tacta"

    rows: int
    """Of the rectangle that holds it."""
    columns: int
    """Of that rectangle."""
    terrain: dict[Hex, Level]
    """Every hex of the board, row by row."""
    landmarks: dict[Hex, Level]
    """Whether each raises or lowers the ground next to it."""
    walls: dict[Hex, Wall]
    """A unit may stand on one."""
    spires: dict[Hex, Spire]
    """Of the advanced game."""
    units: dict[Hex, Unit]
    """By seat, then id."""


def units_in(view: View) -> list[Unit]:
    return [
        _piece(Unit, {"rescued": False, **unit, "effects": tuple(unit["effects"])})
        for unit in view["units"]
    ]


def board_in(view: View) -> Board:
    board = view["board"]
    return Board(
        board["rows"],
        board["columns"],
        terrain={
            (row, column): level
            for row, levels in enumerate(board["terrain"])
            for column, level in enumerate(levels)
            if level is not None
        },
        landmarks={(one["hex"][0], one["hex"][1]): one["level"] for one in view["landmarks"]},
        walls={wall.hex: wall for wall in (_piece(Wall, one) for one in view["walls"])},
        spires={spire.hex: spire for spire in (_piece(Spire, one) for one in view["spires"])},
        units={unit.hex: unit for unit in units_in(view)},
    )


def _piece(kind: type[Piece], fields: Any) -> Piece:
    return kind(**fields | {"hex": tuple(fields["hex"])})
