"""Who plays a game, and how. Each change gives a new `Seats`, to be stored before it counts."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tacta.server._refusal import Refusal
from tacta.types.server import BotSeat, Player, Setup


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> bytes:
    """Secrets are long and random, so a plain hash protects them, and a look-up leaks no prefix."""
    return hashlib.sha256(secret.encode()).digest()


def _without(seat: int, hashes: Mapping[bytes, int]) -> dict[bytes, int]:
    return {secret: owner for secret, owner in hashes.items() if owner != seat}


@dataclass(frozen=True)
class Seats:
    setup: Setup
    tokens: Mapping[bytes, int]  # From a hash to its seat.
    invitations: Mapping[bytes, int]
    names: Sequence[str | None]
    resigned: Sequence[int] = field(default_factory=list)
    takebacks: bool = False
    first_ply: int = 0  # Earlier moves came with a save.
    revision: int = 0

    @property
    def people(self) -> set[int]:
        """Even those who have handed their seat to a bot."""
        return {*self.tokens.values(), *self.invitations.values()}

    @property
    def players(self) -> list[Player]:
        invited = self.invitations.values()
        return [
            Player(name=name, invited=seat in invited, resigned=seat in self.resigned)
            for seat, name in enumerate(self.names)
        ]

    def seat_of(self, token: str | None) -> int | None:
        if token is None:
            return None
        if (seat := self.tokens.get(digest(token))) is None:
            raise Refusal("bad_token", "this token belongs to no seat of this game")
        return seat

    def joined(self, invitation: str, token: str, name: str | None) -> Seats:
        seat, is_seated = self.invitations.get(digest(invitation)), digest(token) in self.tokens
        if seat is None and is_seated:
            return self  # The first answer was lost.
        if seat is None:
            raise Refusal("bad_invitation", "this invitation is wrong, or has been used")
        if is_seated:
            raise Refusal("bad_request", "token: it belongs to another seat")
        tokens, invitations = {**self.tokens, digest(token): seat}, _without(seat, self.invitations)
        seated = replace(self, tokens=tokens, invitations=invitations)
        return seated.named(seat, name) if name else seated

    def invited(self, seat: int, invitation: str) -> Seats:
        invitations = _without(seat, self.invitations) | {digest(invitation): seat}
        return replace(self, tokens=_without(seat, self.tokens), invitations=invitations)

    def named(self, seat: int, name: str | None) -> Seats:
        return replace(self, names=[*self.names[:seat], name or None, *self.names[seat + 1 :]])

    def handed_over(self, seat: int, bot: BotSeat | None) -> Seats:
        if seat in self.resigned:
            raise Refusal("not_allowed", "this seat has resigned")
        setup = self.setup.copy()
        setup["bots"] = [*setup["bots"][:seat], bot, *setup["bots"][seat + 1 :]]
        return replace(self, setup=setup)

    def given_up(self, seat: int, stand_in: BotSeat) -> Seats:
        """Where others play on, somebody must still make this seat's moves."""
        if seat in self.resigned:
            return self
        return replace(self.handed_over(seat, stand_in), resigned=[*self.resigned, seat])
