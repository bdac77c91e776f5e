"""The errors that a client is told of."""

from tacta.types.server import ErrorCode, ErrorReply

STATUS: dict[ErrorCode, int] = {
    "bad_json": 400,
    "token_required": 401,
    "bad_token": 401,
    "bad_invitation": 403,
    "not_your_turn": 403,
    "not_allowed": 403,
    "not_found": 404,
    "no_such_game": 404,
    "no_such_unit": 404,
    "wrong_game": 404,
    "method_not_allowed": 405,
    "timeout": 408,
    "stale_ply": 409,
    "game_over": 409,
    "game_not_over": 409,
    "changed": 409,
    "body_too_large": 413,
    "not_json": 415,
    "bad_request": 422,
    "bad_option": 422,
    "bad_format": 422,
    "no_such_ply": 422,
    "illegal_move": 422,
    "internal_error": 500,
    "damaged_game": 500,
    "too_many_games": 503,
    "too_many_sockets": 503,
    "storage_failed": 503,
}


class Refusal(Exception):
    """A request that is not granted. All of it is sent, so it must hold no secret."""

    def __init__(
        self, code: ErrorCode, message: str, *, ply: int | None = None, rule: str | None = None
    ) -> None:
        super().__init__(message)
        self.status = STATUS[code]
        self.reply = ErrorReply(code=code, message=message)
        if ply is not None:
            self.reply["ply"] = ply
        if rule is not None:
            self.reply["rule"] = rule
