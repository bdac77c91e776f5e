"""TACTA: card placement by matching edge shapes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from types import EllipsisType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from tacta import _core
from tacta._base.errors import OptionError
from tacta._base.printable import printable
from tacta._games.game import Game
from tacta._games.move import Field, Move
from tacta.types.tacta import Colour, End, Event, MoveKind, Position, Suit, View

if TYPE_CHECKING:
    from tacta._storage.card_set import CardSet
    from tacta._storage.files import PathLike


class TactaReason(StrEnum):
    """Why a game of TACTA ended."""

    __module__ = "tacta"

    OUT_OF_CARDS = "out_of_cards"
    """Every deck is empty."""


class Pose(NamedTuple):
    """Negate x if `flipped`, turn by `rotation` eighths anticlockwise, then move to x, y."""

    x: float
    """The centre, to the right of the starting card's, in hundredths of a frame's width."""
    y: float
    """The centre, above the starting card's."""
    rotation: int = 0
    """Eighths of a turn, from 0 to 7."""
    flipped: bool = False
    """Whether the card lies on its other face."""


Pose.__module__ = "tacta"
PoseLike = Pose | Sequence[Any] | Mapping[str, Any]


@dataclass(frozen=True)
class Card:
    """A TACTA card."""

    __module__ = "tacta"

    name: str
    """Its name in the card set, such as 'S4'."""
    colour: Colour
    """The colour that its dots score for."""
    suit: Suit
    """'circle', 'square' or 'triangle'."""
    value: int
    """The sum of its dots."""

    def __str__(self) -> str:
        return f"{self.colour}:{self.name}"


class TactaMove(Move):
    """A move of the kind "place", "discard" or "keep". What does not apply is None."""

    __module__ = "tacta"
    __slots__ = ()

    kind = Field[MoveKind]("'place', 'discard' or 'keep'.")
    card = Field[str | None]("The card's name, such as 'S4'.")
    colour = Field[Colour | None]("The card's colour.")
    suit = Field[Suit]("The card's suit, or the suit kept.")
    end = Field[End | None]("'top' or 'bottom'.")
    shape = Field[str | None]("The own shape that covers, such as 'edge-t'.")
    target_card = Field[int | None]("The covered card's number: 0 is the starting card.")
    target_shape = Field[str | None]("The covered shape.")

    @property
    def pose(self) -> Pose | None:
        """Where the card goes."""
        pose = self._fields["pose"]
        return None if pose is None else Pose(**pose)

    @property
    def _playable(self) -> str:
        # By pose, since after an undo the same target number can name a different card.
        if (pose := self.pose) is None:
            return self.notation
        side = " flipped" if pose.flipped else ""
        return f"{self.colour}:{self.card} {self.end} at {pose.x},{pose.y} r{pose.rotation}{side}"


def pose_table(pose: PoseLike) -> Mapping[str, Any]:
    if isinstance(pose, Mapping):
        return pose
    if isinstance(pose, str | bytes) or not hasattr(pose, "__len__"):
        raise TypeError(f"pose: expected (x, y, rotation, flipped), got {type(pose).__name__}")
    if not 2 <= len(pose) <= len(Pose._fields):
        raise OptionError(f"pose: expected (x, y, rotation, flipped), got {len(pose)} values")
    return Pose(*pose)._asdict()


class Tacta(Game[TactaMove, View, Event]):
    """A game of TACTA for 2 to 6 players.

    `variant` is "standard", "quick", "limited_space", "sabotage" or "team_up". "quick" and
    "sabotage" take `suits`, and "team_up" is for 4 or 6 players. `table` is a width and a height.
    `decks` fixes each seat's cards, top first, and `first` overrides the first-player rule.
    `colours` names each seat's colour, or in Team Up each team's.
    """

    __module__ = "tacta"
    __slots__ = ()

    _name = "tacta"
    _move_type = TactaMove
    _reasons = TactaReason

    def __init__(
        self,
        *,
        players: int = 2,
        variant: str = "standard",
        suits: str | Sequence[str] | None = None,
        table: Sequence[int] | None = None,
        card_set: CardSet | PathLike | None = None,
        seed: int | None = None,
        decks: Sequence[Sequence[str]] | None = None,
        first: int | None = None,
        colours: Sequence[str] | None = None,
    ) -> None:
        options = {
            "players": players,
            "variant": variant,
            "suits": list(suits) if isinstance(suits, set | frozenset) else suits,
            "table": table,
            "decks": decks,
            "first": first,
            "colours": colours,
        }
        self._start(options, card_set, seed)

    @classmethod
    def from_position(
        cls,
        position: Position | Mapping[str, Any],
        *,
        seed: int | None = None,
        card_set: CardSet | PathLike | None = None,
    ) -> Self:
        """A game that starts from a position, or FormatError with why it is impossible.

        `card_set` overrides the position's own. `seed` deals the cards that it does not name.
        """
        return cls._arranged(position, card_set, seed)

    def to_position(self, seat: int | EllipsisType | None = ...) -> Position:
        """The state for `from_position`, with no history or seed.

        By default it is whole, secrets included. For a seat, or for a spectator with None, it has
        only what that viewer knows, and "?" marks the rest.
        """
        position: Position = self._position(seat)
        return position

    @property
    def scores(self) -> tuple[int, ...]:
        """The visible dots of each seat's colour, earlier rounds included."""
        return tuple(self._query("scores"))

    def outer_cards(self, seat: int) -> tuple[Card, Card] | None:
        """The top and bottom cards of a seat's deck; None if it is empty."""
        faces = self._query("outer_cards", seat=self._seat(seat))
        if faces[0] is None:
            return None
        top, bottom = (Card(f["name"], f["colour"], f["suit"], f["value"]) for f in faces)
        return top, bottom

    def placement(self, end: str, pose: PoseLike) -> TactaMove:
        """The move that lays the "top" or "bottom" card at `pose`, or IllegalMoveError with why."""
        return self.move(self._query("placement", end=end, pose=pose_table(pose)))

    def nearest_placement(self, end: str, pose: PoseLike) -> TactaMove | None:
        """That card's legal placement nearest to a dragged pose; None if it has none."""
        notation = self._query("nearest_placement", end=end, pose=pose_table(pose))
        return None if notation is None else self.move(notation)

    def __str__(self) -> str:
        view = self.view(None)
        stage = f", round {view['round']} of {view['rounds']}" if view["rounds"] > 1 else ""
        lines = [f"TACTA ({view['variant']}{stage}), ply {self.ply}: {self._status()}"]
        for seat in view["seats"]:
            line = f"  {seat['seat']} {seat['colour']:<6} {seat['score']:>3} dots"
            if outer := self.outer_cards(seat["seat"]):
                line += f" ({seat['exposed']} exposed), {seat['cards_left']} in deck"
                line += f", top {outer[0]}, bottom {outer[1]}"
            lines.append(line)
        return printable("\n".join(lines))


_core.own_hot_methods(Tacta)
