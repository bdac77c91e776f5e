"""Plays each move in both the engine and the reference, and compares all that they say."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from . import field
from .board import around
from .resolution import leader
from .state import Table, Wall
from .war import war

ZONES = ("hand", "pile", "resupply", "lost")


class Umpire:
    def __init__(self, game, cards):
        self.game = game
        self.table = Table(cards, game.options, game.view(None)["first"], self._chance)
        self._war = war(self.table)
        self.question = next(self._war)

    def play(self, notation):
        answer = self.question.answers[notation]
        self.game.play(notation)
        self.question = None
        with suppress(StopIteration):
            self.question = self._war.send(answer)

    def _chance(self, reason, side, cards):
        """What the engine's last move picked blindly from `cards`."""
        events = self.game.events(side.seat, since=self.game.ply - 1)
        end = next((n for n, e in enumerate(events) if e["type"] == "battle_ended"), len(events))
        own = [(n, e) for n, e in enumerate(events) if e.get("seat") == side.seat]
        deserters = [e["card"] for n, e in own if n > end and e["type"] == "penalty"]
        if reason == "deserted":
            return deserters
        if reason == "routed":
            lost = Counter(self.game.view(side.seat)["sides"][side.seat]["lost"]["cards"])
            return list((lost - Counter(side.lost + deserters)).elements())
        (event,) = (e for n, e in own if e["type"] == reason and n < end)
        if reason == "drew":  # One event holds the cards of both piles.
            return [card for card in event["cards"] if card in cards]
        if reason == "overflowed":
            return event["cards"]
        return [event["unit" if reason == "rescued" else "card"]]

    def check(self):
        game, table = self.game, self.table
        assert game.is_over == (self.question is None)
        if game.is_over:
            team, reason = table.outcome
            assert game.outcome.winners == tuple(s.seat for s in table.sides if s.team == team)
            assert game.outcome.reason == reason
            assert game.view(None)["results"] == table.results
            return
        seat, decision, answers = self.question
        assert (game.to_move, game.decision) == (seat, decision)
        assert (game.battle, game.turn, game.phase) == (table.battle, table.turn, table.phase)
        assert sorted(map(str, game.legal_moves())) == sorted(answers)
        view, position = game.view(seat), game.to_position()
        self._check_field(view)
        self._check_units(view)
        self._check_sides(view, position)
        self._check_attacks(position)
        if decision == "destination":
            self._check_routes(*table.moving)

    def _check_field(self, view):
        table = self.table
        assert (view["first"], view["results"]) == (table.first, table.results)
        if view["decision"] in ("muster", "movement"):
            assert view["actions_left"] == table.actions_left
        assert view.get("stalemate") == self._stalemate()
        weather = table.weather and {"card": table.weather, "turns": table.weather_turns}
        assert view["weather"] == weather
        assert {tuple(mark["hex"]): mark["level"] for mark in view["landmarks"]} == table.landmarks
        walls = {tuple(wall["hex"]): (wall["seat"], wall["damage"]) for wall in view["walls"]}
        assert walls == {wall.hex: (wall.side.seat, wall.damage) for wall in table.walls}
        spires = {s["seat"]: (s["card"], tuple(s["hex"]), s["sacrifices"]) for s in view["spires"]}
        assert spires == {s.seat: tuple(vars(s.spire).values()) for s in table.sides if s.spire}
        if view["decision"] == "draw" and table.phase == "setup":
            rows = enumerate(view["board"]["terrain"])
            terrain = {(r, c): level for r, row in rows for c, level in enumerate(row) if level}
            assert terrain == {spot: field.level(table, spot) for spot in table.hexes}

    def _stalemate(self):
        table = self.table
        if not (limit := table.rules.get("quiet_turns")):
            return None
        return {
            "turn": table.turn - table.quiet + limit,
            "leader": leader(table),
            "points": [sum(field.points(table, side.team).values()) for side in table.sides],
        }

    def _check_units(self, view):
        table = self.table
        shown = {unit["id"]: unit for unit in view["units"]}
        assert sorted(shown) == sorted(unit.id for unit in table.units)
        for unit in table.units:
            expected = {
                "seat": unit.side.seat,
                "card": unit.card,
                "hex": list(unit.hex),
                "training": unit.training,
                "damage": unit.damage,
                "acted": unit.acted,
            }
            if view["decision"] == "movement":
                expected["moved"] = unit.moved
            assert {key: shown[unit.id][key] for key in expected} == expected
            cards = [e.card for e in table.effects + table.markers if e.unit is unit]
            assert sorted(shown[unit.id]["effects"]) == sorted(cards)
            assert shown[unit.id].get("rescued") == (unit.rescued or None)

    def _check_attacks(self, position):
        """A position recalls the attacks that a card could still count for."""
        table = self.table
        expected = {
            unit.id: list(target.hex) if isinstance(target, Wall) else target.id
            for unit in table.units
            if (target := unit.attacked) and table.corrected and table.card_to_come
        }
        written = [unit for side in position["sides"] for unit in side["units"]]
        assert {unit["id"]: unit["attacked"] for unit in written if "attacked" in unit} == expected

    def _check_sides(self, view, position):
        table = self.table
        for side, shown, true in zip(table.sides, view["sides"], position["sides"], strict=True):
            for zone in ZONES:
                cards = getattr(side, zone)
                assert sorted(true[zone]) == sorted(cards), (side.seat, zone)
                assert shown[zone]["troops"] == len(table.troops_in(cards))
                assert shown[zone]["tactics"] == len(table.tactics_in(cards))
                assert Counter(shown[zone]["cards"]) <= Counter(cards), "it knows what is false"
            status = "standing" if side.standing else "beaten" if side.walls else "out"
            assert (shown["status"], shown["team"]) == (status, side.team)
            assert (shown["walls"], shown["landmarks"]) == (side.walls, side.landmarks)
            assert shown["training"] == dict(side.training)
            held = [u.id for s in table.sides for u in s.captured if u.damaged_by is side]
            assert sorted(hostage["unit"] for hostage in shown["hostages"]) == sorted(held)
            assert sorted(shown["routed"]) == sorted(unit.card for unit in side.routed)
            assert sorted(shown["retreated"]) == sorted(unit.card for unit in side.retreated)
            in_effect = [effect.card for effect in table.effects if effect.side is side]
            assert sorted(shown["played"]) == sorted(side.played + in_effect)
            markers = [(m.card, m.unit.id, m.turns) for m in table.markers if m.side is side]
            assert [(m["card"], m["unit"], m["turns"]) for m in true.get("markers", [])] == markers

    def check_queries(self, unit):
        """The slower comparisons: one unit's ratings, reach and targets, and the forecast."""
        game, table = self.game, self.table
        view = game.view(None)
        (shown,) = (each for each in view["units"] if each["id"] == unit.id)
        assert shown["offence"] == field.offence(table, unit)
        assert shown["defence"] == field.defence(table, unit)
        assert shown["range"] == field.changed(table, unit, "range", unit.stats["range"])
        assert shown["movement"] == field.changed(table, unit, "mov", unit.stats["mov"])
        if table.options["victory_points"]:
            for side in table.standing():
                parts = field.points(table, side.team)
                assert view["sides"][side.seat]["points"] == parts | {"total": sum(parts.values())}

        captured, routed, walls = field.casualties(table)
        forecast = game.forecast()
        assert sorted(forecast["captured"]) == sorted(each.id for each in captured)
        assert sorted(forecast["routed"]) == sorted(each.id for each in routed)
        assert sorted(map(tuple, forecast["walls"])) == sorted(wall.hex for wall in walls)
        damage = {
            (None if isinstance(target, Wall) else target.id, target.hex): field.offence(
                table, unit, target
            )
            for target in field.targets(table, unit)
        }
        assert {(t["unit"], tuple(t["hex"])): t["damage"] for t in game.targets(unit.id)} == damage
        # A ride or Disengage changes these answers for a while, and the legal moves cover both.
        if game.decision not in ("destination", "follow") and not table.effects_on(
            unit, "disengage"
        ):
            assert shown["locked"] == field.locked(table, unit)
            self._check_reach(unit)

    def _check_reach(self, unit):
        table = self.table
        costs, can_retreat = field.reach(table, unit, unit.stats["mov"])
        if field.locked(table, unit):
            costs, can_retreat = {}, False
        assert (self.game.reach(unit.id)["retreat"] is not None) == can_retreat
        self._check_routes(unit, unit.hex, costs)

    def _check_routes(self, unit, start, costs):
        table, routes = self.table, self.game.reach(unit.id)["hexes"]
        passable = (table.hexes - table.obstacles()) | {rider.hex for rider in table.riders}
        assert {tuple(route["hex"]): route["cost"] for route in routes} == costs
        for route in routes:
            path = list(map(tuple, route["path"]))
            assert (path[0], path[-1]) == (start, tuple(route["hex"]))
            assert all(b in around(a) and b in passable for a, b in pairwise(path))
            assert not any(field.in_contact(table, unit.side, spot) for spot in path[1:-1])
            assert sum(field.step_cost(table, a, b) for a, b in pairwise(path)) == route["cost"]
