"""A match's schedule, and the playing of its games."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Mapping

from tacta._entrants import Entrant, derived_seed, describe, fresh_bot
from tacta._errors import OptionError
from tacta._game import Game
from tacta.arena._record import BOT_ERROR, Record
from tacta.bots import Bot

MAX_GAMES = 10_000_000
MAX_LINEUPS = 100_000


class Match:
    """Who sits where in which deal. Results files rely on this order, so it cannot change.

    A side is a team, or a seat where there are no teams. `bots` maps names to descriptions.
    """

    def __init__(self, game: Game, bots: Mapping[str, str], seed: int) -> None:
        self.game, self.bots, self.seed = game.rematch(0), dict(bots), seed
        self.sides = game.teams
        self._side_of = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        self.lineups = _lineups(list(bots), len(self.sides))

    def deal_of(self, number: int) -> int:
        return number // len(self.lineups)

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, "deal", self.deal_of(number))

    def seating(self, number: int) -> tuple[str, ...]:
        lineup = self.lineups[number % len(self.lineups)]
        return tuple(lineup[self._side_of[seat]] for seat in range(self.game.players))

    def play(self, entrants: Mapping[str, Entrant], number: int) -> Record:
        """Plays one game. It may run in any thread or process, and more than once."""
        game, names = self.game.rematch(self.seed_of(number)), self.seating(number)
        bots: dict[int, Bot] = {}
        moves, seconds = [], [0.0] * game.players
        error = None
        while (seat := game.to_move) is not None:
            guess = game.resample(seat, derived_seed(self.seed, "guess", number, game.ply))
            try:
                if seat not in bots:
                    luck = derived_seed(self.seed, "bot", number, seat)
                    bots[seat] = fresh_bot(entrants[names[seat]], luck)
                start = time.perf_counter()
                choice = bots[seat].choose(guess)
                seconds[seat] += time.perf_counter() - start
                move = game.move(choice)
            except (Exception, SystemExit) as failure:
                error = describe(failure)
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
            reason=outcome.reason.value if outcome else BOT_ERROR,
            error=error,
            error_seat=seat,
            seconds=tuple(round(spent, 6) for spent in seconds),
            moves=tuple(moves),
        )

    def _rivals(self, names: tuple[str, ...], loser: int) -> tuple[int, ...]:
        """The seats of other bots; where a bot plays alone, those of other sides."""
        owners = names if len(self.bots) > 1 else self._side_of
        return tuple(seat for seat in range(len(names)) if owners[seat] != owners[loser])


def _lineups(names: list[str], sides: int) -> list[tuple[str, ...]]:
    """The bot of each side, for each game of a deal."""
    if len(names) == 1:
        return [(names[0],) * sides]
    names = names + names[-1:] * (sides - len(names))
    if math.comb(len(names), sides) * sides > MAX_LINEUPS:
        raise OptionError(f"bots: so many would need over {MAX_LINEUPS:,} games for one deal")
    tables = itertools.combinations(names, sides)
    return [table[-turn:] + table[:-turn] for table in tables for turn in range(sides)]
