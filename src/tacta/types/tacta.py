"""TACTA's views, events and moves, as they travel in JSON.

Lengths are in hundredths of a frame's width, with x to the right and y up.
"""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from tacta.types._base import BaseEvent, BaseMove, BaseView

__all__ = [
    "CardFace",
    "Colour",
    "DealEvent",
    "DeckView",
    "DiscardEvent",
    "End",
    "Event",
    "ExchangeEvent",
    "GameEndEvent",
    "KeepEvent",
    "LaidByJoint",
    "LaidByPose",
    "LaidCard",
    "LaidShape",
    "Move",
    "MoveKind",
    "Options",
    "PlaceEvent",
    "Point",
    "Pose",
    "Position",
    "RoundEndEvent",
    "SeatView",
    "SetupEvent",
    "Shape",
    "ShapeReference",
    "Suit",
    "TableSize",
    "TableView",
    "Variant",
    "View",
]

Colour = Literal["blue", "green", "orange", "pink", "purple", "red"]
"""The colours, which by default are those of seats 0 to 5."""
Suit = Literal["circle", "square", "triangle"]
"""The sign at a card's centre."""
End = Literal["top", "bottom"]
"""Which outermost card of a deck."""
Variant = Literal["standard", "quick", "limited_space", "sabotage", "team_up"]
"""The rules in play."""
MoveKind = Literal["place", "discard", "keep"]
"""What sort of move it is."""
Point = Annotated[list[float], "x", "y"]
"""[x, y]."""


class Options(TypedDict, total=False):
    """The arguments of a new game, but for its cards and seed."""

    players: int
    variant: Variant
    suits: list[Suit] | Suit | None
    table: Annotated[list[int], "width", "height"] | None  # A width and a height.
    decks: list[list[str]] | None
    first: int | None
    colours: list[Colour] | None  # By team. A game lists them only if they are not the default.


class Pose(TypedDict):
    """Negate x if `flipped`, turn by `rotation` eighths anticlockwise, then move to x, y."""

    x: float
    y: float
    rotation: int
    flipped: bool


class Shape(TypedDict):
    """One of a card's shapes. Without dots it is hollow."""

    name: str  # Its place on the card, such as "edge-t".
    polygon: list[Point]
    dots: list[Point]


class CardFace(TypedDict):
    """A card in a deck, in its own coordinates."""

    name: str
    colour: Colour
    suit: Suit
    value: int
    frame: list[Point]
    border: list[Point]
    shapes: list[Shape]


class LaidShape(Shape):
    """An exposed shape can still be covered. A safe one never can."""

    state: Literal["covered", "exposed", "safe"]


class LaidCard(TypedDict):
    """A card on the table, in the table's coordinates. The starting card has no colour or suit."""

    number: int  # In the order laid: later cards lie on top.
    name: str
    colour: Colour | None
    suit: Suit | None
    value: int
    pose: Pose
    target_card: int | None
    frame: list[Point]
    border: list[Point]
    shapes: list[LaidShape]


class DeckView(TypedDict):
    """All that anyone sees of a deck."""

    cards_left: int
    top: CardFace | None
    bottom: CardFace | None


class SeatView(DeckView):
    """A seat's deck, and the dots of its colour."""

    seat: int
    name: str  # "Blue", or in Team Up "Blue 1" and "Blue 2".
    colour: Colour
    score: int  # Exposed and safe dots. Those of earlier rounds are safe.
    exposed: int
    safe: int
    unplayed: int
    has_chosen: bool  # In Sabotage.
    kept: Suit | None  # None while that choice is another seat's secret.


class TableSize(TypedDict):
    """A table with edges, centred on the starting card."""

    width: int
    height: int


class View(BaseView):
    """What one seat may know. In the phase "stuck", neither of the mover's cards connects."""

    game: Literal["tacta"]
    variant: Variant
    suits: list[Suit]
    round: int  # From 1.
    rounds: int
    phase: Literal["choose", "connect", "stuck", "over"]
    table: TableSize | None
    seats: list[SeatView]
    cards: list[LaidCard]


