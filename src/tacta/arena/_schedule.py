"""Which bots meet in which game. Results files rely on this order, so it cannot change."""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tacta._base.errors import OptionError

MAX_LINEUPS = 100_000


class Stage(NamedTuple):
    """A match as it was when more bots joined it: its bots, and the deals that it had begun."""

    bots: tuple[str, ...]
    deals: int


class _Block(NamedTuple):
    """Games in a row: from a number and a deal on, each deal is played by these lineups."""

    number: int
    deal: int
    lineups: range


class Schedule:
    """A lineup is the bot of each side, and each deal is played by every lineup.

    A game keeps its number when bots join. Their games of the earlier deals come next.
    """

    def __init__(
        self, names: Sequence[str], sides: int, stages: Sequence[Stage], gauntlet: bool
    ) -> None:
        self.lineups: list[tuple[str, ...]] = []
        self.sizes: list[int] = []  # The games of a deal in each stage, and now.
        self.inherited = 0  # The games that were scheduled before the newest bots joined.
        self._blocks: list[_Block] = []
        known: set[str] = set()
        deal = 0
        for bots, deals in [*stages, (names, 0)]:
            before = len(self.lineups)
            self.lineups += _lineups(list(bots), sides, known, gauntlet)
            self.sizes.append(size := len(self.lineups))
            _check_size(size)
            self.inherited = deal * before
            self._blocks.append(_Block(self.inherited, 0, range(before, size)))
            self._blocks.append(_Block(deal * size, deal, range(size)))
            known, deal = set(bots), deals

    def locate(self, number: int) -> tuple[int, int]:
        """A game's deal, and its place in `lineups`."""
        block = self._blocks[bisect.bisect(self._blocks, number, key=lambda one: one.number) - 1]
        deals, place = divmod(number - block.number, len(block.lineups))
        return block.deal + deals, block.lineups[place]

    def numbers(self, deal: int) -> Iterator[int]:
        """The games of a deal."""
        ends = [*(block.number for block in self._blocks[1:]), math.inf]
        for block, end in zip(self._blocks, ends, strict=True):
            first = block.number + (deal - block.deal) * len(block.lineups)
            if block.number <= first < end:
                yield from range(first, first + len(block.lineups))


def _lineups(
    names: list[str], sides: int, known: set[str], gauntlet: bool
) -> list[tuple[str, ...]]:
    """Those that have a bot that is not `known`."""
    if len(names) == 1:
        return [(names[0],) * sides]
    tables: Iterable[tuple[str, ...]]
    if gauntlet:
        tables = ((names[0], *[other] * (sides - 1)) for other in names[1:])
    else:
        names = names + names[-1:] * (sides - len(names))
        _check_size(math.comb(len(names), sides) * sides)
        tables = itertools.combinations(names, sides)
    tables = itertools.filterfalse(known.issuperset, tables)
    return [table[-turn:] + table[:-turn] for table in tables for turn in range(sides)]


def _check_size(lineups: int) -> None:
    if lineups > MAX_LINEUPS:
        raise OptionError(f"bots: so many would need over {MAX_LINEUPS:,} games for one deal")
