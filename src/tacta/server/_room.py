"""One game in memory: what each seat is shown, and what it may do."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Sequence
from typing import Any, cast

import pydantic_core

from tacta import Game, Tactica, _core
from tacta.server._refusal import Refusal
from tacta.server._seats import Seats
from tacta.types import OutcomeView
from tacta.types.server import BotSeat, Hint, Review

PLIES_A_PAGE = 64  # Of events. The event loop runs between pages.

# These draw no card and show none of another side's, so taking one back teaches nothing.
_HARMLESS = {"landmark", "muster", "place", "train", "select", "move", "stay", "attack"}


def name_tag(seat: int) -> str:
    return f"seat {seat}"


def _stage(game: Game) -> object:
    """Within one, no other seat acts and nothing is resolved. In TACTA, each card shows another."""
    return (game.to_move, game.phase) if isinstance(game, Tactica) else game.ply


def resignation(game: Game, seats: Seats) -> OutcomeView | None:
    """The outcome, if every team but one has resigned."""
    if not seats.resigned:
        return None
    left = [team for team in game.teams if not {*team} <= {*seats.resigned}]
    if len(left) > 1:
        return None
    winners = list(left[0])
    loss = -len(winners) / (game.players - len(winners))
    returns = [1.0 if seat in winners else loss for seat in range(game.players)]
    return OutcomeView(winners=winners, reason="resigned", returns=returns)


def mover_of(game: Game, seats: Seats) -> int | None:
    return None if resignation(game, seats) else game.to_move


def bot_to_move(game: Game, seats: Seats) -> BotSeat | None:
    mover = mover_of(game, seats)
    return None if mover is None else seats.setup["bots"][mover]


def page_of_events(game: Game, seat: int | None, since: int, index: int) -> tuple[list[Any], int]:
    """The next events, and the ply at which they end."""
    until = min(since + PLIES_A_PAGE, game.ply)
    events = (game if until == game.ply else game.at(until)).events(seat, since)
    return [event for event in events if (event["ply"], event["index"]) >= (since, index)], until


class Room:
    """`game` and `seats` are never changed, only replaced once the new ones are on disk."""

    def __init__(self, game_id: str, game: Game, seats: Seats, moved_at: float) -> None:
        self.id = game_id
        self.game = game
        self.seats = seats
        self.moved_at = moved_at
        self.writing = asyncio.Lock()
        self.hint: asyncio.Future[Hint] | None = None  # For the present ply.
        self.review: asyncio.Future[Review] | None = None
        self._harmless_from = game.ply
        self._turn = (0, 0)
        self._decisions: Counter[int | None] = Counter()  # By seat, in that turn.

    @property
    def to_move(self) -> int | None:
        return mover_of(self.game, self.seats)

    def advance(self, game: Game, kinds: Sequence[str], now: float) -> None:
        is_harmless = self.seats.takebacks and _HARMLESS.issuperset(kinds)
        if not is_harmless or _stage(game) != _stage(self.game):
            self._harmless_from = game.ply
        self.game, self.hint, self.moved_at = game, None, now

    def rewind(self, game: Game) -> None:
        self.game, self.hint = game, None
        self._harmless_from = min(self._harmless_from, game.ply)

    def count_decision(self) -> int:
        """TACTICA: how many the mover has made in this turn, before this one."""
        war = cast(Tactica, self.game)
        if (war.battle, war.turn) != self._turn:
            self._turn, self._decisions = (war.battle, war.turn), Counter()
        self._decisions[war.to_move] += 1
        return self._decisions[war.to_move] - 1

    def take_back_from(self, seat: int | None) -> int | None:
        seats = self.seats
        if not seats.takebacks or seat is None or self.to_move is None or seats.setup["bots"][seat]:
            return None
        if seats.people == {seat}:
            return seats.first_ply
        return self._harmless_from if seat == self.to_move else None

    def has_moved(self, seat: int) -> bool:
        plies = range(self.seats.first_ply, self.game.ply)
        return any(self.game.at(ply).to_move == seat for ply in plies)

    def require_player(self, seat: int | None, ply: int | None = None) -> int:
        """The seat of a token, in a game that goes on and has not left `ply`."""
        if seat is None:
            raise Refusal("token_required", "send a seat's token as 'Authorization: Bearer TOKEN'")
        if ply is not None and ply != self.game.ply:
            raise Refusal("stale_ply", f"the game is at ply {self.game.ply}", ply=self.game.ply)
        if self.to_move is None:
            raise Refusal("game_over", "the game is over")
        return seat

    def require_turn(self, seat: int | None, ply: int | None = None) -> None:
        """Call it before looking at a move: a rule's message can tell of the mover's hand."""
        if self.require_player(seat, ply) != self.to_move:
            raise Refusal("not_your_turn", f"seat {self.to_move} is to move, not seat {seat}")
        if bot_to_move(self.game, self.seats):
            raise Refusal("not_your_turn", "a bot plays this seat")

    def require_end(self, what: str) -> None:
        if self.to_move is not None:
            raise Refusal("game_not_over", f"{what} holds secrets, so it waits for the game's end")

    def require_game(self, name: str) -> None:
        if (ours := self.seats.setup["game"]) != name:
            raise Refusal("wrong_game", f"this is for {name}, not {ours}")

    def require_ply(self, ply: int) -> None:
        if not 0 <= ply <= self.game.ply:
            raise Refusal("no_such_ply", f"this game has the plies 0 to {self.game.ply}")

    def game_at(self, ply: int | None) -> Game:
        if ply is None or ply == self.game.ply:
            return self.game
        self.require_ply(ply)
        return self.game.at(ply)

    def state_json(self, seat: int | None, ply: int | None, *, advice: bool) -> bytes:
        """A GameState. The core writes its two large parts, which is several times quicker."""
        game, seats = self.game_at(ply), self.seats
        outcome = resignation(game, seats) if game is self.game else None
        can_move = game is self.game and seat is not None and seat == self.to_move
        can_move = can_move and not bot_to_move(game, seats)
        state = {
            "id": self.id,
            "game": seats.setup["game"],
            "seat": seat,
            "ply": game.ply,
            "latest_ply": self.game.ply,
            "to_move": None if outcome else game.to_move,
            "setup": seats.setup,
            "players": seats.players,
            "revision": seats.revision,
            "moved_at": self.moved_at,
            "take_back_from": self.take_back_from(seat),
        }
        if advice and isinstance(game, Tactica):
            state["advice"] = game._query("advice", seat=seat if can_move else None)
        if outcome:
            ended = game.view(seat) | {"to_move": None, "outcome": outcome}
            return pydantic_core.to_json(state | {"view": ended, "moves": []})
        view = _core.view_json(game, game._viewer(seat))
        moves = _core.legal_moves_json(game) if can_move else "[]"
        return pydantic_core.to_json(state)[:-1] + f',"view":{view},"moves":{moves}}}'.encode()

    def record(self) -> str:
        game = self.game.copy()
        game.tags |= {name_tag(seat): name for seat, name in enumerate(self.seats.names) if name}
        if self.seats.resigned:
            game.tags["resigned"] = " ".join(map(str, self.seats.resigned))
        return game.to_json()
