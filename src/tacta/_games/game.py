"""The interface that both games share."""

from __future__ import annotations

import copy
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, SupportsIndex, TypeVar

from tacta import _core
from tacta._base.arguments import seed_of, whole
from tacta._base.errors import FormatError
from tacta._games.move import Move
from tacta._storage.card_set import CardSet, builtin_card_sets, card_set_for
from tacta._storage.files import PathLike, write_atomically
from tacta._storage.pickles import set_attributes
from tacta._storage.saves import MAX_SAVE_BYTES, read_save, readable_text

if TYPE_CHECKING:
    import numpy as np
    import typing_extensions
    from numpy.typing import NDArray

    from tacta._games.match import Sitter
    from tacta._games.tactica_moves import Order
    from tacta._games.widget import Widget

    # With these defaults, a bare `Game` passes a strict type check.
    MoveT = typing_extensions.TypeVar("MoveT", bound=Move, covariant=True, default=Any)
    ViewT = typing_extensions.TypeVar("ViewT", default=Any)
    EventT = typing_extensions.TypeVar("EventT", default=Any)
else:
    MoveT = TypeVar("MoveT", bound=Move, covariant=True)
    ViewT, EventT = TypeVar("ViewT"), TypeVar("EventT")

_SPECTATOR = -1


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    __module__ = "tacta"

    winners: tuple[int, ...]
    """The winning seats; empty after a draw."""
    reason: StrEnum
    """A `TactaReason` or a `TacticaReason`."""
    returns: tuple[float, ...]
    """A number from -1 to 1 for each seat. They sum to 0."""


