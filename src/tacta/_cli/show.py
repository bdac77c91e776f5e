"""`tacta show`."""

from __future__ import annotations

import argparse
from pathlib import Path

import tacta
from tacta._base.arguments import whole
from tacta._cli._outputs import STANDARD_OUTPUT, check_outputs, check_picture_name, write_picture
from tacta._games.loading import is_code

HELP = "Draw a saved game, as SVG or PNG."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("save", metavar="SAVE", help="a file from 'tacta play' or Game.save, or a code")
    add(
        "-o",
        "--output",
        metavar="FILE",
        help="the picture; - for standard output (default: the save's name with .svg, or for a "
        "code tacta-game.svg)",
    )
    add("--seat", type=int, metavar="SEAT", help="draw what it sees (default: a spectator)")
    add("--ply", type=int, metavar="N", help="after N moves; -1 takes the last move back")
    add("--board-only", action="store_true", help="without the heading and the seats' panels")
    add("--width", type=int, metavar="PIXELS", help="scales it; with --height, fixes its size")
    add("--height", type=int, metavar="PIXELS", help="scales it; with --width, fixes its size")


def run(arguments: argparse.Namespace) -> None:
    game = tacta.load(arguments.save)
    save = None if is_code(arguments.save) else arguments.save
    output = arguments.output or str(Path(save or "tacta-game").with_suffix(".svg"))
    check_picture_name(output)
    check_outputs([output], [save])
    if (ply := arguments.ply) is not None:
        played = len(game.history)
        if -played <= ply < 0:
            ply += game.ply
        game = game.at(whole("--ply", ply, game.ply - played, game.ply))
    looks = {name: getattr(arguments, name) for name in ("board_only", "width", "height")}
    write_picture(output, game, arguments.seat, **looks)
    if output != STANDARD_OUTPUT:
        print(f"{game}\nWrote {output}")
