"""`tacta review`."""

from __future__ import annotations

import argparse

from tacta import Move, OptionError, Order, Tactica, load
from tacta._base.arguments import whole
from tacta.bots import ReviewedMove, Search, review

HELP = "List the mistakes of a saved game."

# In a game of TACTA that is decided, a move that gives away so many dots is still a mistake.
_DOTS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("save", metavar="SAVE", help="a file from 'tacta play' or Game.save, or a code")
    add("--seat", type=int, metavar="SEAT", help="only this seat's moves")
    add(
        "--loss",
        type=float,
        default=0.1,
        metavar="X",
        help="the least expected return, of 2 in all, that a mistake gives away (default: 0.1)",
    )
    add("--iterations", type=int, default=1000, metavar="N", help="for each move (default: 1000)")


def run(arguments: argparse.Namespace) -> None:
    game = load(arguments.save)
    seats = list(range(game.players))
    if arguments.seat is not None:
        seats = [whole("--seat", arguments.seat, 0, game.players - 1)]
    if not 0 <= arguments.loss <= 2:
        raise OptionError(f"--loss: expected 0 to 2, got {arguments.loss}")
    verdicts = review(game, Search(iterations=arguments.iterations, seed=0))
    mistakes = [
        each for each in verdicts if each.seat in seats and _is_mistake(each, arguments.loss)
    ]
    width = max((len(str(each.move)) for each in mistakes), default=0)
    is_war = isinstance(game, Tactica)
    if mistakes:
        print("Battle  Turn  " if is_war else "", end="")
        print(f"{'Ply':>5}  Seat  {'Loss':<15}  {'Played':<{width}}  Better")
    for each in mistakes:
        dots = "" if each.margin_loss is None else f", {each.margin_loss:.1f} dots"
        loss = f"{each.loss:.2f}{dots}"
        print(f"{each.battle:>6}  {each.turn:>4}  " if is_war else "", end="")
        print(f"{each.ply:>5}  {each.seat:>4}  {loss:<15}  {each.move!s:<{width}}  {each.best}")
    for seat in seats:
        made, chosen = (sum(each.seat == seat for each in some) for some in (mistakes, verdicts))
        print(f"Seat {seat}: mistakes in {made} of {chosen} choices")


def _is_mistake(verdict: ReviewedMove[Move | Order], least: float) -> bool:
    is_decided = abs(verdict.value) > 1 - least
    return verdict.move != verdict.best and (
        verdict.loss >= least or (is_decided and (verdict.margin_loss or 0) >= _DOTS)
    )
