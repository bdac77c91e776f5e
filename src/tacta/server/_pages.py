"""The browser client, /docs and the published schema.

Every link is relative and nothing is a mount, so that they work under any prefix, whether or not a
proxy tells of it.
"""

from __future__ import annotations

import base64
import hashlib
import json
import mimetypes
import re
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.datastructures import MutableHeaders
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tacta._base.assets import ASSETS
from tacta.server._http import answer_errors

_CLIENT = ASSETS / "client"
_SCHEMA = ASSETS / "schema"
_SWAGGER = "static-offline-docs"
_INLINE_SCRIPT = re.findall(b"(?s)<script>(.*?)</script>", (_CLIENT / "index.html").read_bytes())[0]
_HASH = base64.b64encode(hashlib.sha256(_INLINE_SCRIPT.replace(b"\r", b"")).digest()).decode()
_CLIENT_HEADERS = {
    "Cache-Control": "no-cache",  # Or a browser could mix the modules of two releases.
    "Content-Security-Policy": (
        f"default-src 'self'; script-src 'self' 'sha256-{_HASH}'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class _Folder:
    """Hands a route's `path` to an application that has those files under `root`."""

    files: ASGIApp
    root: str
    headers: dict[str, str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self.headers)
            await send(message)

        path = f"{self.root}/{scope['path_params']['path']}"
        await self.files({**scope, "path": path, "root_path": ""}, receive, send_with_headers)


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry can say otherwise.
    swagger = FastAPIOffline(docs_url=None, redoc_url=None, static_url=f"/{_SWAGGER}")
    answer_errors(swagger)
    folders = {
        name: _Folder(StaticFiles(directory=ASSETS / name), "", _CLIENT_HEADERS)
        for name in ("boards", "client")
    }
    folders[_SWAGGER] = _Folder(swagger, f"/{_SWAGGER}", {})
    for name, folder in folders.items():
        app.router.routes.append(Route(f"/{name}/{{path:path}}", folder))
    _complete_openapi(app)

    @app.get("/", include_in_schema=False)
    async def get_client() -> Response:
        return FileResponse(_CLIENT / "index.html", headers=_CLIENT_HEADERS)

    @app.get("/docs", include_in_schema=False)
    async def get_docs() -> Response:
        return get_swagger_ui_html(
            openapi_url="openapi.json",
            title="tacta's routes",
            swagger_js_url=f"{_SWAGGER}/swagger-ui-bundle.js",
            swagger_css_url=f"{_SWAGGER}/swagger-ui.css",
            swagger_favicon_url="client/icon.svg",
        )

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
