"""`tacta arena`."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import sys
from pathlib import Path

import tacta
from tacta import OptionError, _core
from tacta._base.arguments import whole
from tacta._base.extras import needs_extra
from tacta._cli._bot_flags import NamedBot, add_bots_flag
from tacta._cli._game_flags import add_game_flags, game_from
from tacta._cli._outputs import STANDARD_OUTPUT, check_outputs

HELP = "Play a match between bots, and rate them."

_PLOT_SUFFIXES = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_bots_flag(parser, required=True)
    add = parser.add_argument
    add(
        "--games",
        type=int,
        metavar="N",
        help="rounded up to deals (default: 100, or as many as --sprt needs)",
    )
    add(
        "-o",
        "--output",
        metavar="FILE",
        help="JSON Lines results; the same command resumes them, and more --bots join them",
    )
    add(
        "--sprt",
        nargs=2,
        type=float,
        metavar=("ELO0", "ELO1"),
        help="stop once it is clear which of these the first bot's lead is; --games is the most",
    )
    add("--move-seconds", type=float, metavar="S", help="a bot loses if a move takes longer")
    add(
        "--clock",
        nargs=2,
        type=float,
        metavar=("S", "INCREMENT"),
        help="a bot has S seconds for a game, and gains INCREMENT after each move",
    )
    add("--gauntlet", action="store_true", help="only the first bot meets the others")
    add("--anchor", metavar="BOT", help="the bot at 0 Elo (default: the last that began the match)")
    add("--plot", metavar="FILE", help="plot the scores, as .png, .svg or .pdf")
    add(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help="show a progress bar (default: on a terminal)",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--workers", type=int, default=1, metavar="N", help="processes to play on (default: 1)")
    add("--dask", metavar="ADDRESS", help="play on the cluster of this Dask scheduler")


def run(arguments: argparse.Namespace) -> None:
    if arguments.output == STANDARD_OUTPUT:
        raise OptionError("--output: results need a file, to resume from")
    check_outputs([arguments.output, arguments.plot], [arguments.card_set])
    if arguments.anchor is not None:
        if len(arguments.bots) == 1:
            raise OptionError("--anchor: it needs two or more --bots")
        if arguments.anchor not in arguments.bots:
            raise OptionError(f"--anchor: expected one of --bots, got {arguments.anchor[:40]!r}")
    figure = None
    if arguments.plot is not None:
        if Path(arguments.plot).suffix.lower() not in _PLOT_SUFFIXES:
            raise OptionError(f"--plot: expected a name that ends in {' or '.join(_PLOT_SUFFIXES)}")
        with needs_extra("plot", "--plot"):
            from matplotlib.figure import Figure
        figure = Figure(layout="constrained")
    # Without --players the game has two seats, so that more bots make a round robin.
    game = game_from(arguments, seed=0, players=2)
    bots = [NamedBot(words) for words in arguments.bots]

    with contextlib.ExitStack() as stack:
        executor = None
        if arguments.dask is not None:
            with needs_extra("dask", "--dask"):
                distributed = importlib.import_module("distributed")
            client = stack.enter_context(distributed.Client(arguments.dask))
            executor = client.get_executor(pure=False)
        elif whole("--workers", arguments.workers, 1, _core.MAX_THREADS) > 1:
            from tacta._cli._workers import Workers

            executor = stack.enter_context(Workers(arguments.workers))
        results = tacta.arena.play(
            game,
            bots,
            games=arguments.games,
            seed=arguments.seed,
            executor=executor,
            path=arguments.output,
            progress=sys.stderr.isatty() if arguments.progress is None else arguments.progress,
            sprt=arguments.sprt,
            move_seconds=arguments.move_seconds,
            clock=arguments.clock,
            gauntlet=arguments.gauntlet,
        )
    if figure is not None:
        results.plot(figure.subplots())
        figure.savefig(arguments.plot, dpi=150)
    print(f"Seed {results.seed}\n{results.table(arguments.anchor)}")
