"""What a match is, and the playing of its games."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from tacta._base.arguments import flag, real
from tacta._base.errors import LateBotError, OptionError, ShortageError
from tacta._games.game import Game
from tacta._games.starts import is_as_dealt, reseeded
from tacta.arena._entrants import Entrant, derived_seed, describe, fresh_bot
from tacta.arena._record import BOT_ERROR, TIMEOUT, Record
from tacta.arena._schedule import Schedule, Stage
from tacta.arena._seats import Seats, TimeLimits

MAX_GAMES = 10_000_000
_MAX_ELO = 2000
_MAX_MOVE_SECONDS = 1_000_000


class MatchPlan:
    """Who sits where in which deal, and on what terms.

    A side is a team, or a seat where there are no teams. `bots` maps names to descriptions.
    `start` is the position that every game begins at, or None for fresh deals.
    """

    def __init__(
        self,
        game: Game,
        bots: Mapping[str, str],
        seed: int,
        *,
        sprt: object = None,
        move_seconds: object = None,
        clock: object = None,
        gauntlet: object = False,
    ) -> None:
        self.game, self.bots, self.seed = game.rematch(0), dict(bots), seed
        self.start = None if is_as_dealt(game) else _start_of(game)
        self.trials: dict[str, str] = {}
        self.sprt = None if sprt is None else _bounds_of(sprt)
        if self.sprt and len(self.bots) < 2:
            raise OptionError("sprt: it tests the first bot against others, and there are none")
        self.move_seconds = None
        if move_seconds is not None:
            self.move_seconds = _number("move_seconds", move_seconds, 0.001, _MAX_MOVE_SECONDS)
        self.clock = None if clock is None else _clock_of(clock)
        self.gauntlet = flag("gauntlet", gauntlet)
        if self.gauntlet and len(self.bots) < 2:
            raise OptionError("gauntlet: the first bot meets the others, and there are none")
        self.sides = game.teams
        self._side_of = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        self.follow(())

    def __setstate__(self, state: dict[str, Any]) -> None:
        unset = dict.fromkeys(["sprt", "move_seconds", "clock", "start"])
        vars(self).update(unset | {"gauntlet": False, "trials": {}} | state)
        if "schedule" not in state:  # It was pickled before bots could join a match.
            self.follow(())

    def follow(self, stages: Sequence[Stage]) -> None:
        """Makes this the sequel of matches between fewer of its bots."""
        self.stages = tuple(stages)
        self.schedule = Schedule(list(self.bots), len(self.sides), stages, self.gauntlet)
        self.lineups = self.schedule.lineups

    def deal_of(self, number: int) -> int:
        return self.schedule.locate(number)[0]

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, "deal", self.deal_of(number))

    def deal(self, seed: int) -> Game:
        return self.game.rematch(seed) if self.start is None else reseeded(self.start, seed)

    def seating(self, number: int) -> tuple[str, ...]:
        lineup = self.lineups[self.schedule.locate(number)[1]]
        return tuple(lineup[self._side_of[seat]] for seat in range(self.game.players))

    def rated(self, bots: Sequence[str]) -> list[str]:
        """Who is rated for each side, given each seat's bot. Alone, a bot measures the seats."""
        if len(self.bots) == 1:
            return ["seat " + "+".join(map(str, seats)) for seats in self.sides]
        return [bots[seats[0]] for seats in self.sides]

    def sharing(self, record: Record) -> list[bool]:
        """Whether each side has a share of the win. All do if nobody won."""
        won = [seats[0] in record.winners for seats in self.sides]
        return won if any(won) else [True] * len(won)

    def shares(self, record: Record) -> dict[str, float]:
        """Each name's share of the win."""
        names = self.rated(record.bots)
        sharing = list(itertools.compress(names, self.sharing(record)))
        return {name: sharing.count(name) / len(sharing) for name in names}

    def seats(self, run: str | None = None) -> contextlib.closing[Seats]:
        limits = TimeLimits(self.move_seconds, self.clock)
        return contextlib.closing(Seats(limits, self.game.players, run))

    def play(self, entrants: Mapping[str, Entrant], run: str, number: int) -> Record:
        """Plays one game. It may run in any thread or process, and more than once."""
        game, names = self.deal(self.seed_of(number)), self.seating(number)
        moves, error, fault = [], None, BOT_ERROR
        with self.seats(run) as seats:
            while (seat := game.to_move) is not None:
                try:
                    move = game.move(self.ask(entrants[names[seat]], number, game, seats))
                except ShortageError:
                    raise
                except (Exception, SystemExit) as failure:
                    error = describe(failure)
                    fault = TIMEOUT if isinstance(failure, LateBotError) else BOT_ERROR
                    break
                game.play(move)
                moves.append(move.notation)
        outcome = game.outcome
        return Record(
            number=number,
            deal=self.deal_of(number),
            seed=game.seed,
            bots=names,
            winners=outcome.winners if outcome else self._rivals(names, seat or 0),
            reason=outcome.reason.value if outcome else fault,
            error=error,
            error_seat=seat,
            seconds=tuple(round(spent, 6) for spent in seats.spent),
            moves=tuple(moves),
        )

    def ask(self, entrant: Entrant, number: int, game: Game, seats: Seats) -> Any:
        """The choice of the seat to move, whose bot is made at its first turn."""
        seat = game.to_move or 0
        if seat not in seats:
            seats.add(seat, fresh_bot(entrant, derived_seed(self.seed, "bot", number, seat)))
        guess = game.resample(seat, derived_seed(self.seed, "guess", number, game.ply))
        return seats.ask(seat, guess)

    def _rivals(self, names: tuple[str, ...], loser: int) -> tuple[int, ...]:
        """The seats of other bots; where a bot plays alone, those of other sides."""
        owners = names if len(self.bots) > 1 else self._side_of
        return tuple(seat for seat in range(len(names)) if owners[seat] != owners[loser])


Match = MatchPlan  # Stored pickles of Results name it so.


def _start_of(game: Game) -> Game:
    game._check_start(game, "game")
    start = game.copy()
    start.tags = {}
    return start


def _pair(name: str, given: Any, parts: str) -> Sequence[Any]:
    if not isinstance(given, tuple | list):
        raise TypeError(f"{name}: expected {parts}, got {type(given).__name__}")
    if len(given) != 2:
        raise OptionError(f"{name}: expected two numbers, {parts}, got {len(given)}")
    return given


def _bounds_of(sprt: Any) -> tuple[float, float]:
    pair = _pair("sprt", sprt, "(elo0, elo1)")
    low, high = (_number("sprt", elo, -_MAX_ELO, _MAX_ELO) for elo in pair)
    if high - low < 1e-6:
        raise OptionError(f"sprt: expected elo0 below elo1, got {low:g} and {high:g}")
    return low, high


def _clock_of(clock: Any) -> tuple[float, float]:
    seconds, increment = _pair("clock", clock, "(seconds, increment)")
    return (
        _number("clock", seconds, 0.001, _MAX_MOVE_SECONDS),
        _number("clock", increment, 0, _MAX_MOVE_SECONDS),
    )


def _number(name: str, value: Any, lowest: float, highest: float) -> float:
    number = real(name, value)
    if not lowest <= number <= highest:
        raise OptionError(f"{name}: expected {lowest:,} to {highest:,}, got {number:g}")
    return number
