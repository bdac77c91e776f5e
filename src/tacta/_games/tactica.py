"""TACTICA: a war of three battles on a hex board."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeAlias, overload

from tacta import _core
from tacta._base.errors import IllegalMoveError
from tacta._games.game import Game
from tacta._games.tactica_board import Board, Unit, Wall, board_in, units_in
from tacta._games.tactica_moves import Order, TacticaMove
from tacta._games.tactica_text import summary
from tacta.hex import HexLike
from tacta.types.tactica import (
    Casualties,
    Decision,
    Event,
    Forecast,
    JointForecast,
    Phase,
    Position,
    Reach,
    Stake,
    Target,
    View,
)

if TYPE_CHECKING:
    from tacta._storage.card_set import CardSet
    from tacta._storage.files import PathLike

UnitLike: TypeAlias = Unit | SupportsIndex | HexLike


class TacticaReason(StrEnum):
    """Why a war ended. The first seven are the ways to win its last battle."""

    __module__ = "tacta"

    WALLS = "walls"
    """At most one team has walls left."""
    CROWN = "crown"
    """The loser's Crown was captured, and not rescued in time."""
    EMPTY_FIELD = "empty_field"
    """The loser has no unit on the field."""
    VICTORY_POINTS = "victory_points"
    """One team alone has enough victory points."""
    FORFEIT = "forfeit"
    """The loser gave up the battle."""
    TURN_LIMIT = "turn_limit"
    """The turns ran out, and the winner holds the most hostages."""
    STALEMATE = "stalemate"
    """Nothing was captured for too long, and the winner leads in hostages, or else in points."""
    RANSOM = "ransom"
    """The loser had too few walls to ransom its Crown."""
    MOST_WINS = "most_wins"
    """The last battle was drawn, and the winner won the most of the others."""
    DRAW = "draw"
    """The last battle was drawn, and no team has the most wins."""


