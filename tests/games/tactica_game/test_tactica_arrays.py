"""Observations, action numbers and features, rebuilt from the view and the documented layout."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from games.tactica_game.card_sets import builtin
from setups import SETUPS, snapshots

import tacta
from tacta.types.tactica import Decision, MoveKind, Phase

PAGE = (Path(__file__).parents[3] / "docs" / "tactica-observations.md").read_text()
CARDS = builtin()
KINDS = [key for group in ("troops", "tactics", "combinations") for key in CARDS[group]]
HEIGHTS = {"high": 1, "low": -1}
each_setup = pytest.mark.parametrize("setup", [name for name in SETUPS if "tactica" in name])


def laid_out(heading, values):
    """The values in the order of the page's table, each at its documented index."""
    table = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = []
    for index, name in re.findall(r"^\| (\d+) \| `(\w+)`", table, re.MULTILINE):
        assert len(cells) == int(index)
        value = values.pop(name)
        cells += value if isinstance(value, list) else [value]
    assert not values
    return cells


def by_kind(cards):
    return [cards.count(kind) for kind in KINDS]


def kind_number(card):
    return 0 if card is None else KINDS.index(card) + 1


def planes(view, position):
    seat, sides, board = view["seat"], view["sides"], view["board"]
    names = re.findall(r"^\| \d+ \| `(\w+)`", PAGE.split("## The war")[0], re.MULTILINE)
    plane = {name: np.zeros((board["rows"], board["columns"]), int) for name in names}
    plane["board"][:] = [[level is not None for level in row] for row in board["terrain"]]
    plane["level"][:] = [[HEIGHTS.get(level, 0) for level in row] for row in board["terrain"]]

    def put(piece, **values):
        if "seat" in piece:
            values["seat"] = 1 + (piece["seat"] - seat) % len(sides)
        for name, value in values.items():
            plane[name][tuple(piece["hex"])] = value

    def sign(piece):
        return 1 if sides[piece["seat"]]["team"] == sides[seat]["team"] else -1

    for landmark in view["landmarks"]:
        put(landmark, obstacle=1)
    for spire in view["spires"]:
        put(spire, obstacle=2)
    for wall in view["walls"]:
        put(wall, wall=sign(wall), wall_damage=wall["damage"])
    pending = position["pending"]
    if "hex" in pending:
        put({"hex": pending["hex"]}, mark=1)
    for unit in view["units"]:
        marks = {1 * (pending.get("unit") == unit["id"]), 2 * (pending.get("leader") == unit["id"])}
        for owner, side in enumerate(position["sides"]):
            if any(effect["unit"] == unit["id"] for effect in side.get("effects", [])):
                marks.add(4 if owner == unit["seat"] else 8)
        put(
            unit,
            **{key: unit[key] for key in ("offence", "defence", "range", "training", "damage")},
        )
        put(unit, unit=sign(unit), slot=unit["id"] % 100 + 1, mark=sum(marks))
        put(unit, spent=unit["moved"] + 2 * unit["acted"])
    return np.ravel(laid_out("Planes", plane)).tolist()


def war(view, position):
    chain, weather, chosen = view["chain"] or {}, view["weather"] or {}, view["chosen"]
    numbers = {
        "phase": [phase == view["phase"] for phase in get_args(Phase)],
        "decision": [decision == view["decision"] for decision in get_args(Decision)],
        "battle": view["battle"],
        "turn": view["turn"],
        "actions_left": view["actions_left"] or 0,
        "tactic_used": any("tactic_used" in side for side in position["sides"]),
        "countdown": position["pending"].get("landmarks", 0)
        if view["phase"] == "setup"
        else view["stalemate"]["turn"] + 1 - view["turn"],
        "card": kind_number(view["card"]),
        "last_card": kind_number(chain.get("last_card")),
        "counters": chain.get("counters", 0),
        "weather": kind_number(weather.get("card")),
        "weather_turns": weather.get("turns", 0),
        "chosen_troops": chosen if isinstance(chosen, int) else 0,
    }
    own_pile = by_kind(view["sides"][view["seat"]]["pile"]["cards"])
    return (
        laid_out("The war", numbers)
        + own_pile
        + by_kind(chosen if isinstance(chosen, list) else [])
    )


def side_numbers(view, position, seat):
    side = view["sides"][seat]
    streak = 0
    for winner in view["results"][: view["battle"] - 1]:
        streak = 0 if winner in (None, side["team"]) else streak + 1
    captured = [h["card"] for s in view["sides"] for h in s["hostages"] if h["seat"] == seat]
    heaps = [side[zone]["cards"] for zone in ("hand", "resupply", "lost")]
    heaps += [side["played"], captured, side["routed"], side["retreated"]]
    zones = ("hand", "pile", "resupply", "lost")
    numbers = {
        "team": 1 if side["team"] == view["sides"][view["seat"]]["team"] else -1,
        "standing": side["status"] == "standing",
        **{key: view[key] == seat for key in ("first", "active", "to_move")},
        **{key: side[key] for key in ("wins", "walls", "landmarks")},
        "losing_streak": streak,
        "training": list(side["training"].values()),
        "sacrifices": sum(spire["sacrifices"] for spire in view["spires"] if spire["seat"] == seat),
        "points": side["points"]["total"] if side["points"] else 0,
        "has_chosen": "chosen" in position["sides"][seat],
        "backs": [side[zone][back] for zone in zones for back in ("troops", "tactics")],
        "heaps": [number for heap in heaps for number in by_kind(heap)],
    }
    return laid_out("Each side", numbers)


