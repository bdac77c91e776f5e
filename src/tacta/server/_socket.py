"""The WebSocket that pushes a seat's events, one a message."""

import asyncio
from contextlib import suppress

import pydantic_core
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tacta.server._lobby import Lobby
from tacta.server._refusal import Refusal
from tacta.server._requests import Subscription

MAX_MESSAGE_BYTES = 4096
FIRST_MESSAGE_SECONDS = 10

_CLOSE_BASE = 4000  # Close codes from here on are an application's own.
_EVENTS_A_TURN = 64

router = APIRouter()


@router.websocket("/v1/games/{id}/events")
async def push_events(socket: WebSocket, id: str) -> None:
    state = socket.app.state
    state.sockets += 1
    try:
        await socket.accept()
        try:
            if state.sockets > state.lobby.limits.max_sockets:
                raise Refusal("too_many_sockets", "this server has too many listeners")
            await _serve(socket, state.lobby, id, await _subscription(socket))
        except Refusal as refusal:
            await socket.close(_CLOSE_BASE + refusal.status, refusal.reply["code"])
    except WebSocketDisconnect:
        pass
    finally:
        state.sockets -= 1


async def _subscription(socket: WebSocket) -> Subscription:
    try:
        async with asyncio.timeout(FIRST_MESSAGE_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        raise Refusal("timeout", "the first message did not come") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Subscription.model_validate_json(message.get("text") or message.get("bytes") or "")
    except pydantic_core.ValidationError:
        raise Refusal("bad_request", "expected a token and a ply") from None


async def _serve(socket: WebSocket, lobby: Lobby, game_id: str, wanted: Subscription) -> None:
    with lobby.watching(game_id) as woken:
        hang_up = asyncio.create_task(_until_closed(socket))
        hang_up.add_done_callback(lambda _: woken.set())
        try:
            while not hang_up.done():
                woken.clear()
                events, is_over = await _take_events(lobby, game_id, wanted)
                for count, event in enumerate(events, 1):
                    if hang_up.done():
                        return
                    await socket.send_text(event)
                    if count % _EVENTS_A_TURN == 0:
                        await asyncio.sleep(0)  # A long past must not hold up other games.
                if is_over and not hang_up.done():
                    return await socket.close(reason="game_over")
                await woken.wait()
        finally:
            hang_up.cancel()


async def _take_events(lobby: Lobby, game_id: str, wanted: Subscription) -> tuple[list[str], bool]:
    """Moves `wanted` on. Reading from the game itself, not a queue, leaves no gap or repeat."""
    room = await lobby.room(game_id)
    events = room.events(room.seat_of(wanted.token), wanted.since, wanted.index)
    if room.game.ply > wanted.since:
        wanted.since, wanted.index = room.game.ply, 0
    elif events:  # The set-up, which shares ply 0 with the first move.
        wanted.index = events[-1]["index"] + 1
    return [pydantic_core.to_json(event).decode() for event in events], room.game.is_over


async def _until_closed(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
