"""What follows from the field as it stands: terrain, reach, OFF, DEF and victory points."""

from collections import Counter

from .board import around, distance
from .state import Unit


def level(table, spot):
    near = Counter(face for where, face in table.landmarks.items() if where in around(spot))
    if near["high"] == near["low"]:
        return "neutral"
    return "high" if near["high"] > near["low"] else "low"


def in_contact(table, side, spot):
    return any(other.side.team != side.team for other in table.neighbours(spot))


def locked(table, unit):
    return in_contact(table, unit.side, unit.hex)


def changed(table, unit, stat, value):
    """MOV or RNG after the weather and every boost."""
    value += table.combinations[table.weather].get(stat, 0) if table.weather else 0
    value += sum(use.get(stat, 0) for use in table.effects_on(unit, "boost"))
    return max(1, min(value, {"mov": 3, "range": 63}[stat]))


def step_cost(table, start, end):
    walls = {wall.hex for wall in table.walls}
    climbs = (start in walls) != (end in walls) or level(table, start) != level(table, end)
    return table.rules["climb"] if climbs else 1


def reach(table, unit, mov, start=None):
    """The least cost of each hex that a move can enter, and whether the unit can retreat."""
    budget = changed(table, unit, "mov", mov)
    obstacles = table.obstacles() - {rider.hex for rider in table.riders}
    costs, exits = {}, []

    def walk(spot, spent):
        for step in around(spot):
            if step not in table.hexes:
                exits.append(spent + 1)
            elif step not in obstacles:
                cost = spent + step_cost(table, spot, step)
                if cost <= budget:
                    costs[step] = min(cost, costs.get(step, cost))
                    if cost < budget and not in_contact(table, unit.side, step):
                        walk(step, cost)

    walk(start or unit.hex, 0)
    return costs, unit.card in table.troops and any(cost <= budget for cost in exits)


def targets(table, unit):
    span = changed(table, unit, "range", unit.stats["range"])
    found = [other for other in table.units if distance(unit.hex, other.hex) <= span]
    if unit.melee:
        found += [wall for wall in table.walls if wall.hex in around(unit.hex)]
    return [target for target in found if target.side.team != unit.side.team]


def losses_in_a_row(table, side):
    losses = 0
    for victor in table.results[: table.battle - 1]:
        losses = 0 if victor in (None, side.team) else losses + 1
    return losses


def wins_in_a_row(table, side):
    wins = 0
    for victor in table.results[: table.battle - 1]:
        wins = wins + 1 if victor == side.team else 0
    return wins


def _rating(table, unit, stat):
    """The parts that OFF and DEF have in common."""
    total = unit.stats[stat]
    if unit.training:
        total += table.cards["training"][stat][unit.training - 1]
    total += table.cards.get("terrain", {}).get(f"{level(table, unit.hex)}_{stat}", 0)
    losses = losses_in_a_row(table, unit.side)
    if losses and table.at_wall(unit, unit.side):
        total += table.rules[f"loser_{stat}"][losses - 1]
    if wins := wins_in_a_row(table, unit.side):
        total += table.rules.get(f"victor_{stat}", [0, 0])[wins - 1]
    return total


def offence(table, unit, target=None):
    total = _rating(table, unit, "off") + sum(u.stats["aura"] for u in table.friends(unit))
    adjacent = isinstance(target, Unit) and target.hex in around(unit.hex)
    if adjacent and target.melee and not unit.melee:
        total -= table.rules["ranged_penalty"]
    for use in table.effects_on(unit, "boost"):
        if adjacent or not use.get("adjacent_only"):
            total += use.get("off", 0) + use.get("off_per_training", 0) * unit.training
    return max(0, total)


def defence(table, unit):
    total = _rating(table, unit, "def")
    total += sum(use.get("def", 0) for use in table.effects_on(unit, "boost"))
    for use in table.effects_on(unit, "guard"):
        by_training = table.corrected and use.get("def_per_training")
        for friend in table.friends(unit):
            if friend.melee and not (by_training and unit.card == use.get("escort")):
                total += use.get("def_per_defender", 0)
            if unit.card == friend.card == use.get("escort"):
                total += use.get("def_per_training", 0) * friend.training
    return max(0, total)


def casualties(table):
    """The units captured, the units routed and the walls destroyed by the damage so far."""
    hit = [unit for unit in table.units if unit.damage]
    captured = [unit for unit in hit if unit.damage > defence(table, unit)]
    marked = [unit for unit in table.units if table.effects_on(unit, "rout")]
    routed = [unit for unit in marked if unit.damage == defence(table, unit)]
    return captured, routed, [w for w in table.walls if w.damage > table.rules["wall_def"]]


def hostages_held(table, team):
    return [unit for side in table.sides for unit in side.captured if unit.damaged_by.team == team]


def points(table, team):
    counts = Counter()
    for spot in table.landmarks:
        counts["landmark"] += {unit.side.team for unit in table.neighbours(spot)} == {team}
    for enemy in (side for side in table.standing() if side.team != team):
        parts = set()
        for unit in table.units:
            if unit.side.team == team and table.at_wall(unit, enemy):
                who = "crown" if unit.stats["crown"] else "troop"
                where = "on" if unit.hex in table.wall_hexes(enemy) else "at"
                parts.add(f"{who}_{where}_wall")
        counts.update(parts)
    counts["crown_held"] = sum(unit.stats["crown"] for unit in hostages_held(table, team))
    return {part: worth * counts[part] for part, worth in table.cards["victory_points"].items()}


def claim(table, team):
    """What counts when the turns run out, the weightier first."""
    hostages, total = len(hostages_held(table, team)), sum(points(table, team).values())
    if table.options.get("points_only"):
        return (total,)
    return (hostages, total) if table.rules.get("quiet_turns") else (hostages,)
