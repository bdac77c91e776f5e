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
    from tacta.types.tacta import CardFace, Colour, TableView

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


class Table:
    """The starting card and whatever is laid on it: each card once, in any order.

    `size` is a width and a height; without it the table has no edge. A card is named as in
    "blue:S4". As in the game, it goes on a free spot only if it connects nowhere.
    """

    __module__ = "tacta"
    __slots__ = ("__weakref__", "_card_set", "_native")

    def __init__(
        self, *, card_set: CardSet | PathLike | None = None, size: Sequence[int] | None = None
    ) -> None:
        self._card_set = card_set_for("tacta", card_set)
        self._native = _core.table(size, self._card_set._handle)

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
    def scores(self) -> dict[Colour, int]:
        """The visible dots of each of the six colours."""
        return _core.table_scores(self._native)

    @property
    def history(self) -> tuple[Placement, ...]:
        """The cards laid, in order: the first is card number 1."""
        return tuple(map(_placement, _core.table_history(self._native)))

    def placements(self, card: str | Card) -> list[Placement]:
        """Every connection of the card, or else up to five free spots; none once it is laid."""
        return list(map(_placement, _core.table_placements(self._native, _name_of(card))))

    def nearest_placement(self, card: str | Card, pose: PoseLike) -> Placement | None:
        """The card's legal placement nearest to a dragged pose; None if it has none."""
        found = _core.table_nearest(self._native, _name_of(card), pose_table(pose))
        return None if found is None else _placement(found)

    def lay(self, card: str | Card, pose: PoseLike | Placement) -> Placement:
        """Lay a card at a pose, or by a joint: `shape`, `target_card`, `target_shape`, `flipped`.

        An illegal place, or a card already laid, raises IllegalMoveError and changes nothing.
        """
        where = pose_table(pose.pose if isinstance(pose, Placement) else pose)
        return _placement(_core.table_lay(self._native, _name_of(card), where))

    def undo(self) -> None:
        """Take back the last card."""
        _core.table_undo(self._native)

    def copy(self) -> Self:
        """An independent copy."""
        twin = type(self).__new__(type(self))
        twin._card_set, twin._native = self._card_set, _core.table_copy(self._native)
        set_attributes(twin, added_attributes(self, Table))
        return twin

    def view(self) -> TableView:
        """All that a frontend draws, ready for JSON."""
        view: TableView = _core.table_view(self._native)
        return view

    def face(self, card: str | Card) -> CardFace:
        """The outlines and dots of a card that is not laid, ready for JSON."""
        face: CardFace = _core.table_face(self._native, _name_of(card))
        return face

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
        whole = Table(card_set=CardSet.from_dict(state["card_set"]), size=state["size"])
        for card, pose in state["laid"]:  # A stored table may have a card twice.
            _core.table_restore(whole._native, card, pose_table(pose))
        set_attributes(self, state["attributes"])
        self._card_set, self._native = whole._card_set, whole._native
