"""What only the site does: working offline, and keeping games in the browser."""

import json
from pathlib import Path

import pytest
from browsing import built, hosting
from playing import OUR_MOVE, Seated, code_of, moving, place_a_card, ply_of, press, start
from playwright.sync_api import expect

import tacta

FIXTURES = Path(__file__).parents[1] / "fixtures"
# A full disk shows as a transaction that is aborted after its write was accepted.
FAILING_WRITES = """() => {
  window.isFull = true;
  for (const name of ["add", "put"]) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...given) {
      const request = write.apply(this, given);
      if (isFull) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  }
}"""
PUT = """(games) => new Promise((done) => {
  indexedDB.open("tacta").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("games", "readwrite");
    for (const id in games) transaction.objectStore("games").put(games[id], id);
    transaction.oncomplete = () => done();
  };
})"""


def fixture(version):
    return json.loads((FIXTURES / f"site-v{version}.json").read_text())


def opened_from_the_list(page):
    page.reload()
    page.click(".recent a")
    return page.locator(".status")


@pytest.mark.parametrize(
    "path", ["/site/index.html", pytest.param("/site", marks=pytest.mark.chromium)]
)
def test_it_plays_with_its_host_gone_once_it_has_been_opened(open_page, path):
    """Firefox keeps a redirection only if the host says for how long, and this one does not."""
    with hosting(built("site").parent) as host:
        page = open_page(f"{host}/site/", service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")
        page.wait_for_function("performance.getEntriesByName(location.href.slice(0, -1)).length")
    page.goto("about:blank")
    page.goto(host + path)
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


def test_two_tabs_lose_none_of_each_others_changes(open_page, site):
    table = Seated(open_page(site), tacta.Tacta(), 0, 1, show=False)
    tabs = [table.page, table.page.context.new_page()]
    tabs[1].goto(site)
    rename = """async (who) => {
      const { ask } = await import("./client/backend.js");
      const asked = Array.from({ length: 40 }, (_, at) => ask("name", who, { name: `${at}` }));
      window.renamed = Promise.all(asked);
    }"""
    for tab, token in zip(tabs, table.tokens, strict=True):
        tab.evaluate(rename, {"id": table.id, "token": token})
    revisions = [each["revision"] for tab in tabs for each in tab.evaluate("renamed")]
    assert sorted(revisions) == list(range(1, 81))


def test_a_bot_in_another_tab_undoes_no_take_back(open_page, site):
    table = Seated(open_page(site), tacta.Tacta(first=0), 0, others={"level": 1, "seconds": 0.02})
    other = table.page.context.new_page()
    other.goto(table.page.url)
    other.wait_for_selector(OUR_MOVE)
    for pause in range(0, 60, 5):
        table.play(table.state(0)["moves"][0]["notation"])
        table.page.wait_for_timeout(pause)
        table.ask("takeBack", 0, to=0)
        table.page.wait_for_timeout(60)
        assert table.state()["ply"] == 0


def test_a_move_that_cannot_be_stored_is_not_played(open_page, site):
    table = Seated(open_page(site), tacta.Tacta(), 0, 1)
    page = table.page
    page.evaluate(FAILING_WRITES)
    with table.playing_nothing():
        place_a_card(page)
        expect(page.locator(".status")).to_contain_text("storage is full")
    assert tacta.from_code(code_of(page)).ply == 0
    page.evaluate("isFull = false")
    with moving(page):
        press(page, "Try again")


def test_a_bot_whose_move_cannot_be_stored_says_so_and_goes_on_later(open_page, site):
    table = Seated(open_page(site), tacta.Tacta(first=1), 0, others={"level": 1}, show=False)
    page = table.page
    page.evaluate(FAILING_WRITES)
    page.goto(f"#game={table.id}")
    expect(page.locator(".status")).to_contain_text("storage is full")
    page.evaluate("isFull = false")
    expect(page.locator(".status")).to_contain_text("Blue, pick")


def test_a_new_game_that_cannot_be_stored_says_so(open_page, site):
    page = open_page(site)
    page.get_by_label("Variant").select_option("Limited space")
    page.evaluate(FAILING_WRITES)
    press(page, "Start the game")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("() => { isFull = false; navigator.storage.persist = () => (window.asked = 1) }")
    press(page, "Start the game")
    expect(page.locator("header")).to_contain_text("Limited space")
    assert page.evaluate("asked")


def test_a_game_outlives_a_full_local_storage(open_page, site):
    page = open_page(site)
    page.evaluate("""() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++) {
        try { localStorage.setItem(`filler ${key}`, "x".repeat(size)); } catch { size /= 2; }
      }
    }""")
    start(page, "TACTA", "Standard", "here", "1")
    page.goto("#")
    expect(opened_from_the_list(page)).to_contain_text("Blue, pick")


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_and_plays_on(open_page, site, version):
    page = open_page(site)
    page.wait_for_selector("form")
    page.evaluate(["old => Object.assign(localStorage, old)", PUT][version - 1], fixture(version))
    expect(opened_from_the_list(page)).to_contain_text("Ann (Blue), pick")
    expect(page.locator(".viewport .card")).to_have_count(5)
    place_a_card(page)
    page.wait_for_selector(f"{OUR_MOVE}[data-ply='6']")
    page.reload()
    with moving(page):
        press(page, "Take back")
    expect(page.locator(".seat.green")).to_contain_text("level 2 bot")
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes(':local:'))")


def test_the_first_format_keeps_a_resignation_and_a_long_name(open_page, site):
    stored = fixture(1)
    entry = json.loads(stored[key := next(iter(stored))])
    entry["bots"][0] = {"kind": "search", "seconds": 0, "level": 5}
    stored[key] = json.dumps(entry | {"resigned": [0], "names": ["Ann", "B" * 50]})
    page = open_page(site)
    page.evaluate("old => Object.assign(localStorage, old)", stored)
    expect(opened_from_the_list(page)).to_have_text(f"{'B' * 40} (Green) wins by resignation!")


@pytest.mark.parametrize(("harm", "cause"), [({"format": 3}, "newer"), ({"code": "x"}, "code")])
def test_a_game_that_cannot_be_read_says_why(open_page, site, harm, cause):
    page = open_page(site)
    page.wait_for_selector("form")
    page.evaluate(PUT, {id: entry | harm for id, entry in fixture(2).items()})
    page.reload()
    expect(page.locator(".recent .warning")).to_contain_text(cause)
