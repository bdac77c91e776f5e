"""What only the site does: working offline, and keeping games in the browser."""

import json
from pathlib import Path

from playing import OUR_MOVE, Seated, moving, ply_of, press, start
from playwright.sync_api import expect

import tacta


def place_a_card(page):
    page.wait_for_selector(OUR_MOVE)
    press(page, "Next spot")
    press(page, "Place")


def test_it_plays_offline_once_it_has_been_opened(open_page, site):
    page = open_page(site, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.context.route("**", lambda route: route.abort())  # This reaches the service worker too.
    page.goto("index.html")
    start(page, "TACTA", "Standard", "here", "10")
    with moving(page):
        place_a_card(page)
    page.wait_for_selector(OUR_MOVE)
    ply = ply_of(page)
    page.reload()
    expect(page.locator(".viewport .card")).to_have_count(ply + 1)


def test_two_tabs_show_one_game(open_page, site):
    page = Seated(open_page(site), tacta.Tacta(), 0, 1).page
    other = page.context.new_page()
    other.goto(page.url)
    for count, (player, watcher) in enumerate([(page, other), (other, page)], 2):
        place_a_card(player)
        expect(watcher.locator(".viewport .card")).to_have_count(count)


def test_a_move_that_cannot_be_stored_is_not_played(open_page, site):
    table = Seated(open_page(site), tacta.Tacta(), 0, 1)
    page = table.page
    page.evaluate("""() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try { localStorage.setItem(`filler ${key}`, "x".repeat(size)); } catch { size /= 2; }
      }
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith("filler")) try { for (;;) localStorage[key] += "x"; } catch {}
      }
    }""")
    page.clock.set_fixed_time(10**11 + 0.125)  # A longer time makes the entry grow for sure.
    with table.playing_nothing():
        place_a_card(page)
        expect(page.locator(".status")).to_contain_text("storage is full")
    page.evaluate("Object.keys(localStorage).map(k => k[0] == 'f' && localStorage.removeItem(k))")
    with moving(page):
        press(page, "Try again")


def test_the_first_format_still_opens(open_page, site):
    stored = json.loads((Path(__file__).parents[1] / "fixtures" / "site-v1.json").read_text())
    page = open_page(site)
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    page.click(".recent a")
    expect(page.locator(".status")).to_contain_text("Ann (Blue), pick")
    expect(page.locator(".viewport .card")).to_have_count(5)
    expect(page.locator(".seat.green")).to_contain_text("level 2 bot")
