"""The HTTP routes. Their docstrings are the text of /docs."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, cast

import pydantic_core
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from tacta.server._files import contents_of
from tacta.server._http import NO_STORE, JsonRoute, reply, reply_unless_hung_up
from tacta.server._keys import Keys, new_secret
from tacta.server._lobby import Lobby
from tacta.server._match import PLIES_A_PAGE, Match
from tacta.server._refusal import Refusal
from tacta.server._requests import (
    Count,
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
    Whole,
)
from tacta.server._room import Room
from tacta.types.server import BotNames, GameCode, Invitable, Invitation, Seating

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
    return room, room.keys.seat_of(token.strip())


async def _sit(request: Request, game_id: str) -> tuple[Room, int]:
    room, seat = await _enter(request, game_id)
    if seat is None:
        raise Refusal("token_required", "send a seat's token as 'Authorization: Bearer TOKEN'")
    return room, seat


async def _amend(request: Request, game_id: str, method: str, **params: object) -> Response:
    room, seat = await _sit(request, game_id)

    def change(match: Match) -> Keys:
        match.ask(method, seat=seat, **params)
        return room.keys

    return reply(await _lobby(request).amend(room, change))


@router.post("/games", **_answers("CreatedGame", token=False))
async def create_game(request: Request, body: GameRequest) -> Response:
    """Start a game. Keep the tokens: the server stores only their hashes."""
    return reply(await _lobby(request).create(body))


@router.get("/bots", **_answers("BotNames", token=False))
async def get_bots(request: Request) -> Response:
    """The operator's own bots, which a game may seat by name."""
    return reply(BotNames(names=list(_lobby(request).bots.names)))


@router.get("/games/{id}", **_answers("GameState"))
async def get_game(
    request: Request, id: str, ply: Whole | None = None, advice: bool = False
) -> Response:
    """The view and legal moves of the token's seat, or without a token a spectator's view."""
    room, seat = await _enter(request, id)
    ours = {"id": room.id, "moved_at": room.moved_at, "invited": [*room.keys.invitations.values()]}
    return reply(room.match.json("state", seat=seat, ply=ply, advice=advice, **ours))


@router.post("/games/{id}/moves", **_answers("Played"))
async def play_move(request: Request, id: str, body: MoveRequest) -> Response:
    """Play a move or an order. It is on disk before the answer is sent."""
    room, seat = await _sit(request, id)
    return reply(await _lobby(request).play(room, "play", seat=seat, **vars(body)))


@router.post("/games/{id}/take-back", **_answers("Changed"))
async def take_back(request: Request, id: str, body: TakeBackRequest) -> Response:
    """Go back to an earlier decision of this seat, as far as the state's `take_back_from`."""
    return await _amend(request, id, "take_back", ply=body.ply, to=body.to)


@router.post("/games/{id}/join", **_answers("Seating", token=False))
async def join_game(request: Request, id: str, body: JoinRequest) -> Response:
    """Exchange an invitation, once, for its seat's token."""
    room, token = await _lobby(request).room(id), body.token or new_secret()

    def join(match: Match) -> Keys:
        keys = room.keys.joined(body.invitation, token)
        if keys is room.keys:
            return keys
        if body.name and room.summary["to_move"] is not None:
            match.ask("name", seat=keys.seat_of(token), name=body.name)
        else:
            match.ask("touch")
        return keys

    await _lobby(request).amend(room, join)
    return reply(Seating(seat=cast(int, room.keys.seat_of(token)), token=token))


def _invitable(room: Room, match: Match, seat: int) -> list[int]:
    people = room.summary["match"]["people"]
    # A seat that has begun has secrets, which a host could otherwise sit down and read.
    return [
        other
        for other in people
        if other == seat or (seat == people[0] and not match.ask("has_begun", seat=other))
    ]


@router.get("/games/{id}/invitations", **_answers("Invitable"))
async def get_invitable(request: Request, id: str) -> Response:
    """The seats that this token may invite again now."""
    room, seat = await _sit(request, id)
    is_over = room.summary["to_move"] is None
    return reply(Invitable(seats=[] if is_over else _invitable(room, room.match, seat)))


@router.post("/games/{id}/invitations", **_answers("Invitation"))
async def invite_again(request: Request, id: str, body: InviteRequest) -> Response:
    """A new invitation to the token's own seat; or, for the host, to one that has yet to move."""
    (room, seat), invitation = await _sit(request, id), new_secret()

    def invite(match: Match) -> Keys:
        if room.summary["to_move"] is None:
            raise Refusal("game_over", "the game is over")
        if body.seat not in _invitable(room, match, seat):
            raise Refusal("not_allowed", "only the host invites again, until that seat has moved")
        match.ask("touch")
        return room.keys.invited(body.seat, invitation)

    await _lobby(request).amend(room, invite)
    return reply(Invitation(seat=body.seat, invitation=invitation))