@each_setup
def test_an_observation_is_the_view_in_the_documented_layout(setup):
    for game in snapshots(setup, 3, 120):
        seat = game.ply % game.players
        view, position = game.view(seat), game.to_position()
        expected = planes(view, position) + war(view, position)
        for on in range(game.players):
            expected += side_numbers(view, position, (seat + on) % game.players)
        assert game.observation(seat).tolist() == expected
    assert game.observation_version == 1


def undrawn(game, view, move):
    side, fields = view["sides"][game.to_move], move.to_dict()
    hand, pile = (side[heap]["troops"] + side[heap]["tactics"] for heap in ("hand", "pile"))
    return min(6 - hand, pile) - fields["troops"] - fields["tactics"]


def documented_action(game, view, move):
    fields, board, players = move.to_dict(), view["board"], game.players
    hexes = board["rows"] * board["columns"]
    deck = [*CARDS["troops"].values(), *CARDS["tactics"].values()]
    slots = sum(
        card.get("copies", 1)
        for card in [*deck, *CARDS["combinations"].values()]
        if "off" in card or "unit" in card
    )
    lengths = {
        "fixed": 8,
        "number": 1 + max(6, *(card["copies"] for card in deck)),
        "card": len(KINDS),
        "seat": players,
        "train": slots,
        "rescue": slots,
        "unit": slots * players,
        "wall": 5 * players,
        "hex": hexes,
        "low": hexes,
        "discard": 64,
        "short_draw": 36,
    }
    assert sum(lengths.values()) == game.num_actions
    start = dict(zip(lengths, np.cumsum([0, *lengths.values()]), strict=False))
    fixed = ["pass", "thin", "forfeit", "stay", "retreat", "troops", "tactics", "training"]
    if move.kind == "draw" and undrawn(game, view, move):
        return start["short_draw"] + 6 * fields["troops"] + fields["tactics"]
    if (name := fields.get("pile", move.kind)) in fixed:
        return fixed.index(name)
    if move.kind in ("draw", "lose"):
        return start["number"] + fields.get("troops", fields.get("count"))
    if move.kind in ("muster", "play", "counter", "combine"):
        return start["card"] + KINDS.index(move.card)
    if move.kind in ("train", "rescue"):
        return start[move.kind] + move.unit % 100
    if move.kind == "discard":
        hand, named = view["sides"][game.to_move]["hand"]["cards"], Counter(fields["cards"])
        return start["discard"] + sum(
            1 << i for i, c in enumerate(hand) if hand[:i].count(c) < named[c]
        )
    if move.kind in ("place", "move", "landmark"):
        run = "low" if fields.get("level") == "low" else "hex"
        return start[run] + move.hex[0] * board["columns"] + move.hex[1]
    if "side" in fields:
        seats_on = (fields["side"] - game.to_move) % players
        if move.kind == "target":
            return start["seat"] + seats_on
        fresh = tacta.Tactica.from_position({"battle": game.battle, "sides": [{}] * players})
        line = fresh.to_position()["sides"][fields["side"]]["walls"]
        return start["wall"] + 5 * seats_on + line.index(fields["hex"])
    seat, slot = divmod(move.unit if move.target is None else move.target, 100)
    return start["unit"] + (seat - game.to_move) % players * slots + slot


def documented_features(game, view, move):
    units = {unit["id"]: unit for unit in view["units"]}
    fields, unit, target = move.to_dict(), units.get(move.unit), units.get(move.target)
    row = [kind == move.kind for kind in get_args(MoveKind)] + [0] * 13
    row[23] = kind_number(unit["card"] if unit else move.card)
    named = {"high": 1, "low": 2, "tactics": 1, "training": 2}.get(
        fields.get("level", fields.get("pile")), 0
    )
    row[24] = (
        named + fields.get("troops", 0) + fields.get("count", 0) + len(fields.get("cards", []))
    )
    if move.kind == "draw":
        row[29] = undrawn(game, view, move)
    if move.hex:
        team = view["sides"][game.to_move]["team"]
        enemies = [u["hex"] for u in units.values() if view["sides"][u["seat"]]["team"] != team]
        row[25:27] = move.hex[0] + 1, move.hex[1] + 1
        row[27] = HEIGHTS.get(view["board"]["terrain"][move.hex[0]][move.hex[1]], 0)
        row[28] = min((tacta.hex.distance(move.hex, at) for at in enemies), default=0)
    if unit:
        row[29:33] = (
            tacta.hex.distance(unit["hex"], move.hex),
            unit["offence"],
            unit["defence"],
            unit["range"],
        )
    if move.kind == "attack":
        row[30] = game.forecast(move.unit, move.target if target else move.hex)["offence"]["total"]
        target = target or next(wall for wall in view["walls"] if tuple(wall["hex"]) == move.hex)
    if target:
        row[33:] = kind_number(target.get("card")), target["defence"], target["damage"]
    return row


@each_setup
def test_action_numbers_and_features_are_as_documented(setup):
    for game in snapshots(setup, 4, 120):
        view, moves = game.view(game.to_move), game.legal_moves()
        assert [documented_action(game, view, m) for m in moves] == game.legal_actions().tolist()
        assert [
            documented_features(game, view, m) for m in moves
        ] == game.action_features().tolist()
