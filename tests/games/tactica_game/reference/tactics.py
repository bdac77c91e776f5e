"""Tactics cards, counters and the Barracks Phase."""

from collections import Counter
from functools import partial

from .actions import choose_hex, move, strike
from .board import around, distance, name
from .field import locked, offence, reach
from .state import Effect, Spire, ask, transfer


def use_of(table, card):
    """What the card does in this phase, or None."""
    use = table.tactics[card].get(table.phase)
    return use | use.get("advanced", {}) if use and table.options["advanced"] else use


def fits(unit, on):
    names = {"any", "melee" if unit.melee else "ranged", unit.card}
    return bool(names & set([on] if isinstance(on, str) else on))


def aims(table, side, use):
    """The hexes, sides or units that a card could be played on."""
    effect = use["effect"]
    if effect == "deploy":
        return table.free_by_walls(side)
    if effect == "spy":
        return table.enemies_after(side)
    units = [unit for unit in table.units if fits(unit, use.get("on", "any"))]
    enemies = [unit for unit in units if unit.side.team != side.team]
    if effect in ("rout", "subvert"):
        return [unit for unit in enemies if unit.card in table.troops]
    if use.get("side") == "enemy":
        return enemies
    units = [unit for unit in units if unit.side is side]
    if effect == "promote":
        levels = len(table.cards["training"]["def"])
        return [unit for unit in units if side.training["pile"] and unit.training < levels]
    if effect == "ride":
        is_first = table.actions_left == table.rules["movement_actions"]
        in_time = is_first or table.phase == "barracks"
        return [unit for unit in units if in_time and not locked(table, unit)]
    if effect == "disengage":
        return [unit for unit in units if locked(table, unit)]
    if effect == "guard" and table.corrected and use.get("def_per_training"):
        return [unit for unit in units if unit.card in (use.get("leader"), use.get("escort"))]
    return units


def card_actions(table, side):
    uses = {card: use_of(table, card) for card in table.tactics_in(side.hand)}
    return {
        f"play {card}": partial(play, table, side, card, use)
        for card, use in uses.items()
        if use and aims(table, side, use)
    }


def choose_aim(table, side, card, use):
    """A hex, a unit, or None for a side."""
    choices = aims(table, side, use)
    if use["effect"] == "deploy":
        return (yield from choose_hex(side, card, choices))
    if use["effect"] != "spy":
        return (yield ask(side, "target", {f"target {name(u.hex)}": u for u in choices}))
    if len(choices) > 1:
        yield ask(side, "target", {f"target seat {enemy.seat}": None for enemy in choices})
    return None


def play(table, side, card, use):
    transfer([card], side.hand, side.played)
    effect = use["effect"]
    aim = yield from choose_aim(table, side, card, use)
    cancelled = yield from is_cancelled(table, side, card)
    table.card_to_come = None
    if effect == "ride" and (table.corrected or not cancelled):
        table.actions_left -= 1
    if cancelled:
        return
    side.played.remove(card)
    late = table.corrected and effect == "boost" and aim.attacked
    without = late and offence(table, aim, aim.attacked)
    if effect != "deploy":
        table.effects.append(Effect(side, card, use, aim))
    if late:
        strike(aim, max(0, offence(table, aim, aim.attacked) - without))
    yield from act_at_once(table, side, card, use, aim)


def act_at_once(table, side, card, use, aim):
    if use["effect"] == "deploy":
        table.enter(side, card, aim)
    elif use["effect"] == "promote":
        room = len(table.cards["training"]["def"]) - aim.training
        levels = min(use.get("levels", 1), room, side.training["pile"])
        aim.training += levels
        side.training["pile"] -= levels
    elif use["effect"] == "subvert":
        table.leave(aim, "lost")
        table.effects = [e._replace(unit=None) if e.unit is aim else e for e in table.effects]
        aim.damaged_by, table.quiet = side, 0
        aim.side.captured.append(aim)
        if aim.card in side.pile:
            side.pile.remove(aim.card)
            table.enter(side, aim.card, aim.hex)
    elif use["effect"] == "ride":
        yield from ride(table, aim, use.get("mov", 2))
        table.riders = []


