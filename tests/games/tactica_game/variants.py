"""The kinds of war that the reference and the secrecy suite go through, and how they are played."""

import random

from games.tactica_game.scenario import edited

from tacta.bots import Greedy, Random

VARIANTS = {
    "beginner": {"forfeit": False, "thinning": False},
    "forfeits_and_thinning": {},
    "one_off": {"battles": 1},
    "victory_points": {"victory_points": 4},
    "points_only": {"victory_points": 3, "points_only": True},
    "advanced": {"advanced": True},
    "three": {"players": 3},
    "four": {"players": 4, "advanced": True, "victory_points": 7},
    "six": {"players": 6, "advanced": True},
}

# Small boards, frail walls and unusual cards, where rare endings and every key of a card occur.
CRAMPED = edited(
    {
        "rules.walls": 3,
        "rules.wall_def": 2,
        "rules.ransom": 2,
        "rules.landmarks": 1,
        "rules.turn_limit": 8,
        "rules.extra_mustering": 3,
        "rules.landmark_distance": [3, 2, 1],
        "terrain": {"high_off": 1, "high_def": 1, "low_off": -3, "low_def": -2},
        "troops.foot.copies": 5,
        "troops.archer.mov": 3,
        "troops.crossbow.mov": 1,
        "troops.champion.def": 2,
        "tactics.crown.unit.def": 1,
        "tactics.rout.copies": 3,
        "tactics.rout.cancels": ["crown"],
        "tactics.spy.combat": {"effect": "spy", "returns": True},
        "tactics.drum": {
            "copies": 2,
            "mustering": {"effect": "boost", "on": "ranged", "off": 2, "returns": True},
            "movement": {"effect": "boost", "def": 1},
        },
        "combinations.dragon.cost": ["press"],
        "combinations.dragon.unit.def": 2,
        "maps.2.rows": 7,
        "maps.2.columns": 9,
        "maps.2.gap": [3, 3, 1],
        "maps.3.radius": 5,
        "maps.3.gap": [7, 7, 7],
        "maps.4.rows": 9,
        "maps.4.columns": 13,
        "maps.4.gap": [5, 3, 3],
        "maps.4.shifts": [-2, -2, 2, 2],
        "maps.6.radius": 7,
        "maps.6.gap": [9, 7, 7],
    }
)


# The cramped set, with every effect as a card and as a combination, and the house rules.
PRINTED = edited(
    {
        "version": 3,
        "rules.hand": 8,
        "rules.turn_limit": 14,
        "rules.quiet_turns": 3,
        "rules.deserters": 2,
        "rules.victor_off": [1, 3],
        "rules.victor_def": [0, 2],
        "tactics.hex": {
            "copies": 4,
            "mustering": {"effect": "boost", "side": "enemy", "off": -2, "mov": -1, "turns": 2},
            "movement": {"effect": "boost", "side": "enemy", "range": -1, "on": "ranged"},
            "combat": {"effect": "boost", "side": "enemy", "def": -2, "off": -1, "returns": True},
        },
        "tactics.banner": {
            "copies": 4,
            "mustering": {"effect": "boost", "def": 1, "turns": 12, "returns": True},
            "movement": {"effect": "boost", "mov": 2, "on": ["foot", "crossbow"], "turns": 3},
            "combat": {"effect": "boost", "range": 2, "off": -1, "advanced": {"on": "foot"}},
        },
        "tactics.bribe": {
            "copies": 3,
            "cancels": ["bribe"],
            "mustering": {"effect": "subvert", "on": ["foot", "ranged", "champion"]},
            "combat": {"effect": "promote", "levels": 2},
        },
        "combinations.charge": {"cost": ["horse"], "effect": "ride", "mov": 3},
        "combinations.slip": {"cost": ["disengage"], "effect": "disengage"},
        "combinations.curse": {
            "cost": ["hex"],
            "effect": "boost",
            "side": "enemy",
            "def": -1,
            "range": 1,
            "turns": 2,
        },
        "combinations.phalanx": {
            "cost": ["saved"],
            "effect": "guard",
            "def_per_defender": 1,
            "leader": "foot",
            "escort": "foot",
        },
        "combinations.panic": {"cost": ["rout"], "effect": "rout"},
        "combinations.scout": {"cost": ["spy"], "effect": "spy"},
        "combinations.golem": {"cost": ["drum"], "effect": "deploy", "unit": {"off": 3, "def": 1}},
        "combinations.promotion": {"cost": ["banner"], "effect": "promote", "on": "melee"},
        "combinations.betrayal": {"cost": ["bribe"], "effect": "subvert"},
        "combinations.beasts": {
            "cost": ["banner"],
            "effect": "summon",
            "sacrifices": 2,
            "reach": 4,
            "units": {
                "wolf": {"off": 2, "def": 1, "mov": 3, "sacrifices": 1},
                "bear": {"off": 5, "def": 3, "rescued_to_field": True},
            },
        },
    },
    CRAMPED,
)


def crossings(game, unit):
    """The destinations whose path enters a unit's hex, and whether it ends on one."""
    taken = [each["hex"] for each in game.view(None)["units"]]
    return {
        tuple(route["hex"]): route["hex"] in taken
        for route in game.reach(unit)["hexes"]
        if any(spot in taken for spot in route["path"][1:])
    }


class Wanderer:
    """Mostly fights, but makes every kind of move now and then."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self._bots = [Random(seed=seed, policy="engaged"), Greedy(seed=seed)]

    def choose(self, game):
        luck = self._random.random()
        if game.decision == "forfeit":
            return game.move("forfeit" if luck < 0.02 else "pass")
        if game.decision == "thin":
            return game.move("thin" if luck < 0.4 else "pass")
        if game.decision == "thin_count" and luck < 0.8:
            return game.legal_moves()[0]
        if luck < 0.5 and (moves := self._rarities(game)):
            return self._random.choice(moves)
        if luck > 0.85:
            return self._random.choice(game.legal_moves())
        return self._bots[self._random.random() < 0.3].choose(game)

    def _rarities(self, game):
        """Moves towards what bots seldom do: rescues, rides over a friend and late cards."""
        if game.decision not in ("movement", "destination", "combat", "target"):
            return []
        moves, units = game.legal_moves(), game.view(None)["units"]
        if game.decision == "destination":
            crossing = crossings(game, moves[0].unit)
            return [move for move in moves if move.kind == "move" and move.hex in crossing]
        acted = {unit["id"] for unit in units if unit["acted"] and unit["seat"] == game.to_move}
        return [
            move
            for move in moves
            if move.kind == "rescue"
            or (move.kind == "play" and (move.card == "horse" or acted))
            or (move.kind == "target" and move.target in acted)
            or (move.kind == "select" and game.decision == "combat")
        ]
