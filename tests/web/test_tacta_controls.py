"""TACTA in the browser, by clicks, touch and keys."""

import re
from itertools import pairwise

import pytest
from playing import (
    OUR_MOVE,
    PHONE,
    QUICK_BOT,
    Seated,
    advanced,
    drag,
    middle_of,
    moving,
    place_a_card,
    ply_of,
    press,
    record_of,
    stuck_game,
    turns,
)
from playwright.sync_api import expect
from serving import wait_for

import tacta


def outline_of(page, card):
    numbers = re.split("[ ,]", page.locator(f"{card} .frame").last.get_attribute("points"))
    return sorted(round(float(number), 2) + 0 for number in numbers)


def test_a_whole_game_against_a_bot_and_its_review(visit):
    page = Seated(visit(), tacta.Tacta(seed=5, variant="quick"), 0, others=QUICK_BOT).page
    for count, _ in enumerate(turns(page)):
        if count == 2:
            page.reload()
            page.wait_for_selector(OUR_MOVE)
        page.locator(".end:enabled").nth(-(count % 2)).click()
        page.locator(".spot circle").last.click()
        if page.get_by_role("button", name="Flip").is_enabled():
            before = page.inner_html(".card.chosen")
            press(page, "Flip")
            assert page.inner_html(".card.chosen") != before
        press(page, "Place")
    game = record_of(page)
    assert (game.is_over, game.ply) == (True, 12)
    expect(page.locator(".score")).to_have_text([str(score) for score in game.scores])
    expect(page.locator(".log li")).to_have_text([event["text"] for event in game.events(0)])
    safe = sum(seat["safe"] for seat in game.view(0)["seats"])
    expect(page.locator(".viewport .dot.safe")).to_have_count(safe)

    press(page, "Review")
    first = page.locator(".turning-points li").first
    ply = int(re.match(r"Move (\d+)", first.inner_text())[1]) - 1
    expect(first).to_contain_text(game.history[ply].label)
    first.get_by_role("button", name="Show").click()
    expect(page.locator(".status")).to_contain_text("was better")
    expect(page.locator(".viewport .card:not(.better)")).to_have_count(ply + 1)
    expect(page.locator(".card.better")).to_have_count(1)
    expect(page.locator(".replay .count")).to_have_text(f"Move {ply + 1} of 12")
    press(page, "Next move")
    expect(page.locator(".viewport .card")).to_have_count(ply + 2)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".card.better")).to_have_count(1)
    press(page, "Back to the game")
    expect(page.locator(".viewport .card")).to_have_count(13)


def test_a_card_lands_where_its_preview_was(visit):
    page = Seated(visit(size=PHONE), tacta.Tacta(seed=2, variant="quick"), 0, 1).page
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


@pytest.mark.parametrize("plies", [0, 14])
@pytest.mark.chromium
def test_each_spot_picks_itself_and_no_tap_plays(visit, plies):
    game = advanced(tacta.Tacta(seed=2), lambda game: game.ply == plies)
    table = Seated(visit(size=PHONE, has_touch=True), game, game.to_move)
    marks = table.page.locator(".spot")
    with table.playing_nothing():
        assert marks.count() > 3
        for index in [*range(marks.count()), marks.count() - 1]:  # Some lie under the last preview.
            table.page.touchscreen.tap(*middle_of(marks.nth(index).locator("circle")))
            expect(marks.nth(index)).to_contain_class("taken")
        table.page.touchscreen.tap(*middle_of(table.page.locator(".chosen")))


def test_the_marks_leave_the_starting_card_visible(visit):
    page = Seated(visit(), tacta.Tacta(seed=2, first=0), 0).page
    areas = [
        box["width"] * box["height"]
        for box in (part.bounding_box() for part in page.locator(".starting, .spot").all())
    ]
    assert sum(areas[1:]) < areas[0] / 4


