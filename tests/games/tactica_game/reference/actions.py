"""Mustering, Movement and Combat, without their tactics cards.

Each `*_actions` function maps notation to a function that carries the action out. An action that
asks further questions is a generator.
"""

from functools import partial

from .board import around, distance, name
from .field import locked, offence, reach, targets
from .state import Wall, ask


def choose_hex(side, card, spots):
    return (yield ask(side, "place", {f"place {card} {name(spot)}": spot for spot in spots}))


def mustering_actions(table, side):
    actions = {}
    if not table.actions_left:
        return actions
    if table.free_by_walls(side):
        for card in table.troops_in(side.hand):
            actions[f"muster {card}"] = partial(muster, table, side, card)
    levels = len(table.cards["training"]["def"])
    for unit in table.units_of(side):
        if side.training["pile"] and unit.training < levels and table.at_wall(unit, side):
            actions[f"train {name(unit.hex)}"] = partial(train, table, unit)
    return actions


def muster(table, side, card):
    side.hand.remove(card)
    spot = yield from choose_hex(side, card, table.free_by_walls(side))
    table.enter(side, card, spot)
    table.actions_left -= 1


def train(table, unit):
    unit.side.training["pile"] -= 1
    unit.training += 1
    table.actions_left -= 1


def movement_actions(table, side):
    actions = {}
    for unit in table.units_of(side):
        may_act = table.actions_left and not unit.moved
        if may_act and (not locked(table, unit) or table.effects_on(unit, "disengage")):
            actions[f"select {name(unit.hex)}"] = partial(take_move, table, unit)
        may_rescue = not unit.rescued if table.corrected else may_act
        if may_rescue and within_rescue(table, unit):
            actions[f"rescue {name(unit.hex)}"] = partial(rescue, table, unit)
    return actions


def take_move(table, unit):
    spots, can_retreat = reach(table, unit, unit.stats["mov"])
    yield from move(table, unit, spots, can_retreat)
    unit.moved = True
    table.actions_left -= 1


def move(table, unit, spots, can_retreat=False, start=None):
    table.moving = unit, start or unit.hex, spots
    here = name(unit.hex)
    answers = {f"move {here}-{name(spot)}": spot for spot in spots} | {f"stay {here}": unit.hex}
    if can_retreat:
        answers[f"retreat {here}"] = None
    unit.hex = yield ask(unit.side, "destination", answers)
    if unit.hex is None:
        table.leave(unit, "resupply")
        unit.side.retreated.append(unit)


def combat_actions(table, side):
    actions = {}
    for unit in table.units_of(side):
        if not unit.acted and targets(table, unit):
            actions[f"select {name(unit.hex)}"] = partial(attack, table, unit)
        if not unit.acted and within_rescue(table, unit):
            actions[f"rescue {name(unit.hex)}"] = partial(rescue, table, unit)
    return actions


def attack(table, unit):
    answers = {}
    for target in targets(table, unit):
        what = " wall" if isinstance(target, Wall) else ""
        answers[f"attack {name(unit.hex)}-{name(target.hex)}{what}"] = target
    target = yield ask(unit.side, "attack", answers)
    unit.acted, unit.attacked = True, target
    strike(unit, offence(table, unit, target))


def strike(unit, damage):
    if damage:
        unit.attacked.damage += damage
        unit.attacked.damaged_by = unit.side


def within_rescue(table, unit):
    return [held for held in unit.side.captured if table.at_wall(unit, held.damaged_by)]


def rescue(table, rescuer):
    side = rescuer.side
    held = {unit.id: unit for unit in within_rescue(table, rescuer)}
    (number,) = table.blind("rescued", side, list(held), 1)
    freed = held[number]
    if table.phase == "combat":
        rescuer.acted = True
    elif table.corrected:
        rescuer.rescued = True
    else:
        rescuer.moved = True
        table.actions_left -= 1
    if freed.stats["rescued_to_field"]:
        spots = table.free_by_walls(freed.damaged_by) & around(rescuer.hex)
        if not spots:
            away = {spot: distance(spot, rescuer.hex) for spot in table.free_hexes()}
            nearest = min(away.values())
            spots = [spot for spot in away if away[spot] == nearest]
        freed.hex = yield from choose_hex(side, freed.card, spots)
        freed.damage, freed.damaged_by = 0, None
        freed.moved, freed.acted = False, table.phase == "combat"
        table.units.append(freed)
    elif freed.card in table.kinds:
        side.resupply.append(freed.card)
    side.captured.remove(freed)