class Game(_core.GameBase, Generic[MoveT, ViewT, EventT]):
    """A game in progress: a `Tacta` or a `Tactica`. Seats count from 0.

    `MoveT`, `ViewT` and `EventT` are that game's types of move, view and event.
    """

    __module__ = "tacta"
    __slots__ = ("__weakref__",)

    _name: ClassVar[str]
    _move_type: ClassVar[type[Move]]
    _reasons: ClassVar[type[StrEnum]]

    def __init__(self) -> None:
        raise TypeError("Game is abstract: use Tacta or Tactica")

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        # A class with no room for attributes keeps the core's `copy`, which is much quicker.
        has_room = cls.__dictoffset__ or cls.__basicsize__ > Game.__basicsize__
        if has_room and cls.copy is _core.GameBase.copy:
            cls.copy = Game._copy_with_attributes  # type: ignore[method-assign, assignment]

    @property
    def card_set(self) -> CardSet:
        """The cards that the game is played with."""
        return CardSet.from_dict(self._card_tables())

    @property
    def history(self) -> tuple[MoveT, ...]:
        """The moves played, secret ones included."""
        return tuple(map(self._move_from, self._list_history()))

    @property
    def tags(self) -> dict[str, str]:
        """Your own text, such as players' names. Copies, saves, pickles and codes keep it."""
        return self._get_tags()

    @tags.setter
    def tags(self, tags: Mapping[str, str]) -> None:
        self._set_tags(tags)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended; None until it has."""
        ended = self._outcome_fields()
        if ended is None:
            return None
        reason = self._reasons(ended["reason"])
        return Outcome(tuple(ended["winners"]), reason, tuple(ended["returns"]))

    if TYPE_CHECKING:

        def legal_moves(self) -> list[MoveT]:
            """The moves of the seat to move, in the order of their actions."""

    def move(self, move: Move | SupportsIndex | str) -> MoveT:
        """The legal move that a move, an action or notation names, or IllegalMoveError."""
        found: MoveT = self._find_move(move)
        return found

    def at(self, ply: SupportsIndex) -> Self:
        """An independent game as it was at that ply. It takes as long however far back that is."""
        then = self.copy()
        then._rewind_to(whole("ply", ply, 0, self.ply))
        return then

    def rematch(self, seed: int | None = None) -> Self:
        """A fresh game with the same options and cards."""
        fresh = self._blank(seed is not None)
        fresh._become_rematch(self, seed_of(seed))
        return fresh

    def resample(self, seat: int | None, seed: int | None) -> Self:
        """A game with all that `seat` cannot know drawn anew. Its history starts here."""
        guess = self._blank(seed is not None)
        guess._become_resample(self, self._viewer(seat), seed_of(seed))
        return guess

    def information_key(self, seat: int | None) -> int:
        """A 64-bit hash of what `seat` knows about the position."""
        return self._key_for(self._viewer(seat))

    def view(self, seat: int | None) -> ViewT:
        """All that `seat` may know, ready for JSON. None is a spectator."""
        view: ViewT = self._view_for(self._viewer(seat))
        return view

    def events(self, seat: int | None, since: int = 0) -> list[EventT]:
        """What the moves from ply `since` on did, as `seat` saw it. Set-up comes with 0."""
        return self._events_for(self._viewer(seat), whole("since", since, 0, 2**31 - 1))

    def observation(self, seat: int) -> NDArray[np.signedinteger[Any]]:
        """What `seat` may know, from its own side, as an int8 or int16 array."""
        return self._observation_for(self._seat(seat))

    def svg(
        self,
        seat: int | None = None,
        *,
        moves: Iterable[Move | Order | SupportsIndex | str] = (),
        preview: Move | Order | SupportsIndex | str | None = None,
        board_only: bool = False,
        width: int | None = None,
        height: int | None = None,
    ) -> str:
        """A picture of what `seat` may see. A side in pixels scales it, and both fix its size.

        It numbers the legal `moves` from 1, and shows `preview` as a ghost. Only the mover's own
        picture has those that would tell of a hand.
        """
        from tacta._draw.markup import document
        from tacta._games.pictures import sheet_of

        return document(sheet_of(self, seat, board_only, moves, preview), width, height)

    def png(
        self,
        seat: int | None = None,
        *,
        moves: Iterable[Move | Order | SupportsIndex | str] = (),
        preview: Move | Order | SupportsIndex | str | None = None,
        board_only: bool = False,
        width: int | None = None,
        height: int | None = None,
    ) -> bytes:
        """The picture of `svg` as a PNG, up to 4,096 pixels wide. It needs the extra `image`."""
        from tacta._draw.raster import png
        from tacta._games.pictures import sheet_of

        return png(sheet_of(self, seat, board_only, moves, preview), width, height)

    def widget(self, seat: int | None = None, *, bots: Sequence[Sitter] | None = None) -> Widget:
        """A board for a notebook, which plays on this game. It needs the extra `widget`.

        It shows and plays `seat`, or by default each seat that has no bot. `bots` are a `Match`'s.
        """
        from tacta._games.widget import Widget

        return Widget(self, seat, bots)

    def to_code(self) -> str:
        """The whole game, secrets included, as one URL-safe line for `tacta.from_code`."""
        return self._write_code(builtin_card_sets())

    def to_json(self) -> str:
        """The whole game, secrets included, for `tacta.from_json`."""
        return readable_text(self._write_save())

    def save(self, path: PathLike) -> None:
        """Write the whole game for `tacta.load`, replacing the file atomically."""
        save = self._write_save()
        compact = readable_text(save)
        indented = json.dumps(save, ensure_ascii=False, indent=1).encode()
        fits = len(indented) < MAX_SAVE_BYTES
        write_atomically(path, [indented if fits else compact.encode(), b"\n"])

    def _start(
        self, options: dict[str, Any], card_set: CardSet | PathLike | None, seed: int | None
    ) -> None:
        self._deal(options, card_set_for(self._name, card_set), seed_of(seed))
        self._seeded = seed is not None

    @classmethod
    def _arranged(
        cls, position: object, card_set: CardSet | PathLike | None, seed: int | None
    ) -> Self:
        if not isinstance(position, Mapping):
            raise TypeError(f"position: expected a dict, got {type(position).__name__}")
        cards = None if card_set is None else card_set_for(cls._name, card_set)
        game = cls._blank(seed is not None)
        game._arrange(cls._name, position, cards, builtin_card_sets(), seed_of(seed))
        return game

    def _position(self, seat: object = ...) -> Any:
        if seat is ...:
            return self._write_position(builtin_card_sets())
        return self._position_for(builtin_card_sets(), self._viewer(seat))

    @classmethod
    def _blank(cls, seeded: bool = False) -> Self:
        game = cls.__new__(cls)
        game._seeded = seeded
        return game

    def _copy_with_attributes(self) -> Self:
        twin = _core.GameBase.copy(self)
        set_attributes(twin, self.__getstate__())
        return twin

    def _move_from(self, fields: dict[str, Any]) -> MoveT:
        return self._move_type._of(fields)  # type: ignore[return-value]

    def _described(self, move: Any) -> Any:
        return self.move(move).to_dict()

    def _seat(self, seat: object) -> int:
        return whole("seat", seat, 0, self.players - 1)

    def _viewer(self, seat: object) -> int:
        return _SPECTATOR if seat is None else self._seat(seat)

    def _query(self, question: str, **arguments: object) -> Any:
        return self._answer_query(question, arguments)

    def _status(self) -> str:
        outcome = self.outcome
        if outcome is None:
            return f"seat {self.to_move} to move"
        if not outcome.winners:
            return "drawn"
        seats = "seat" if len(outcome.winners) == 1 else "seats"
        return f"won by {seats} {', '.join(map(str, outcome.winners))}"

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.players} players, ply {self.ply}, {self._status()}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = self.copy()
        if attributes := self.__getstate__():
            memo[id(self)] = twin  # An attribute may lead back to the game.
            set_attributes(twin, copy.deepcopy(attributes, memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        text, attributes = self.to_json(), self.__getstate__()
        return self._blank, (self._seeded,), (text, attributes) if attributes else text

    def __setstate__(self, state: str | tuple[str, object]) -> None:
        if isinstance(state, tuple):
            state, attributes = state
            set_attributes(self, attributes)
        loaded = read_save(state, "pickle")
        if loaded._game_name() != self._name:
            raise FormatError(f"pickle: it holds {loaded._game_name()}, not {self._name}")
        self._become(loaded)