@pytest.mark.chromium
def test_a_pinch_with_a_finger_on_the_preview_only_zooms(visit):
    table = Seated(visit(size=PHONE, has_touch=True), tacta.Tacta(seed=2, first=0), 0)
    page, touch = table.page, table.page.context.new_cdp_session(table.page)
    press(page, "Next spot")
    (x, y), before = middle_of(page.locator(".chosen")), outline_of(page, ".chosen")
    width = page.locator(".starting").bounding_box()["width"]
    with table.playing_nothing():
        for kind, gaps in [("Start", [0]), ("Start", [0, 40]), ("Move", [0, 90]), ("End", [])]:
            fingers = [{"x": x, "y": y + gap, "id": finger} for finger, gap in enumerate(gaps)]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    assert page.locator(".starting").bounding_box()["width"] > 1.5 * width
    assert outline_of(page, ".chosen") == before


def test_enter_places_a_hint_and_a_move_can_be_taken_back(visit):
    table = Seated(visit(), tacta.Tacta(seed=2, first=0), 0, others=QUICK_BOT)
    page = table.page
    page.get_by_label("Next spot").focus()
    with table.playing_nothing():
        page.keyboard.press("h")
        page.wait_for_selector(".chosen")
        page.keyboard.press("h")
        page.wait_for_selector("[data-key=hint]:text-is('Hint')")
    hinted = outline_of(page, ".chosen")
    page.keyboard.press("Enter")
    page.wait_for_selector(f"{OUR_MOVE}[data-ply='2']")
    assert outline_of(page, ".viewport .card.blue") == pytest.approx(hinted, abs=0.02)
    with moving(page):
        press(page, "Take back")
    assert ply_of(page) == 0
    expect(page.locator(".log li")).to_have_count(2)
    expect(page.get_by_role("button", name="Take back")).to_be_disabled()


def test_panning_zooming_and_dragging_a_card(visit):
    table = Seated(visit(), tacta.Tacta(seed=2, first=0), 0)
    page = table.page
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
    with table.playing_nothing():
        drag(page, held, (2 * x - held[0], 2 * y - held[1]))
        page.wait_for_selector(".chosen:not([transform])")
    assert middle_of(page.locator(".chosen")) != pytest.approx(held, abs=20)
    snapped = outline_of(page, ".chosen")
    with moving(page):
        press(page, "Place")
    assert outline_of(page, ".viewport .card") == pytest.approx(snapped, abs=0.02)


def test_a_card_that_cannot_connect_goes_anywhere_free(visit):
    table = Seated(visit(), stuck_game(), 0)
    page, box = table.page, table.page.locator(".viewport").bounding_box()
    page.mouse.click(box["x"] + 60, box["y"] + box["height"] / 2)
    page.wait_for_selector(".chosen")
    upright = outline_of(page, ".chosen")
    press(page, "Turn")
    wait_for(lambda: outline_of(page, ".chosen") != upright)
    with moving(page):
        press(page, "Place")
    laid = table.state()["view"]["cards"][-1]
    assert (laid["target_card"], laid["pose"]["rotation"]) == (None, 1)


def test_a_rounds_finished_table_is_shown_live_and_in_replay(visit):
    game = advanced(tacta.Tacta(seed=1, variant="limited_space"), lambda game: game.ply == 23)
    table = Seated(visit(), game, 1 - game.to_move)
    page, first_round = table.page, game.at(12).scores
    table.play(move := game.legal_moves()[0])
    game.play(move)
    blue, green = (total - earlier for total, earlier in zip(game.scores, first_round, strict=True))
    for _ in ("live", "replay"):
        expect(page.locator(".status")).to_contain_text(f"2 ends: Blue {blue}, Green {green}. In")
        expect(page.locator(".viewport .card")).to_have_count(13)
        expect(page.locator(".viewport .dot")).to_have_count(blue + green)
        if _ == "live":
            press(page, "On to round 3")
            expect(page.locator(".viewport .card:not(.ghost)")).to_have_count(1)
            table.play(game.legal_moves()[0])
            page.wait_for_selector(".game[data-ply='25']")
            press(page, "Previous move")


def round_ended_by_the_page(visit):
    """A bot has already played on the next table."""
    game = advanced(tacta.Tacta(seed=1, variant="limited_space"), lambda game: game.ply == 11)
    table = Seated(visit(), game, game.to_move, others=QUICK_BOT)
    place_a_card(table.page)
    table.page.wait_for_selector(f"{OUR_MOVE}[data-ply='13']")
    expect(table.page.locator(".status")).to_contain_text("Round 1 ends")
    return table


