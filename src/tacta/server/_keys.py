"""Tokens and invitations. Each change gives new `Keys`, to be stored before they count."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from tacta.server._refusal import Refusal


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> bytes:
    """Secrets are long and random, so a plain hash protects them, and a look-up leaks no prefix."""
    return hashlib.sha256(secret.encode()).digest()


def _without(seat: int, hashes: Mapping[bytes, int]) -> dict[bytes, int]:
    return {secret: owner for secret, owner in hashes.items() if owner != seat}


@dataclass(frozen=True)
class Keys:
    tokens: Mapping[bytes, int]  # From a hash to its seat.
    invitations: Mapping[bytes, int]

    def seat_of(self, token: str | None) -> int | None:
        if token is None:
            return None
        if (seat := self.tokens.get(digest(token))) is None:
            raise Refusal("bad_token", "this token belongs to no seat of this game")
        return seat

    def joined(self, invitation: str, token: str) -> Keys:
        seat, is_seated = self.invitations.get(digest(invitation)), digest(token) in self.tokens
        if seat is None and is_seated:
            return self  # The first answer was lost.
        if seat is None:
            raise Refusal("bad_invitation", "this invitation is wrong, or has been used")
        if is_seated:
            raise Refusal("bad_request", "token: it belongs to another seat")
        return Keys({**self.tokens, digest(token): seat}, _without(seat, self.invitations))

    def invited(self, seat: int, invitation: str) -> Keys:
        invitations = _without(seat, self.invitations) | {digest(invitation): seat}
        return Keys(_without(seat, self.tokens), invitations)
