"""A game between bots, as `demo` and `play` run it."""

from __future__ import annotations

import argparse
import functools
import sys

from tacta import OptionError, Tacta, TactaError
from tacta._arguments import seed_of
from tacta._cli._bot_flags import NamedBot
from tacta._cli._game_flags import game_from
from tacta._cli._outputs import (
    STANDARD_OUTPUT,
    check_outputs,
    check_picture_name,
    write,
    write_picture,
)
from tacta._entrants import derived_seed, describe

# What a list of moves alone would not tell.
_NEWS = {"round_end", "captured", "routed", "beaten", "battle_ended", "war_ended"}


def play_out(
    arguments: argparse.Namespace, *, save: str | None, picture: str | None, list_moves: bool
) -> None:
    check_picture_name(picture)
    check_outputs([save, picture], [arguments.card_set])
    if save == picture == STANDARD_OUTPUT:
        raise OptionError("only one of the save and the picture can go to standard output")
    say = functools.partial(
        print, file=sys.stderr if STANDARD_OUTPUT in (save, picture) else sys.stdout, flush=True
    )
    seed = seed_of(arguments.seed)
    game = game_from(arguments, seed, players=max(2, len(arguments.bots)))
    if len(arguments.bots) > game.players:
        raise OptionError(f"--bots: {len(arguments.bots)} bots for {game.players} seats")
    named = [NamedBot(words) for words in arguments.bots]
    named += named[-1:] * (game.players - len(named))
    bots = [make(derived_seed(seed, "bot", seat)) for seat, make in enumerate(named)]

    width = 48 if isinstance(game, Tacta) else 24
    say(f"Seed {seed}: {' against '.join(map(repr, named))}")
    while (seat := game.to_move) is not None:
        try:
            move = game.move(bots[seat].choose(game.copy()))
        except (Exception, SystemExit) as error:
            raise TactaError(f"bot {named[seat]} at ply {game.ply}: {describe(error)}") from error
        game.play(move)
        if list_moves:
            say(f"{game.ply:>4}. seat {seat}  {move.notation:<{width}} {move.label}")
            for event in game.events(None, game.ply - 1):
                if event["type"] in _NEWS:
                    say(f"      * {event['text']}")

    if save == STANDARD_OUTPUT:
        write(save, game.to_json() + "\n")
    elif save is not None:
        game.save(save)
    if picture is not None:
        write_picture(picture, game)
    say(game)
    for name in (save, picture):
        if name not in (None, STANDARD_OUTPUT):
            say(f"Wrote {name}")
