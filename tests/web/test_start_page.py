"""Starting, keeping and leaving games, on both back ends."""

import pytest
from playing import (
    OUR_MOVE,
    QUICK_BOT,
    RECORD,
    Seated,
    advanced,
    moving,
    ply_of,
    press,
    record_of,
    start,
    turns,
)
from playwright.sync_api import expect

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
    press(page, "Resign")
    page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()
    expect(page.locator(".status")).to_have_text("Green wins by resignation!")
    page.reload()
    assert record_of(page).tags == {"seat 0": "Ann", "resigned": "0"}


def test_the_others_play_on_after_one_of_three_resigns(visit):
    table = Seated(visit(), tacta.Tacta(players=3, first=1), 0)
    table.ask("resign", 1)
    expect(table.page.locator(".status")).to_have_text("Waiting for Orange…")
    expect(table.page.locator(".seat.green")).to_contain_text("resigned")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_owner_loads_a_card_set(visit, encoding):
    page = visit()
    choose_file(page, "Card set file", OWN_CARDS.replace("off", "of").encode(encoding))
    expect(page.locator("form .trouble")).to_contain_text("troops.foot")
    choose_file(page, "Card set file", OWN_CARDS.encode(encoding))
    expect(page.locator("form .warning")).to_have_text("Playing TACTICA with the card set “Zoë”.")
    press(page, "Start the game")
    press(page, "Players")
    press(page, "Resign")
    page.click("dialog .danger")
    assert record_of(page).card_set.to_dict()["troops"]["foot"]["off"] == 9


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


def test_each_variant_is_explained(visit):
    page = visit()
    page.get_by_label("Variant").select_option("Sabotage")
    expect(page.locator(".fields")).to_contain_text("Dots score for the colour printed")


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
    assert name == "TACTICA" or page.locator(RECORD).count()
