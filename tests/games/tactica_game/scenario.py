"""Short ways to set up a position with the tests' own cards, play it and look at it.

On the two-player board, Sun (seat 0) has its walls on d2 to h2 and Moon on d12 to h12. They are on
rows 3 and 11 in Battle 2, and 4 and 10 in Battle 3. Even rows are shifted right: f7 touches e6, f6,
e7, g7, e8 and f8, and f8 touches f7, g7, e8, g8, f9 and g9.
"""

import copy
import tomllib
from pathlib import Path

import pytest
from games.tactica_game.reference.board import name

import tacta

CARDS = tomllib.loads(Path(__file__).with_name("cards.toml").read_text(encoding="utf-8"))
CARD_SET = tacta.CardSet.from_dict(CARDS)
OPTIONS = ("advanced", "battles", "forfeit", "thinning", "victory_points", "points_only")
# The changes that take the tests' cards back to the rules as first released.
VERSION_1 = {"version": 1, "tactics.press.combat.advanced.adjacent_only": True}


def edited(changes, cards=CARDS):
    """The tests' cards with some values replaced, as in `{"rules.hand": 4}`."""
    cards = copy.deepcopy(cards)
    for path, value in changes.items():
        *tables, key = path.split(".")
        table = cards
        for part in tables:
            table = table.setdefault(part, {})
        table[key] = value
    return cards


def unit(text, **more):
    card, spot = text.split()
    return {"card": card, "hex": spot, **more}


def side(*units, **zones):
    """A side with units such as "foot f7". A zone may be written as "foot foot press"."""
    zones = {
        key: value.split() if isinstance(value, str) else value for key, value in zones.items()
    }
    return {"units": [unit(each) if isinstance(each, str) else each for each in units], **zones}


def arrange(*sides, seed=1, cards=None, high="", low="", **position):
    """A game in turn 2, unless told otherwise. `high` and `low` name landmarks' hexes."""
    faces = {"high": high, "low": low}
    written = {
        "options": {key: position.pop(key) for key in OPTIONS if key in position},
        "battle": len(position.get("results", [])) + 1,
        "turn": 0 if position.get("phase") == "setup" else 2,
        "landmarks": [{"hex": h, "level": face} for face in faces for h in faces[face].split()],
        "sides": list(sides),
    }
    card_set = tacta.CardSet.from_dict(edited(cards)) if cards else CARD_SET
    return tacta.Tactica.from_position(written | position, seed=seed, card_set=card_set)


def new_war(seed=1, **options):
    return tacta.Tactica(card_set=CARD_SET, seed=seed, **options)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def attack(game, *attacks):
    """Each attack is written as "f7-f8" or "f11-f12 wall"."""
    for each in attacks:
        play(game, f"select {each.split('-')[0]}", f"attack {each}")
    return game


def march(game, *moves):
    for each in moves:
        play(game, f"select {each.split('-')[0]}", f"move {each}")
    return game


def idle(game, until):
    """Passes, or makes the first legal move where nobody can pass, until the condition holds."""
    while not until(game):
        game.play("pass" if game.is_legal("pass") else game.legal_actions()[0])
    return game


def skip_to(game, decision, seat=None):
    return idle(game, lambda g: g.decision == decision and seat in (None, g.to_move))


def resolve(game):
    """Goes on to the discards or forfeits of this turn, or to the end of the battle."""
    battle = game.battle
    return idle(
        game, lambda g: g.is_over or g.battle > battle or g.decision in ("discard", "forfeit")
    )


def next_turn(game):
    now = game.battle, game.turn
    return idle(game, lambda g: g.is_over or (g.battle, g.turn) != now)


def legal(game, kind=None):
    return {str(move) for move in game.legal_moves() if kind in (None, move.kind)}


def offered(game, kind):
    """The hexes that the legal moves of a kind name."""
    return {name(move.hex) for move in game.legal_moves() if move.kind == kind}


def spots(text):
    return set(text.split())


def refusal(game, move):
    """The code of an illegal move, which must have changed nothing."""
    before = game.to_position()
    with pytest.raises(tacta.IllegalMoveError) as error:
        game.play(move)
    assert game.to_position() == before
    return error.value.code


def units(game, seat=None):
    shown = game.view(None)["units"]
    return {name(each["hex"]): each for each in shown if seat in (None, each["seat"])}


def at(game, spot):
    return units(game)[spot]


def costs(game, spot):
    return {name(r["hex"]): r["cost"] for r in game.reach(at(game, spot)["id"])["hexes"]}


def walls(game, seat):
    return {name(wall["hex"]) for wall in game.view(None)["walls"] if wall["seat"] == seat}


def shown(game, seat):
    """What the side sees of itself."""
    return game.view(seat)["sides"][seat]


def cards_in(game, seat, zone):
    return sorted(game.to_position()["sides"][seat][zone])


def hostages(game, seat):
    return sorted(hostage["card"] for hostage in shown(game, seat)["hostages"])


def events(game, kind, viewer=None):
    return [event for event in game.events(viewer) if event["type"] == kind]


def battle_result(game):
    """The winners and the reason of the one battle that has ended."""
    (ended,) = events(game, "battle_ended")
    return ended["winners"], ended["reason"]


def war_result(game):
    return list(game.outcome.winners), game.outcome.reason
