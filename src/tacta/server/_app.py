"""The application: routes, the published schema and the browser client."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

import tacta
from tacta._storage.files import PathLike
from tacta.bots import Bot
from tacta.server import _routes, _socket
from tacta.server._http import answer_errors
from tacta.server._limits import Limits
from tacta.server._lobby import Lobby
from tacta.server._named_bots import NamedBots
from tacta.server._pages import add_pages
from tacta.server._store import Store

_log = logging.getLogger("tacta.server")


def create_app(
    data: PathLike,
    *,
    limits: Limits | None = None,
    cors_origins: Sequence[str] = (),
    bots: Mapping[str, Bot | Callable[..., Bot]] | None = None,
) -> FastAPI:
    """A server for the games in the folder `data`, which it holds until its lifespan ends.

    Pages from `cors_origins`, such as "http://localhost:5173", may call it from a browser.

    A request may seat any of `bots` by its name, as `{"kind": "mine"}`. Each is a function that
    makes a bot, or a bot to copy.
    """
    if isinstance(cors_origins, str):
        raise TypeError("cors_origins: expected a list of origins, got one string")
    limits = limits or Limits()
    named = NamedBots({} if bots is None else bots, limits)
    lobby = Lobby(Store(Path(data).expanduser()), limits, named)
    app = FastAPI(
        title="tacta",
        version=tacta.__version__,
        summary="Games of TACTA and TACTICA for any frontend",
        docs_url=None,
        redoc_url=None,
        servers=[{"url": "."}],
        root_path_in_servers=False,
        lifespan=lambda _: lobby.running(),
    )
    app.state.lobby, app.state.sockets = lobby, 0
    app.state.max_sockets = _sockets_within_file_limit(lobby.limits.max_sockets)
    # An included router would match each request twice.
    app.router.routes[:0] = [*_routes.router.routes, *_socket.router.routes]
    answer_errors(app)
    add_pages(app)
    app.add_middleware(_starting, lobby)
    if cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[origin.strip().rstrip("/").lower() for origin in cors_origins],
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "Content-Type"],
        )
    return app


create_app.__module__ = "tacta.server"


def _starting(app: ASGIApp, lobby: Lobby) -> ASGIApp:
    """An application that is mounted in another is told of no lifespan."""

    async def start_then_answer(scope: Scope, receive: Receive, send: Send) -> None:
        lobby.start()
        await app(scope, receive, send)

    return start_then_answer


def _sockets_within_file_limit(wanted: int) -> int:
    """With no file left, the process could not even accept a connection to refuse it."""
    if sys.platform == "win32":
        return wanted
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    most = files * 3 // 4  # The rest are for requests.
    if files == resource.RLIM_INFINITY or wanted <= most:
        return wanted
    _log.warning("only %d WebSockets fit in the limit of %d open files: see ulimit -n", most, files)
    return most