class TableView(TypedDict):
    """What lies on a `tacta.Table`."""

    table: TableSize | None
    scores: dict[Colour, int]
    cards: list[LaidCard]


class LaidByJoint(TypedDict):
    """A card of a position, by the shapes that meet."""

    card: str  # As in "blue:S4".
    shape: str
    target_card: int
    target_shape: str
    flipped: NotRequired[bool]


class LaidByPose(TypedDict):
    """A card of a position, by `pose`, or else by the four keys after that."""

    card: str
    pose: NotRequired[Pose | tuple[float, float, int, bool] | tuple[float, float] | list[float]]
    x: NotRequired[float]
    y: NotRequired[float]
    rotation: NotRequired[int]
    flipped: NotRequired[bool]


class Position(TypedDict, total=False):
    """A state, in which "?" is an unknown card or suit. No key is needed."""

    game: Literal["tacta"]
    version: int
    options: dict[str, Any]
    card_set: dict[str, Any]
    kept: list[Suit | Literal["?"]]
    round: int
    to_move: int | None
    earlier_scores: list[int]
    decks: list[list[str]] | list[list[list[str]]]  # By seat; or by round, and then by seat.
    laid: list[LaidByJoint | LaidByPose]
    discarded: list[str]  # In this round, so that no "?" is one of them.


class Move(BaseMove):
    """A move. A key that does not apply is None."""

    kind: MoveKind
    card: str | None
    colour: Colour | None
    suit: Suit
    end: End | None
    shape: str | None
    target_card: int | None
    target_shape: str | None
    pose: Pose | None


class ShapeReference(TypedDict):
    """A shape of a card on the table."""

    card: int
    shape: str
    colour: Colour | None
    dots: int


class SetupEvent(BaseEvent):
    """The first event of a game."""

    type: Literal["setup"]
    players: int
    variant: Variant


class KeepEvent(BaseEvent):
    """A choice in Sabotage. Only the chooser is told which."""

    type: Literal["keep"]
    seat: int
    action: NotRequired[int]
    notation: NotRequired[str]
    suit: NotRequired[Suit]


class ExchangeEvent(BaseEvent):
    """Every seat has chosen, and passes its other suit on."""

    type: Literal["exchange"]
    kept: list[Suit]


class DealEvent(BaseEvent):
    """A round begins on a fresh table."""

    type: Literal["deal"]
    round: int
    first: int
    decks: list[DeckView]


class PlaceEvent(BaseEvent):
    """A card was laid."""

    type: Literal["place"]
    seat: int
    action: int | None
    notation: str
    end: End
    card: LaidCard
    covered: ShapeReference | None
    secured: list[ShapeReference]  # Dotted shapes of earlier cards that became safe.
    scores: list[int]
    revealed: CardFace | None  # The card now at that end of the deck.


class DiscardEvent(BaseEvent):
    """A card found no room on the table."""

    type: Literal["discard"]
    seat: int
    action: int
    notation: str
    end: End
    card: CardFace
    revealed: CardFace | None


class RoundEndEvent(BaseEvent):
    """A round of Limited Space ended, and another follows."""

    type: Literal["round_end"]
    round: int
    scores: list[int]  # Of all rounds so far.
    round_scores: NotRequired[list[int]]  # These two are missing only from a 0.1.0 save's past.
    cards: NotRequired[list[LaidCard]]  # The finished table, which no view shows.


class GameEndEvent(BaseEvent):
    """The last card has been played."""

    type: Literal["game_end"]
    winners: list[int]
    scores: list[int]


Event = (
    SetupEvent
    | KeepEvent
    | ExchangeEvent
    | DealEvent
    | PlaceEvent
    | DiscardEvent
    | RoundEndEvent
    | GameEndEvent
)
"""Any event. Its `type` tells which."""
