"""Card sets to test with: the built-in one as plain values, and variations of it."""

import random

import tacta

ORIGINS = {"rulebook", "ruling", "house"}


def plain(value):
    """The tables without their marks of origin."""
    if not isinstance(value, dict):
        return value
    if len(value) == 1 and set(value) <= ORIGINS:
        return next(iter(value.values()))
    return {key: plain(inner) for key, inner in value.items()}


def builtin():
    return plain(tacta.CardSet.builtin("tactica").to_dict())


def changed(**changes):
    """The built-in tables, where `troops__foot__off=3` sets a value and None removes one."""
    data = builtin()
    for path, value in changes.items():
        *outer, last = path.split("__")
        table = data
        for key in outer:
            table = table.setdefault(key, {})
        if value is None:
            del table[last]
        else:
            table[last] = value
    return data


def at_the_limits():
    """32 kinds, 64 cards, 32 units, 8 walls, a hand of 8 and the largest boards."""
    data = builtin()
    data["rules"].update(hand=8, walls=8, landmarks=5, mustering=[20] * 3, movement_actions=20)
    data["rules"].update(climb=3, landmark_distance=[20] * 3, turn_limit=12, wall_def=20)
    data["training"] = {"cards": 60, "off": [5] * 3, "def": [5] * 3}
    data["troops"]["giant"] = {"copies": 0, "off": 20, "def": 20, "range": 20, "mov": 3, "aura": 5}
    data["troops"]["giant"]["copies"] = 30 - sum(t["copies"] for t in data["troops"].values())
    boost = {"effect": "boost", "off": 5, "off_per_training": 5, "def": 5, "returns": True}
    groups = ("troops", "tactics", "combinations")
    for number in range(32 - sum(len(data[group]) for group in groups)):
        uses = dict.fromkeys(("mustering", "movement", "combat"), boost)
        data["tactics"][f"t{number}"] = {"copies": 1, "cancels": [f"t{number // 2}"], **uses}
    cards = sum(card["copies"] for group in groups[:2] for card in data[group].values())
    data["tactics"]["t0"]["copies"] += 64 - cards
    data["maps"] = {
        "2": {"rows": 21, "columns": 21, "gap": [19, 3, 1], "edges": ["north", "south"]},
        "6": {**data["maps"]["6"], "radius": 10, "gap": [19, 17, 17]},
    }
    return data


def scrambled(seed):
    """A valid card set with odd values, for 2 or 5 players on a cramped board."""
    rng = random.Random(seed)
    data = builtin()
    data["version"] = 1 if seed % 5 == 4 else 2
    pick = rng.randint
    data["rules"].update(hand=pick(1, 8), walls=pick(1, 3), landmarks=pick(0, 5), climb=pick(1, 3))
    data["rules"].update(mustering=[pick(0, 3) for _ in range(3)], movement_actions=pick(1, 5))
    data["rules"].update(ransom=pick(0, 2), wall_def=pick(0, 5), turn_limit=pick(1, 30))
    data["rules"]["landmark_distance"] = [pick(1, 3) for _ in range(3)]
    data["terrain"] = {key: pick(-5, 5) for key in data["terrain"]}
    for troop in data["troops"].values():
        troop.update(copies=pick(1, 3), off=pick(0, 4), range=pick(1, 3), mov=pick(1, 3))
        troop.update({"def": pick(0, 3), "aura": pick(0, 1), "rescued_to_field": pick(0, 1) == 1})
    for card in data["tactics"].values():
        card["cancels"] = rng.sample(list(data["tactics"]), pick(0, 4))
    data["tactics"]["spy"]["combat"] = {"effect": "spy", "returns": True}
    data["tactics"]["rout"].update(copies=4, movement={"effect": "boost", "def": 1})
    data["tactics"]["horse"]["movement"].update(mov=pick(1, 3), returns=pick(0, 1) == 1)
    data["maps"] = {
        "2": {"rows": 6, "columns": 9, "gap": [4, 2, 2], "edges": ["south", "north"]},
        "5": {**data["maps"]["6"], "radius": 6, "gap": [9, 7, 7], "teams": [0, 1, 0, 1, 2]},
    }
    del data["maps"]["5"]["edges"][-1]
    return data
