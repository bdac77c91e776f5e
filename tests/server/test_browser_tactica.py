"""TACTICA in the browser, by clicks, taps and keys."""

import random
from typing import get_args

import pytest
from browsing import OUR_MOVE, PHONE, moving, press, quick_bots, record_of, sit, start, turns
from playwright.sync_api import expect
from serving import Table

import tacta

EVERYTHING = {"players": 3, "advanced": True}


def fight(page, luck):
    """One move of a player who musters and charges."""
    status = page.inner_text(".status")
    cards, spots = page.locator(".hand-card.playable"), page.locator(".spot.open")
    if "discard" in status and luck.random() < 0.5:
        cards.last.click()
        page.click(".hand .primary")
    elif "landmark" in status:
        spots.first.click()
        page.locator(".choices .primary").last.click()
    elif "counter" in status:
        page.locator(".choices button").last.click()
    elif "discard" not in status and cards.count():
        is_troop = "troop" in cards.first.get_attribute("class")
        cards.first.click()
        if not is_troop:
            page.click(".hand .primary")
    elif "select" in status and spots.count():
        spots.first.click()
        page.wait_for_selector(".details[aria-busy=false] strong")
        orders = page.locator(".attack, .spot[aria-label^='Move to']")
        (orders if orders.count() else page.locator(".choices .primary")).first.click()
    elif spots.count() and "muster," not in status:
        spots.first.click()
    else:
        buttons = page.locator(".choices > button")
        buttons.nth(buttons.count() * 2 // 3 if "split" in status else 0).click()


def war_where(http, condition, **options):
    table, war = Table(http, "tactica", seed=4, **options), tacta.Tactica(seed=4, **options)
    table.play_on(war, condition)
    return table, war


def kinds(war):
    return {move.kind for move in war.legal_moves()}


def test_a_whole_battle_of_tactica_against_a_bot(visit):
    page, luck = visit(size=PHONE), random.Random(0)
    page.route("**/v1/games", quick_bots)
    start(page, "TACTICA", "One battle", "here", "greedy")
    for count, _ in enumerate(turns(page)):
        if count == 25:
            hand = page.inner_text(".hand")
            page.reload()
            page.wait_for_selector(OUR_MOVE)
            assert page.inner_text(".hand") == hand
        fight(page, luck)
    war = record_of(page)
    ours = {event["type"] for event in war.events(0) if event.get("seat") == 0}
    assert count > 25
    assert {"landmark_placed", "unit_placed", "moved", "attacked"} <= ours
    expect(page.locator(".unit")).to_have_count(len(war.view(0)["units"]))
    expect(page.locator(".log li").last).to_have_text(war.events(0)[-1]["text"])


def test_a_unit_shows_its_forecast_and_attacks(visit, http):
    table, war = war_where(http, lambda war: war.decision == "combat" and "select" in kinds(war))
    select = next(move for move in war.legal_moves() if move.kind == "select")
    target = war.targets(select.unit)[0]
    forecast = war.forecast(
        select.unit, target["hex"] if target["unit"] is None else target["unit"]
    )
    page = sit(visit, table, war.to_move, size=PHONE, has_touch=True)
    page.get_by_role("button", name=select.label).tap()
    attack = page.locator(".attack").first
    expect(attack).to_contain_text(
        f"{forecast['damage']} damage against DEF {forecast['defence']['total']}"
    )
    with moving(page):
        attack.tap()
    events = table.get(None, "/events", since=war.ply).json()["events"]
    attacked = next(event for event in events if event["type"] == "attacked")
    assert (attacked["unit"], attacked["target"]) == (select.unit, target["unit"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_unit_moves_by_keyboard(visit, http):
    table, war = war_where(http, lambda war: war.decision == "movement" and "select" in kinds(war))
    page = sit(visit, table, war.to_move)

    def go_to(label):
        for _ in range(40):
            page.keyboard.press("ArrowRight")
            if (name := page.get_attribute(":focus", "aria-label")).startswith(label):
                page.keyboard.press("Enter")
                return name
        raise AssertionError(f"the arrows never came to {label}")

    start = go_to("Select")
    page.wait_for_selector(".spot[aria-label^='Move to']")
    with moving(page):
        end = go_to("Move to")
    expect(
        page.locator(".log li", has_text=f"from {start.split()[-1]} to {end.split()[-1]}")
    ).to_be_visible()


def test_a_shared_screen_hides_hands_between_seats_and_asks_for_a_counter(visit, http):
    table, war = war_where(http, lambda war: "counter" in kinds(war))
    view = war.view(war.to_move)
    name, played = view["sides"][war.to_move]["name"], view["cards"][view["chain"]["card"]]["name"]
    page = sit(visit, table, 0, 1)
    expect(page.locator(".status")).to_have_text(f"Pass the screen to {name}.")
    expect(page.locator(".hand-card")).to_have_count(0)
    press(page, f"I am {name}")
    expect(page.locator(".chain")).to_contain_text(f"plays {played}")
    with moving(page):
        page.get_by_role("button", name="Counter with").first.click()
    expect(page.locator(".status")).to_contain_text("Pass the screen to")
    expect(page.locator(".hand-card")).to_have_count(0)
    expect(page.locator(".log")).to_contain_text(f"{name} counters with")


def test_a_card_sets_names_stay_text(visit, http):
    cards, name = tacta.CardSet.builtin("tactica").to_dict(), "<img src=x>'\"&amp;"
    for troop in cards["troops"].values():
        troop["name"] = name
    table = Table(http, "tactica", seed=4, card_set=cards)
    war = tacta.Tactica(seed=4, card_set=tacta.CardSet.from_dict(cards))
    table.play_on(war, lambda war: war.view(None)["units"])
    page = sit(visit, table, war.to_move)
    expect(page.locator(".log")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)


def positions_of_each_kind():
    """For each decision and kind of move, an early position that has one, and that move."""
    found = {}
    for seed in range(60):
        war = tacta.Tactica(seed=seed, **EVERYTHING)
        bots = [tacta.bots.Random(seed=seed, policy="engaged"), tacta.bots.Greedy(seed=seed)]
        while war.ply < 500 and not war.is_over:
            moves = {move.kind: move for move in war.legal_moves()}
            for kind, move in moves.items():
                key = war.decision, kind, move.hex is None
                if key not in found or war.ply < found[key][0].ply:
                    found[key] = war.copy(), move
            rare = seed % 10 == 0 and (moves.get("thin") or moves.get("forfeit"))
            war.play(rare or bots[seed % 2].choose(war))
    return found


def click_move(page, war, move):
    view, choices = war.view(war.to_move), page.locator(".choices")
    if move.kind in ("muster", "play", "discard"):
        for key in move.to_dict().get("cards", [move.card]):
            unmarked = page.locator(".hand-card:not([aria-pressed=true])")
            unmarked.filter(has_text=view["cards"][key]["name"]).first.click()
        if move.kind != "muster":
            page.click(".hand .primary")
    elif move.hex is None or move.kind in ("stay", "retreat"):
        if move.kind == "draw":
            choices.get_by_text("Draw fewer").click()
        choices.get_by_role("button", name=move.label, exact=True).click()
    else:
        page.click(f".spot[data-key={chr(ord('a') + move.hex[1])}{move.hex[0] + 1}]")
        if move.kind == "select" and war.decision == "combat":
            page.locator(".attack").first.click()
        elif move.kind not in ("place", "move", "attack", "target", "escort"):
            choices.get_by_role("button", name=move.label, exact=True).click()


@pytest.mark.full
def test_every_kind_of_move_can_be_clicked(visit, http):
    positions = positions_of_each_kind()
    assert {kind for _, kind, _ in positions} == set(get_args(tacta.types.tactica.MoveKind))
    for war, move in positions.values():
        table, mirror = Table(http, "tactica", seed=war.seed, **EVERYTHING), war.rematch(war.seed)
        for earlier in war.history:
            table.play(mirror, earlier)
        page = sit(visit, table, war.to_move, size=PHONE)
        with moving(page):
            click_move(page, war, move)
        events = table.get(war.to_move, "/events", since=war.ply).json()["events"]
        assert next(e["notation"] for e in events if e["type"] == "move") == move.notation
        page.close()
