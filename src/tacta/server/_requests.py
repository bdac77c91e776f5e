"""The bodies that clients send."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tacta.types.server import BotKind, GameName
from tacta.types.tacta import End

Count = Annotated[int, Field(ge=0, lt=2**31)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class BotRequest(_Body):
    """A seat for the server to play."""

    kind: BotKind = "search"
    seconds: Annotated[float, Field(ge=0)] | None = None
    """How long it takes over a move. The default is 0.5 for "search", and 0 for the others."""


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


class JoinRequest(_Body):
    """An invitation to exchange for a token."""

    invitation: str


class MoveRequest(_Body):
    """Either `action` or `move`, for the game as it stood at `ply`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"ply": 0, "action": 0}]})

    ply: int
    action: int | None = None
    move: str | None = None
    """Notation."""

    @model_validator(mode="after")
    def _names_one_move(self) -> Self:
        if (self.action is None) == (self.move is None):
            raise ValueError("give either action or move")
        return self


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
