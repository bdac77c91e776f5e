"""TACTICA's picture: the field, and beside it what the viewer knows of each side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from tacta._draw import tactica_board
from tacta._draw.marks import Marks
from tacta._draw.markup import Sheet, box, ems, moved, shortened, text
from tacta._draw.page import header, seat_caption, seat_panel, winners_line
from tacta._draw.signs import mark
from tacta._draw.style import ART, FAINT, GAP, HEADER, INK, MARGIN, PANEL, SIDE_COLOURS, TABLE
from tacta.types.tactica import Side, View, Zone

_PANEL_WIDTH = 330
_INSET = 14
_CHIPS_LEFT = 76
_CHIP_ROW = 22
_PROMPT = 26
_STATUSES = {"beaten": "beaten", "out": "out of the war"}

Chip = tuple[str, str]  # Words, and the colour of their outline.


def draw(view: View, marks: Marks) -> Sheet:
    panels, used = [], 0.0
    for side in view["sides"]:
        panel, panel_height = _panel(view, side)
        panels.append(moved(0, used, panel))
        used += panel_height + GAP
    board, board_width, board_height = tactica_board.draw(view, used - GAP, marks)
    left, top = MARGIN + board_width + GAP, HEADER + _PROMPT
    width = left + _PANEL_WIDTH + MARGIN
    parts = [
        header("TACTICA", _details(view), _status(view), width),
        text(MARGIN, HEADER + 4, _prompt(view), 15, room=width - 2 * MARGIN),
        moved(MARGIN, top, board),
        moved(left, top, *panels),
    ]
    return Sheet(width, top + board_height + MARGIN, _description(view), parts)


def draw_board(view: View, marks: Marks) -> Sheet:
    field, width, height = tactica_board.draw_field(view, marks)
    parts = [moved(GAP, GAP, field)]
    return Sheet(width + 2 * GAP, height + 2 * GAP, _description(view), parts, PANEL)


def _description(view: View) -> str:
    return f"TACTICA, {_details(view)}. {_status(view)}."


def _details(view: View) -> str:
    details = [f"battle {view['battle']} of {view['battles']}"] if view["battles"] > 1 else []
    if view["turn"]:
        details.append(f"turn {view['turn']}")
    if view["outcome"] is None:
        details.append("set-up" if view["phase"] == "setup" else view["phase"])
    if (stalemate := view.get("stalemate")) and view["turn"] and view["outcome"] is None:
        details.append(f"stalemate after {stalemate['turn']}")
    if weather := view["weather"]:
        name = shortened(view["cards"][weather["card"]]["name"], 8)
        details.append(f"{name} for {_counted(weather['turns'], 'turn')}")
    return " · ".join(details)


def _status(view: View) -> str:
    names = [side["name"] for side in view["sides"]]
    if view["to_move"] is not None:
        return f"{names[view['to_move']]} to move"
    return winners_line(
        [names[seat] for seat in view["outcome"]["winners"]] if view["outcome"] else []
    )


def _prompt(view: View) -> str:
    if view["outcome"] is None:
        return view["prompt"]
    winners = [
        "drawn" if team is None else "+".join(s["name"] for s in view["sides"] if s["team"] == team)
        for team in view["results"]
    ]
    reason = view["outcome"]["reason"].replace("_", " ")
    return f"The war has ended ({reason}). Battles: {', '.join(winners)}"


def _panel(view: View, side: Side) -> tuple[str, float]:
    seat, colour = side["seat"], SIDE_COLOURS[side["seat"]]
    captions = [seat_caption(view, seat)]
    if side["status"] in _STATUSES:
        captions.append(_STATUSES[side["status"]])
    elif view["first"] == seat and view["outcome"] is None:
        captions.append("Player 1")
    allies = [
        one["name"] for one in view["sides"] if one["team"] == side["team"] and one is not side
    ]
    if allies:
        captions.append(f"with {', '.join(allies)}")
    right = _PANEL_WIDTH - _INSET
    parts = [
        mark(ART["sides"][seat], 22, 22, 9),
        text(38, 22, side["name"], 17, fill=colour, bold=True),
        text(right, 22, " · ".join(captions), 12, fill=FAINT, anchor="end", room=215),
        _figures(view, side),
    ]
    y = 92.0
    for title, chips in _card_rows(view, side):
        parts.append(text(_INSET, y, title, 11, fill=FAINT))
        x: float = _CHIPS_LEFT
        for words, outline in chips:
            width = 11 * ems(words) + 10
            if x + width > right and x > _CHIPS_LEFT:
                x, y = _CHIPS_LEFT, y + _CHIP_ROW
            parts.append(box(x, y - 9, width, 18, rx=4, fill=TABLE, stroke=outline))
            ink = FAINT if outline == TABLE else INK
            parts.append(text(x + width / 2, y, words, 11, fill=ink, anchor="middle"))
            x += width + 4
        y += _CHIP_ROW
    return seat_panel(view, seat, _PANEL_WIDTH, y - 2) + "".join(parts), y - 2


def _figures(view: View, side: Side) -> str:
    figures: dict[str, object] = {"wins": side["wins"], "walls": side["walls"]}
    if side["points"] is not None:
        figures["points"] = f"{side['points']['total']}/{view['victory_points']}"
    elif stalemate := view.get("stalemate"):
        figures["points"] = stalemate["points"][side["seat"]]
    figures |= {
        "pile": _size(side["pile"]),
        "resupply": _size(side["resupply"]),
        "lost": _size(side["lost"]),
    }
    step = (_PANEL_WIDTH - _INSET) / len(figures)
    return "".join(
        text(x, 52, figure, 18, anchor="middle", bold=True)
        + text(x, 69, title, 11, fill=FAINT, anchor="middle")
        for place, (title, figure) in enumerate(figures.items())
        for x in [_INSET / 2 + (place + 0.5) * step]
    )


def _card_rows(view: View, side: Side) -> list[tuple[str, list[Chip]]]:
    def faces(cards: Iterable[str], seat: int = side["seat"], owner: str = "") -> list[Chip]:
        return [
            (
                owner
                + shortened(view["cards"][card]["name"], 11)
                + (f" \u00d7{count}" if count > 1 else ""),
                SIDE_COLOURS[seat],
            )
            for card, count in Counter(cards).items()
        ]

    hand = side["hand"]
    known_troops = sum(view["cards"][card]["type"] == "troop" for card in hand["cards"])
    backs = {
        "troop": hand["troops"] - known_troops,
        "tactic": hand["tactics"] - (len(hand["cards"]) - known_troops),
    }
    hidden = [(_counted(count, back), TABLE) for back, count in backs.items() if count]
    hostages = [
        chip
        for owner in view["sides"]
        for chip in faces(
            (held["card"] for held in side["hostages"] if held["seat"] == owner["seat"]),
            owner["seat"],
            f"{owner['name']}'s " if len(view["sides"]) > 2 else "",
        )
    ]
    rows = {
        "Hand": faces(hand["cards"]) + hidden or [("empty", TABLE)],
        "Played": faces(side["played"]),
        "Hostages": hostages,
        "Routed": faces(side["routed"]),
        "Retreated": faces(side["retreated"]),
    }
    return [(title, chips) for title, chips in rows.items() if chips]


def _size(zone: Zone) -> int:
    return zone["troops"] + zone["tactics"]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
