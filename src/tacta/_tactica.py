"""TACTICA: a war of three battles on a hex board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, overload

from tacta import _core
from tacta._arguments import seed_of
from tacta._card_set import CardSet, builtin_handles, handle_for
from tacta._game import Game
from tacta._move import Field, Move
from tacta.types.tactica import (
    Casualties,
    Decision,
    Event,
    Forecast,
    Phase,
    Position,
    Reach,
    Target,
    View,
)

if TYPE_CHECKING:
    from tacta._files import PathLike


class TacticaReason(StrEnum):
    """Why a war ended. The first six are the ways to win its last battle."""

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
    RANSOM = "ransom"
    """The loser had too few walls to ransom its Crown."""
    MOST_WINS = "most_wins"
    """The last battle was drawn, and the winner won the most of the others."""
    DRAW = "draw"
    """The last battle was drawn, and no team has the most wins."""


class TacticaMove(Move):
    """One small decision of a turn. What does not apply is None."""

    __module__ = "tacta"
    __slots__ = ()

    card = Field[str | None]("The card's key in the card set, such as 'foot'.")
    unit = Field[int | None]("The id of the unit that acts or is picked.")
    target = Field[int | None]("The id of the unit that an attack or a card is aimed at.")

    @property
    def hex(self) -> tuple[int, int] | None:
        """The (row, column) that the move names."""
        where = self._fields["hex"]
        return None if where is None else (where[0], where[1])


class Tactica(Game[TacticaMove, View, Event]):
    """A war of TACTICA for 2, 3, 4 (two teams) or 6 players.

    `battles` is 3, or 1 for the one-off game. `victory_points` is the number that wins a battle.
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

        `card_set` overrides the position's own.
        """
        if not isinstance(position, Mapping):
            raise TypeError(f"position: expected a dict, got {type(position).__name__}")
        cards = None if card_set is None else handle_for(cls._name, card_set)
        game = cls._blank()
        _core.arrange(game, position, cards, builtin_handles(), seed_of(seed))
        return game

    def to_position(self) -> Position:
        """The whole state, secrets included, for `from_position`. It has no history or seed."""
        position: Position = _core.written_position(self, builtin_handles())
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

    def reach(self, unit: int) -> Reach:
        """The hexes where a unit's move could end, with the cost and path of each."""
        reach: Reach = self._query("reach", unit=unit)
        return reach

    def targets(self, unit: int) -> list[Target]:
        """The enemy units and walls that a unit could attack from where it stands."""
        targets: list[Target] = self._query("targets", unit=unit)
        return targets

    @overload
    def forecast(self) -> Casualties: ...
    @overload
    def forecast(self, unit: int, target: int | Sequence[int] | str) -> Forecast: ...
    def forecast(
        self, unit: int | None = None, target: int | Sequence[int] | str | None = None
    ) -> Casualties | Forecast:
        """Who would fall at Resolution, as things stand or after one more attack.

        For an attack it also lists each modifier. `target` is a unit's id or a wall's hex.
        """
        forecast: Casualties | Forecast = self._query("forecast", unit=unit, target=target)
        return forecast

    def __str__(self) -> str:
        view = self.view(None)
        stage = f"battle {view['battle']} of {view['battles']}, turn {view['turn']}"
        now = self._status() if self.is_over else f"{view['phase']}: {view['prompt']}"
        lines = [f"TACTICA, {stage}, {now}", *_board_lines(view)]
        for side in view["sides"]:
            hand = side["hand"]
            lines.append(
                f"  {side['seat']} {side['name']}: wins {side['wins']}, walls {side['walls']}, "
                f"hostages {len(side['hostages'])}, "
                f"hand {hand['troops']} troops and {hand['tactics']} tactics"
            )
            units = [u for u in view["units"] if u["seat"] == side["seat"]]
            if units:
                lines.append("    " + ", ".join(f"{u['name']} {_name(u['hex'])}" for u in units))
        return "\n".join(lines)


def _name(hex: Sequence[int]) -> str:
    return f"{chr(ord('a') + hex[1])}{hex[0] + 1}"


def _unit_signs(view: View) -> dict[str, str]:
    """For each kind of unit, its initial and the first letter that tells it apart."""
    signs: dict[str, str] = {}
    for key, card in view["cards"].items():
        if card["stats"]:
            name = card["name"]
            pairs = (name[0] + letter for letter in name[1:] if letter.isalnum())
            signs[key] = next((pair for pair in pairs if pair not in signs.values()), name[:2])
    return signs


def _board_lines(view: View) -> list[str]:
    """# is a wall, @ a landmark, ! a spire, ^ high ground and _ low. A digit is a seat."""
    ground = {None: "", "neutral": ".", "high": "^", "low": "_"}
    marks = [[ground[level] for level in row] for row in view["board"]["terrain"]]
    signs = _unit_signs(view)
    pieces = [
        *((landmark["hex"], "@") for landmark in view["landmarks"]),
        *((wall["hex"], f"#{wall['seat']}") for wall in view["walls"]),
        *((spire["hex"], f"!{spire['seat']}") for spire in view["spires"]),
        *((unit["hex"], f"{signs[unit['card']]}{unit['seat']}") for unit in view["units"]),
    ]
    for (row, column), mark in pieces:
        marks[row][column] = mark
    letters = [_name((0, column))[0] for column in range(view["board"]["columns"])]
    return [
        (
            f"{row or '':>3} "
            + "  " * (row > 0 and row % 2 == 0)
            + "".join(f"{m:^4}" for m in cells)
        ).rstrip()
        for row, cells in enumerate([letters, *marks])
    ]
