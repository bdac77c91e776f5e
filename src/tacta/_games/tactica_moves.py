"""TACTICA's moves, and the orders that are made of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from tacta._games.move import Field, Move
from tacta.types.tactica import Move as MoveDict
from tacta.types.tactica import MoveKind
from tacta.types.tactica import Order as OrderDict


class TacticaMove(Move):
    """One small decision of a turn. What does not apply is None."""

    __module__ = "tacta"
    __slots__ = ()

    kind = Field[MoveKind]("The first word of its notation.")
    card = Field[str | None]("The card's key in the card set, such as 'foot'.")
    unit = Field[int | None]("The id of the unit that acts or is picked.")
    target = Field[int | None]("The id of the unit that an attack or a card is aimed at.")

    @property
    def hex(self) -> tuple[int, int] | None:
        """The (row, column) that the move names."""
        where = self._fields["hex"]
        return None if where is None else (where[0], where[1])


@dataclass(frozen=True, repr=False)
class Order:
    """A whole action, such as a unit and its destination. What does not apply is None."""

    __module__ = "tacta"

    kind: MoveKind
    """The first word of its notation."""
    notation: str
    """Short text that `Game.play` reads back, as `str(order)` gives."""
    label: str
    """Words for a button."""
    card: str | None
    """The card that is mustered, played or placed."""
    unit: int | None
    """The id of the unit that acts."""
    hex: tuple[int, int] | None
    """Where it ends: the destination, or the target's hex."""
    target: int | None
    """The id of the unit that an attack or a card is aimed at."""
    moves: tuple[TacticaMove, ...]
    """The moves that it is made of: one or two, but for a thinning."""

    @property
    def _playable(self) -> str:
        return self.notation

    def to_dict(self) -> OrderDict:
        """The same, ready for JSON."""
        return {
            "kind": self.kind,
            "notation": self.notation,
            "label": self.label,
            "card": self.card,
            "unit": self.unit,
            "hex": None if self.hex is None else list(self.hex),
            "target": self.target,
            "moves": [cast(MoveDict, move.to_dict()) for move in self.moves],
        }

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<Order {self.notation!r}>"
