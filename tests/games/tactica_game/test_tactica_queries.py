"""Reach, targets and forecasts agree with what the moves then do."""

from itertools import pairwise

import pytest
from games.tactica_game.card_sets import builtin, changed, scrambled

import tacta
from tacta import Tactica


def moments(decision, count, **options):
    """Games at that decision, from seeded random wars."""
    for seed in range(100):
        game = Tactica(seed=seed, advanced=True, **options)
        bot = tacta.bots.Random(seed=seed, policy="engaged")
        while not game.is_over:
            if game.decision == decision and game.ply % 5 == 0:
                yield game.copy()
                if not (count := count - 1):
                    return
            game.play(bot.choose(game))
    pytest.fail(f"too few decisions of the kind {decision}")


def after(game, move, kind):
    game = game.copy()
    game.play(move)
    return game, next(e for e in game.events(None, game.ply - 1) if e["type"] == kind)


@pytest.mark.parametrize(
    "cards", [builtin(), scrambled(2), scrambled(5)], ids=["built-in", "odd", "odder"]
)
def test_reach_lists_the_legal_destinations_with_walkable_paths(cards):
    for game in moments("destination", 80, card_set=tacta.CardSet.from_dict(cards)):
        view = game.view(None)
        units = {tuple(unit["hex"]): unit for unit in view["units"]}
        walls = {tuple(wall["hex"]) for wall in view["walls"]}
        taken = {*units, *(tuple(x["hex"]) for x in view["landmarks"] + view["spires"])}
        enemies = [at for at, unit in units.items() if unit["seat"] != game.to_move]
        ride = game.to_position()["pending"]
        taken -= {at for at, unit in units.items() if unit["id"] in ride.get("riders", [])}
        starter = ride["leader"] if ride.get("displaced") == view["selected"] else view["selected"]
        reach = game.reach(view["selected"])
        moves = {move.hex: move for move in game.legal_moves() if move.kind == "move"}
        assert [tuple(route["hex"]) for route in reach["hexes"]] == list(moves)
        assert bool(reach["retreat"]) == any(m.kind == "retreat" for m in game.legal_moves())

        for route in reach["hexes"] + [reach["retreat"]] * bool(reach["retreat"]):
            path = [tuple(at) for at in route["path"]]
            assert (units[path[0]]["id"], path[-1]) == (starter, tuple(route["hex"]))
            assert all(tacta.hex.distance(a, b) == 1 for a, b in pairwise(path))
            assert not taken & set(path[1:])
            assert all(tacta.hex.distance(at, e) > 1 for at in path[1:-1] for e in enemies)
            ground = [(view["board"]["terrain"][r][c], (r, c) in walls) for r, c in path]
            cost = sum(1 if a == b else cards["rules"]["climb"] for a, b in pairwise(ground))
            assert route["cost"] == cost + (route is reach["retreat"])
        for route in reach["hexes"][:2]:
            assert after(game, moves[tuple(route["hex"])], "moved")[1]["path"] == route["path"]


def test_reach_on_open_ground_costs_the_distance():
    game = Tactica.from_position({"sides": [{"units": [{"card": "foot", "hex": [6, 5]}]}, {}]})
    routes = game.reach(0)["hexes"]
    assert len(routes) == 18
    assert all(route["cost"] == tacta.hex.distance((6, 5), route["hex"]) for route in routes)


def test_targets_and_forecasts_match_the_attacks():
    for game in moments("attack", 150):
        attacker, key = game.view(None)["selected"], game.key
        targets = {(t["unit"], tuple(t["hex"])): t for t in game.targets(attacker)}
        assert set(targets) == {(move.target, move.hex) for move in game.legal_moves()}
        for move in game.legal_moves():
            forecast = game.forecast(attacker, move.hex if move.target is None else move.target)
            _, event = after(game, move, "attacked")
            assert event["damage"] == forecast["offence"]["total"]
            assert event["damage"] == targets[move.target, move.hex]["damage"]
            assert event["total"] == forecast["damage"]
            falls = forecast["damage"] > forecast["defence"]["total"]
            assert (forecast["result"] in ("captured", "destroyed")) == falls
            for rating in (forecast["offence"], forecast["defence"]):
                assert rating["total"] == max(0, sum(m["amount"] for m in rating["modifiers"]))
        assert game.key == key


def test_the_plain_forecast_names_who_falls_at_resolution():
    fallen = 0
    for game in moments("combat", 200):
        expected, ply = game.forecast(), game.ply
        while game.phase == "combat":
            game.play("pass")
        if game.decision != "escort":
            events = game.events(None, ply)
            for kind in ("captured", "routed"):
                assert [e["unit"] for e in events if e["type"] == kind] == expected[kind]
            fallen += len(expected["captured"])
    assert fallen > 20


def test_a_forecast_lists_each_modifier():
    cards = changed(
        rules__victor_def=None,
        terrain__high_off=2,
        terrain__high_def=3,
        training__off=[1, 1],
        training__def=[2, 2],
        tactics__crown__unit__aura=1,
        troops__archer__off=2,
        troops__foot__def=1,
    )
    archer = {"card": "archer", "hex": "f5", "training": 1}
    feet = [
        {"card": "foot", "hex": "g5", "training": 1},
        {"card": "foot", "hex": "h5", "training": 1},
    ]
    game = Tactica.from_position(
        {
            "card_set": cards,
            "options": {"advanced": True},
            "battle": 3,
            "results": [1, 1],
            "phase": "combat",
            "active": 0,
            "landmarks": [{"hex": "f6", "level": "high"}],
            "sides": [
                {
                    "units": [archer, {"card": "crown", "hex": "e5"}],
                    "effects": [{"card": "press", "unit": "f5"}],
                },
                {"units": feet, "effects": [{"card": "saved", "unit": "g5"}]},
            ],
        }
    )
    ids = {tuple(unit["hex"]): unit["id"] for unit in game.view(None)["units"]}
    forecast = game.forecast(ids[4, 5], ids[4, 6])
    offence, defence = (
        {m["source"]: m["amount"] for m in forecast[key]["modifiers"]}
        for key in ("offence", "defence")
    )
    assert offence == {
        "printed": 2,
        "training": 1,
        "terrain": 2,
        "losing_side": 1,
        "aura": 1,
        "close_range": -1,
        "card": 2,
    }
    assert defence == {"printed": 1, "training": 2, "terrain": 3, "card": 1}
    assert (forecast["result"], forecast["captured"]) == ("captured", [ids[4, 6]])


@pytest.mark.parametrize(
    ("ask", "error", "message"),
    [
        (lambda game: game.reach(5), tacta.OptionError, "no unit on the field"),
        (lambda game: game.targets(-1), tacta.OptionError, "unit: expected"),
        (lambda game: game.reach("0"), tacta.OptionError, "unit: expected a hex"),
        (lambda game: game.reach(0.5), TypeError, "unit: expected"),
        (lambda game: game.forecast(0, 0), tacta.OptionError, "expected an enemy"),
        (lambda game: game.forecast(0, 100), tacta.OptionError, "cannot reach"),
        (lambda game: game.forecast(0, (0, 1)), tacta.OptionError, "no wall"),
        (lambda game: game.forecast(0), TypeError, "target: expected"),
    ],
)
def test_a_bad_question_says_why(ask, error, message):
    sides = [{"units": [{"card": "foot", "hex": at}]} for at in ("a1", "k13")]
    with pytest.raises(error, match=message):
        ask(Tactica.from_position({"sides": sides}))
