"""docs/tacta-observations.md, cell by cell: the page gives the order, and views give the values.

A view does not say where a card would fit, so those facts come from the slow reference.
"""

import math
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from games.tacta_game import reference

import tacta

PAGE = (Path(__file__).parents[2] / "docs" / "tacta-observations.md").read_text(encoding="utf-8")
SIZES = reference.Sizes()
DESIGNS = list(reference.LAYOUTS)
FAMILIES = ["corner", "edge-[tb]", "edge-[lr]", "square", "short-[tb]", "short-[lr]", "long"]
WIDTHS = {"designs": len(DESIGNS), "2 \N{MULTIPLICATION SIGN} shapes": 8}
OPTIONS = [
    {},
    {"players": 3, "variant": "sabotage"},
    {"players": 4, "variant": "quick", "suits": "triangle"},
    {"players": 2, "variant": "limited_space"},
    {"variant": "quick", "table": [700, 300]},
    {"players": 6, "decks": [["C5"], ["T5", "blue:S6"], ["C4"], ["S2"], ["C6", "T2"], ["T1"]]},
]


def documented(heading):
    """The names and widths in a section's table."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (.+?) \| `(\w+)` \|", section, re.MULTILINE)
    return {name: WIDTHS.get(width) or int(width) for width, name in rows}


def take(cells, heading):
    fields = {
        name: [next(cells) for _ in range(width)] for name, width in documented(heading).items()
    }
    return {name: values[0] if len(values) == 1 else values for name, values in fields.items()}


def family(shape):
    return next(index for index, pattern in enumerate(FAMILIES) if re.match(pattern, shape))


def families(face):
    return {family(shape["name"]) for shape in face["shapes"]}


def seat_of(card):
    return reference.COLOURS.index(card["colour"])


def tenths(*lengths):
    return [pytest.approx(length / 10, abs=0.500001) for length in lengths]


@cache
def laid(name, colour, **pose):
    return reference.Laid(SIZES, reference.Pose(**pose), colour and reference.Card(name, colour))


class Table:
    """The reference's footprints on the cards of a view."""

    def __init__(self, view):
        cards = view["cards"]
        edge = view["table"] and (view["table"]["width"], view["table"]["height"])
        table = reference.Table(
            SIZES, edge, [laid(card["name"], card["colour"], **card["pose"]) for card in cards]
        )
        self.footprints = {}
        for joint in table.joints:
            beneath = table.laid[joint.target]
            place = reference.corners([joint.pose[:2]]), joint.pose.rotation % 4
            owner = beneath.card and reference.COLOURS.index(beneath.card.colour)
            self.footprints[joint.target, joint.target_shape, place] = (
                family(joint.shape),
                owner,
                beneath.dots[joint.target_shape],
            )

    def best_cover(self, kinds, owners):
        found = self.footprints.values()
        return max((dots for kind, of, dots in found if kind in kinds and of in owners), default=0)


class Expected:
    def __init__(self, game, seat, table):
        self.view, self.seat, self.table = game.view(seat), seat, table
        self.decks = game.to_position().get("decks", [[[]] * game.players])[0]

    def counted(self, other):
        return (other - self.seat) % len(self.view["seats"]) + 1

    def head(self):
        view = self.view
        kinds = Counter(kind for kind, _, _ in self.table.footprints.values())
        return {
            "to_move": 0 if view["to_move"] is None else self.counted(view["to_move"]),
            "choosing": view["phase"] == "choose",
            "stuck": view["phase"] == "stuck",
            "round": view["round"] - 1,
            "laid": len(view["cards"]) - 1,
            "left": sum(seat["cards_left"] for seat in view["seats"]),
            "table": tenths(*view["table"].values()) if view["table"] else [0, 0],
            "footprints": [kinds[kind] for kind in range(7)],
        }

    def outer(self, face):
        if face is None:
            return [0] * 10
        has = [kind in families(face) for kind in range(7)]
        return [DESIGNS.index(face["name"]) + 1, self.counted(seat_of(face)), face["value"], *has]

    def seat_block(self, other):
        shown = self.view["seats"][other]
        deck = Counter(card.split(":")[-1] for card in self.decks[other])
        secret = 3 * shown["has_chosen"]
        return {
            **{name: shown[name] for name in ("score", "exposed", "unplayed", "cards_left")},
            "kept": self.view["suits"].index(shown["kept"]) + 1 if shown["kept"] else secret,
            "at_stake": [self.table.best_cover({kind}, {other}) for kind in range(7)],
            "top": self.outer(shown["top"]),
            "bottom": self.outer(shown["bottom"]),
            "deck": [deck[design] for design in DESIGNS],
        }

    def card_block(self, card):
        pose, dots, shapes = card["pose"], Counter(), []
        for shape in card["shapes"]:
            dots[shape["state"]] += len(shape["dots"])
            shapes += [1, len(shape["dots"])] if shape["state"] == "exposed" else [0, 0]
        angle = pose["rotation"] * math.pi / 4
        return {
            "design": DESIGNS.index(card["name"]) + 1,
            "owner": self.counted(seat_of(card)),
            "side": 1 if seat_of(card) == self.seat else -1,
            "centre": tenths(pose["x"], pose["y"]),
            "up": [round(-math.sin(angle)), round(math.cos(angle))],
            "flipped": pose["flipped"],
            "visible": dots["exposed"] + dots["safe"],
            "exposed": dots["exposed"],
            "shapes": shapes + [0] * (8 - len(shapes)),
        }


