"""The WebSocket that pushes a seat's events, one a message."""

import asyncio
from contextlib import suppress

import pydantic_core
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tacta.server._lobby import Lobby
from tacta.server._match import PLIES_A_PAGE
from tacta.server._refusal import Refusal
from tacta.server._requests import Subscription

MAX_MESSAGE_BYTES = 4096
FIRST_MESSAGE_SECONDS = 10

_CLOSE_BASE = 4000  # Close codes from here on are an application's own.

router = APIRouter()


@router.websocket("/v1/games/{id}/events")
async def push_events(socket: WebSocket, id: str) -> None:
    state = socket.app.state
    state.sockets += 1
    try:
        await socket.accept()
        try:
            if state.sockets > state.max_sockets:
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
                events, has_more, is_over = await _take_events(lobby, game_id, wanted)
                for event in events:
                    if hang_up.done():
                        return
                    await socket.send_text(event)  # It waits for a client that does not read.
                if has_more:
                    await asyncio.sleep(0)  # A long past must not hold up other games.
                elif is_over and not hang_up.done():
                    return await socket.close(reason="game_over")
                else:
                    await woken.wait()
        finally:
            hang_up.cancel()


async def _take_events(
    lobby: Lobby, game_id: str, wanted: Subscription
) -> tuple[list[str], bool, bool]:
    """A page of events, whether more are waiting, and whether the game is over.

    It moves `wanted` on. Reading from the game itself, not a queue, leaves no gap or repeat.
    """
    room = await lobby.room(game_id)
    seat, seats = room.keys.seat_of(wanted.token), room.summary["match"]
    if wanted.revision is None and seats["takebacks"]:
        wanted.revision = seats["revision"]
    if wanted.revision not in (None, seats["revision"]):
        raise Refusal("changed", "fetch the state anew")
    page = room.match.ask(
        "events", seat=seat, since=wanted.since, index=wanted.index, plies=PLIES_A_PAGE
    )
    events, until = page["events"], page["ply"]
    if until > wanted.since:
        wanted.since, wanted.index = until, 0
    elif events:  # The set-up, which shares ply 0 with the first move.
        wanted.index = events[-1]["index"] + 1
    texts = [pydantic_core.to_json(event).decode() for event in events]
    return texts, until < room.summary["ply"], room.summary["to_move"] is None


async def _until_closed(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
