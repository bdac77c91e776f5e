"""The core's match, with its errors as a client is told of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from tacta import FormatError, Game, IllegalMoveError, MatchError, OptionError, _core
from tacta._games.match import game_in
from tacta.server._refusal import Refusal
from tacta.types.server import ErrorCode

PLIES_A_PAGE = 64  # Of events. The event loop runs between pages.

_BAD_INPUT: dict[str, ErrorCode] = {
    "new": "bad_option",
    "hand_over": "bad_option",
    "inspect": "bad_format",
}


class Match:
    """Only a fresh copy is ever changed, so that any thread may read the others.

    A client chooses neither a request's name nor its keys, some of which are for the host alone.
    """

    def __init__(self, dispatcher: _core.Match) -> None:
        self._dispatcher = dispatcher

    def copy(self) -> Match:
        return Match(self._dispatcher.copy())

    def stop(self) -> None:
        """Ends its searches, from any thread."""
        self._dispatcher.stop()

    def game(self) -> Game:
        return game_in(self._dispatcher)

    def ask(self, method: str, **params: object) -> Any:
        return self._answer(self._dispatcher.request, method, params)

    def json(self, method: str, **params: object) -> bytes:
        text: str = self._answer(self._dispatcher.request_json, method, params)
        return text.encode()

    def _answer(self, request: Callable[[str, object], Any], method: str, params: object) -> Any:
        try:
            return request(method, params)
        except MatchError as error:
            ply = self.ask("summary")["ply"] if error.code == "stale_ply" else None
            raise Refusal(cast(ErrorCode, error.code), str(error), ply=ply) from None
        except IllegalMoveError as error:
            raise Refusal("illegal_move", str(error), rule=error.code) from None
        except (FormatError, OptionError, TypeError) as error:
            raise Refusal(_BAD_INPUT.get(method, "bad_request"), str(error)) from None
