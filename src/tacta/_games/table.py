"""TACTA's edge matching with no turns or decks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from tacta import _core
from tacta._base.errors import FormatError
from tacta._games.tacta import Card, Pose, PoseLike, pose_table
from tacta._storage.card_set import CardSet, card_set_for
from tacta._storage.pickles import added_attributes, set_attributes

if TYPE_CHECKING:
    from collections.abc import Sequence

    from tacta._draw.markup import Sheet
    from tacta._storage.files import PathLike
    from tacta.types.tacta import CardFace, Colour

_PICKLE_VERSION = 1


@dataclass(frozen=True)
class Placement:
    """Where a card lies, or could lie, on a `Table`. On a free spot it covers nothing."""

    __module__ = "tacta"

    card: str
    """With its colour, as in 'blue:S4'."""
    pose: Pose
    """Where it goes."""
    shape: str | None
    """Its own shape that covers, such as 'edge-t'."""
    target_card: int | None
    """The covered card's number, in the order laid: 0 is the starting card."""
    target_shape: str | None
    """The covered shape."""
    covered_colour: Colour | None
    """The covered card's colour. The starting card has none."""
    covered_dots: int
    """The dots that this hides."""


def _placement(fields: dict[str, Any]) -> Placement:
    fields["pose"] = Pose(**fields["pose"])
    return Placement(**fields)


def _name_of(card: object) -> object:
    return str(card) if isinstance(card, Card) else card


class Table(_core.Table):
    """The starting card and whatever is laid on it: each card once, in any order.

    `size` is a width and a height; without it the table has no edge. A card is named as in
    "blue:S4". As in the game, it goes on a free spot only if it connects nowhere.
    """

    __module__ = "tacta"
    __slots__ = ("__weakref__", "_card_set")

    def __init__(
        self, *, card_set: CardSet | PathLike | None = None, size: Sequence[int] | None = None
    ) -> None:
        cards = card_set_for("tacta", card_set)
        super().__init__(size, cards)
        self._card_set = cards

    @property
    def card_set(self) -> CardSet:
        """The cards that it takes."""
        return self._card_set

    @property
    def size(self) -> tuple[int, int] | None:
        """Its width and height, centred on the starting card."""
        size = self.view()["table"]
        return None if size is None else (size["width"], size["height"])

    @property
    def history(self) -> tuple[Placement, ...]:
        """The cards laid, in order: the first is card number 1."""
        return tuple(map(_placement, self._list_history()))

    def placements(self, card: str | Card) -> list[Placement]:
        """Every connection of the card, or else up to five free spots; none once it is laid."""
        return list(map(_placement, self._list_placements(_name_of(card))))

    def nearest_placement(self, card: str | Card, pose: PoseLike) -> Placement | None:
        """The card's legal placement nearest to a dragged pose; None if it has none."""
        found = self._find_nearest(_name_of(card), pose_table(pose))
        return None if found is None else _placement(found)

    def lay(self, card: str | Card, pose: PoseLike | Placement) -> Placement:
        """Lay a card at a pose, or by a joint: `shape`, `target_card`, `target_shape`, `flipped`.

        An illegal place, or a card already laid, raises IllegalMoveError and changes nothing.
        """
        where = pose_table(pose.pose if isinstance(pose, Placement) else pose)
        return _placement(self._lay_card(_name_of(card), where))

    def copy(self) -> Self:
        """An independent copy."""
        twin = type(self).__new__(type(self))
        twin._become(self)
        twin._card_set = self._card_set
        set_attributes(twin, added_attributes(self, Table))
        return twin

    def face(self, card: str | Card) -> CardFace:
        """The outlines and dots of a card that is not laid, ready for JSON."""
        return self._face_of(_name_of(card))

    def svg(self, *, width: int | None = None, height: int | None = None) -> str:
        """A picture. A side in pixels scales it, and both fix its size."""
        from tacta._draw.markup import document

        return document(self._sheet(), width, height)

    def png(self, *, width: int | None = None, height: int | None = None) -> bytes:
        """The picture of `svg` as a PNG. It needs the extra `image`."""
        from tacta._draw.raster import png

        return png(self._sheet(), width, height)

    def _sheet(self) -> Sheet:
        from tacta._draw.tacta_table import draw_alone

        return draw_alone(self.view(), f"A TACTA table: {self._summary()}.")

    def _summary(self) -> str:
        laid = len(self.history)
        scores = (f"{colour} {dots}" for colour, dots in self.scores.items() if dots)
        return ", ".join([f"{laid} card{'s' * (laid != 1)} laid", *scores])

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": _PICKLE_VERSION,
            "card_set": self._card_set.to_dict(),
            "size": self.size,
            "laid": [(placement.card, tuple(placement.pose)) for placement in self.history],
            "attributes": added_attributes(self, Table),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] != _PICKLE_VERSION:
            raise FormatError("pickle: this Table comes from a newer release of tacta")
        Table.__init__(self, card_set=CardSet.from_dict(state["card_set"]), size=state["size"])
        for card, pose in state["laid"]:  # A stored table may have a card twice.
            self._restore_card(card, pose_table(pose))
        set_attributes(self, state["attributes"])
