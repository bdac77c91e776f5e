"""Resolution's five steps, and the checks that end a battle."""

from itertools import combinations

from .board import name
from .field import casualties, claim, points
from .state import ask, transfer


class BattleOver(Exception):
    def __init__(self, team, reason):
        self.team, self.reason = team, reason


def teams(sides):
    return {side.team for side in sides}


def sole(candidates):
    return next(iter(candidates)) if len(candidates) == 1 else None


def best(scores):
    """The one key with the highest score, or None for a tie."""
    return sole([key for key, score in scores.items() if score == max(scores.values())])


def crown_is_hostage(side):
    return any(unit.stats["crown"] for unit in side.captured)


def resolution(table):
    overdue = [side for side in table.standing() if crown_is_hostage(side)]
    yield from resolve_combat(table)
    collect_cards(table)
    check_endings(table, overdue)
    yield from discard(table)
    if table.options["forfeit"]:
        for side in table.turn_order():
            yield from offer_forfeit(table, side)
    if 0 < table.rules.get("quiet_turns", 0) == table.quiet:
        raise BattleOver(leader(table), "stalemate")
    if table.turn == table.rules["turn_limit"]:
        raise BattleOver(leader(table), "turn_limit")


def leader(table):
    return best({team: claim(table, team) for team in teams(table.standing())})


def resolve_combat(table):
    captured, routed, fallen = casualties(table)
    pairs = []
    for side in table.standing():
        guards = [e for e in table.effects + table.markers if e.side is side and e.unit]
        for effect in [e for e in guards if e.unit.card == e.use.get("leader")][:1]:
            escorts = [u for u in table.friends(effect.unit) if u.card == effect.use.get("escort")]
            escorts = [unit for unit in escorts if unit not in captured + routed]
            if effect.unit in captured:
                escorts = [unit for unit in escorts if unit.training]
            if escorts and effect.unit not in routed:
                answers = {f"escort {name(unit.hex)}": unit for unit in escorts}
                pairs.append((effect.unit, (yield ask(side, "escort", answers))))
    for guarded, escort in pairs:
        if guarded in captured:
            escort.damaged_by = guarded.damaged_by
            captured.append(escort)
        else:
            guarded.hex, escort.hex = escort.hex, guarded.hex

    if captured or fallen:
        table.quiet = 0
    for unit in captured:
        table.leave(unit, "lost")
        unit.side.captured.append(unit)
    for unit in routed:
        table.leave(unit, "resupply")
        unit.side.routed.append(unit)
    for wall in fallen:
        table.walls.remove(wall)
        wall.side.walls -= 1
    for wall in table.walls:
        wall.damage = 0
    for unit in table.units:
        unit.damage, unit.damaged_by, unit.moved, unit.acted = 0, None, False, False


def collect_cards(table):
    for marker in table.markers:
        marker.turns -= 1
    table.markers = [marker for marker in table.markers if marker.turns]
    for side, card, use, unit in table.effects:
        if use.get("turns", 1) > 1 and unit in table.units:
            table.mark(side, card, use, unit, use["turns"] - 1)
        (side.hand if use.get("returns") else side.resupply).append(card)
    table.effects = []
    for side in table.sides:
        transfer(side.played, side.played, side.resupply)
        side.hand += [unit.card for unit in side.retreated]
        side.retreated = []
        excess = len(side.hand) - table.rules["hand"]
        if excess > 0:
            transfer(table.blind("overflowed", side, side.hand, excess), side.hand, side.resupply)


def check_endings(table, overdue):
    walled = teams(side for side in table.sides if side.walls)
    if len(walled) <= 1:
        table.outcome = sole(walled), "walls"
        raise BattleOver(*table.outcome)
    beat(table, [side for side in table.standing() if not side.walls], "walls")
    if all(map(crown_is_hostage, table.standing())):
        raise BattleOver(None, "both_crowns")
    if not table.options.get("points_only"):
        beat(table, overdue, "crown")
        beat(table, [side for side in table.standing() if not table.units_of(side)], "empty_field")
    if needed := table.options["victory_points"]:
        enough = [t for t in teams(table.standing()) if sum(points(table, t).values()) >= needed]
        if len(enough) == 1:
            raise BattleOver(enough[0], "victory_points")


def beat(table, sides, reason):
    for side in sides:
        side.standing = False
    if len(teams(table.standing())) <= 1:
        raise BattleOver(sole(teams(table.standing())), reason)
    for side in sides:
        withdraw(table, side)


def withdraw(table, side):
    for unit in table.units_of(side):
        table.leave(unit, "resupply")
        if unit.card in table.kinds:
            side.resupply.append(unit.card)
    side.spire = None
    table.markers = [marker for marker in table.markers if marker.side is not side]


def discard(table):
    chosen = {}
    for side in table.standing():
        if hand := sorted(side.hand, key=list(table.kinds).index):
            subsets = {cards for size in range(len(hand)) for cards in combinations(hand, size + 1)}
            answers = {f"discard {' '.join(cards)}": cards for cards in subsets}
            chosen[side] = yield ask(side, "discard", answers | {"pass": ()})
    for side, cards in chosen.items():
        transfer(cards, side.hand, side.resupply)


def offer_forfeit(table, side):
    if not (yield ask(side, "forfeit", {"pass": False, "forfeit": True})):
        return
    piles = {
        "troops": table.troops_in(side.pile),
        "tactics": table.tactics_in(side.pile),
        "training": side.training["pile"],
    }
    answers = {f"penalty {pile}": pile for pile in piles if piles[pile]}
    if answers and table.battle < table.options["battles"]:
        pile = yield ask(table.enemies_after(side)[0], "penalty", answers)
        if pile == "training":
            side.training.update(pile=-1, lost=1)
        else:
            transfer(table.blind("penalty", side, piles[pile], 1), side.pile, side.lost)
    beat(table, [side], "forfeit")
