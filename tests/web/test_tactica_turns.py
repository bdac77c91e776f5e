"""Whole battles of TACTICA, alone and on a shared screen, and how many gestures a turn takes."""

from typing import get_args

import pytest
from playing import (
    OUR_MOVE,
    PHONE,
    QUICK_BOT,
    SETTLED,
    Seated,
    advanced,
    card,
    middle_of,
    moving,
    ply_of,
    press,
    record_of,
    spot,
    turns,
    war,
)
from playwright.sync_api import expect

import tacta

EVERYTHING = {"players": 3, "advanced": True}


def charge(page, state):
    """One action of a player who musters, charges and strikes. It gives the count of gestures."""
    view, orders, gestures = state["view"], state["advice"]["orders"], 1
    page.wait_for_selector(SETTLED)
    units = {unit["id"]: unit for unit in view["units"]}
    foes = [one["hex"] for one in view["units"] or view["walls"] if one["seat"] != state["seat"]]
    foes = foes or [wall["hex"] for wall in view["walls"] if wall["seat"] != state["seat"]]
    reaching = [order for order in orders if order["kind"] in ("landmark", "muster", "move")]
    order = min(
        reaching,
        key=lambda order: min(tacta.hex.distance(order["hex"], foe) for foe in foes),
        default={"kind": None},
    )
    if order["kind"] == "landmark":
        spot(page, reaching[0]["hex"]).click()
        page.locator(".offers .primary").first.click()
    elif order["kind"] == "muster":
        if page.locator(".cover").count():
            page.click(".cover")
            gestures += 1
        held = card(page, view["cards"][order["card"]]["name"])
        held.hover()
        page.mouse.down()
        page.mouse.move(*middle_of(page.locator(".viewport")))
        page.mouse.move(*middle_of(spot(page, order["hex"])))
        page.mouse.up()
    elif order["kind"] == "move":
        x, y = middle_of(spot(page, units[order["unit"]]["hex"]))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 8, y)
        page.mouse.move(*middle_of(spot(page, order["hex"])))
        page.mouse.up()
    else:
        choices = (".attack", "[data-key$='every turn']", ".prompt .primary", ".finish")
        page.locator(next(filter(lambda one: page.locator(one).count(), choices))).first.click()
    return gestures


@pytest.mark.parametrize(
    ("seats", "last_turn", "most"),
    [((0,), 3, 12), ((0, 1), 2, 27), pytest.param((0,), 150, 9, marks=pytest.mark.full)],
    ids=["alone", "shared", "to the end"],
)
def test_a_turn_takes_few_gestures(visit, seats, last_turn, most):
    """The first turn has five more musters than the rest."""
    game = tacta.Tactica(seed=5, battles=1, thinning=False, forfeit=False)
    table = Seated(visit(size=PHONE), game, *seats, others=QUICK_BOT)
    page, gestures = table.page, 0
    for count, _ in enumerate(turns(page)):
        if count == 12 and len(seats) == 1:
            hand = page.inner_text(".hand")
            page.reload()
            page.wait_for_selector(OUR_MOVE)
            assert page.inner_text(".hand") == hand
        state = table.state(table.state()["to_move"], advice=True)
        if state["view"]["turn"] > last_turn:
            break
        gestures += charge(page, state) * (state["view"]["turn"] > 0)
    assert gestures <= most * min(state["view"]["turn"], last_turn)
    if last_turn == 150:
        ended = record_of(page)
        ours = {event["type"] for event in ended.events(0) if event.get("seat") == 0}
        assert {"landmark_placed", "unit_placed", "moved", "attacked"} <= ours
        expect(page.locator(".unit")).to_have_count(len(ended.view(0)["units"]))
        expect(page.locator(".log li").last).to_have_text(ended.events(0)[-1]["text"])


def test_a_finished_battle_has_turning_points(visit):
    game = advanced(tacta.Tactica(seed=2, battles=1), lambda game: game.is_over)
    page = Seated(visit(), game, 0).page
    press(page, "Review")
    last = page.locator(".turning-points li").last
    ply = int(last.get_by_role("button").get_attribute("data-key"))
    then = game.at(ply)
    (order,) = (
        one for one in then.legal_orders() if game.history[ply:][: len(one.moves)] == one.moves
    )
    expect(last).to_contain_text(f"Battle 1, turn {then.turn}")
    expect(last).to_contain_text(order.label)
    last.get_by_role("button", name="Show").click()
    expect(page.locator(".status")).to_contain_text("of the chance to win")
    assert (ply_of(page), page.locator(".unit").count()) == (ply, len(game.at(ply).units()))


