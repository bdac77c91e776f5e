"""What the moves of both games have in common."""

from __future__ import annotations

import copy
from typing import Any, Generic, NoReturn, Self, TypeVar, overload

from tacta import _core

T = TypeVar("T", covariant=True)


class Field(Generic[T]):
    """A read-only attribute of a move, which is its key of the same name."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, move: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, move: Move, owner: type | None = None) -> T: ...
    def __get__(self, move: Move | None, owner: type | None = None) -> Any:
        return self if move is None else move._fields[self._name]

    def __set__(self, move: Move, value: NoReturn) -> None:
        raise AttributeError("a move cannot be changed")


class Move(_core.MoveBase):
    """An immutable, hashable move. Games make them: see `Game.legal_moves` and `Game.move`."""

    __module__ = "tacta"
    __slots__ = ()

    kind = Field[str]("What sort of move it is, such as 'place'.")
    notation = Field[str]("Short text that `Game.play` reads back, as `str(move)` gives.")
    label = Field[str]("Words for a button.")

    def __init__(self) -> None:
        raise TypeError("moves come from a game: use game.move(...) or game.legal_moves()")

    @classmethod
    def _of(cls, fields: dict[str, Any]) -> Self:
        move = cls.__new__(cls)
        move._fields = fields
        return move

    @property
    def _playable(self) -> str:
        """The notation that the core plays, which must not come to mean another move."""
        return self.notation

    def to_dict(self) -> dict[str, Any]:
        """Everything about the move, ready for JSON."""
        return self._describe() or copy.deepcopy(self._fields)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {"_fields": self._fields}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        # A stored move may have the words of another release.
        return self._fields | {"label": None} == other._fields | {"label": None}

    def __hash__(self) -> int:
        return hash(self.notation)

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.notation!r}>"