def expected_features(game, move):
    view, mover = game.view(game.to_move), game.to_move
    row = dict.fromkeys(documented("Action features"), 0) | {"centre": [0, 0]}
    if move.kind == "keep":
        return row | {"keep": 1, "second": view["suits"].index(move.suit)}
    seats, played = view["seats"], game.copy()
    played.play(move)
    rivals = [(mover + step) % len(seats) for step in range(1, len(seats))]
    dots = [seat["score"] + seat["unplayed"] for seat in seats]
    afterwards = played.view(mover)["seats"]
    lost = [was - now["score"] - now["unplayed"] for was, now in zip(dots, afterwards, strict=True)]
    goes_on = sum(seat["cards_left"] for seat in seats) > 1
    exposed = [
        now["exposed"] * goes_on - was["exposed"]
        for was, now in zip(seats, afterwards, strict=True)
    ]
    card = seats[mover][move.end]
    if goes_on:
        table = Table(played.view(mover))
        faces = [seats[rival][end] for rival in rivals for end in ("top", "bottom")]
        row["reply"] = table.best_cover(set().union(*map(families, filter(None, faces))), {mover})
        if seats[mover]["cards_left"] > 1:
            other = seats[mover]["top" if move.end == "bottom" else "bottom"]
            row["follow_up"] = table.best_cover(families(other), rivals)
    if move.pose:
        row["centre"] = pytest.approx([move.pose.x / 100, move.pose.y / 100], abs=1e-5)
    return row | {
        "free": move.kind == "place" and move.target_card is None,
        "discard": move.kind == "discard",
        "second": move.end == "bottom",
        "value": card["value"] if seat_of(card) == mover else -card["value"],
        "own_lost": lost[mover],
        "rivals_lost": sum(lost) - lost[mover],
        "leader_lost": lost[max(rivals, key=dots.__getitem__)],
        "own_exposed": exposed[mover],
        "rivals_exposed": sum(exposed) - exposed[mover],
    }


def positions(options):
    """Every position of a short game, and a sample of a long one's, with a move from each."""
    game, bot = tacta.Tacta(**options, seed=4), tacta.bots.Random(seed=4)
    while not game.is_over:
        move = bot.choose(game)
        if game.max_plies < 20 or game.ply < 3 or game.ply % 4 == 3:
            yield game, move
        game.play(move)
    yield game, None


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_cell_is_as_documented(options):
    for game, _ in positions(options):
        view = game.view(None)
        table = Table(view)
        for seat in range(game.players):
            expected, cells = Expected(game, seat, table), iter(game.observation(seat).tolist())
            assert take(cells, "Head") == expected.head()
            for step in range(game.players):
                assert take(cells, "Seat") == expected.seat_block((seat + step) % game.players)
            for card in view["cards"][1:]:
                assert take(cells, "Card") == expected.card_block(card)
            assert not any(cells)


def test_every_feature_is_as_documented():
    used = set()
    for options in OPTIONS:
        for game, move in positions(options):
            if move:
                row = game.action_features()[game.legal_actions().tolist().index(move.action)]
                features = take(cells := iter(row.tolist()), "Action features")
                assert features == expected_features(game, move)
                assert not list(cells)
                used.update(name for name in features if features[name])
    assert used == set(documented("Action features"))


def test_the_page_states_the_version_and_the_size():
    game = tacta.Tacta()
    assert f"This is version {game.observation_version} " in PAGE
    assert f" {game.observation_shape[0]} cells for the standard game" in PAGE
