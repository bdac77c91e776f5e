"""For type checkers, not to run. Each must refuse just the lines that are marked wrong."""

from typing import Literal, assert_never, assert_type

import numpy as np

import tacta
from tacta import hex
from tacta.types import tacta as tacta_types
from tacta.types.tactica import Decision, MoveKind, Phase, Position


def loaded() -> None:
    game = tacta.load("game.json")
    assert_type(game, tacta.Tacta | tacta.Tactica)
    assert_type(tacta.from_json(""), tacta.Tacta | tacta.Tactica)
    assert_type(tacta.from_code(""), tacta.Tacta | tacta.Tactica)
    game.play(game.legal_moves()[0])
    game.play(tacta.bots.Search(level=3).choose(game))
    print(tacta.bots.review(game), tacta.bots.Search().analyse(game).best, game.at(0).tags["a"])
    print(game.scores)  # wrong
    game.tags["round"] = 1  # wrong
    if isinstance(game, tacta.Tacta):
        assert_type(game.at(0).scores, tuple[int, ...])
        game.legal_orders()  # wrong


def literals(cards: tacta.Tacta, war: tacta.Tactica) -> None:
    assert_type(war.phase, Phase)
    assert_type(war.decision, Decision | None)
    assert_type(war.legal_moves()[0].kind, MoveKind)
    assert_type(war.legal_orders()[0].kind, MoveKind)
    assert_type(cards.legal_moves()[0].end, Literal["top", "bottom"] | None)
    match kind := cards.legal_moves()[0].kind:
        case "place" | "discard" | "keep":
            pass
        case _:
            assert_never(kind)
    print(war.phase == "moving")  # wrong
    print(war.decision == "move")  # wrong
    print(war.legal_moves()[0].kind == "atack")  # wrong
    print(cards.history[0].kind == "lay")  # wrong


def hexes(war: tacta.Tactica) -> None:
    unit = war.unit("f3")
    assert_type(unit.hex, tuple[int, int])
    assert_type(war.board().units[unit.hex], tacta.Unit)
    print(war.forecast(unit, (2, 5), at=[3, 4])["result"], war.reach(0), war.targets("f3"))
    print(war.joint_forecast([unit, "f4", 3], 100, at=[None, "f5", (1, 2)])["attacks"])
    war.play_order(war.legal_orders()[0])
    war.move(war.legal_orders()[0])  # wrong
    war.reach(1.5)  # wrong


def positions() -> None:
    war: Position = {"sides": [{"units": [{"card": "foot", "hex": (2, 5)}], "walls": [(1, 3)]}, {}]}
    tacta.Tactica.from_position(war)
    cards: tacta_types.Position = {
        "decks": [["S1"], ["T2"]],
        "laid": [{"card": "blue:S4", "pose": tacta.Pose(1, 2)}],
    }
    tacta.Tacta.from_position(cards)
    war["phase"] = "moving"  # wrong


def maps() -> None:
    grid = hex.Grid([[1, 2]], layout="odd-q", edges={((0, 0), (0, 1)): 3})
    field = grid.field([(0, 0)], blocked=np.zeros((1, 2), bool), stop={(0, 1)})
    assert_type(field.path("b1"), hex.Path | None)
    assert_type(grid.visible((0, 0), 3, opaque=grid.cost == 0), list[tuple[int, int]])
    hex.distance((0, 0), (0, 1), layout=grid.layout)
    hex.distance((0, 0), (0, 1), layout="odd")  # wrong
    assert_type(tacta.Table().placements("blue:S4")[0].pose, tacta.Pose)
