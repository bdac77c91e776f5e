"""The results file's lines, which docs/arena.md describes. Every version must stay readable."""

from __future__ import annotations

import io
import itertools
import json
import math
import sys
from collections.abc import Callable, Iterator
from typing import Any

from tacta._base.arguments import MAX_SEED
from tacta._base.errors import FormatError, OptionError
from tacta._base.printable import printable
from tacta._games.loading import GAME_TYPES, from_json
from tacta._storage.card_set import CardSet
from tacta._storage.files import check_size, read_lines
from tacta._storage.parsing import parse_json
from tacta.arena._match import MAX_GAMES, MatchPlan
from tacta.arena._record import Record
from tacta.arena._schedule import Stage

FORMAT, VERSION = "tacta-arena", 3
MAX_LINE_BYTES = 16 * 1024 * 1024
_OPENING = json.dumps({"format": FORMAT})[:-1]


def header_of(match: MatchPlan) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game._name,
        "options": match.game.options,
        "seed": str(match.seed),
        "bots": [{"name": name, "bot": bot} for name, bot in match.bots.items()],
        "move_seconds": match.move_seconds,
        "sprt": match.sprt,
        "clock": match.clock,
        "gauntlet": match.gauntlet,
        "stages": [stage._asdict() for stage in match.stages],
        "trials": dict(sorted(match.trials.items())),
        "start": None if match.start is None else match.start._write_save(),
        "card_set": match.game.card_set.to_dict(),
    }


def header_line(match: MatchPlan) -> bytes:
    return _readable_line(header_of(match), "the match's header")


def record_line(record: Record) -> bytes:
    return _readable_line(vars(record) | {"seed": str(record.seed)}, f"game {record.number}")


def _readable_line(table: dict[str, Any], name: str) -> bytes:
    # All ASCII, so that a line cut anywhere is still text.
    line = f"{json.dumps(table)}\n".encode()
    check_size(len(line), MAX_LINE_BYTES, f"{name} cannot be written, as it would not load")
    return line


def _whole_lines(stream: io.BufferedReader, source: str) -> Iterator[tuple[str, str]]:
    held, opening = None, _OPENING
    for place, line in read_lines(stream, MAX_LINE_BYTES, source):
        # A power cut can leave zero bytes at the end, or nothing else.
        if line := line.rstrip("\0").strip():
            if held:
                yield held
                opening = "{"
            held = place, line
    if held and not _is_cut(held[1], opening):
        yield held


def parse(stream: io.BufferedReader, source: str) -> tuple[MatchPlan | None, dict[int, Record]]:
    """The match and its games by number, less a last line that was cut short."""
    lines = _whole_lines(stream, source)
    records: dict[int, Record] = {}
    try:
        if (header := next(lines, None)) is None:
            return None, {}
        match = _read_header(*header)
        for place, line in lines:
            record = _read_record(match, place, line)
            if records.setdefault(record.number, record) != record:
                raise FormatError(f"{place}: game {record.number} is there twice, with two results")
    except FormatError as error:  # It may quote the file.
        raise FormatError(printable(str(error))) from None
    return match, records


