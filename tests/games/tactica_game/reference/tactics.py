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


def aims(table, side, use):
    """The hexes, sides or units that a card could be played on."""
    effect, on = use["effect"], use.get("on", "any")
    if effect == "deploy":
        return table.free_by_walls(side)
    if effect == "spy":
        return table.enemies_after(side)
    units = [unit for unit in table.units if on in ("any", "melee" if unit.melee else "ranged")]
    if effect == "rout":
        return [unit for unit in units if unit.side.team != side.team and unit.card in table.troops]
    units = [unit for unit in units if unit.side is side]
    if effect == "ride":
        first_action = table.actions_left == table.rules["movement_actions"]
        return [unit for unit in units if first_action and not locked(table, unit)]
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


def play(table, side, card, use):
    transfer([card], side.hand, side.played)
    effect, choices = use["effect"], aims(table, side, use)
    spot = unit = None
    if effect == "deploy":
        spot = yield from choose_hex(side, card, choices)
    elif effect != "spy":
        unit = yield ask(side, "target", {f"target {name(u.hex)}": u for u in choices})
    elif len(choices) > 1:
        yield ask(side, "target", {f"target seat {enemy.seat}": None for enemy in choices})

    cancelled = yield from is_cancelled(table, side, card)
    table.card_to_come = None
    if effect == "ride" and (table.corrected or not cancelled):
        table.actions_left -= 1
    if cancelled:
        return
    side.played.remove(card)
    if effect == "deploy":
        table.enter(side, card, spot)
        return
    late = table.corrected and effect == "boost" and unit.attacked
    without = late and offence(table, unit, unit.attacked)
    table.effects.append(Effect(side, card, use, unit))
    if late:
        strike(unit, offence(table, unit, unit.attacked) - without)
    if effect == "ride":
        yield from ride(table, unit, use.get("mov", 2))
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
    if not Counter(table.combinations[key]["cost"]) <= Counter(side.hand):
        return False
    if table.combinations[key]["effect"] == "weather":
        return True
    summoned = any(unit.card == key for unit in table.units_of(side) + side.captured)
    return not side.spire and not summoned and bool(table.free_by_walls(side))


def combine(table, side, key):
    combination = table.combinations[key]
    transfer(combination["cost"], side.hand, side.resupply)
    if combination["effect"] == "weather":
        table.weather, table.weather_turns = key, combination["turns"]
    else:
        side.spire = Spire(key, (yield from choose_hex(side, key, table.free_by_walls(side))))


def sacrifice(table, side, unit):
    table.leave(unit, "resupply")
    side.lost.append(unit.card)
    side.spire.sacrifices += 1
    if side.spire.sacrifices == table.combinations[side.spire.card]["sacrifices"]:
        table.enter(side, side.spire.card, side.spire.hex)
        side.spire = None
