"""Starting, keeping and leaving games, on both back ends."""

import json
import re

import pytest
from playing import (
    OUR_MOVE,
    PHONE,
    QUICK_BOT,
    REVIEW,
    Seated,
    advanced,
    code_of,
    file_of,
    moving,
    place_a_card,
    ply_of,
    press,
    record_of,
    resign,
    start,
    turns,
)
from playwright.sync_api import expect
from serving import serving

import tacta

OWN_CARDS = """game = "tactica"
version = 2
base = "builtin"
name = "Zoë"
[troops.foot]
off = 9
""".replace("\n", "\r\n")


def choose_file(page, label, content):
    page.locator(".files").evaluate("details => details.open = true")
    page.get_by_label(label).set_input_files({"name": "file", "mimeType": "", "buffer": content})


def test_every_game_is_listed_until_it_is_removed(visit):
    page = visit()
    Seated(page, tacta.Tacta(first=0), 0, others=QUICK_BOT, show=False)
    for _ in range(6):
        Seated(page, tacta.Tacta(first=1), 0, names=["Ann", "Bob"], show=False)
    ended = advanced(tacta.Tacta(seed=1), lambda game: game.is_over)
    Seated(page, ended, 0, show=False)
    page.reload()
    rows = page.locator(".recent li")
    expect(rows).to_contain_text(
        ["Against BobBob (Green) to move Last move:"] * 6
        + ["Against level 2 botYour move", "wins!"]
    )
    for answer, left in (("Cancel", 8), ("Remove the game", 7)):
        rows.first.get_by_role("button", name="Remove").click()
        press(page, answer)
        expect(rows).to_have_count(left)  # A reload would cut the removal short.
        page.reload()
        expect(rows).to_have_count(left)


def test_a_player_has_a_name_hands_over_to_a_bot_and_resigns(visit):
    page = visit()
    page.get_by_label("Name 1").fill(" Ann ")
    start(page, "TACTA", "Standard", "here", "1")
    page.wait_for_selector(OUR_MOVE)
    expect(page.locator(".status")).to_contain_text("Ann (Blue), pick")
    press(page, "Players")
    with moving(page):
        press(page, "Hand to a bot")
    press(page, "Take the seat back")
    page.wait_for_selector(OUR_MOVE)
    press(page, "Close")
    resign(page)
    expect(page.locator(".status")).to_have_text("Green wins by resignation!")
    page.reload()
    expect(page.locator(".log li").last).to_have_text(
        "Ann (Blue) resigns. Green wins by resignation!"
    )
    assert record_of(page).tags == {"seat 0": "Ann", "resigned": "0"}


def test_the_others_play_on_after_one_of_three_resigns(visit):
    table = Seated(visit(), tacta.Tacta(players=3, first=1), 0)
    table.ask("resign", 1)
    expect(table.page.locator(".status")).to_have_text("Waiting for Orange…")
    expect(table.page.locator(".seat.green")).to_contain_text("resigned")
    expect(table.page.locator(".log li", has_text="resigns")).to_have_text("Green resigns.")
    table.play(table.state(2)["moves"][0]["notation"])
    expect(table.page.locator(".log li").last).to_contain_text("Orange lays")


@pytest.mark.parametrize("game", [tacta.Tacta(), tacta.Tactica()], ids=["TACTA", "TACTICA"])
def test_the_longest_names_stay_within_a_phone(visit, game):
    page = Seated(visit(size=PHONE), game, game.to_move, names=["W" * 40] * 2).page
    spills = """all => all.filter((one) => one.checkVisibility() && !one.closest("svg, header")
      && (one.getBoundingClientRect().right > innerWidth
        || (one.matches("p, li, small") && one.scrollWidth > one.clientWidth + 1))
    ).map((one) => one.outerHTML)"""
    for step in ("Log", "Players", "Close", None):
        assert page.locator("#page *").evaluate_all(spills) == []
        press(page, step) if step else page.goto("#")
    expect(page.locator(".recent")).to_contain_text("W" * 40)
    assert page.locator("#page *").evaluate_all(spills) == []


