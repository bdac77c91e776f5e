"""TACTICA in the browser: nothing is played by accident, and what the page says is true."""

import re

import pytest
from playing import (
    LANDSCAPE,
    OUR_MOVE,
    PHONE,
    QUICK_BOT,
    SETTLED,
    Seated,
    advanced,
    card,
    focused,
    melee,
    middle_of,
    moving,
    ply_of,
    press,
    spot,
    war,
)
from playwright.sync_api import expect

import tacta


def far():
    return {"units": ["foot f11"]}


def pressed():
    """Sun's Foot would do 4 against a Champion's DEF 4, but for its Press."""
    sun = {"units": ["foot f6"], "hand": ["press"]}
    moon = {"units": ["champion f7"], "hand": ["horse", "disengage", "foot", "spy", "foot", "rout"]}
    game = war("combat", sun, moon)
    game.play_order("play press f6")
    return game


@pytest.mark.chromium
def test_tapping_a_card_reads_it_and_a_hex_musters_it(visit):
    game = war("mustering", {"units": ["foot f5"], "hand": ["archer", "press"]}, far())
    table = Seated(visit(size=PHONE, has_touch=True), game, 0)
    page = table.page
    with table.playing_nothing():
        card(page, "Press").tap()
        expect(page.locator(".hindrance")).to_have_text("Press has no use in mustering.")
        card(page, "Archer").tap()
        expect(page.locator(".details")).to_contain_text("RNG 4")
        press(page, "Cancel")
        expect(page.locator(".spot.open")).to_have_count(0)
        card(page, "Archer").tap()
        spot(page, "e3").tap()  # Under the lesson a hex is too small to be sure of.
        expect(page.locator(".offers .primary")).to_have_text("Muster Archer at e3")
    with moving(page):
        spot(page, "e3").tap()
    assert {"card": "archer", "hex": [2, 4]}.items() <= table.state()["view"]["units"][1].items()


@pytest.mark.chromium
def test_tapping_an_enemy_shows_the_attack_and_a_button_makes_it(visit):
    sun = {"units": ["foot f6", "archer f4"], "hand": ["press"]}
    game = war("combat", sun, {"units": ["champion f7"]})
    table = Seated(visit(size=PHONE, has_touch=True), game, 0)
    page, joint = table.page, game.joint_forecast(["f6", "f4"], "f7")
    with table.playing_nothing():
        for hex in ("f7", "f6", "f7", "f7", "f7"):
            spot(page, hex).tap()
    attack = page.locator(".attack.lethal")
    expect(attack).to_have_text(f"Capture Championf7: {joint['damage']} on DEF 4, by f6 f4")
    attack.tap()
    page.wait_for_selector(".game[aria-busy=false][data-ply='4']")
    assert table.state()["view"]["units"][-1]["damage"] == joint["damage"]
    with moving(page):
        press(page, "Take back")
    assert ply_of(page) == 0


def test_a_unit_can_be_put_back_and_its_move_taken_back(visit):
    game = war("movement", {"units": ["foot f5", "foot c5"]}, far())
    table = Seated(visit(), game, 0)
    page = table.page
    with table.playing_nothing():
        for put_back in (spot(page, "f5").click, lambda: page.keyboard.press("Escape")):
            spot(page, "f5").click()
            expect(page.locator(".spot.open")).to_have_count(len(game.reach("f5")["hexes"]))
            put_back()
            expect(page.locator(".spot.open")).to_have_count(0)
    spot(page, "f5").click()
    with moving(page):
        spot(page, "f7").click()
    expect(page.locator(".log")).to_contain_text("from f5 to f7")
    with moving(page):
        press(page, "Take back")
    assert table.state(0)["view"] == game.view(0)
    expect(page.locator(".log")).not_to_contain_text("from f5 to f7")
    with moving(page):
        press(page, "End movement")
    expect(page.locator("[data-key='Take back']:enabled")).to_have_count(0)  # Moon is a person.