def _is_cut(line: str, opening: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(line)
    except json.JSONDecodeError as error:
        ran_out = error.pos == len(line) or error.msg.startswith("Unterminated string")
        is_open = ran_out or not line.endswith("}")
        return is_open and (line.startswith(opening) or opening.startswith(line))
    except (ValueError, RecursionError):  # Reading the line names these.
        pass
    return False


class _Line:
    """A line's table, whose keys are checked as they are read."""

    def __init__(self, place: str, line: str) -> None:
        self._place, self._table = place, parse_json(line, place)
        if not isinstance(self._table, dict):
            raise FormatError(f"{place}: expected a JSON object")

    def get(self, key: str, expected: str, is_valid: Callable[[Any], object]) -> Any:
        if not is_valid(value := self._table.get(key)):
            raise FormatError(f"{self._place}: {key}: expected {expected}, got {value!r:.60}")
        return value

    def exactly(self, key: str, wanted: object) -> None:
        self.get(key, repr(wanted), lambda value: value == wanted)

    def items(self, key: str, expected: str, is_valid: Callable[[Any], object]) -> tuple[Any, ...]:
        def all_valid(value: object) -> bool:
            return isinstance(value, list) and all(map(is_valid, value))

        return tuple(self.get(key, f"a list of {expected}", all_valid))


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


def _below(limit: int) -> Callable[[object], bool]:
    return lambda value: type(value) is int and 0 <= value < limit


def _is_seed(value: Any) -> bool:
    return _is_text(value) and value.isdecimal() and len(value) <= 20 and int(value) <= MAX_SEED


def _is_bot(value: Any) -> bool:
    return _is_table(value) and _is_text(value.get("name")) and _is_text(value.get("bot"))


def _is_trials(value: Any) -> bool:
    return _is_table(value) and all(map(_is_text, value.values()))


def _is_stage(value: Any) -> bool:
    if not _is_table(value) or not isinstance(names := value.get("bots"), list):
        return False
    are_names = all(map(_is_text, names)) and len(set(names)) == len(names) > 1
    return are_names and _below(2 * MAX_GAMES + 1)(value.get("deals"))


def _read_stages(line: _Line, names: set[str]) -> list[Stage]:
    tables = line.items("stages", "objects with bots and deals", _is_stage)
    stages = [Stage(tuple(table["bots"]), table["deals"]) for table in tables]
    steps = itertools.pairwise([*stages, (names, math.inf)])
    grow = all(set(bots) < set(more) and deals <= later for (bots, deals), (more, later) in steps)
    line.get("stages", "ever more of the bots, and no fewer deals", lambda _: grow)
    return stages


def _read_header(place: str, text: str) -> MatchPlan:
    if FORMAT not in text:
        raise FormatError(f"{place}: this is not the header of an arena's results file")
    line = _Line(place, text)
    line.exactly("format", FORMAT)
    version = line.get("version", "a version", lambda value: type(value) is int and value > 0)
    if version > VERSION:
        raise FormatError(f"{place}: version {version} is from a newer release of tacta")
    game_type = GAME_TYPES[line.get("game", "a game", lambda name: name in list(GAME_TYPES))]
    options, cards = (line.get(key, "an object", _is_table) for key in ("options", "card_set"))
    seed = int(line.get("seed", "the digits of a 64-bit number, as text", _is_seed))
    bots = line.items("bots", "objects with a name and a bot", _is_bot)
    line.get("bots", "at least one", len)
    named = {bot["name"]: bot["bot"] for bot in bots}
    stages, terms, trials, start = [], {}, {}, None
    if version > 1:
        stages = _read_stages(line, set(named))
        terms = {key: line.get(key, "", lambda _: True) for key in ("move_seconds", "sprt")}
    if version > 2:
        terms["clock"] = line.get("clock", "", lambda _: True)
        terms["gauntlet"] = line.get("gauntlet", "", lambda _: True) or False
        trials = line.get("trials", "an object of texts", _is_trials)
        start = line.get("start", "a save or null", lambda save: save is None or _is_table(save))
    try:
        game = game_type(**options | {"card_set": CardSet.from_dict(cards)})
        match = MatchPlan(game, named, seed, **terms)
        match.trials = trials
        if start is not None:
            match.start = from_json(json.dumps(start))
            game._check_start(match.start, "start")
        match.follow(stages)
        return match
    except (FormatError, OptionError, TypeError) as error:
        raise FormatError(f"{place}: {error}") from None


def _read_record(match: MatchPlan, place: str, text: str) -> Record:
    line, is_seat = _Line(place, text), _below(match.game.players)
    # A match that bots have joined may have begun more deals than they could ever play.
    limit = 2 * MAX_GAMES * len(match.lineups) // match.schedule.sizes[0]
    number = line.get("number", "a game's number", _below(limit))
    deal, seed, bots = match.deal_of(number), match.seed_of(number), match.seating(number)
    for key, scheduled in (("deal", deal), ("seed", str(seed)), ("bots", list(bots))):
        line.exactly(key, scheduled)
    return Record(
        number=number,
        deal=deal,
        seed=seed,
        bots=bots,
        winners=line.items("winners", "seats", is_seat),
        reason=line.get("reason", "text", _is_text),
        error=line.get("error", "text or null", lambda error: error is None or _is_text(error)),
        error_seat=line.get("error_seat", "a seat or null", lambda s: s is None or is_seat(s)),
        seconds=line.items("seconds", "numbers", lambda spent: type(spent) in (int, float)),
        # Games share most of their moves, and a large match would not fit in memory otherwise.
        moves=tuple(map(sys.intern, line.items("moves", "text", _is_text))),
    )
