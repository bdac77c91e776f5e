"""The course of a war: set-up, turns and what happens between battles."""

from .actions import combat_actions, movement_actions, mustering_actions
from .board import distance, name, wall_line
from .resolution import BattleOver, best, crown_is_hostage, resolution, sole, teams, withdraw
from .state import Wall, ask, transfer
from .tactics import barracks, card_actions

ACTIONS = {"mustering": mustering_actions, "movement": movement_actions, "combat": combat_actions}


def war(table):
    """Yields every question of the war, and leaves `(team, reason)` in `table.outcome`."""
    while not table.outcome:
        yield from set_up(table)
        try:
            while True:
                yield from turn(table)
        except BattleOver as over:
            end_battle(table, over.team, over.reason)
    table.phase = "over"


def set_up(table):
    table.battle, table.turn, table.phase = table.battle + 1, 0, "setup"
    for side in table.sides:
        side.standing = side.walls > 0
        line = wall_line(table.layout, side.seat, table.battle, side.walls)
        table.walls += [Wall(side, spot) for spot in line]
    for side in reversed(table.turn_order()):
        yield from place_landmarks(table, side)
    if table.options["thinning"]:
        yield from thin(table)
    yield from draw(table)


def place_landmarks(table, side):
    limit, walls = table.rules["landmark_distance"][table.battle - 1], table.wall_hexes(side)
    for _ in range(side.landmarks):
        answers = {
            f"landmark {name(spot)} {face}": (spot, face)
            for spot in table.free_hexes()
            if any(distance(spot, wall) <= limit for wall in walls)
            for face in ("high", "low")
        }
        if answers:
            spot, face = yield ask(side, "landmark", answers)
            table.landmarks[spot] = face


def thin(table):
    chosen = {side: [] for side in table.standing()}
    for side, cards in chosen.items():
        if (yield ask(side, "thin", {"pass": False, "thin": True})):
            for card in table.kinds:
                answers = {f"lose {n} {card}": [card] * n for n in range(side.pile.count(card) + 1)}
                cards += yield ask(side, "thin_count", answers)
    for side, cards in chosen.items():
        transfer(cards, side.pile, side.lost)


def draw(table):
    chosen = {}
    for side in table.standing():
        due = min(table.rules["hand"] - len(side.hand), len(side.pile))
        piles = table.troops_in(side.pile), table.tactics_in(side.pile)
        answers = {
            f"draw {troops}/{tactics}": [(piles[0], troops), (piles[1], tactics)]
            for troops in range(len(piles[0]) + 1)
            for tactics in range(len(piles[1]) + 1)
            if troops + tactics == due or (table.corrected and troops + tactics < due)
        }
        if due:
            chosen[side] = yield ask(side, "draw", answers)
    for side, split in chosen.items():
        for pile, count in split:
            if count:
                transfer(table.blind("drew", side, pile, count), side.pile, side.hand)


def turn(table):
    table.turn += 1
    table.quiet += 1
    if table.turn > 1 and (table.battle == 1 or table.results[-1] is None):
        table.first = next(side for side in table.sides_from(table.first + 1) if side.standing).seat
    table.weather_turns = max(0, table.weather_turns - 1)
    if not table.weather_turns:
        table.weather = None
    if table.options["advanced"]:
        table.phase = "barracks"
        for side in table.turn_order():
            yield from barracks(table, side)
    table.phase = "recruitment"
    yield from draw(table)
    for table.phase in ACTIONS:
        for side in table.turn_order():
            yield from take_part(table, side)
            for unit in table.units:
                unit.rescued, unit.attacked = False, None
    table.phase = "resolution"
    yield from resolution(table)


def mustering_allowance(table, side):
    allowance = table.rules["mustering"][table.battle - 1]
    if table.turn > 1:
        return allowance
    record = [1 if victor == side.team else -1 for victor in table.results if victor is not None]
    balance = record[-1] if sorted(record) == [-1, 1] else sum(record)
    extra = table.rules["extra_mustering"] + balance * table.rules["extra_per_victory"]
    return allowance + max(0, extra)


def take_part(table, side):
    """One side's Mustering, Movement or Combat."""
    table.actions_left = {
        "mustering": mustering_allowance(table, side),
        "movement": table.rules["movement_actions"],
        "combat": 0,
    }[table.phase]
    decision = "muster" if table.phase == "mustering" else table.phase
    table.card_to_come = side
    while True:
        actions = ACTIONS[table.phase](table, side)
        may_play = table.card_to_come and table.tactics_in(side.hand)
        if not (may_play or table.actions_left or actions):
            return
        cards = card_actions(table, side) if may_play else {}
        action = yield ask(side, decision, actions | cards | {"pass": None})
        if action is None:
            return
        yield from action() or ()


def end_battle(table, victor, reason):
    table.results.append(victor)
    if table.outcome:
        return
    last = table.battle == table.options["battles"]
    if last and victor is not None:
        table.outcome = victor, reason
        return

    ransoms_due = reason != "both_crowns" and (table.corrected or not last)
    for side in table.sides:
        if ransoms_due and crown_is_hostage(side):
            side.walls = max(0, side.walls - table.rules["ransom"])
    left = [side for side in table.sides_from(table.first) if side.walls]
    if len(teams(left)) <= 1:
        table.outcome = sole(teams(left)), "ransom"
        return
    if last:
        leader = best({team: table.results.count(team) for team in teams(left)})
        table.outcome = leader, "draw" if leader is None else "most_wins"
        return

    deserters = table.rules.get("deserters", 0)
    if isinstance(deserters, list):
        deserters = deserters[table.battle - 1]
    for side in table.sides:
        hostages = table.troops_in([unit.card for unit in side.captured])
        gather(table, side)
        if victor is not None and side.team != victor and side.walls:
            troops = table.troops_in(side.pile)
            due = min(len(troops), max(0, deserters - len(hostages)))
            transfer(table.blind("deserted", side, troops, due), side.pile, side.lost)
    table.clear_field()
    victors = [side for side in left if side.team == victor]
    for side in table.sides:
        if side in victors and side.landmarks:
            loser = next(s for s in table.sides_from(side.seat) if s.walls and s.team != victor)
            side.landmarks -= 1
            loser.landmarks += 1
    table.first = (victors or left)[0].seat


def gather(table, side):
    withdraw(table, side)
    for unit in side.captured:
        if unit.card in table.kinds:
            (side.pile if unit.stats["crown"] else side.lost).append(unit.card)
    routed = [unit.card for unit in side.routed]
    if routed:
        transfer(table.blind("routed", side, routed, (len(routed) + 1) // 2), routed, side.lost)
    side.pile += routed + side.hand + side.resupply
    side.hand, side.resupply, side.captured, side.routed = [], [], [], []
    side.training["pile"] += side.training["resupply"]
    side.training["resupply"] = 0