def test_a_unit_moves_by_keyboard(visit):
    page = Seated(visit(), war("movement", {"units": ["foot f5"]}, far()), 0).page

    def go_to(label):
        for _ in range(40):
            page.keyboard.press("ArrowRight")
            if focused(page).get_attribute("aria-label").endswith(label):
                return page.keyboard.press("Enter")
        raise AssertionError(f"the arrows never came to {label}")

    go_to("Foot at f5")
    with moving(page):
        go_to("Move to g6")
    expect(page.locator(".log")).to_contain_text("from f5 to g6")


@pytest.mark.parametrize("size", [PHONE, None])
def test_a_double_click_on_train_ends_nothing(visit, size):
    game = war("mustering", {"units": ["foot f3"], "hand": ["foot"]}, far(), turn=1)
    page = Seated(visit(**{"size": size} if size else {}), game, 0).page
    spot(page, "f3").click()
    with moving(page):
        page.get_by_role("button", name="Train").dblclick(delay=180)
    page.wait_for_selector(SETTLED)
    assert ply_of(page) == 1


@pytest.mark.parametrize(
    ("game", "opener", "label"),
    [
        (war("resolution", {"units": ["foot f5"]}, far(), decision="forfeit"), None, "Forfeit the"),
        (war("recruitment", {}, far()), "Other draws…", "Draw 0 troops and 6 tactics"),
        (war("mustering", {"hand": ["foot"]}, far()), None, "End mustering"),
    ],
)
def test_what_loses_the_battle_is_asked_twice(visit, game, opener, label):
    table = Seated(visit(), game, 0)
    page = table.page
    for answer in ("Cancel", label):
        with table.playing_nothing():
            if opener:
                press(page, opener)
            page.get_by_role("button", name=label).click()
            expect(page.get_by_role("dialog")).to_contain_text("lose")
            expect(focused(page)).to_have_text("Cancel")
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
    page.wait_for_selector(".game:not([data-ply='0'])")


def test_the_usual_draw_has_troops_and_no_key_draws_by_itself(visit):
    table = Seated(visit(), war("recruitment", {}, far()), 0)
    expect(table.page.locator(".prompt .primary")).to_have_text("Draw 4 troops and 2 tactics")
    with table.playing_nothing():
        table.page.keyboard.press("Enter")


def test_thinning_is_one_form(visit):
    game = advanced(tacta.Tactica(seed=1), lambda game: game.decision == "thin")
    table = Seated(visit(size=PHONE), game, seat := game.to_move)
    press(table.page, "Thin the deck…")
    table.page.get_by_label("Foot").select_option("2")
    table.page.get_by_label("Spy").select_option("1")
    with moving(table.page):
        press(table.page, "Lose 3 cards")
    assert table.state(seat)["view"]["chosen"] == ["foot", "foot", "spy"]


def test_a_counter_prompt_shows_both_outcomes(visit):
    page = Seated(visit(), pressed(), 1).page
    expect(page.locator(".stake small")).to_have_text(
        ["If it stands: 5 on DEF 4, captured", "If cancelled: 4 on DEF 4, holds"]
    )
    spot(page, "f6").click()
    page.wait_for_selector(".details[aria-busy=false] .about .side-0")
    expect(page.locator(".about")).not_to_contain_text("holds")


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE], ids=["upright", "on its side"])
def test_all_that_must_be_chosen_is_in_sight_on_a_phone(visit, size):
    hand = {"units": ["foot f5"], "hand": ["foot", "spy", "disengage", "horse", "saved", "press"]}
    page, countered = visit(size=size), melee()
    countered.play_order("play press f6")
    for game, least in (
        (melee(), {".attack": 4, ".crown": 1}),
        (melee(6), {".attack": 4}),
        (countered, {".stake": 1, ".crown": 1}),
        (pressed(), {".stake": 1}),
        (war("barracks", {**hand}, far(), options={"advanced": True}), {}),
        (war("resolution", {**hand}, far()), {}),
        (war("recruitment", {}, far()), {}),
        (tacta.Tacta(seed=1), {}),
    ):
        Seated(page, game, game.to_move)
        while page.locator(".lesson button").count():
            page.click(".lesson button")
        assert all(page.locator(f"{one}:visible").count() >= least[one] for one in least)
        for index in range(page.locator(".hand-card").count() and 2, -1, -1):
            parts = ":is(.dock button, [slot] button, .stake, .crown):visible"
            for part in page.locator(parts).all():
                expect(part).to_be_in_viewport(ratio=0.99)
            if index:
                page.locator(".hand-card").nth(index).click()
        scrolled = page.evaluate("[scrollY, document.documentElement.scrollWidth]")
        assert scrolled == [0, size["width"]]
        assert page.locator(".viewport").bounding_box()["height"] > 170


