"""JSON in and out: bodies within limits, and one shape for every error."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from typing import Any

import pydantic_core
from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError, validate_call
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tacta._storage.files import decode
from tacta.server._refusal import Refusal

NO_STORE = {"Cache-Control": "no-store"}
_MAX_MESSAGE = 300


def reply(content: object, status: int = 200) -> Response:
    """Bytes are JSON that is already written."""
    body = content if isinstance(content, bytes) else pydantic_core.to_json(content)
    return Response(body, status, NO_STORE, "application/json")


async def reply_unless_hung_up(request: Request, work: Coroutine[None, None, object]) -> Response:
    """It cancels the work if the client goes away first."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, gone = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        return reply(answer.result()) if answer.done() else Response(status_code=204)
    finally:
        answer.cancel()
        gone.cancel()


async def _read_json(request: Request) -> Any:
    limit = request.app.state.lobby.limits.max_body_bytes
    raw = bytearray()
    try:
        async for chunk in request.stream():
            raw += chunk
            if len(raw) > limit:
                raise Refusal("body_too_large", f"a body has at most {limit:,} bytes")
        # A page of another origin can send other types without asking first.
        media_type = request.headers.get("content-type", "").partition(";")[0]
        if media_type.strip().lower() != "application/json":
            raise Refusal("not_json", "send the header 'Content-Type: application/json'")
        text = decode(bytes(raw), "body")
        # Unlike json's, this parser refuses deep nesting and lone surrogates.
        return pydantic_core.from_json(text, allow_inf_nan=False)
    except (ValueError, ClientDisconnect) as error:
        raise Refusal("bad_json", f"the body is not valid JSON: {error}") from None


class JsonRoute(APIRoute):
    """A route to a function of `request`, path and query parameters, and perhaps a `body`.

    FastAPI describes it, but pydantic checks its arguments directly: that bounds the body, and
    FastAPI's own dependency solving would cost more than playing a move does.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        endpoint = validate_call(config={"arbitrary_types_allowed": True})(self.endpoint)
        parameters = inspect.signature(self.endpoint).parameters.keys()
        in_query = parameters - {"request", "body", *self.param_convertors}

        async def handle(request: Request) -> Response:
            arguments = dict(request.path_params)
            if request.scope["query_string"]:
                query = request.query_params
                arguments.update((name, query[name]) for name in in_query if name in query)
            if "body" in parameters:
                arguments["body"] = await _read_json(request)
            response: Response = await endpoint(request=request, **arguments)
            return response

        return handle


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case ValidationError():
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
    for kind in Refusal, ValidationError, HTTPException, Exception:
        app.add_exception_handler(kind, _answer)