def test_an_owner_loads_a_card_set_once_its_mistakes_are_mended(visit):
    page, faulty = visit(), OWN_CARDS.replace("off", "of") + "[troops.archer]\nrange = 99"
    choose_file(page, "Card set file", faulty.encode("utf-8-sig"))
    expect(page.locator("form .trouble li")).to_contain_text(["troops.foot", "troops.archer.range"])
    choose_file(page, "Card set file", OWN_CARDS.encode("utf-8-sig"))
    expect(page.locator("form .warning")).to_have_text("Playing TACTICA with the card set “Zoë”.")
    press(page, "Start the game")
    resign(page)
    assert record_of(page).card_set.to_dict()["troops"]["foot"]["off"] == 9


def test_a_file_in_another_encoding_is_read_rightly_or_refused(visit):
    """Python's library reads UTF-16 and UTF-32, and the C library only UTF-8."""
    page, game = visit(), advanced(tacta.Tacta(seed=1, variant="quick"), lambda game: game.is_over)
    game.tags.update({"seat 0": "Zoë", "seat 1": "Zoë"})
    for label, text in {"Card set file": OWN_CARDS, "Saved game": game.to_json()}.items():
        for encoding in ("cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
            choose_file(page, label, text.encode(encoding))
            is_read = encoding != "cp1252" and "/site/" not in page.url
            expect(page.locator("form .warning")).to_contain_text("Zoë" if is_read else "UTF-8")
            press(page, "Put it away")


def test_a_file_in_the_wrong_field_is_named_for_what_it_is(visit):
    page, game = visit(), tacta.Tactica()
    for label, text, words in [
        ("Card set file", game.to_json(), "a saved game, not a card set"),
        ("Saved game", OWN_CARDS, "a card set, not a saved game"),
        ("Card set file", game.to_code(), "a saved game, not a card set"),
        ("Saved game", json.dumps(game.card_set.to_dict()), "a card set, not a saved game"),
        ("Card set file", "", "empty"),
    ]:
        choose_file(page, label, text.encode())
        expect(page.locator("form .trouble")).to_contain_text(words)


@pytest.mark.parametrize("form", ["save", "resampled", "code"])
def test_an_owner_goes_on_from_a_save_or_a_code(visit, form):
    game = advanced(tacta.Tacta(seed=1, players=3, first=0), lambda game: game.ply == 6)
    game.tags["seat 0"] = "Ann"
    page = visit()
    if form == "code":
        page.get_by_text("Load a card set").click()
        page.get_by_label("Game code").fill(f" {game.to_code()} ")
        page.keyboard.press("Enter")
    else:
        saved = game.resample(0, 1) if form == "resampled" else game
        choose_file(page, "Saved game", saved.to_json().encode())
    expect(page.locator("form .warning")).to_contain_text("3 players")
    press(page, "Start the game")
    expect(page.locator(".viewport .card")).to_have_count(7)
    assert form == "resampled" or (ply_of(page), page.inner_text(".status")[:3]) == (6, "Ann")


def paste(page, code):
    page.get_by_text("Load a card set").click()
    page.get_by_label("Game code").fill(code)


@pytest.mark.parametrize("form", [pytest.param("file", marks=pytest.mark.chromium), "code"])
@pytest.mark.parametrize("is_over", [False, True], ids=["unfinished", "resigned"])
def test_a_saved_game_comes_back_in_another_browser(visit, form, is_over):
    game = tacta.Tacta(first=1)
    page = Seated(visit(), game, 1, others={"kind": "greedy"}, names=["Hal", "Ann"]).page
    with moving(page):
        place_a_card(page)
    page.wait_for_selector(f"{OUR_MOVE}[data-ply='2']")
    if is_over:
        resign(page)
    other = visit()
    if form == "code":
        paste(other, code_of(page))
    else:
        choose_file(other, "Saved game", file_of(page).read_bytes())
    press(other, "Start the game")
    status = "Hal (Blue) wins by resignation!" if is_over else "Ann (Green), pick"
    expect(other.locator(".status")).to_contain_text(status)
    expect(other.locator(".seat.blue")).to_contain_text("Hal, greedy bot")
    expect(other.locator(".seat.green")).not_to_contain_text("bot")
    assert ply_of(other) == 2


def test_the_seats_of_a_save_are_shown_and_can_be_changed(visit):
    match = tacta.Match(tacta.Tacta(players=3, first=0), bots=[None, {"level": 7}, {"level": 2}])
    match.rename(0, "Ann")
    match.hand_over(0, {"level": 5})
    page = visit()
    paste(page, match.to_code())
    for seat, sitter in enumerate(["here", "7", "2"], 1):
        expect(page.get_by_label(f"Seat {seat}")).to_have_value(sitter)
    page.get_by_label("Name 1").fill("Bea")
    page.get_by_label("Seat 3").select_option("here")
    press(page, "Start the game")
    expect(page.locator(".status")).to_contain_text("Bea (Blue), pick")
    expect(page.locator(".seat.green")).to_contain_text("level 7 bot")
    expect(page.locator(".seat.orange")).not_to_contain_text("bot")


def test_no_other_game_starts_in_place_of_a_bad_code(visit):
    page = visit()
    paste(page, tacta.Tactica().to_code()[:-3])
    press(page, "Start the game")
    expect(page.locator("form .trouble")).to_contain_text("ode")
    press(page, "Put it away")
    start(page, "TACTA", "Standard", "here", "here")
    page.goto("#")
    expect(page.locator(".recent li")).to_have_count(1)


def test_the_move_that_lost_can_be_taken_back(visit):
    game = advanced(tacta.Tacta(seed=16, variant="quick", first=1), lambda game: game.ply == 11)
    page = Seated(visit(), game, 0, others=QUICK_BOT).page
    place_a_card(page)
    expect(page.locator(".status")).to_have_text("Green wins!")
    with moving(page):
        press(page, "Take back")
    page.wait_for_selector(f"{OUR_MOVE}[data-ply='11']")


def test_each_variant_is_explained(visit):
    page = visit()
    page.get_by_label("Variant").select_option("Sabotage")
    expect(page.locator(".fields")).to_contain_text("Dots score for the colour printed")


@pytest.mark.parametrize(
    ("game", "told", "untold"),
    [
        (tacta.Tacta(variant="sabotage"), "keep one suit", "Partners|Three rounds"),
        (tacta.Tacta(), "all 18 cards", "keep one suit|Partners|Three rounds"),
        (tacta.Tactica(advanced=True), "A combination", "counted afresh"),
        (
            tacta.Tactica(battles=1, thinning=False, forfeit=False),
            "single",
            "Three|Thin|Forfeit|combin",
        ),
    ],
)
def test_help_has_the_rules_of_this_game_alone(visit, game, told, untold):
    page = Seated(visit(), game, 0).page
    press(page, "Help")
    expect(page.get_by_role("dialog")).to_contain_text(told)
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile(untold))


