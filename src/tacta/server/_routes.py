"""The HTTP routes. Their docstrings are the text of /docs."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Any, cast

import pydantic_core
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from tacta import Game, Move, Tacta, Tactica
from tacta.server._http import NO_STORE, JsonRoute, reply
from tacta.server._lobby import Lobby
from tacta.server._refusal import Refusal
from tacta.server._requests import (
    FileRequest,
    GameRequest,
    HandOverRequest,
    InviteRequest,
    JoinRequest,
    MoveRequest,
    NameRequest,
    ResignRequest,
    SnapRequest,
    TakeBackRequest,
)
from tacta.server._room import Room, page_of_events
from tacta.server._seats import Seats, new_secret
from tacta.server._setup import STAND_IN, bot_seat, contents_of
from tacta.types.server import Invitation, Seating, Snap, UnitOutlook

router = APIRouter(
    prefix="/v1", route_class=JsonRoute, generate_unique_id_function=lambda route: route.name
)


def _answers(name: str, *, status: int = 200, token: bool = True) -> dict[str, Any]:
    """A route's OpenAPI description, by the name of its answer in the published schema."""

    def content(description: str, schema: str) -> dict[str, Any]:
        reference = {"$ref": f"#/components/schemas/{schema}"}
        return {"description": description, "content": {"application/json": {"schema": reference}}}

    return {
        "status_code": status,
        "responses": {status: content("Done", name), "default": content("Refused", "ErrorReply")},
        "openapi_extra": {"security": [{"token": []}, {}]} if token else None,
    }


def _lobby(request: Request) -> Lobby:
    return cast(Lobby, request.app.state.lobby)


async def _enter(request: Request, game_id: str) -> tuple[Room, int | None]:
    """The game, and the seat of the request's token. A bad token never makes a spectator."""
    room = await _lobby(request).room(game_id)
    header = request.headers.get("authorization")
    if header is None:
        return room, None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad_token", "expected 'Authorization: Bearer TOKEN'")
    return room, room.seats.seat_of(token.strip())


async def _war_at(request: Request, game_id: str, ply: int | None) -> Tactica:
    room, _ = await _enter(request, game_id)
    room.require_game("tactica")
    return cast(Tactica, room.game_at(ply))


@router.post("/games", **_answers("CreatedGame", token=False))
async def create_game(request: Request, body: GameRequest) -> Response:
    """Start a game. Keep the tokens: the server stores only their hashes."""
    return reply(await _lobby(request).create(body))


@router.get("/games/{id}", **_answers("GameState"))
async def get_game(
    request: Request, id: str, ply: int | None = None, advice: bool = False
) -> Response:
    """The view and legal moves of the token's seat, or without a token a spectator's view."""
    room, seat = await _enter(request, id)
    return reply(room.state_json(seat, ply, advice=advice))


@router.post("/games/{id}/moves", **_answers("Played"))
async def play_move(request: Request, id: str, body: MoveRequest) -> Response:
    """Play a move or an order. It is on disk before the answer is sent."""
    room, seat = await _enter(request, id)

    def choose() -> Sequence[Move]:
        room.require_turn(seat, body.ply)
        if body.order is None:
            return [room.game.move(cast(int, body.action) if body.move is None else body.move)]
        room.require_game("tactica")
        return cast(Tactica, room.game).order(body.order).moves

    return reply(await _lobby(request).play(room, choose))


@router.post("/games/{id}/take-back", **_answers("Changed"))
async def take_back(request: Request, id: str, body: TakeBackRequest) -> Response:
    """Go back to an earlier decision of this seat, as far as the state's `take_back_from`."""
    room, seat = await _enter(request, id)

    def earlier() -> Game:
        least = room.take_back_from(room.require_player(seat, body.ply))
        if (
            least is None
            or not least <= body.to < body.ply
            or room.game.at(body.to).to_move != seat
        ):
            raise Refusal("not_allowed", "this seat cannot go back to that ply")
        return room.game.at(body.to)

    return reply(await _lobby(request).amend(room, earlier))


@router.post("/games/{id}/join", **_answers("Seating", token=False))
async def join_game(request: Request, id: str, body: JoinRequest) -> Response:
    """Exchange an invitation, once, for its seat's token."""
    lobby, token = _lobby(request), body.token or new_secret()
    room = await lobby.room(id)
    await lobby.amend(room, lambda: room.seats.joined(body.invitation, token, body.name))
    return reply(Seating(seat=cast(int, room.seats.seat_of(token)), token=token))


@router.post("/games/{id}/invitations", **_answers("Invitation"))
async def invite_again(request: Request, id: str, body: InviteRequest) -> Response:
    """A new invitation to the token's own seat; or, for the host, to one that has yet to move."""
    (room, seat), invitation = await _enter(request, id), new_secret()

    def invited() -> Seats:
        people = room.seats.people
        # Once a seat has moved it has secrets, which a host could otherwise sit down and read.
        if room.require_player(seat) != body.seat and (
            seat != min(people) or body.seat not in people or room.has_moved(body.seat)
        ):
            raise Refusal("not_allowed", "only the host invites again, until that seat has moved")
        return room.seats.invited(body.seat, invitation)

    await _lobby(request).amend(room, invited)
    return reply(Invitation(seat=body.seat, invitation=invitation))


