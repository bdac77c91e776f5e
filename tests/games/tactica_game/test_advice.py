"""What a frontend is told beside the view, against what then really happens."""

import pytest
from setups import start

import tacta


def positions(setup, wanted, count):
    """Of games with many tactics cards in play."""
    for seed in range(200):
        war, bot = start(setup, seed), tacta.bots.Random(seed=seed, policy="engaged")
        while not war.is_over:
            if wanted(war):
                yield war.copy()
                if not (count := count - 1):
                    return
            war.play(bot.choose(war))
    raise AssertionError("too few positions")


def blow(war, target, hex, attackers):
    if attackers:
        found = war.joint_forecast(attackers, hex if target is None else target)
        return [found["damage"], found["defence"]["total"], found["result"]]
    falling = war.forecast()
    if target is None:
        wall = war.board().walls[tuple(hex)]
        return [wall.damage, wall.defence, "destroyed" if hex in falling["walls"] else "holds"]
    fate = next((fate for fate in ("captured", "routed") if target in falling[fate]), "holds")
    return [war.unit(target).damage, war.unit(target).defence, fate]


@pytest.mark.parametrize("setup", ["tactica", "tactica-advanced", "tactica-4"])
def test_a_counter_forecast_comes_true(setup):
    checked = set()
    for war in positions(setup, lambda war: war.counter_forecast(), 300):
        stakes, view = war.counter_forecast(), war.view(None)
        outcome = "cancelled" if view["chain"]["counters"] % 2 else "stands"
        while war.decision == "counter":
            war.play("pass")
        if (war.turn, war.phase, war.to_move) != (view["turn"], "combat", view["active"]):
            continue
        for stake in stakes:
            attackers = [] if stake["attacker"] is None else [stake["attacker"]]
            assert [*stake[outcome].values()] == blow(war, stake["target"], stake["hex"], attackers)
            checked.add((outcome, bool(attackers)))
    assert len(checked) == 4


def test_the_assaults_are_the_legal_attacks_and_their_forecasts():
    joint = 0
    for war in positions("tactica-4", lambda war: war.decision == "combat", 400):
        assaults = war._query("advice", seat=None)["assaults"]
        singles = {(*one["attackers"], one["target"], *one["hex"]) for one in assaults}
        attacks = [order for order in war.legal_orders() if order.kind == "attack"]
        assert {one for one in singles if len(one) == 4} == {
            (order.unit, order.target, *order.hex) for order in attacks
        }
        for one in assaults:
            told = [one["damage"], one["defence"], one["result"]]
            assert told == blow(war, one["target"], one["hex"], one["attackers"])
            joint += len(one["attackers"]) > 1
    assert joint


def test_a_followers_reach_is_where_it_may_ride():
    for war in positions("tactica", lambda war: war.decision == "follow", 40):
        for unit in {order.unit for order in war.legal_orders()} - {None}:
            rides = {o.hex for o in war.legal_orders() if (o.unit, o.kind) == (unit, "move")}
            assert {tuple(route["hex"]) for route in war.reach(unit)["hexes"]} == rides


def test_a_thinning_is_one_order():
    (war,) = positions("tactica", lambda war: war.decision == "thin", 1)
    seat, key = war.to_move, war.key
    for notation, code in (("thin crown crown", "bad_count"), ("thin fog", "bad_notation")):
        with pytest.raises(tacta.IllegalMoveError) as raised:
            war.play_order(notation)
        assert (raised.value.code, war.key) == (code, key)
    order = war.order(" THIN spy foot Foot")
    assert (order.notation, order.label) == ("thin foot foot spy", "Lose Foot, Foot and Spy")
    war.play_order(order)
    assert (war.to_move, war.view(seat)["chosen"]) == (1 - seat, ["foot", "foot", "spy"])
