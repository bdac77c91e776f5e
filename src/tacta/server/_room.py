"""One game in memory: who may sit where, and what each seat is shown."""

from __future__ import annotations

import asyncio
import hashlib
import secrets
from typing import Any

import pydantic_core

from tacta import Game, Move, _core
from tacta.server._refusal import Refusal
from tacta.server._store import StoredGame
from tacta.types.server import BotSeat


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> bytes:
    """Secrets are long and random, so a plain hash protects them, and a look-up leaks no prefix."""
    return hashlib.sha256(secret.encode()).digest()


class Room:
    """`game` is never changed, only replaced once a move is on disk: nobody sees one before."""

    def __init__(self, game_id: str, game: Game, stored: StoredGame) -> None:
        self.id = game_id
        self.game = game
        self.setup = stored.setup
        self.tokens = stored.tokens
        self.invitations = stored.invitations
        self.writing = asyncio.Lock()
        self.hint: asyncio.Future[Move] | None = None  # For the present ply.

    def bot_to_move(self, game: Game) -> BotSeat | None:
        return None if game.to_move is None else self.setup["bots"][game.to_move]

    def seat_of(self, token: str | None) -> int | None:
        if token is None:
            return None
        if (seat := self.tokens.get(digest(token))) is None:
            raise Refusal("bad_token", "this token belongs to no seat of this game")
        return seat

    def require_turn(self, seat: int | None, ply: int | None = None) -> None:
        """Call it before looking at a move: a rule's message can tell of the mover's hand."""
        game = self.game
        if seat is None:
            raise Refusal("token_required", "send a seat's token as 'Authorization: Bearer TOKEN'")
        if ply is not None and ply != game.ply:
            raise Refusal("stale_ply", f"the game is at ply {game.ply}", ply=game.ply)
        if game.is_over:
            raise Refusal("game_over", "the game is over")
        if seat != game.to_move:
            raise Refusal("not_your_turn", f"seat {game.to_move} is to move, not seat {seat}")

    def require_game(self, name: str) -> None:
        if self.setup["game"] != name:
            raise Refusal("wrong_game", f"this route is for {name}, not {self.setup['game']}")

    def require_ply(self, ply: int) -> None:
        if not 0 <= ply <= self.game.ply:
            raise Refusal("no_such_ply", f"this game has the plies 0 to {self.game.ply}")

    def game_at(self, ply: int | None) -> Game:
        if ply is None or ply == self.game.ply:
            return self.game
        self.require_ply(ply)
        earlier = self.game.copy()
        for _ in range(earlier.ply - ply):
            earlier.undo()
        return earlier

    def state_json(self, seat: int | None, ply: int | None) -> bytes:
        """A GameState. The core writes its two large parts, which is several times quicker."""
        game = self.game_at(ply)
        can_move = game is self.game and seat is not None and seat == game.to_move
        head = {
            "id": self.id,
            "seat": seat,
            "ply": game.ply,
            "latest_ply": self.game.ply,
            "to_move": game.to_move,
            "setup": self.setup,
        }
        view = _core.view_json(game, game._viewer(seat))
        moves = _core.legal_moves_json(game) if can_move else "[]"
        return pydantic_core.to_json(head)[:-1] + f',"view":{view},"moves":{moves}}}'.encode()

    def events(self, seat: int | None, since: int, index: int) -> list[Any]:
        self.require_ply(since)
        events = self.game.events(seat, since)
        return [event for event in events if (event["ply"], event["index"]) >= (since, index)]