class Tactica(Game[TacticaMove, View, Event]):
    """A war of TACTICA for 2, 3, 4 (two teams) or 6 players.

    `battles` is 3, or 1 for the one-off game. `victory_points` is the number that wins a battle,
    and with `points_only` neither a captured Crown nor an empty field does.
    `forfeit` and `thinning` say whether those are offered. `first` is Player 1 of the first turn;
    None draws lots.
    """

    __module__ = "tacta"
    __slots__ = ()

    _name = "tactica"
    _move_type = TacticaMove
    _reasons = TacticaReason

    def __init__(
        self,
        *,
        players: int = 2,
        battles: int = 3,
        advanced: bool = False,
        victory_points: int | None = None,
        points_only: bool = False,
        forfeit: bool = True,
        thinning: bool = True,
        card_set: CardSet | PathLike | None = None,
        seed: int | None = None,
        first: int | None = None,
    ) -> None:
        options = {
            "players": players,
            "battles": battles,
            "advanced": advanced,
            "victory_points": victory_points,
            "points_only": points_only,
            "forfeit": forfeit,
            "thinning": thinning,
            "first": first,
        }
        self._start(options, card_set, seed)

    @classmethod
    def from_position(
        cls,
        position: Position | Mapping[str, Any],
        *,
        seed: int | None = None,
        card_set: CardSet | PathLike | None = None,
    ) -> Self:
        """A game that starts from a position, or FormatError with why it is impossible.

        `card_set` overrides the position's own. `seed` draws its unknown cards, and all later ones.
        """
        return cls._arranged(position, card_set, seed)

    def to_position(self, seat: int | EllipsisType | None = ...) -> Position:
        """The state for `from_position`, with no history or seed.

        By default it is whole, secrets included. For a seat, or for a spectator with None, it has
        only what that viewer knows, and "?" marks the rest.
        """
        position: Position = self._position(seat)
        return position

    @property
    def battle(self) -> int:
        """The battle being fought, from 1."""
        return int(self._query("stage")["battle"])

    @property
    def turn(self) -> int:
        """The turn of this battle, from 1; 0 during its set-up."""
        return int(self._query("stage")["turn"])

    @property
    def phase(self) -> Phase:
        """The part of the turn, such as "movement"."""
        phase: Phase = self._query("stage")["phase"]
        return phase

    @property
    def decision(self) -> Decision | None:
        """What `to_move` is being asked, such as "destination"; None once the war is over."""
        decision: Decision | None = self._query("stage")["decision"]
        return decision

    def legal_orders(self) -> list[Order]:
        """The whole actions of the seat to move, such as each unit with each destination."""
        return list(map(self._order_from, self._list_orders()))

    def order(self, order: Order | str) -> Order:
        """The legal order that an order or notation names, or IllegalMoveError with why."""
        return self._order_from(self._find_order(_notation_of(order)))

    def is_legal_order(self, order: Order | str) -> bool:
        """Whether `play_order` would accept it."""
        try:
            self._find_order(_notation_of(order))
        except IllegalMoveError:
            return False
        return True

    def play_order(self, order: Order | str) -> None:
        """Play an order such as "move f3-f5". An illegal one raises and changes nothing."""
        self._apply_order(_notation_of(order))

    def board(self) -> Board:
        """The terrain and all that stands on it."""
        return board_in(self.view(None))

    def units(self, seat: int | None = None) -> list[Unit]:
        """The units on the field: all of them, or one seat's."""
        owner = None if seat is None else self._seat(seat)
        return [unit for unit in units_in(self.view(None)) if owner in (None, unit.seat)]

    def unit(self, unit: UnitLike) -> Unit:
        """The unit with that id or on that hex, as it stands now. OptionError if there is none."""
        wanted = self._query("unit", unit=_unit_of(unit))
        return next(each for each in self.units() if each.id == wanted)

    def unit_at(self, hex: HexLike) -> Unit | None:
        """The unit on a hex of the board, if there is one."""
        wanted = tuple(self._query("hex", hex=hex))
        return next((each for each in self.units() if each.hex == wanted), None)

    def reach(self, unit: UnitLike) -> Reach:
        """The hexes where a unit's move could end, with the cost and path of each."""
        reach: Reach = self._query("reach", unit=_unit_of(unit))
        return reach

    def targets(self, unit: UnitLike, *, at: HexLike | None = None) -> list[Target]:
        """The enemy units and walls that a unit could attack from where it stands, or from `at`."""
        targets: list[Target] = self._query("targets", unit=_unit_of(unit), at=at)
        return targets

    @overload
    def forecast(self) -> Casualties: ...
    @overload
    def forecast(
        self, unit: UnitLike, target: UnitLike | Wall, *, at: HexLike | None = None
    ) -> Forecast: ...
    def forecast(
        self,
        unit: UnitLike | None = None,
        target: UnitLike | Wall | None = None,
        *,
        at: HexLike | None = None,
    ) -> Casualties | Forecast:
        """Who would fall at Resolution, as things stand or after one more attack.

        For an attack it also lists each modifier, as if the unit stood on `at`. A target's hex
        means the wall there, if the attacker could strike one, and else the unit.
        """
        forecast: Casualties | Forecast = self._query(
            "forecast", unit=_unit_of(unit), target=_unit_of(target), at=at
        )
        return forecast

    def joint_forecast(
        self,
        units: Iterable[UnitLike],
        target: UnitLike | Wall,
        *,
        at: Iterable[HexLike | None] | None = None,
    ) -> JointForecast:
        """The same for several attackers at once. `at` has a hex, or None, for each of them."""
        if isinstance(units, str) or isinstance(at, str):
            raise TypeError("units and at: expected a list with an item for each attacker")
        forecast: JointForecast = self._query(
            "joint_forecast",
            units=list(map(_unit_of, units)),
            target=_unit_of(target),
            at=None if at is None else list(at),
        )
        return forecast

    def counter_forecast(self) -> list[Stake]:
        """In a counter window of Combat: what the card changes, if it stands and if it does not."""
        stakes: list[Stake] = self._query("counter_forecast")
        return stakes

    def _described(self, move: Any) -> Any:
        is_text = isinstance(move, str)
        is_half = is_text and self.is_legal(move) and not self.is_legal_order(move)
        if isinstance(move, Order) or (is_text and not is_half):
            return self.order(move).to_dict()
        return super()._described(move)

    def _order_from(self, fields: dict[str, Any]) -> Order:
        moves = tuple(map(self._move_from, fields["moves"]))
        fields.update(hex=moves[-1].hex, moves=moves)
        return Order(**fields)

    def __str__(self) -> str:
        return summary(self.view(None), self._status())


_core.own_hot_methods(Tactica)


def _unit_of(unit: object) -> object:
    return unit.id if isinstance(unit, Unit) else unit.hex if isinstance(unit, Wall) else unit


def _notation_of(order: object) -> str:
    if not isinstance(order, Order | str):
        raise TypeError(f"order: expected an Order or notation, got {type(order).__name__}")
    return order if isinstance(order, str) else order.notation