def test_every_draw_and_every_pile_is_in_sight_in_its_dialog(visit):
    page, thinning = (
        visit(size=PHONE),
        advanced(tacta.Tactica(seed=1), lambda game: game.decision == "thin"),
    )
    for game, opener in (
        (war("recruitment", {}, far()), "Other draws…"),
        (thinning, "Thin the deck…"),
    ):
        Seated(page, game, game.to_move)
        press(page, opener)
        controls = page.locator("dialog :is(button, select)").all()
        assert len(controls) > 10
        for control in controls:
            expect(control).to_be_in_viewport(ratio=0.99)


def test_the_attacks_that_have_no_room_are_in_a_dialog(visit):
    page = Seated(visit(size=LANDSCAPE), melee(6), 0).page
    press(page, "All 6 attacks…")
    expect(page.locator("dialog .attack:visible")).to_have_count(6)
    with moving(page):
        page.locator("dialog .attack").last.click()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.chromium
def test_the_field_stays_where_it_is_under_a_finger(visit):
    game = war("movement", {"units": ["foot f5"], "hand": ["horse"]}, far())
    table = Seated(visit(size=PHONE, has_touch=True), game, 0)
    page = table.page
    (x, y), enemy = middle_of(spot(page, "f5")), spot(page, "f11").bounding_box()
    with table.playing_nothing():
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(600)
        assert spot(page, "f11").bounding_box() == enemy
        page.touchscreen.tap(x, y)
    expect(page.locator(".spot.open")).to_have_count(0)


def test_a_doomed_enemy_is_listed_last(visit):
    sides = {"units": ["foot f6", "foot g7", "archer c5"]}, {"units": ["foot f7", "champion c8"]}
    game = war("combat", *sides)
    game.play_order("attack f6-f7")
    page = Seated(visit(), game, 0).page
    expect(page.locator(".attack b")).to_have_text(["Hit Champion", "Doomed: Foot"])


def test_retreat_does_not_look_like_the_default(visit):
    page = Seated(visit(), war("movement", {"units": ["foot f1", "foot c5"]}, far()), 0).page
    spot(page, "f1").click()
    expect(page.get_by_role("button", name="Retreat")).to_be_visible()
    expect(page.locator(".dock .primary")).to_have_count(0)


def test_just_now_keeps_what_came_before_a_counter_window(visit):
    sun = {"units": ["foot f6", "foot c6"], "hand": ["press"]}
    moon = {"units": ["champion f7", "champion c7"], "hand": ["disengage"]}
    table = Seated(visit(), war("combat", sun, moon), 1)
    lines = table.page.locator(".recap li")
    for order in ("attack c6-c7", "play press f6"):
        table.play(order)
    expect(lines.first).to_be_visible()
    with moving(table.page):
        press(table.page, "Do not counter")
    table.play("attack f6-f7")
    expect(lines).to_contain_text(["c7", "Press", "f7"])


@pytest.mark.parametrize(
    ("points", "words"),
    [(1, "on victory points, 1 to 0"), (None, "after a stalemate: hostages 0 to 0, points 1 to 0")],
)
def test_a_win_on_points_says_so(visit, points, words):
    options = {"battles": 1, "victory_points": points}
    game = war("combat", {"units": ["foot a9"]}, {"units": ["foot f3"]}, options=options)
    while not game.is_over:
        game.play(game.legal_actions()[0])
    page = Seated(visit(), game, 0).page
    expect(page.locator(".status")).to_have_text(f"Moon wins {words}!")


