"""One game between bots or people, as `demo` and `play` run it."""

from __future__ import annotations

import argparse
import functools
import sys
from collections.abc import Iterator, Mapping

from tacta import Game, OptionError, Tacta, TactaError
from tacta._base.arguments import seed_of
from tacta._cli._bot_flags import HUMAN, NamedBot
from tacta._cli._game_flags import game_from, saved_game
from tacta._cli._outputs import (
    STANDARD_OUTPUT,
    check_outputs,
    check_picture_name,
    write_out,
    write_picture,
)
from tacta._cli._save_file import SaveFile, is_ordinary, new_save_name
from tacta._cli._terminal import Say, Terminal
from tacta._games.loading import is_code
from tacta.arena._entrants import derived_seed, describe

# What a list of moves alone would not tell.
_NEWS = {"round_end", "captured", "routed", "beaten", "battle_ended", "war_ended"}


def is_human(words: str) -> bool:
    return words.strip().lower() == HUMAN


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
    if arguments.resume is None:
        game = game_from(arguments, seed, players=max(2, len(arguments.bots)))
    else:
        game = saved_game(arguments)
    if len(arguments.bots) > game.players:
        raise OptionError(f"--bots: {len(arguments.bots)} bots for {game.players} seats")
    seated: list[str] = arguments.bots + arguments.bots[-1:] * (game.players - len(arguments.bots))
    people = [seat for seat, words in enumerate(seated) if takes_people and is_human(words)]
    bots = {
        seat: NamedBot(words, against_people=bool(people))
        for seat, words in enumerate(seated)
        if seat not in people
    }
    output = None if save is None else SaveFile(save)
    if not people:
        say(f"Seed {seed}: {' against '.join(seated)}")
        for _ in _turns(game, bots, seed, None, say if list_moves else None):
            pass
        _finish(game, output, picture, say)
        return

    kept = output if output and is_ordinary(output.name) else SaveFile(new_save_name())
    kept.write(game)
    say(f"{' against '.join(seated)}. Type help for the commands.")
    say(f"The game is saved in {kept.name} after every move.")
    terminal = Terminal(game, people, screen, None if picture == STANDARD_OUTPUT else picture)
    try:
        for _ in _turns(game, bots, seed, terminal, None):
            kept.write(game)
    finally:  # Also after Ctrl-C, a bot's failure or a full disk.
        try:
            _finish(game, output or kept, picture, say)
        except OSError:
            output = None
            raise
        finally:
            if output is None:
                say(f"Its code, for --resume or 'tacta review': {game.to_code()}")


def _turns(
    game: Game, named: Mapping[int, NamedBot], seed: int, terminal: Terminal | None, say: Say | None
) -> Iterator[None]:
    """Plays the game, and yields whenever it has changed."""
    bots = {seat: make(derived_seed(seed, "bot", seat)) for seat, make in named.items()}
    width = 48 if isinstance(game, Tacta) else 24
    while (seat := game.to_move) is not None:
        if terminal and seat not in bots:
            if not terminal.take_turn(seat):
                return
            yield
            continue
        try:
            move = game.move(bots[seat].choose(game.copy()))
        except (Exception, SystemExit) as error:
            raise TactaError(f"bot {named[seat]} at ply {game.ply}: {describe(error)}") from error
        game.play(move)
        yield
        if say:
            say(f"{game.ply:>4}. seat {seat}  {move.notation:<{width}} {move.label}")
            for event in game.events(None, game.ply - 1):
                if event["type"] in _NEWS:
                    say(f"      * {event['text']}")
    if terminal:
        terminal.tell_end()


def _finish(game: Game, save: SaveFile | None, picture: str | None, say: Say) -> None:
    if save and save.name == STANDARD_OUTPUT:
        write_out(game.to_json() + "\n")
    elif save:
        save.write(game)
    if picture is not None:
        write_picture(picture, game)
    say(game)
    for name in (save and save.name, picture):
        if name not in (None, STANDARD_OUTPUT):
            say(f"Wrote {name}")
