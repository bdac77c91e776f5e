"""The bodies that clients send."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from tacta.types.server import GameName
from tacta.types.tacta import End

Count = Annotated[int, Field(ge=0, lt=2**31)]
# Clamped to what the core can read, a huge number is still refused as no ply, action or unit.
Whole = Annotated[int, AfterValidator(lambda number: max(-(2**53), min(number, 2**53)))]
Seconds = Annotated[float, Field(ge=0)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class BotRequest(_Body):
    """A seat for the server to play."""

    kind: Annotated[str, Field(max_length=40)] = "search"
    """One of "search", "greedy" and "random", or a name from GET /v1/bots."""
    seconds: Seconds | None = None
    """How long it takes over a move. The default is 0.5 for a plain "search", and else 0."""
    turn_seconds: Seconds | None = None
    """In place of `seconds`: how long it takes over all its decisions of one turn."""
    level: Annotated[int, Field(ge=1, le=10)] | None = None
    """For "search": an opponent for people, from 1 to 10."""


class GameRequest(_Body):
    """A new game."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"game": "tacta", "options": {}, "bots": [None, {"kind": "search"}]}]
        }
    )

    game: GameName
    options: dict[str, Any] = {}
    """As in Python, but `seed` is a string of digits and `card_set` an inline object."""
    bots: list[BotRequest | None] | None = None
    """An entry for each seat: null for a human."""
    invite: bool = False
    """Give the creator only the first human's token, and invitations for the others."""
    names: list[Name | None] | None = None
    """An entry for each seat."""
    takebacks: bool = False
    """Let a move be taken back where that wrongs nobody."""
    resume: str | None = None
    """A record, save or code to go on from, in place of `options`."""

    def for_the_core(self) -> dict[str, Any]:
        given = self.model_dump(exclude_unset=True)
        if type(seed := self.options.get("seed")) is int:  # The core's integers end at 2**63.
            given["options"]["seed"] = str(seed)
        return given


class FileRequest(_Body):
    """The text of a file: either `cards` or `save`."""

    cards: str | None = None
    """A card set, in TOML or JSON."""
    save: str | None = None
    """A save or a code."""
    base64: bool = False
    """Whether it is the file's bytes in Base64, so that the server works out their encoding."""

    @model_validator(mode="after")
    def _names_one_file(self) -> Self:
        if (self.cards is None) == (self.save is None):
            raise ValueError("give either cards or save")
        return self


class JoinRequest(_Body):
    """An invitation to exchange for a token."""

    invitation: str
    token: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{32,128}$")] | None = None
    """A random token of the caller's own making, with which it is safe to ask again."""
    name: Name | None = None


class InviteRequest(_Body):
    """A seat to make a new invitation for."""

    seat: Count


class NameRequest(_Body):
    """What to call the token's seat."""

    name: Name | None


class HandOverRequest(_Body):
    """The bot that is to play the token's seat, or null to take the seat back."""

    bot: BotRequest | None


class ResignRequest(_Body):
    """It has no keys."""


class TakeBackRequest(_Body):
    """From the game as it stands at `ply`, back `to` a ply at which this seat was to move."""

    ply: Whole
    to: Count


class MoveRequest(_Body):
    """One of `action`, `move` and `order`, for the game as it stood at `ply`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"ply": 0, "action": 0}]})

    ply: Whole
    action: Whole | None = None
    move: str | None = None
    """Notation."""
    order: str | None = None
    """TACTICA: the notation of a whole action, of which all moves are played or none."""


class DraggedPose(_Body):
    """A pose that need not be legal."""

    x: float
    y: float
    rotation: int = 0
    flipped: bool = False


class SnapRequest(_Body):
    """Where the top or bottom card is being held."""

    end: End
    pose: DraggedPose


class Subscription(_Body):
    """A WebSocket's first message. Events come from this ply and this index within it on."""

    token: str | None = None
    since: Count = 0
    index: Count = 0
    revision: Count | None = None
    """Close with "changed" as soon as the game has another revision than this."""