def test_after_an_order_by_keyboard_the_next_is_at_hand(visit):
    sun = {"units": ["foot f5", "foot c5"], "hand": ["foot", "archer"]}
    page = Seated(visit(), war("mustering", sun, far(), turn=1), 0, others=QUICK_BOT).page

    def enter(on, then):
        page.wait_for_selector(SETTLED)
        expect(focused(page)).to_have_accessible_name(re.compile(on))
        page.keyboard.press("Enter")
        expect(focused(page)).to_have_accessible_name(re.compile(then))

    enter("^Foot$", "Muster Foot at")
    enter("Muster Foot at", "^Archer$")
    page.keyboard.press("e")
    enter("End mustering", "Sun's Foot at")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    enter("Move to", "Sun's Foot at")


def test_a_follower_shows_where_it_may_ride(visit):
    game = war("movement", {"units": ["foot f5", "foot e5"], "hand": ["horse"]}, far())
    for order in ("play horse f5", "move f5-f7"):
        game.play_order(order)
    page = Seated(visit(), game, 0).page
    spot(page, "e5").click()
    page.wait_for_selector(".details[aria-busy=false] .about")
    lit = page.locator(".spot.open, .spot.reach").evaluate_all("all => all.map(one => one.hex)")
    assert lit
    assert {*map(tuple, lit)} == {
        order.hex for order in game.legal_orders() if order.kind == "move"
    }


def test_the_rules_that_decide_a_game_are_on_the_page(visit):
    options = {"advanced": True, "victory_points": 7}
    sun = {"units": ["foot f11"], "hand": ["spy", "press"], "captured": ["crown"]}
    page = Seated(visit(), war("barracks", sun, {"units": ["foot a5"]}, options=options), 0).page
    expect(page.locator(".crown")).to_contain_text("Sun's Crown is a hostage")
    expect(page.locator(".war")).to_contain_text("Battle 3 alone decides the war")
    expect(page.locator(".points")).to_have_text(
        ["Points: 1 for units at an enemy's wall", "Points: 5 for a captured Crown"]
    )
    press(page, "Fog")
    expect(page.locator(".hindrance")).to_have_text("Fog costs Disengage and Spy.")
    for words in ("Win a battle", "the last alone decides", "rescued in the very next", "combin"):
        expect(page.locator(".lesson")).to_contain_text(words)
        press(page, "Got it")
    page.reload()
    expect(page.locator(".lesson")).to_contain_text("Points are counted")


def test_a_prompt_with_one_answer_is_answered_and_not_at_once_before_a_person(visit):
    game = war("combat", {"units": ["foot f6"], "hand": ["press"]}, far() | {"hand": ["horse"]})
    game.play_order("play press f6")
    page = visit()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table = Seated(page, game, 1, show=False)
    page.goto(f"#game={table.id}")
    expect(page.locator(".status")).to_contain_text("nothing to choose")
    with table.playing_nothing():
        page.clock.run_for(900)
    with moving(page):
        page.clock.run_for(4000)


def test_six_sides_can_be_followed(visit):
    game = tacta.Tactica(players=6, seed=1, battles=1, victory_points=7, thinning=False)
    advanced(game, lambda game: (game.turn, game.decision, game.to_move) == (2, "movement", 0))
    page = Seated(visit(size=PHONE), game, 0, others=QUICK_BOT).page
    expect(page.locator(".caption .team")).to_have_count(6)
    with moving(page):
        press(page, "End movement")
    page.wait_for_selector(OUR_MOVE)
    moved = page.locator(".recap li", has_text=" from ")
    expect(moved.first).to_be_attached()
    assert moved.count() == page.locator(".trails .trail").count()
    press(page, "Log")
    for side in page.locator(".war .seat").all():
        side.scroll_into_view_if_needed()
        expect(side).to_contain_text("/7 points")
    assert len(set(moved.evaluate_all("all => all.map(line => line.className)"))) > 2


def test_a_card_sets_names_stay_text(visit):
    cards, name = tacta.CardSet.builtin("tactica").to_dict(), "<img src=x>'\"&amp;"
    for troop in cards["troops"].values():
        troop["name"] = name
    game = tacta.Tactica(seed=4, card_set=tacta.CardSet.from_dict(cards))
    advanced(game, lambda game: game.view(None)["units"])
    page = Seated(visit(), game, game.to_move, names=[name, name]).page
    expect(page.locator(".log")).to_contain_text(name)
    expect(page.locator(".status")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)