def is_cancelled(table, side, card):
    """A card is cancelled by a counter that is not itself cancelled."""
    counters = [key for key, other in table.tactics.items() if card in other.get("cancels", [])]
    for enemy in table.enemies_after(side):
        if counters and table.tactics_in(enemy.hand):
            answers = {f"counter {key}": key for key in counters if key in enemy.hand}
            counter = yield ask(enemy, "counter", answers | {"pass": None})
            if counter:
                transfer([counter], enemy.hand, enemy.played)
                return not (yield from is_cancelled(table, enemy, counter))
    return False


def ride(table, leader, mov):
    followers = [unit for unit in table.friends(leader) if not locked(table, unit)]
    starts = {unit: unit.hex for unit in (leader, *followers)}
    table.riders = list(starts) if table.corrected else []

    costs, _ = reach(table, leader, mov)
    costs.pop(leader.hex, None)
    yield from move(table, leader, costs)
    for follower in followers:
        if follower.hex == leader.hex:
            follower.hex = starts[leader]
    while followers:
        answers = {f"select {name(unit.hex)}": unit for unit in followers}
        follower = yield ask(leader.side, "follow", answers | {"pass": None})
        if follower is None:
            return
        followers.remove(follower)
        costs, _ = reach(table, follower, mov, starts[follower])
        ends = (around(leader.hex) - table.obstacles()) & set(costs)
        yield from move(table, follower, {end: costs[end] for end in ends}, start=starts[follower])


def barracks(table, side):
    answers = {}
    if side.spire:
        span = table.combinations[side.spire.card]["reach"]
        for unit in table.units_of(side):
            if unit.card in table.troops and distance(unit.hex, side.spire.hex) <= span:
                answers[f"sacrifice {name(unit.hex)}"] = unit
    held = len(table.tactics_in(side.hand))
    if not answers and all(held < len(each["cost"]) for each in table.combinations.values()):
        return
    answers |= {f"combine {key}": key for key in table.combinations if can_pay(table, side, key)}
    answer = yield ask(side, "combine", answers | {"pass": None})
    if answer in table.combinations:
        yield from combine(table, side, answer)
    elif answer:
        sacrifice(table, side, answer)


def can_pay(table, side, key):
    combination = table.combinations[key]
    if not Counter(combination["cost"]) <= Counter(side.hand):
        return False
    if combination["effect"] == "weather":
        return True
    creatures = combination.get("units", [key])
    if any(unit.card in creatures for unit in table.units_of(side) + side.captured):
        return False
    if combination["effect"] == "summon":
        return not side.spire and bool(table.free_by_walls(side))
    return bool(aims(table, side, combination))


def combine(table, side, key):
    combination = table.combinations[key]
    transfer(combination["cost"], side.hand, side.resupply)
    if combination["effect"] == "weather":
        table.weather, table.weather_turns = key, combination["turns"]
    elif combination["effect"] == "summon":
        side.spire = Spire(key, (yield from choose_hex(side, key, table.free_by_walls(side))))
    else:
        aim = yield from choose_aim(table, side, key, combination)
        if combination["effect"] in ("ride", "disengage", "boost", "guard", "rout"):
            table.mark(side, key, combination, aim, combination.get("turns", 1))
        yield from act_at_once(table, side, key, combination, aim)


def sacrifice(table, side, unit):
    table.leave(unit, "resupply")
    side.lost.append(unit.card)
    side.spire.sacrifices += 1
    if side.spire.sacrifices == table.combinations[side.spire.card]["sacrifices"]:
        table.enter(side, side.spire.card, side.spire.hex)
        side.spire = None
