"""`tacta serve`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tacta._base.arguments import whole
from tacta._base.errors import OptionError, TactaError
from tacta._cli._bot_flags import BOT_HELP, NamedBot

HELP = "Serve both games to browsers and other frontends."

# The flags that set the limit of the same name. Their defaults are those of `Limits`.
_LIMITS = {
    "max_games": (int, "N", "how many games the folder may hold"),
    "max_think_seconds": (float, "S", "the longest that a bot may be asked to think"),
    "bot_threads": (int, "N", "how many bots think at once for people"),
    "idle_seconds": (float, "S", "when an unused game leaves memory"),
    "keep_days": (float, "D", "delete games with no move for this long (default: never)"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="0 picks a free one (default: 8000)"
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=Path("tacta-data"),
        metavar="DIR",
        help="the folder for the games (default: tacta-data)",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument(
        "--cors",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="let pages from this origin call the server; can be repeated",
    )
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        metavar="NAME=BOT",
        help=f"let games seat a bot by this name; can be repeated. BOT is {BOT_HELP}",
    )
    parser.add_argument("--access-log", action="store_true", help="print a line for each request")
    for name, (kind, metavar, text) in _LIMITS.items():
        parser.add_argument("--" + name.replace("_", "-"), type=kind, metavar=metavar, help=text)


def _named_bot(flag: str) -> tuple[str, NamedBot]:
    name, equals, words = flag.partition("=")
    if not equals or ":" in name:
        raise OptionError(f"--bot: expected a name first, as in mine=greedy, got {flag[:80]!r}")
    return name.strip(), NamedBot(words, against_people=True)


def run(arguments: argparse.Namespace) -> None:
    from tacta.server import Limits, _run, create_app

    given = {name: getattr(arguments, name) for name in _LIMITS}
    limits = Limits(**{name: value for name, value in given.items() if value is not None})
    bots = dict(map(_named_bot, arguments.bot))
    host, port = arguments.host.strip(), whole("--port", arguments.port, 0, 65535)
    if not host:  # To a socket this means every address, which an unset variable should not.
        raise OptionError("--host: expected an address, such as 127.0.0.1")
    try:
        listener = _run.listen(host, port)
    except OSError as error:
        raise TactaError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    with listener:
        _run.allow_files(4 * limits.max_sockets)
        app = create_app(arguments.data, limits=limits, cors_origins=arguments.cors, bots=bots)
        print(f"Play at {_run.address_of(listener)} (games are in {arguments.data})", flush=True)
        _run.run(app, listener, access_log=arguments.access_log)
