"""Real headless Chromium, kept off the network, and what a player does in any game."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

import tacta

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
OUR_MOVE = ".game.can-move[aria-busy=false]"
RECORD = "a[download]"

expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("TACTA_CI") == "1" else pytest.skip)("chromium is missing")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*OFFLINE, "--disable-gpu"])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(page, game, variant, *sitters):
    page.get_by_role("radio", name=re.compile(rf"^{game}\b")).check()
    page.get_by_label("Variant").select_option(variant)
    page.get_by_label("Players").select_option(str(len(sitters)))
    for seat, sitter in enumerate(sitters, 1):
        page.get_by_label(f"Seat {seat}").select_option(sitter)
    press(page, "Start the game")
    page.wait_for_selector(".game")


def quick_bots(route):
    """The start page paces its bots for people to follow. A test need not wait, or vary."""
    body = route.request.post_data_json
    body["bots"] = [bot and bot | {"seconds": 0} for bot in body["bots"]]
    body["options"]["seed"] = "5"
    route.continue_(post_data=body)


def sit(visit, table, *seats, **more):
    """A page that holds these seats of a game that was made over HTTP."""
    page = visit(server=table.http, **more)
    tokens = [token if seat in seats else None for seat, token in enumerate(table.tokens)]
    remember = "async ([id, tokens]) => (await import('/client/wallet.js')).remember(id, {tokens})"
    page.evaluate(remember, [table.id, tokens])
    page.goto(f"/#game={table.id}")
    page.wait_for_selector(".game")
    return page


def ply_of(page):
    return int(page.get_attribute(".game", "data-ply"))


@contextmanager
def moving(page):
    """What is done inside must play a move."""
    ply = ply_of(page)
    yield
    page.wait_for_selector(f".game[aria-busy=false]:not([data-ply='{ply}'])")


def turns(page):
    """Waits for each of our moves, until the game ends."""
    while True:
        page.wait_for_selector(f"{OUR_MOVE}, {RECORD}")
        if page.locator(RECORD).count():
            return
        with moving(page):
            yield ply_of(page)


def record_of(page):
    with page.expect_download() as download:
        page.click(RECORD)
    return tacta.load(download.value.path())
