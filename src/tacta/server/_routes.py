"""The HTTP routes. Their docstrings are the text of /docs."""

from typing import Any, cast

from fastapi import APIRouter, Request, Response

from tacta import Tacta, Tactica
from tacta.server._http import JsonRoute, reply
from tacta.server._lobby import Lobby
from tacta.server._refusal import Refusal
from tacta.server._requests import GameRequest, JoinRequest, MoveRequest, SnapRequest
from tacta.server._room import Room
from tacta.types.server import EventLog, Snap, UnitOutlook

router = APIRouter(
    prefix="/v1/games", route_class=JsonRoute, generate_unique_id_function=lambda route: route.name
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
    return room, room.seat_of(token.strip())


async def _war_at(request: Request, game_id: str, ply: int | None) -> Tactica:
    room, _ = await _enter(request, game_id)
    room.require_game("tactica")
    return cast(Tactica, room.game_at(ply))


@router.post("", **_answers("CreatedGame", token=False))
async def create_game(request: Request, body: GameRequest) -> Response:
    """Start a game. Keep the tokens: the server stores only their hashes."""
    return reply(await _lobby(request).create(body))


@router.get("/{id}", **_answers("GameState"))
async def get_game(request: Request, id: str, ply: int | None = None) -> Response:
    """The view and legal moves of the token's seat, or without a token a spectator's view."""
    room, seat = await _enter(request, id)
    return reply(room.state_json(seat, ply))


@router.post("/{id}/moves", **_answers("Played"))
async def play_move(request: Request, id: str, body: MoveRequest) -> Response:
    """Play a move. It is on disk before the answer is sent."""
    room, seat = await _enter(request, id)
    move = cast(int, body.action) if body.move is None else body.move
    return reply(await _lobby(request).play(room, seat, body.ply, move))


@router.post("/{id}/join", **_answers("Seating", token=False))
async def join_game(request: Request, id: str, body: JoinRequest) -> Response:
    """Exchange an invitation, once, for its seat's token."""
    lobby = _lobby(request)
    return reply(await lobby.join(await lobby.room(id), body.invitation))


@router.get("/{id}/events", **_answers("EventLog"))
async def get_events(request: Request, id: str, since: int = 0, index: int = 0) -> Response:
    """The events from ply `since`, and `index` within it, on. A WebSocket here pushes them."""
    room, seat = await _enter(request, id)
    return reply(EventLog(ply=room.game.ply, events=room.events(seat, since, index)))


@router.get("/{id}/hint", **_answers("Hint"))
async def get_hint(request: Request, id: str) -> Response:
    """A good move for the seat to move, found from what that seat knows."""
    room, seat = await _enter(request, id)
    return reply(await _lobby(request).hint(room, seat))


@router.post("/{id}/snap", **_answers("Snap"))
async def snap_card(request: Request, id: str, body: SnapRequest) -> Response:
    """TACTA: the mover's legal placement nearest to a dragged card. Nothing is played."""
    room, seat = await _enter(request, id)
    room.require_game("tacta")
    room.require_turn(seat)
    move = cast(Tacta, room.game).nearest_placement(body.end, body.pose.model_dump())
    return reply(Snap(ply=room.game.ply, move=cast(Any, move and move.to_dict())))


@router.get("/{id}/units/{unit}", **_answers("UnitOutlook"))
async def get_unit(request: Request, id: str, unit: int, ply: int | None = None) -> Response:
    """TACTICA: any unit's reach and targets, with the forecast of each attack."""
    war = await _war_at(request, id, ply)
    if all(unit != standing["id"] for standing in war.view(None)["units"]):
        raise Refusal("no_such_unit", "no unit on the field has this id")
    targets = war.targets(unit)
    forecasts = [war.forecast(unit, t["hex"] if t["unit"] is None else t["unit"]) for t in targets]
    outlook = UnitOutlook(ply=war.ply, reach=war.reach(unit), targets=targets, forecasts=forecasts)
    return reply(outlook)


@router.get("/{id}/forecast", **_answers("TacticaCasualties"))
async def get_forecast(request: Request, id: str, ply: int | None = None) -> Response:
    """TACTICA: what Resolution would remove, given the damage dealt so far."""
    return reply((await _war_at(request, id, ply)).forecast())


@router.get("/{id}/record", **_answers("GameRecord"))
async def get_record(request: Request, id: str) -> Response:
    """A finished game, secrets included, as a save that `tacta.load` reads."""
    room, _ = await _enter(request, id)
    if not room.game.is_over:
        raise Refusal("game_not_over", "the record holds secrets, so it waits for the game's end")
    return Response(room.game.to_json(), media_type="application/json")
