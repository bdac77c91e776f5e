"""Which code an illegal move should get, worked out from the manual and the mover's view."""

import functools
import random
import re
from pathlib import Path

import pytest

import tacta

DOCS = Path(__file__).parents[3] / "docs"


def refusal(call, *arguments):
    try:
        call(*arguments)
    except tacta.IllegalMoveError as error:
        assert len(str(error)) > 10
        return error.code
    pytest.fail(f"{arguments} was accepted")


def illegal_actions(game):
    """The first, the last, those near a legal one, and a sample of the rest."""
    every, legal = range(game.num_actions), set(game.legal_actions().tolist())
    near = {action + step for action in legal for step in (-1, 1)}
    sample = random.Random(game.ply).sample(every, 60)
    return sorted({*every[:50], *every[-16:], *near, *sample, -1, game.num_actions} - legal)


@functools.cache
def documented_codes(name):
    shared = re.search(r"Both games use (.*?);", (DOCS / "getting-started.md").read_text("utf-8"))
    page = (DOCS / {"tacta": "tacta.md", "tactica": "tactica-api.md"}[name]).read_text("utf-8")
    table = re.search(r"^\| `[\w.]*code` .*\n((?:\|.*\n)+)", page, re.MULTILINE)
    first_cells = [row.split("|")[1] for row in table[1].splitlines()]
    return set(re.findall(r"`(\w+)`", " ".join([shared[1], *first_cells])))


def fitting_codes(game):
    """A function from an illegal action to the codes that fit it: one, wherever that is known."""
    if game.is_over:
        return lambda action: {"game_over"}
    own = (tacta_codes if isinstance(game, tacta.Tacta) else tactica_codes)(game)
    return lambda action: own(action) if 0 <= action < game.num_actions else {"out_of_range"}


def tacta_codes(game):
    view = game.view(game.to_move)
    deck = view["seats"][game.to_move]
    spots, discards, keeps = (game.num_actions - last for last in (14, 4, 2))

    def form(shape):
        return shape["name"].partition("-")[0].replace("edge", "corner")

    def connection(action):
        target, end, shape = action // 16, action // 8 % 2, action // 2 % 4
        card, covered = (0, target) if target < 18 else divmod(target - 14, 4)
        if end == 1 and deck["cards_left"] == 1:
            return {"duplicate_action"}
        if card >= len(view["cards"]):
            return {"no_such_card"}
        ours, theirs = deck[("top", "bottom")[end]]["shapes"], view["cards"][card]["shapes"]
        if shape >= len(ours) or covered >= len(theirs):
            return {"no_such_shape"}
        if form(ours[shape]) != form(theirs[covered]):
            return {"shape_mismatch"}
        if theirs[covered]["state"] == "covered":
            return {"breaks_outline", "shape_taken"}
        # The rest takes geometry, which the tests of the rules check.
        codes = {"breaks_outline", "shape_taken", "touches_other_card"}
        codes |= {"off_table"} if view["table"] else set()
        return codes | ({"duplicate_action"} if theirs[covered]["state"] == "exposed" else set())

    def codes(action):
        if view["phase"] == "choose" or action >= keeps:
            return {"wrong_phase"}
        if action < spots:
            return connection(action)
        if view["phase"] == "connect":
            return {"must_connect"}
        if action < discards:
            return {"no_such_spot"}
        return {"must_place" if game.legal_moves()[0].kind == "place" else "duplicate_action"}

    return codes


# For each decision, the runs of actions that answer it, and why one of those may be refused once
# the card, unit or wall that it names is there.
ANSWERS = {
    "landmark": {"hex": "bad_hex", "low landmark": "bad_hex"},
    "thin": {},
    "thin_count": {"number": "bad_count"},
    "draw": {"number": "bad_count", "short draw": "bad_count"},
    "combine": {"combination": "not_in_hand cannot_summon", "own unit": "cannot_summon"},
    "muster": {
        "troop": "bad_hex",
        "tactic": "wrong_phase tactic_used no_target",
        "train": "cannot_train",
    },
    "movement": {
        "tactic": "wrong_phase tactic_used horse_not_first no_target",
        "rescue": "cannot_rescue",
        "own unit": "locked",
    },
    "combat": {
        "tactic": "wrong_phase tactic_used no_target",
        "rescue": "cannot_rescue",
        "own unit": "no_target",
    },
    "place": {"hex": "bad_hex"},
    "target": {"seat": "bad_target", "own unit": "bad_target", "unit": "bad_target"},
    "counter": {"troop": "cannot_counter", "tactic": "cannot_counter"},
    "destination": {"hex": "unreachable", "retreat": "cannot_retreat"},
    "follow": {"own unit": "locked bad_target"},
    "attack": {
        "own unit": "bad_target",
        "unit": "bad_target beyond_range",
        "wall": "no_such_unit bad_target beyond_range",
    },
    "escort": {"own unit": "bad_target"},
    "discard": {"discard": "not_in_hand"},
    "forfeit": {},
    "penalty": {"penalty": "empty_pile"},
}


