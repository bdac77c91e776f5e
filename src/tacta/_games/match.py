"""A game with seats."""

from __future__ import annotations

import json
import operator
import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self, SupportsIndex

from tacta import _core
from tacta._base.arguments import seed_of, whole
from tacta._base.errors import MatchError
from tacta._games.game import Game
from tacta._games.loading import is_code, typed
from tacta._games.move import Move
from tacta._games.tactica_moves import Order
from tacta._storage.card_set import builtin_card_sets
from tacta._storage.files import PathLike, decode, read_bytes, write_atomically
from tacta._storage.saves import MAX_SAVE_BYTES

if TYPE_CHECKING:
    from tacta._games.tacta import Tacta
    from tacta._games.tactica import Tactica
    from tacta.types.server import Changed, EventLog, GameRecord, GameState, Hint, Played, Review


class Chooser(Protocol):
    def choose(self, game: Any, /) -> Any: ...


Sitter = Mapping[str, Any] | Chooser | None


def new_dispatcher(
    max_think_seconds: float = _core.MAX_SECONDS,
    named_bots: Iterable[str] = (),
    choose: Callable[[Game, float | None], Move] | None = None,
    seed: int | None = None,
) -> _core.Match:
    """It holds no match until it is sent "new" or "open"."""
    cards = builtin_card_sets()
    return _core.Match(cards, seed_of(seed), max_think_seconds, list(named_bots), choose)


def game_in(dispatcher: _core.Match) -> Tacta | Tactica:
    """A copy, with every secret."""
    dispatcher.copy_game_to(plain := _core.GameBase.__new__(_core.GameBase))
    return typed(plain)