@router.post("/games/{id}/name", **_answers("Changed"))
async def set_name(request: Request, id: str, body: NameRequest) -> Response:
    """Name the token's seat."""
    return await _amend(request, id, "name", name=body.name)


@router.post("/games/{id}/bot", **_answers("Changed"))
async def hand_over(request: Request, id: str, body: HandOverRequest) -> Response:
    """Let a bot play the token's seat, or take the seat back."""
    if body.bot:
        _lobby(request).bots.require(body.bot.kind)
    return await _amend(request, id, "hand_over", **body.model_dump())


@router.post("/games/{id}/resign", **_answers("Changed"))
async def resign(request: Request, id: str, body: ResignRequest) -> Response:
    """Give up for good. The game ends if one team is left, and else a bot plays the seat."""
    return await _amend(request, id, "resign")


@router.get("/games/{id}/events", **_answers("EventLog"))
async def get_events(request: Request, id: str, since: Whole = 0, index: Count = 0) -> Response:
    """The events from ply `since`, and `index` within it, on. A WebSocket here pushes them."""
    room, seat = await _enter(request, id)
    match, end = room.match, room.summary["ply"]
    first = match.ask("events", seat=seat, since=since, index=index, plies=PLIES_A_PAGE)

    async def log() -> AsyncIterator[bytes]:
        page, before, comma = first, b'{"ply":%d,"events":[' % end, b""
        while True:
            events = pydantic_core.to_json(page["events"])[1:-1]
            yield before + (events and comma + events) + (b"]}" if page["ply"] == end else b"")
            if page["ply"] == end:
                return
            before, comma = b"", b"," if events else comma
            await asyncio.sleep(0)  # A long past must not hold up other games.
            page = match.ask("events", seat=seat, since=page["ply"], plies=PLIES_A_PAGE)

    return StreamingResponse(log(), headers=NO_STORE, media_type="application/json")


@router.get("/games/{id}/hint", **_answers("Hint"))
async def get_hint(request: Request, id: str) -> Response:
    """A good move for the seat to move, found from what that seat knows."""
    room, seat = await _sit(request, id)
    return await reply_unless_hung_up(request, _lobby(request).thinkers.hint(room, seat))


@router.post("/games/{id}/snap", **_answers("Snap"))
async def snap_card(request: Request, id: str, body: SnapRequest) -> Response:
    """TACTA: the mover's legal placement nearest to a dragged card. Nothing is played."""
    room, seat = await _sit(request, id)
    return reply(room.match.json("snap", seat=seat, **body.model_dump()))


@router.get("/games/{id}/units/{unit}", **_answers("UnitOutlook"))
async def get_unit(request: Request, id: str, unit: Whole, ply: Whole | None = None) -> Response:
    """TACTICA: any unit's reach and targets, with the forecast of each attack."""
    room, _ = await _enter(request, id)
    return reply(room.match.json("unit", unit=unit, ply=ply))


@router.get("/games/{id}/forecast", **_answers("TacticaCasualties"))
async def get_forecast(request: Request, id: str, ply: Whole | None = None) -> Response:
    """TACTICA: what Resolution would remove, given the damage dealt so far."""
    room, _ = await _enter(request, id)
    return reply(room.match.json("forecast", ply=ply))


@router.get("/games/{id}/record", **_answers("GameRecord"))
async def get_record(request: Request, id: str) -> Response:
    """The match as a save. It waits for the end if another person's secrets are in it."""
    room, seat = await _enter(request, id)
    return reply(await asyncio.to_thread(room.match.json, "record", seat=seat))


@router.get("/games/{id}/code", **_answers("GameCode"))
async def get_code(request: Request, id: str) -> Response:
    """The record as one URL-safe line, under the same rule."""
    room, seat = await _enter(request, id)
    return reply(GameCode(code=await asyncio.to_thread(room.match.ask, "code", seat=seat)))


@router.get("/games/{id}/review", **_answers("Review"))
async def get_review(request: Request, id: str) -> Response:
    """The mistakes of a finished game, each judged by what its seat knew. It takes seconds."""
    room, _ = await _enter(request, id)
    return await reply_unless_hung_up(request, _lobby(request).thinkers.review(room))


@router.post("/files", **_answers("FileContents", token=False))
async def read_file(request: Request, body: FileRequest) -> Response:
    """Check a card set, save or code before starting a game with it. Nothing is stored."""
    return reply(await asyncio.to_thread(contents_of, body))
