"""The application: routes, the published schema and the browser client."""

from __future__ import annotations

import json
import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

import tacta
from tacta._files import PathLike
from tacta.server import _routes, _socket
from tacta.server._http import answer_errors
from tacta.server._limits import Limits
from tacta.server._lobby import Lobby
from tacta.server._store import Store

_CLIENT = Path(__file__).with_name("client")
_SCHEMA = Path(tacta.__file__).with_name("schema")
_CLIENT_HEADERS = {
    "Cache-Control": "no-cache",  # Or a browser could mix the modules of two releases.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class _ClientFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_CLIENT_HEADERS)
        return response


def create_app(
    data: PathLike, *, limits: Limits | None = None, cors_origins: Sequence[str] = ()
) -> FastAPI:
    """A server for the games in the folder `data`, which it holds until its lifespan ends.

    Pages from `cors_origins`, such as "http://localhost:5173", may call it from a browser.
    """
    if isinstance(cors_origins, str):
        raise TypeError("cors_origins: expected a list of origins, got one string")
    lobby = Lobby(Store(Path(data).expanduser()), limits or Limits())
    app: FastAPI = FastAPIOffline(
        title="tacta",
        version=tacta.__version__,
        summary="Games of TACTA and TACTICA for any frontend",
        redoc_url=None,
        lifespan=lambda _: lobby.running(),
    )
    app.state.lobby, app.state.sockets = lobby, 0
    # An included router would match each request twice.
    app.router.routes[:0] = [*_routes.router.routes, *_socket.router.routes]
    answer_errors(app)
    _add_files(app)
    _complete_openapi(app)
    if cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[origin.strip().rstrip("/").lower() for origin in cors_origins],
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "Content-Type"],
        )
    return app


create_app.__module__ = "tacta.server"


def _add_files(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise.
    app.mount("/client", _ClientFiles(directory=_CLIENT))

    @app.get("/", include_in_schema=False)
    async def get_client() -> Response:
        return FileResponse(_CLIENT / "index.html", headers=_CLIENT_HEADERS)

    @app.get("/v1/schema.json")
    async def get_schema() -> Response:
        """The JSON Schema of every view, move, event, request and answer."""
        return FileResponse(_SCHEMA / "v1.json")

    @app.get("/v1/schema.d.ts", response_class=Response)
    async def get_typescript() -> Response:
        """The same as TypeScript types."""
        return FileResponse(_SCHEMA / "v1.d.ts", media_type="text/plain")


def _complete_openapi(app: FastAPI) -> None:
    """The routes name their answers, and the published schema defines them."""
    of_routes = app.openapi

    def openapi() -> dict[str, Any]:
        document = of_routes()
        published = (_SCHEMA / "v1.json").read_text("utf-8")
        definitions = json.loads(published.replace("#/$defs/", "#/components/schemas/"))["$defs"]
        components = document["components"]
        components["schemas"] = definitions | components["schemas"]
        components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return document

    app.openapi = openapi  # type: ignore[method-assign]
