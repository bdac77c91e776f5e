"""One game between bots or people, as `demo` and `play` run it."""

from __future__ import annotations

import argparse
import contextlib
import functools
import json
import sys
from collections.abc import Iterator
from typing import TextIO

from tacta import BotError, Match, OptionError, Tacta
from tacta._base.arguments import seed_of
from tacta._cli._outputs import (
    STANDARD_OUTPUT,
    check_outputs,
    check_picture_name,
    write_out,
    write_picture,
)
from tacta._cli._save_file import SaveFile, is_ordinary, new_save_name
from tacta._cli._seats import match_from
from tacta._cli._terminal import Say, Terminal
from tacta._games.loading import is_code

# What a list of moves alone would not tell.
_NEWS = {"round_end", "captured", "routed", "beaten", "battle_ended", "war_ended"}


def play_out(
    arguments: argparse.Namespace,
    *,
    save: str | None,
    picture: str | None,
    list_moves: bool,
    takes_people: bool = False,
) -> None:
    check_picture_name(picture)
    check_outputs([save, picture], [arguments.card_set])
    if arguments.resume is not None and not is_code(arguments.resume):
        check_outputs([picture], [arguments.resume])
    if save == picture == STANDARD_OUTPUT:
        raise OptionError("only one of the save and the picture can go to standard output")
    screen = sys.stderr if STANDARD_OUTPUT in (save, picture) else sys.stdout
    say = functools.partial(print, file=screen, flush=True)
    seed = seed_of(arguments.seed)
    with contextlib.ExitStack() as bots:
        match, seated = match_from(arguments, seed, takes_people, bots)
        output = None if save is None else SaveFile(save)
        if (state := match.state())["to_move"] is None:
            return _finish(match, output, picture, say)
        if None in state["setup"]["bots"]:
            say(f"{seated}. Type help for the commands.")
            return _play_with_people(match, output, picture, screen)
        if takes_people and output is None:
            raise OptionError("bots alone need -o/--output for their save")
        say(f"Seed {seed}: {seated}")
        while match.state()["to_move"] is not None:
            if _advance(match, 1 if list_moves else None, say) and list_moves:
                _tell_move(match, say)
        _finish(match, output, picture, say)


def _play_with_people(
    match: Match, output: SaveFile | None, picture: str | None, screen: TextIO
) -> None:
    say = functools.partial(print, file=screen, flush=True)
    people = [seat for seat, bot in enumerate(match.state()["setup"]["bots"]) if bot is None]
    kept = output if output and is_ordinary(output.name) else SaveFile(new_save_name())
    kept.write(match)
    say(f"The game is saved in {kept.name} after every move.")
    terminal = Terminal(match, people, screen, None if picture == STANDARD_OUTPUT else picture)
    try:
        for _ in _turns(match, terminal, say):
            kept.write(match)
    finally:  # Also after Ctrl-C, a bot's failure or a full disk.
        try:
            _finish(match, output or kept, picture, say)
        except OSError:
            output = None
            raise
        finally:
            if output is None:
                say(f"Its code, for --resume or 'tacta review': {match.to_code()}")


def _turns(match: Match, terminal: Terminal, say: Say) -> Iterator[None]:
    """Plays the match, and yields whenever it has changed."""
    while True:
        state = match.state()
        if (seat := state["to_move"]) is not None and state["setup"]["bots"][seat]:
            _advance(match, 1, say)
        elif not (terminal.goes_back() if seat is None else terminal.take_turn(seat)):
            return
        yield


def _advance(match: Match, moves: int | None, say: Say) -> bool:
    """False if an outside bot fails, and so resigns."""
    try:
        match.advance(moves)
    except BotError as error:
        seat = match.state()["to_move"]
        match._ask("resign", seat=seat, error=str(error))
        say(f"Seat {seat} loses: {error}")
        return False
    return True


def _tell_move(match: Match, say: Say) -> None:
    game = match.game
    before = game.at(game.ply - 1)
    move = before.move(*match._ask("summary", since=before.ply)["moves"])  # `history` is slower.
    width = 48 if isinstance(game, Tacta) else 24
    say(f"{game.ply:>4}. seat {before.to_move}  {move.notation:<{width}} {move.label}")
    for event in game.events(None, before.ply):
        if event["type"] in _NEWS:
            say(f"      * {event['text']}")


def _finish(match: Match, save: SaveFile | None, picture: str | None, say: Say) -> None:
    record = match.record()
    if save and save.name == STANDARD_OUTPUT:
        write_out(json.dumps(record, ensure_ascii=False) + "\n")
    elif save:
        save.write(match)
    if picture is not None:
        write_picture(picture, match.game)
    say(match.game)
    for seat in record["match"]["resigned"]:
        say(f"Seat {seat} resigned.")
    if record["match"]["resigned"] and (outcome := record["match"]["outcome"]):
        say("Won by", " and ".join(f"seat {seat}" for seat in outcome["winners"]) or "nobody")
    for name in (save and save.name, picture):
        if name not in (None, STANDARD_OUTPUT):
            say(f"Wrote {name}")