@router.post("/games/{id}/name", **_answers("Changed"))
async def set_name(request: Request, id: str, body: NameRequest) -> Response:
    """Name the token's seat."""
    room, seat = await _enter(request, id)
    lobby = _lobby(request)
    return reply(
        await lobby.amend(room, lambda: room.seats.named(room.require_player(seat), body.name))
    )


@router.post("/games/{id}/bot", **_answers("Changed"))
async def hand_over(request: Request, id: str, body: HandOverRequest) -> Response:
    """Let a bot play the token's seat, or take the seat back."""
    (room, seat), lobby = await _enter(request, id), _lobby(request)
    bot = None if body.bot is None else bot_seat(body.bot, lobby.limits)
    return reply(
        await lobby.amend(room, lambda: room.seats.handed_over(room.require_player(seat), bot))
    )


@router.post("/games/{id}/resign", **_answers("Changed"))
async def resign(request: Request, id: str, body: ResignRequest) -> Response:
    """Give up for good. The game ends if one team is left, and else a bot plays the seat."""
    (room, seat), lobby = await _enter(request, id), _lobby(request)
    bot = bot_seat(STAND_IN, lobby.limits)
    return reply(
        await lobby.amend(room, lambda: room.seats.given_up(room.require_player(seat), bot))
    )


@router.get("/games/{id}/events", **_answers("EventLog"))
async def get_events(request: Request, id: str, since: int = 0, index: int = 0) -> Response:
    """The events from ply `since`, and `index` within it, on. A WebSocket here pushes them."""
    room, seat = await _enter(request, id)
    room.require_ply(since)
    log = _event_log(room.game, seat, since, index)
    return StreamingResponse(log, headers=NO_STORE, media_type="application/json")


async def _event_log(game: Game, seat: int | None, since: int, index: int) -> AsyncIterator[bytes]:
    before = b'{"ply":%d,"events":[' % game.ply
    comma = b""
    while True:
        events, since = page_of_events(game, seat, since, index)
        page = (comma if events else b"") + pydantic_core.to_json(events)[1:-1]
        yield before + page + (b"]}" if since == game.ply else b"")
        if since == game.ply:
            return
        before, comma, index = b"", b"," if events else comma, 0
        await asyncio.sleep(0)  # A long past must not hold up other games.


@router.get("/games/{id}/hint", **_answers("Hint"))
async def get_hint(request: Request, id: str) -> Response:
    """A good move for the seat to move, found from what that seat knows."""
    room, seat = await _enter(request, id)
    return reply(await _lobby(request).hint(room, seat))


@router.post("/games/{id}/snap", **_answers("Snap"))
async def snap_card(request: Request, id: str, body: SnapRequest) -> Response:
    """TACTA: the mover's legal placement nearest to a dragged card. Nothing is played."""
    room, seat = await _enter(request, id)
    room.require_game("tacta")
    room.require_turn(seat)
    move = cast(Tacta, room.game).nearest_placement(body.end, body.pose.model_dump())
    return reply(Snap(ply=room.game.ply, move=cast(Any, move and move.to_dict())))


@router.get("/games/{id}/units/{unit}", **_answers("UnitOutlook"))
async def get_unit(request: Request, id: str, unit: int, ply: int | None = None) -> Response:
    """TACTICA: any unit's reach and targets, with the forecast of each attack."""
    war = await _war_at(request, id, ply)
    if all(unit != standing["id"] for standing in war.view(None)["units"]):
        raise Refusal("no_such_unit", "no unit on the field has this id")
    targets = war.targets(unit)
    forecasts = [war.forecast(unit, t["hex"] if t["unit"] is None else t["unit"]) for t in targets]
    outlook = UnitOutlook(ply=war.ply, reach=war.reach(unit), targets=targets, forecasts=forecasts)
    return reply(outlook)


@router.get("/games/{id}/forecast", **_answers("TacticaCasualties"))
async def get_forecast(request: Request, id: str, ply: int | None = None) -> Response:
    """TACTICA: what Resolution would remove, given the damage dealt so far."""
    return reply((await _war_at(request, id, ply)).forecast())


@router.get("/games/{id}/record", **_answers("GameRecord"))
async def get_record(request: Request, id: str) -> Response:
    """A finished game, secrets included, as a save that `tacta.load` reads."""
    room, _ = await _enter(request, id)
    room.require_end("the record")
    return Response(room.record(), media_type="application/json")


@router.get("/games/{id}/review", **_answers("Review"))
async def get_review(request: Request, id: str) -> Response:
    """The mistakes of a finished game, each judged by what its seat knew. It takes seconds."""
    room, _ = await _enter(request, id)
    return reply(await _lobby(request).review(room))


@router.post("/files", **_answers("FileContents", token=False))
async def read_file(request: Request, body: FileRequest) -> Response:
    """Check a card set, save or code before starting a game with it. Nothing is stored."""
    return reply(await asyncio.to_thread(contents_of, body))
