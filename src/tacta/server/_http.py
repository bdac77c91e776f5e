"""JSON in and out: bodies within limits, and one shape for every error."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any

import pydantic_core
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tacta import FormatError, IllegalMoveError, OptionError
from tacta._files import decode
from tacta.server._refusal import Refusal

_MAX_MESSAGE = 300


def reply(content: object, status: int = 200) -> Response:
    # pydantic's writer is several times quicker than json's on a view's many floats.
    body = pydantic_core.to_json(content)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


class _ParsedRequest(Request):
    _raw: bytes
    _parsed: Any

    async def parse(self, limit: int) -> None:
        raw = bytearray()
        try:
            async for chunk in self.stream():
                raw += chunk
                if len(raw) > limit:
                    raise Refusal("body_too_large", f"a body has at most {limit:,} bytes")
            # A page of another origin can send other types without asking first.
            media_type = self.headers.get("content-type", "").partition(";")[0]
            if media_type.strip().lower() != "application/json":
                raise Refusal("not_json", "send the header 'Content-Type: application/json'")
            self._raw = bytes(raw)
            text = decode(self._raw, "body").lstrip("\ufeff")
            # Unlike json's, this parser refuses deep nesting and lone surrogates.
            self._parsed = pydantic_core.from_json(text, allow_inf_nan=False)
        except (ValueError, ClientDisconnect) as error:
            raise Refusal("bad_json", f"the body is not valid JSON: {error}") from None

    async def body(self) -> bytes:
        return self._raw

    async def json(self) -> Any:
        return self._parsed


class JsonRoute(APIRoute):
    """A route whose body, if it takes one, is checked before FastAPI reads it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def parse_and_handle(request: Request) -> Response:
            parsed = _ParsedRequest(request.scope, request.receive)
            await parsed.parse(request.app.state.lobby.limits.max_body_bytes)
            return await handle(parsed)

        return handle if self.body_field is None else parse_and_handle


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case IllegalMoveError():
            refusal = Refusal("illegal_move", str(error))
            refusal.reply["rule"] = error.code
            return refusal
        case OptionError() | FormatError():
            return Refusal("bad_request", str(error))
        case RequestValidationError():
            first = error.errors()[0]  # Its "input" is left out: it can be a secret, or huge.
            place = ".".join(map(str, first["loc"]))
            return Refusal("bad_request", f"{place[:_MAX_MESSAGE]}: {first['msg']}")
        case HTTPException(status_code=404):
            return Refusal("not_found", "there is no such route: see /docs")
        case HTTPException(status_code=405):
            return Refusal("method_not_allowed", "this route takes another method: see /docs")
    return Refusal("internal_error", "the server failed: its log says why")


async def _answer(_request: Request, error: Exception) -> Response:
    refusal = _refusal_for(error)
    response = reply(refusal.reply, refusal.status)
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def answer_errors(app: FastAPI) -> None:
    expected = (Refusal, IllegalMoveError, OptionError, FormatError, RequestValidationError)
    for kind in (*expected, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
