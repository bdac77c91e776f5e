"""TACTA's picture: the table, and beside it each seat's score and outer cards."""

from __future__ import annotations

from tacta._draw import tacta_card, tacta_table
from tacta._draw.marks import Marks
from tacta._draw.markup import Sheet, box, moved, text
from tacta._draw.page import header, seat_caption, seat_panel, winners_line
from tacta._draw.signs import mark
from tacta._draw.style import ART, COLOURS, FAINT, GAP, GOLD, HEADER, MARGIN, TABLE
from tacta.types.tacta import CardFace, SeatView, View

_PANEL_WIDTH, _PANEL_HEIGHT = 280, 132
_CARD_WIDTH, _CARD_HEIGHT = 62, 96
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_VARIANTS = {
    "quick": "Quick Round",
    "limited_space": "Limited Space",
    "sabotage": "Sabotage",
    "team_up": "Team Up",
}


def draw(view: View, marks: Marks) -> Sheet:
    step = _PANEL_HEIGHT + GAP
    side = max(tacta_table.HEIGHT, len(view["seats"]) * step - GAP)
    table, table_width = tacta_table.draw(view, side, marks)
    left = MARGIN + table_width + GAP
    width, height = left + _PANEL_WIDTH + MARGIN, HEADER + side + MARGIN
    parts = [
        header("TACTA", _details(view), _status(view), width),
        moved(MARGIN, HEADER, table),
        *(moved(left, HEADER + seat["seat"] * step, _panel(view, seat)) for seat in view["seats"]),
    ]
    return Sheet(width, height, _description(view), parts)


def draw_board(view: View, marks: Marks) -> Sheet:
    return tacta_table.draw_alone(view, _description(view), marks)


def _description(view: View) -> str:
    return f"TACTA at ply {view['ply']}. {_status(view)}."


def _details(view: View) -> str:
    details = [_VARIANTS[view["variant"]]] if view["variant"] in _VARIANTS else []
    if view["rounds"] > 1:
        details.append(f"round {view['round']} of {view['rounds']}")
    return " · ".join([*details, f"ply {view['ply']}"])


def _status(view: View) -> str:
    names = [seat["name"] for seat in view["seats"]]
    if view["to_move"] is None:
        winners = view["outcome"]["winners"] if view["outcome"] else []
        return winners_line([names[seat] for seat in winners])
    doing = {"choose": "to choose a suit", "stuck": "to move: neither card connects"}
    return f"{names[view['to_move']]} {doing.get(view['phase'], 'to move')}"


def _panel(view: View, seat: SeatView) -> str:
    colour = seat["colour"]
    return "".join(
        [
            seat_panel(view, seat["seat"], _PANEL_WIDTH, _PANEL_HEIGHT),
            mark(ART["seats"][colour], 22, 22, 9),
            text(38, 22, seat["name"], 17, fill=COLOURS[colour], bold=True),
            text(14, 43, seat_caption(view, seat["seat"]), 12, fill=FAINT),
            text(13, 71, seat["score"], 34, bold=True),
            _deck(view, seat) if view["outcome"] is None else _placing(view, seat),
        ]
    )


def _deck(view: View, seat: SeatView) -> str:
    notes = [f"dots, {seat['exposed']} exposed", f"{seat['cards_left']} in deck"]
    if view["phase"] == "choose":
        choice = "has chosen" if seat["has_chosen"] else "yet to choose"
        notes[1] = f"keeps {seat['kept']}s" if seat["kept"] else choice
    left = _PANEL_WIDTH - 2 * (_CARD_WIDTH + GAP)
    return (
        "".join(text(14, 99 + 17 * row, note, 12, fill=FAINT) for row, note in enumerate(notes))
        + moved(left, GAP, _outer_card("top", seat["top"]))
        + moved(left + _CARD_WIDTH + GAP, GAP, _outer_card("bottom", seat["bottom"]))
    )


def _placing(view: View, seat: SeatView) -> str:
    ahead = sum(other["score"] > seat["score"] for other in view["seats"])
    fill = FAINT if ahead else GOLD
    place = text(_PANEL_WIDTH - 24, 71, _PLACES[ahead], 34, fill=fill, anchor="end", bold=True)
    return text(14, 99, "dots", 12, fill=FAINT) + place


def _outer_card(end: str, card: CardFace | None) -> str:
    caption = text(_CARD_WIDTH / 2, _CARD_HEIGHT + 11, end, 11, fill=FAINT, anchor="middle")
    if card is None:
        return box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, rx=4, fill=TABLE) + caption
    right, top = (max(corner[axis] for corner in card["border"]) for axis in (0, 1))
    scale = min(_CARD_WIDTH / right, _CARD_HEIGHT / top) / 2
    return moved(_CARD_WIDTH / 2, _CARD_HEIGHT / 2, tacta_card.draw(card), scale=scale) + caption