def tactica_actions(game, view):
    """For each action, its run and the card or unit that it names."""
    cards = tacta.Tactica(advanced=True).view(0)["cards"]  # Only its view has the combinations.
    hand, walls = 6, 5
    slots = range(sum(card["copies"] or 1 for card in cards.values() if card["stats"]))
    seats = [(game.to_move + step) % game.players for step in range(game.players)]
    hexes = view["board"]["rows"] * view["board"]["columns"]

    def run(name, length):
        return [(name, None)] * length

    def units(name, owners):
        return [(name, 100 * seat + slot) for seat in owners for slot in slots]

    return [
        *run("fixed", 4),
        *run("retreat", 1),
        *run("penalty", 3),
        *run("number", 1 + max(hand, *(card["copies"] for card in cards.values()))),
        *((card["type"], key) for key, card in cards.items()),
        *run("seat", game.players),
        *units("train", seats[:1]),
        *units("rescue", seats[:1]),
        *units("own unit", seats[:1]),
        *units("unit", seats[1:]),
        *run("wall", walls * game.players),
        *run("hex", hexes),
        *run("low landmark", hexes),
        *run("discard", 2**hand),
        *run("short draw", hand * hand),
    ]


def tactica_codes(game):
    view = game.view(game.to_move)
    actions, answers = tactica_actions(game, view), ANSWERS[game.decision]
    assert len(actions) == game.num_actions
    units = {unit["id"]: unit for unit in view["units"]}
    spent = {"movement": "moved", "combat": "acted"}.get(game.decision)

    def codes(action):
        run, named = actions[action]
        if run not in answers:
            return {"no_such_unit" if run == "unit" and "own unit" in answers else "wrong_decision"}
        if run in ("troop", "tactic") and named not in view["sides"][game.to_move]["hand"]["cards"]:
            return {"not_in_hand"}
        if isinstance(named, int) and named not in units:
            return {"no_such_unit"}
        if run == "rescue" and game.decision == "movement":
            return {"already_acted" if "rescued" in units[named] else "cannot_rescue"}
        if game.decision in ("muster", "movement") and run != "tactic" and not view["actions_left"]:
            return {"no_actions_left"}
        if spent and named in units and units[named][spent]:
            return {f"already_{spent}"}
        return set(answers[run].split())

    return codes


def rare_refusals(name):
    """Those that no action of a random game is likely to meet: the game, the move and its code."""
    if name == "tacta":
        game = tacta.Tacta(decks=[["S6", "S1"], ["T5"]], first=0)
        yield game, "T5 discard", "not_outermost"
        yield game, "S6 at 7,11 r0", "misaligned"
        yield game, "S6 at 9999999,0 r0", "too_far"
        yield tacta.Tacta(variant="sabotage"), "keep triangle", "no_such_suit"
        cards = tacta.CardSet.builtin("tacta").to_dict()
        left, right = ({"suit": "circle", "shapes": {place: 0}} for place in ("long-l", "long-r"))
        cards["cards"] = {"L": left, "R": right}
        decks = [["L", "R"], ["R"]]
        stuck = tacta.Tacta(decks=decks, first=0, card_set=tacta.CardSet.from_dict(cards))
        stuck.play("L long-l on 0 long-r")
        stuck.play("R long-r on 0 long-l")
        yield stuck, "R at 0.5,300 r0", "not_whole"
    else:
        sun = {"units": [{"card": "foot", "hex": "f5"}], "hand": ["spy"]}
        moon = {"units": [{"card": "foot", "hex": "f9"}]}
        game = tacta.Tactica.from_position({"sides": [sun | {"tactic_used": True}, moon]})
        yield game, "play spy", "tactic_used"
        rider = {"units": [*sun["units"], {"card": "foot", "hex": "a5"}], "hand": ["horse"]}
        game = tacta.Tactica.from_position({"phase": "movement", "sides": [rider, moon]})
        game.play("move a5-a6")
        yield game, "play horse", "horse_not_first"
        sides = [sun | {"pile": ["press"]}, moon]
        game = tacta.Tactica.from_position(
            {"phase": "resolution", "decision": "forfeit", "sides": sides}
        )
        game.play("forfeit")
        yield game, "penalty troops", "empty_pile"
        sides = [sun | {"hand": ["spy", "press"]}, moon]
        position = {"options": {"advanced": True}, "phase": "barracks", "sides": sides}
        yield tacta.Tactica.from_position(position), "sacrifice f5", "cannot_summon"