def test_team_up_is_for_four_or_six_and_names_the_partners(visit):
    page = visit()
    page.get_by_label("Variant").select_option("Team Up")
    expect(page.get_by_label("Players").locator("option")).to_have_text(["4", "6"])
    press(page, "Start the game")
    place_a_card(page)
    for name in ("Blue 1", "Green 1", "Blue 2", "Green 2"):
        expect(page.locator(".game")).to_contain_text(name)


@pytest.mark.parametrize("name", ["TACTA", "TACTICA"])
def test_a_guided_game_teaches_as_it_goes(visit, name):
    page, lessons = visit(), set()
    press(page, f"Learn {name} in a short game")
    for count, _ in enumerate(turns(page)):
        lessons.update(page.locator(".lesson p").all_inner_texts())
        page.keyboard.press("h")
        page.wait_for_selector(".hinted:focus, .placing .primary:focus")
        page.keyboard.press("Enter")
        if count == 6:
            break
    assert len(lessons) >= 4
    assert name == "TACTICA" or page.locator(REVIEW).count()


def test_the_operators_bots_can_be_seated(open_page, tmp_path):
    with serving(tmp_path, "--bot", "mine=greedy") as (_, http):
        page = open_page(http.base_url)
        start(page, "TACTA", "Standard", "here", "named mine")
        page.wait_for_selector(OUR_MOVE)
        expect(page.get_by_text("mine bot").first).to_be_attached()
        page.close()