def test_a_shared_screen_shows_a_hand_only_when_its_player_asks(visit):
    sides = ({"units": [f"foot {hex}"], "hand": ["archer", "spy"]} for hex in ("f5", "f9"))
    page = Seated(visit(), war("mustering", *sides), 0, 1).page
    expect(page.locator(".hand-card")).to_have_count(0)
    press(page, "Show Sun's hand")
    expect(page.locator(".hand-card")).to_have_count(2)
    page.wait_for_selector(SETTLED)
    page.get_by_role("button", name="End mustering").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
        page.wait_for_selector(f".game[aria-busy=false]:not([data-ply='0']) {SETTLED}")
    expect(page.locator(".status")).to_contain_text("Moon, take the screen")
    assert (ply_of(page), page.locator(".hand-card, [data-key='Your cards']").count()) == (1, 0)


def test_a_shared_screen_asks_for_a_counter_alike_whatever_the_hand(visit):
    page, docks = visit(), []
    for held in ("horse", "disengage"):
        sun, moon = {"units": ["foot f6"], "hand": ["press"]}, {"units": ["foot f7"]}
        game = war("combat", sun, moon | {"hand": [held]})
        game.play_order("play press f6")
        with Seated(page, game, 0, 1).playing_nothing():
            docks.append(page.inner_html(".dock") + page.inner_html("tactica-board"))
    assert docks[0] == docks[1]
    press(page, "Show Moon's hand")
    press(page, "Counter with Disengage")
    expect(page.locator(".log")).to_contain_text("Moon counters with")
    expect(page.locator(".hand-card")).to_have_count(0)


def positions_of_each_kind():
    """For each decision and kind of order, an early position that has one, and that order."""
    found = {}
    for seed in range(40):
        game = tacta.Tactica(seed=seed, **EVERYTHING)
        bots = [tacta.bots.Random(seed=seed, policy="engaged"), tacta.bots.Greedy(seed=seed)]
        while game.ply < 500 and not game.is_over:
            orders = {order.kind: order for order in game.legal_orders()}
            for kind, order in orders.items():
                key = game.decision, kind, order.hex is None
                if len(game.legal_actions()) > 1 and (
                    key not in found or game.ply < found[key][0].ply
                ):
                    found[key] = game.copy(), order
            rare = seed % 10 == 0 and (orders.get("thin") or orders.get("forfeit"))
            game.play(rare.notation if rare else bots[seed % 2].choose(game))
    guard = {"units": ["champion f6", "foot e6", "foot f5"], "hand": ["saved"]}
    guarded = war("combat", guard, {"units": ["foot f11"]})
    guarded.play_order("play saved f6")
    found["escort", "escort", False] = guarded, guarded.legal_orders()[0]
    del found["movement", "stay", False], found["thin", "thin", True]  # Pointless; and a form.
    return found


def click_order(page, game, order):
    cards, first, board = game.view(None)["cards"], order.moves[0], game.board()
    if order.kind in ("muster", "play", "discard"):
        for key in first.to_dict().get("cards", [first.card]):
            unmarked = page.locator(".hand-card:not([aria-pressed=true])")
            unmarked.filter(has_text=cards[key]["name"]).first.click()
    elif order.kind == "combine":
        press(page, cards[first.card]["name"])
    elif order.kind == "draw" and page.inner_text(".prompt .primary") != order.label:
        press(page, "Other draws…")
    elif order.unit is not None and game.decision not in ("destination", "attack"):
        spot(page, game.unit(order.unit).hex).click()
    if order.hex and (order.unit is None or order.kind in ("move", "attack")):
        spot(page, order.hex).click()
    if order.kind == "attack":
        target = "Wall" if order.target is None else game.unit(order.target).name
        alone = page.locator(f".attack[aria-label^='Attack {target}']:not([aria-label*=' and '])")
        alone.click()
    elif order.kind not in ("muster", "place", "move") or order.hex in board.units | board.walls:
        press(page, "Retreat" if order.kind == "retreat" else order.label)
    if page.locator("dialog .danger").count():
        page.click("dialog .danger")


@pytest.mark.full
def test_every_kind_of_order_can_be_clicked(visit):
    positions, page = positions_of_each_kind(), visit(size=PHONE)
    kinds = set(get_args(tacta.types.tactica.MoveKind)) - {"select", "thin"}
    assert {kind for _, kind, _ in positions} == kinds
    for game, order in positions.values():
        table = Seated(page, game, seat := game.to_move)
        with moving(page):
            click_order(page, game, order)
        game.play_order(order)
        assert table.state(seat, ply=game.ply)["view"] == game.view(seat), order
