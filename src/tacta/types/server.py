"""What the server answers, as it travels in JSON. docs/server.md has the routes."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from tacta.types import tacta, tactica

__all__ = [
    "BotKind",
    "BotSeat",
    "CreatedGame",
    "ErrorCode",
    "ErrorReply",
    "EventLog",
    "GameName",
    "GameRecord",
    "GameState",
    "Hint",
    "Played",
    "Seating",
    "Setup",
    "Snap",
    "UnitOutlook",
]

GameName: TypeAlias = Literal["tacta", "tactica"]
"""Which game is played."""
BotKind: TypeAlias = Literal["random", "greedy", "search"]
"""The bots that the server can seat."""
ErrorCode: TypeAlias = Literal[
    "bad_json", "token_required", "bad_token", "bad_invitation", "not_your_turn", "not_found",
    "no_such_game", "no_such_unit", "wrong_game", "method_not_allowed", "timeout", "stale_ply",
    "game_over", "game_not_over", "body_too_large", "not_json", "bad_request", "bad_option",
    "no_such_ply", "illegal_move", "internal_error", "damaged_game", "too_many_games",
    "too_many_sockets", "storage_failed",
]  # fmt: skip
"""Why a request was refused. docs/server.md gives the status and cause of each."""


class ErrorReply(TypedDict):
    """The body of every error. `code` and `rule` are stable; `message` is for people."""

    code: ErrorCode
    message: str
    rule: NotRequired[str]  # With "illegal_move": the code of the rule that forbids it.
    ply: NotRequired[int]  # With "stale_ply": the game's ply.


class CreatedGame(TypedDict):
    """The lists have an entry for each seat. The server cannot tell these secrets again."""

    id: str
    tokens: list[str | None]
    invitations: list[str | None]


class Seating(TypedDict):
    """What an invitation was exchanged for."""

    seat: int
    token: str


class BotSeat(TypedDict):
    """A seat that the server plays."""

    kind: BotKind
    seconds: float  # How long it takes over a move.


class Setup(TypedDict):
    """What everybody is told of how the game was made."""

    game: GameName
    options: dict[str, Any]  # Without `seed`, `decks` and `card_set`.
    bots: list[BotSeat | None]
    invite: bool  # If false, the creator was given every human's token.
    seed_given: bool  # If true, the creator can work out every hidden card.
    decks_given: bool  # If true, the creator knows the order of the decks.
    card_set_given: bool


class GameState(TypedDict):
    """A game as one seat, or a spectator, sees it."""

    id: str
    seat: int | None
    ply: int
    latest_ply: int  # More than `ply` in an earlier view.
    to_move: int | None
    view: tacta.View | tactica.View
    moves: list[tacta.Move] | list[tactica.Move]  # Empty unless this seat can move now.
    setup: Setup


class Played(TypedDict):
    """The move is on disk, and this is where it left the game."""

    ply: int
    to_move: int | None


class EventLog(TypedDict):
    """Events up to the game's present `ply`."""

    ply: int
    events: list[tacta.Event] | list[tactica.Event]


class Hint(TypedDict):
    """What the search bot would play at `ply`, knowing only what the seat knows."""

    ply: int
    move: tacta.Move | tactica.Move


class Snap(TypedDict):
    """The legal placement nearest to a dragged card, if that card has any."""

    ply: int
    move: tacta.Move | None


class UnitOutlook(TypedDict):
    """Where a unit could go, and what it could attack from where it stands."""

    ply: int
    reach: tactica.Reach
    targets: list[tactica.Target]
    forecasts: list[tactica.Forecast]  # One for each target.


class GameRecord(TypedDict):
    """A finished game in the save format, secrets included."""

    format: Literal["tacta-save"]
    version: int
    game: GameName
    options: dict[str, Any]
    seed: str
    moves: list[str]
    card_set: dict[str, Any]
