"""What the server answers, as it travels in JSON. docs/server.md has the routes."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from tacta.types import OutcomeView, ReviewedMoveDict, tacta, tactica

__all__ = [
    "Advice",
    "Assault",
    "BotKind",
    "BotNames",
    "BotSeat",
    "Changed",
    "CreatedGame",
    "ErrorCode",
    "ErrorReply",
    "EventLog",
    "FileContents",
    "GameCode",
    "GameName",
    "GameRecord",
    "GameState",
    "Hint",
    "Invitable",
    "Invitation",
    "Played",
    "Player",
    "RecordedSeats",
    "Redraw",
    "Review",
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
    "too_many_sockets", "storage_failed", "not_allowed", "changed", "bad_format",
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


class Invitable(TypedDict):
    """The seats for which a token may make a new invitation."""

    seats: list[int]


class Invitation(TypedDict):
    """A new way into a seat, whose earlier token or invitation no longer works."""

    seat: int
    invitation: str


class BotNames(TypedDict):
    """The kinds of bot that the server's operator has added."""

    names: list[str]


class Changed(TypedDict):
    """The change is on disk, and the game now has this `revision`."""

    revision: int


class Player(TypedDict):
    """Who has a seat."""

    name: str | None
    invited: bool  # The seat's invitation has yet to be used.
    resigned: bool


class BotSeat(TypedDict):
    """A seat that the server plays."""

    kind: str  # A BotKind, a name that a server's operator gave, or "custom" for any object.
    seconds: float  # How long it takes over a move.
    level: NotRequired[int]
    turn_seconds: NotRequired[float]  # How long it takes over a turn, at most.


class Setup(TypedDict):
    """What everybody is told of how the game was made."""

    game: GameName
    options: dict[str, Any]  # Without `seed`, `decks` and `card_set`.
    bots: list[BotSeat | None]
    invite: bool  # If false, the creator was given every human's token.
    seed_given: bool  # If true, the creator can work out every hidden card.
    decks_given: bool  # If true, the creator knows the order of the decks.
    card_set_given: bool


class Assault(tactica.Blow):
    """What these attacks on one unit or wall would do."""

    attackers: list[int]
    target: int | None  # None for a wall.
    hex: tactica.Hex


class Advice(TypedDict):
    """TACTICA: what a frontend shows beside the view."""

    orders: list[tactica.Order]  # Empty unless this seat can move now.
    refusals: dict[str, str]  # By card: why this seat cannot use it, if such cards are asked for.
    stakes: list[tactica.Stake]  # What depends on the counter window.
    assaults: list[Assault]  # In Combat: each attack, and a joint one where none does alone.
    casualties: tactica.Casualties
    captured_crowns: list[int]  # The standing seats whose Crown is a hostage.


class GameState(TypedDict):
    """A game as one seat, or a spectator, sees it."""

    id: str
    game: GameName  # TypeScript narrows `view`, `moves` and `setup` on this.
    seat: int | None
    ply: int
    latest_ply: int  # More than `ply` in an earlier view.
    to_move: int | None
    view: tacta.View | tactica.View
    moves: list[tacta.Move] | list[tactica.Move]  # Empty unless this seat can move now.
    setup: Setup
    players: list[Player]
    revision: int  # It counts every change but a move.
    moved_at: float  # The time of the last move, in seconds since 1970.
    take_back_from: int | None  # The earliest ply that this seat may go back to.
    advice: NotRequired[Advice]  # If it was asked for.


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
    order: NotRequired[tactica.Order]  # In TACTICA, the whole action that starts with `move`.


class Review(TypedDict):
    """The moves of a finished game for which the search bot would have played another."""

    verdicts: list[ReviewedMoveDict]


class FileContents(TypedDict):
    """What a card set, save or code holds."""

    game: GameName
    card_set: NotRequired[dict[str, Any]]  # Of a card set, for a new game's options.
    options: NotRequired[dict[str, Any]]  # The rest are of a save or code.
    resume: NotRequired[str]  # Its text, for a new game.
    ply: NotRequired[int]
    names: NotRequired[list[str | None]]
    bots: NotRequired[list[BotSeat | None]]
    outcome: NotRequired[OutcomeView | None]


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


class GameCode(TypedDict):
    """A record as one URL-safe line, secrets included."""

    code: str


class RecordedSeats(TypedDict):
    """What a record has beyond its game. The lists `bots` and `names` have an entry a seat."""

    bots: list[BotSeat | None]
    names: list[str | None]
    people: list[int]  # Even those who have handed their seat to a bot.
    resigned: list[int]
    takebacks: bool
    taken_back: int  # How often that was done.
    revision: int
    invite: bool
    seed_given: bool
    card_set_given: bool
    outcome: OutcomeView | None


class Redraw(TypedDict):
    """At this ply, all that `seat` could not know was drawn again."""

    ply: int
    seat: int
    seed: str


class GameRecord(TypedDict):
    """A match in the save format, secrets included."""

    format: Literal["tacta-save"]
    version: int
    game: GameName
    options: dict[str, Any]
    seed: str
    tags: NotRequired[dict[str, str]]
    position: NotRequired[dict[str, Any]]
    moves: list[str]
    redraws: NotRequired[list[Redraw]]
    card_set: dict[str, Any]
    match: RecordedSeats
