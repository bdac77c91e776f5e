"""A view of TACTICA as lines for a terminal."""

from __future__ import annotations

from tacta._base.printable import printable
from tacta.hex import to_name
from tacta.types.tactica import View


def summary(view: View, status: str) -> str:
    stage = f"battle {view['battle']} of {view['battles']}, turn {view['turn']}"
    now = status if view["outcome"] else f"{view['phase']}: {view['prompt']}"
    lines = [f"TACTICA, {stage}, {now}", *_board_lines(view)]
    for side in view["sides"]:
        hand = side["hand"]
        lines.append(
            f"  {side['seat']} {side['name']}: wins {side['wins']}, walls {side['walls']}, "
            f"hostages {len(side['hostages'])}, "
            f"hand {hand['troops']} troops and {hand['tactics']} tactics"
        )
        units = [u for u in view["units"] if u["seat"] == side["seat"]]
        if units:
            lines.append("    " + ", ".join(f"{u['name']} {to_name(u['hex'])}" for u in units))
    if (stalemate := view.get("stalemate")) and view["turn"] and not view["outcome"]:
        leaders = [side["name"] for side in view["sides"] if side["team"] == stalemate["leader"]]
        result = f"a win for {' and '.join(leaders)}" if leaders else "a draw"
        lines.append(f"  With no capture, turn {stalemate['turn']} ends the battle in {result}.")
    return printable("\n".join(lines))


def _unit_signs(view: View) -> dict[str, str]:
    """For each kind of unit, its initial and the first letter that tells it apart."""
    signs: dict[str, str] = {}
    for key, card in view["cards"].items():
        if card["stats"]:
            name = card["name"]
            pairs = (name[0] + letter for letter in name[1:] if letter.isalnum())
            signs[key] = next((pair for pair in pairs if pair not in signs.values()), name[:2])
    return signs


def _board_lines(view: View) -> list[str]:
    """# is a wall, @ a landmark, ! a spire, ^ high ground and _ low. A digit is a seat."""
    ground = {None: "", "neutral": ".", "high": "^", "low": "_"}
    marks = [[ground[level] for level in row] for row in view["board"]["terrain"]]
    signs = _unit_signs(view)
    pieces = [
        *((landmark["hex"], "@") for landmark in view["landmarks"]),
        *((wall["hex"], f"#{wall['seat']}") for wall in view["walls"]),
        *((spire["hex"], f"!{spire['seat']}") for spire in view["spires"]),
        *((unit["hex"], f"{signs[unit['card']]}{unit['seat']}") for unit in view["units"]),
    ]
    for (row, column), mark in pieces:
        marks[row][column] = mark
    letters = [to_name((0, column))[0] for column in range(view["board"]["columns"])]
    return [
        (
            f"{row or '':>3} "
            + "  " * (row > 0 and row % 2 == 0)
            + "".join(f"{m:^4}" for m in cells)
        ).rstrip()
        for row, cells in enumerate([letters, *marks])
    ]
