"""TACTA in the browser, by clicks and keys."""

import re

import pytest
from browsing import OUR_MOVE, PHONE, moving, press, quick_bots, record_of, sit, start, turns
from playwright.sync_api import expect
from serving import Table, wait_for

import tacta


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def outline_of(page, card):
    numbers = re.split("[ ,]", page.locator(f"{card} .frame").last.get_attribute("points"))
    return sorted(round(float(number), 2) + 0 for number in numbers)


def stuck_game(http):
    """Seat 0 covers the starting card's bars and has only bars left. Seat 1 has no cards."""
    cards = tacta.CardSet.builtin("tacta").to_dict()
    cards["cards"] = {f"B{n}": {"suit": "circle", "shapes": {"long-l": 4}} for n in range(4)}
    decks = [list(cards["cards"]), []]
    table = Table(http, card_set=cards, decks=decks)
    game = tacta.Tacta(card_set=tacta.CardSet.from_dict(cards), decks=decks)
    table.play_on(game, lambda game: game.view(None)["phase"] == "stuck")
    return table, game


def test_a_whole_game_of_tacta_against_a_bot(visit):
    page = visit()
    page.route("**/v1/games", quick_bots)
    start(page, "TACTA", "Standard", "here", "greedy")
    for count, _ in enumerate(turns(page)):
        if count == 8:
            page.reload()
            page.wait_for_selector(OUR_MOVE)
        page.locator(".end:enabled").nth(-(count % 2)).click()
        if count == 3:
            press(page, "Hint")
            page.get_by_role("button", name="Hint: Lay").click()
            continue
        page.locator(".spot").last.click(force=True)
        if page.get_by_role("button", name="Flip").is_enabled():
            before = page.inner_html(".card.chosen")
            press(page, "Flip")
            assert page.inner_html(".card.chosen") != before
        press(page, "Place")
    game = record_of(page)
    assert (game.is_over, game.ply) == (True, 36)
    expect(page.locator(".score")).to_have_text([str(score) for score in game.scores])
    expect(page.locator(".log li")).to_have_text([event["text"] for event in game.events(0)])
    expect(page.locator(".viewport .dot.safe")).to_have_count(
        sum(s["safe"] for s in game.view(0)["seats"])
    )
    page.get_by_label("Replay").fill("10")
    expect(page.locator(".viewport .card")).to_have_count(11)
    press(page, "Back to the game")
    expect(page.locator(".viewport .card")).to_have_count(37)


def test_a_card_lands_where_its_preview_was(visit, http):
    page = sit(visit, Table(http, seed=2, variant="quick"), 0, 1, size=PHONE)
    previewed = None
    for count, _ in enumerate(turns(page)):  # By keyboard alone, on a shared screen.
        if previewed:
            assert outline_of(page, ".viewport .card") == pytest.approx(previewed, abs=0.02)
        for key in ["ArrowDown"] * (count % 2) + ["ArrowRight"] * (count + 1) + ["f"] * (count % 3):
            page.keyboard.press(key)
        previewed = outline_of(page, ".chosen")
        page.keyboard.press("Enter")
    assert record_of(page).ply == 12
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_panning_zooming_and_dragging_a_card(visit, http):
    table = Table(http, seed=2, first=0)
    page = sit(visit, table, 0)
    card = page.locator(".card.starting")
    fitted, (x, y) = card.bounding_box(), middle_of(card)
    drag(page, (x - 300, y), (x - 200, y + 50))
    assert middle_of(card) == pytest.approx((x + 100, y + 50), abs=1)
    page.mouse.wheel(0, 200)
    expect(page.locator(".chosen")).to_have_count(0)
    wait_for(lambda: card.bounding_box()["width"] < 0.8 * fitted["width"])
    press(page, "Fit")
    assert card.bounding_box() == pytest.approx(fitted, abs=1)

    press(page, "Next spot")
    held = middle_of(page.locator(".chosen"))
    with page.expect_response("**/snap") as snapped:
        drag(page, held, (2 * x - held[0], 2 * y - held[1]))
    wait_for(lambda: middle_of(page.locator(".chosen")) != pytest.approx(held, abs=20))
    with moving(page):
        press(page, "Place")
    assert table.state()["view"]["cards"][1]["pose"] == snapped.value.json()["move"]["pose"]


def test_a_card_that_cannot_connect_goes_anywhere_free(visit, http):
    table, game = stuck_game(http)
    page = sit(visit, table, game.to_move)
    box = page.locator(".viewport").bounding_box()
    page.mouse.click(box["x"] + 60, box["y"] + box["height"] / 2)
    page.wait_for_selector(".chosen")
    upright = outline_of(page, ".chosen")
    press(page, "Turn")
    wait_for(lambda: outline_of(page, ".chosen") != upright)
    with moving(page):
        press(page, "Place")
    laid = table.state()["view"]["cards"][-1]
    assert (laid["target_card"], laid["pose"]["rotation"]) == (None, 1)