def test_a_rounds_end_has_one_total_and_a_take_back_leaves_it(visit):
    table = round_ended_by_the_page(visit)
    page, totals = table.page, [str(one["score"]) for one in table.state(ply=12)["view"]["seats"]]
    assert totals != [str(one["score"]) for one in table.state()["view"]["seats"]]
    expect(page.locator(".score")).to_have_text(totals)
    expect(page.locator(".caption span")).to_have_text(totals)
    expect(page.locator(".scores h2")).to_contain_text("round 1 of 3")
    press(page, "Take back")
    expect(page.locator(".status")).to_contain_text("pick a card")
    expect(page.locator(".viewport .card:not(.ghost)")).to_have_count(12)


def test_a_hint_at_a_rounds_end_is_shown_on_its_own_table(visit):
    page = round_ended_by_the_page(visit).page
    press(page, "Hint")
    expect(page.locator(".card.chosen")).to_have_count(1)
    expect(page.locator(".viewport .card:not(.chosen, .ghost)")).to_have_count(2)


def test_the_last_round_has_a_score_of_its_own(visit):
    game = advanced(tacta.Tacta(seed=1, variant="limited_space"), lambda game: game.is_over)
    page, totals = Seated(visit(), game, 0).page, [game.at(ply).scores for ply in (0, 12, 24, 36)]
    rounds = [[after[seat] - before[seat] for before, after in pairwise(totals)] for seat in (0, 1)]
    expect(page.locator(".details")).to_have_text(
        "Round 3: Blue {}, Green {}.".format(*(own[2] for own in rounds))
    )
    expect(page.locator(".rounds")).to_have_text(
        ["By round: {} + {} + {}".format(*own) for own in rounds]
    )


def test_nothing_tells_the_next_player_which_suit_was_kept(visit):
    page, under_the_mouse = visit(), set()
    for _ in range(30):
        Seated(page, tacta.Tacta(variant="sabotage"), 0, 1)
        with moving(page):
            page.locator(".keep", has_text="squares").click()
        borders = "all => all.map((one) => getComputedStyle(one).borderColor)"
        assert len(set(page.locator(".keep").evaluate_all(borders))) == 1
        assert page.locator(".keep:focus").count() == 0
        under_the_mouse.update(page.locator(".keep:hover").all_inner_texts())
        if len(under_the_mouse) > 1:
            break
    assert len(under_the_mouse) > 1


def test_sabotage_keeps_a_choice_secret_and_names_each_cards_colour(visit):
    game = tacta.Tacta(seed=1, variant="sabotage", players=3)
    table = Seated(visit(), game, 0, 1)
    page = table.page
    with moving(page):
        page.get_by_role("button", name="Keep the squares").dblclick()
    expect(page.locator(".status")).to_contain_text("Green, choose")
    press(page, "Keep the circles")
    expect(page.locator(".status")).to_have_text("Waiting for Orange…")
    expect(page.locator(".log .line")).to_have_text(["Blue has chosen.", "Green has chosen."])
    for notation in ("keep square", "keep circle", "keep circle"):
        game.play(notation)
    table.play("keep circle")
    colours = [seat["colour"] for seat in game.view(None)["seats"]]
    while not (rivals := [m for m in game.legal_moves() if m.colour != colours[game.to_move]]):
        table.play(move := game.legal_moves()[0])
        game.play(move)
    table.play(move := rivals[0])
    mover, line = colours[game.to_move], page.locator(".log li").last
    expect(line).to_contain_text(f"{mover.title()} lays {move.colour.title()}'s {move.card}")
    expect(line).to_contain_class(mover)


def test_the_seats_are_drawn_in_their_chosen_colours(visit_server):
    game = tacta.Tacta(seed=5, first=0, colours=["red", "pink"])
    game.play(game.legal_actions()[0])
    page = Seated(visit_server(), game, 1).page
    for drawn in (".seat.red", ".seat.pink", ".card.red", ".card.pink"):
        expect(page.locator(drawn).first).to_be_attached()
    expect(page.locator(".blue, .green")).to_have_count(0)
