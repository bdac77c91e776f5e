"""The client around the games: links, reconnection and errors."""

import re
from pathlib import Path

from browsing import RECORD, press, sit, start
from playwright.sync_api import expect
from serving import SMALL_DECKS, Table, serving

import tacta


def test_a_friend_joins_by_link(visit):
    host = visit()
    start(host, "TACTA", "Sabotage", "here", "invited")
    link = host.get_by_label("To play as Green").input_value()
    press(host, "Close")
    friend, latecomer = visit(link), visit(link)
    press(friend, "Take the seat")
    expect(friend.locator(".status")).to_have_text("Waiting for Blue…")
    press(latecomer, "Take the seat")
    expect(latecomer.get_by_role("alert")).to_contain_text("has been used")
    press(host, "Keep the squares")
    expect(friend.locator(".log")).to_contain_text("Blue has chosen")
    expect(friend.locator(".status")).to_contain_text("Green, choose")
    expect(friend.locator(".log")).not_to_contain_text("squares")
    assert "invitation" not in friend.url


def test_the_page_outlives_a_restart_of_the_server(visit, tmp_path):
    with serving(tmp_path) as (_, http):
        table, game = Table(http, decks=SMALL_DECKS, seed=1), tacta.Tacta(decks=SMALL_DECKS, seed=1)
        page = sit(visit, table)
        expect(page.locator(".warning").last).to_contain_text("chose the decks")
        expect(page.locator(".log li")).to_have_count(len(game.events(None)))
    expect(page.locator(".status")).to_contain_text("connection is lost")
    with serving(tmp_path, port=http.base_url.port) as (_, table.http):
        table.play_on(game)
        expect(page.locator(".log li")).to_have_text([event["text"] for event in game.events(None)])
        page.wait_for_selector(RECORD)


def test_an_unknown_game_says_so(visit):
    expect(visit("/#game=../nothing").locator("h1")).to_have_text("This game cannot be opened")


def test_the_manuals_example_plays_a_game(visit, http):
    manual = (Path(__file__).parents[2] / "docs" / "frontends.md").read_text("utf-8")
    script = re.search(r"```js\n(.*?)```", manual, re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", str(http.base_url))
    assert visit().evaluate(f"async () => {{ {script}; return state.ply; }}") == 12