class Match:
    """A copy of `game` with seats: who sits where, names, bots, resigning and taking back.

    `bots` has an entry for each seat: None for a person, a bot as the server takes it, such as
    `{"level": 3}`, or any object with `choose`, which is shown only what its seat knows.

    What a seat may not do raises MatchError, and a move against the rules IllegalMoveError.
    """

    __module__ = "tacta"

    def __init__(
        self,
        game: Game,
        *,
        bots: Sequence[Sitter] | None = None,
        names: Sequence[str | None] | None = None,
        takebacks: bool = False,
    ) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"game: expected a game, got {type(game).__name__}")
        self._begin("new", bots, resume=game._write_save(), names=names, takebacks=takebacks)

    @classmethod
    def resume(
        cls,
        record: Mapping[str, Any] | PathLike,
        *,
        bots: Sequence[Sitter] | None = None,
        takebacks: bool | None = None,
    ) -> Self:
        """The match of a record, given as such, as JSON, as a code or by its file's name.

        `bots` and `takebacks` replace the record's. It cannot hold an object, so give those again.
        """
        if isinstance(record, os.PathLike) or (isinstance(record, str) and _is_a_name(record)):
            record = decode(read_bytes(record, MAX_SAVE_BYTES), str(record))
        match = cls.__new__(cls)
        match._begin("open", None, record=record)
        match._objects = dict(enumerate(bots or ()))  # For when its end is taken back.
        state = match.state()
        kinds = {bot["kind"] for bot in state["setup"]["bots"] if bot}
        changes_seats = bots is not None or not kinds <= set(_core.BOT_NAMES)
        if takebacks is not None or (changes_seats and state["to_move"] is not None):
            match._begin("new", bots, resume=record, takebacks=takebacks)
        return match

    @property
    def game(self) -> Tacta | Tactica:
        """A copy of the game as it stands, secrets included. It knows nothing of resigning."""
        return game_in(self._dispatcher)

    def state(
        self, seat: int | None = None, *, ply: int | None = None, advice: bool = False
    ) -> GameState:
        """What that seat or a spectator is shown, now or at `ply`. `advice` adds TACTICA's."""
        state: GameState = self._ask("state", seat=seat, ply=ply, advice=advice)
        return state

    def play(self, seat: int, move: Move | Order | SupportsIndex | str) -> Played:
        """Play a move, an action, an order or notation for the person whose turn it is."""
        played: Played = self._ask("play", seat=seat, **_move_key(move))
        return played

    def advance(self, moves: int | None = None) -> GameState:
        """Bots move until a person must, the game ends, or they have made so many `moves`.

        It gives the spectator's state.
        """
        made, most = 0, None if moves is None else whole("moves", moves, 0, sys.maxsize)
        while made != most and self._ask("summary")["bot_is_next"]:
            thought = self._ask("think")
            due = time.monotonic() + thought["seconds"]
            if thought["move"] is None:
                seat = thought["seat"]
                if (bot := self._objects.get(seat)) is None or not hasattr(bot, "choose"):
                    raise MatchError(f"give seat {seat} its bot again, by hand_over", "not_allowed")
                thought |= _move_key(bot.choose(self.game.resample(seat, int(thought["seed"]))))
            time.sleep(max(0, due - time.monotonic()))
            self._ask("play_thought", **thought)
            made += 1
        return self.state()

    def events(self, seat: int | None = None, since: int = 0) -> EventLog:
        """The game's `ply`, and the `events` from ply `since` on, as that seat saw them."""
        log: EventLog = self._ask("events", seat=seat, since=since)
        return log

    def hint(self, seat: int) -> Hint:
        """Half a second of search for the seat to move: a `move`, and in TACTICA its `order`."""
        hint: Hint = self._ask("hint", seat=seat)
        return hint

    def take_back(self, seat: int, to: int) -> Changed:
        """Go back to a ply at which that seat was to move, as far as its `take_back_from`."""
        changed: Changed = self._ask("take_back", seat=seat, to=to)
        return changed

    def resign(self, seat: int) -> Changed:
        """Give up for good. The game ends if one team is left, and else a bot plays the seat."""
        changed: Changed = self._ask("resign", seat=seat)
        return changed

    def rename(self, seat: int, name: str | None) -> Changed:
        """Give a seat a name of up to 40 characters, or none."""
        changed: Changed = self._ask("name", seat=seat, name=name)
        return changed

    def hand_over(self, seat: int, bot: Sitter) -> Changed:
        """Let a bot play a seat, or with None give it to a person."""
        changed: Changed = self._ask("hand_over", seat=seat, bot=_described(bot))
        self._objects[operator.index(seat)] = bot
        return changed

    def review(self) -> Review:
        """The moves of a finished match for which the search would have played another."""
        review: Review = self._ask("review")
        return review

    def record(self) -> GameRecord:
        """The whole match as a save, finished or not, secrets included. It is ready for JSON."""
        record: GameRecord = self._ask("record")
        return record

    def to_code(self) -> str:
        """The record as one URL-safe line."""
        code: str = self._ask("code")
        return code

    def save(self, path: PathLike) -> None:
        """Write the record for `Match.resume` or `tacta.load`, replacing the file atomically."""
        write_atomically(path, json.dumps(self.record(), ensure_ascii=False, indent=1) + "\n")

    def _begin(self, method: str, bots: Sequence[Sitter] | None, **params: object) -> None:
        if bots is not None:
            if isinstance(bots, str) or not isinstance(bots, Sequence):
                raise TypeError(f"bots: expected a list, got {type(bots).__name__}")
            params["bots"] = list(map(_described, bots))
        self._dispatcher = new_dispatcher()
        self._objects: dict[int, Any] = dict(enumerate(bots or ()))
        self._name: str = self._ask(method, **params)["game"]

    def _ask(self, method: str, **params: object) -> Any:
        return self._dispatcher.request(method, params)

    def __getstate__(self) -> dict[str, Any]:
        attributes = {key: value for key, value in vars(self).items() if key != "_dispatcher"}
        return attributes | {"_objects": dict(self._objects), "_record": self.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._begin("open", None, record=state.pop("_record"))
        vars(self).update(state)

    def __repr__(self) -> str:
        summary = self._ask("summary")
        status = "over" if summary["to_move"] is None else f"seat {summary['to_move']} to move"
        return f"<Match of {self._name.upper()}: ply {summary['ply']}, {status}>"


_CUSTOM = {"kind": "custom", "seconds": 0}


def _is_a_name(text: str) -> bool:
    return "{" not in text and not is_code(text)


def _described(bot: Sitter) -> object:
    if hasattr(bot, "choose"):
        return _CUSTOM
    if isinstance(bot, Mapping) and str(bot.get("kind")).strip().lower() == "custom":
        raise TypeError("bot: for a custom one, give the object with `choose` itself")
    return bot


def _move_key(move: object) -> dict[str, object]:
    if isinstance(move, Move | Order | str):
        return {"move": str(move)}
    if isinstance(move, bool) or not isinstance(move, SupportsIndex):
        raise TypeError(f"expected a move, an action or notation, got {type(move).__name__}")
    return {"action": operator.index(move)}
