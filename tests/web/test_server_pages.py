"""What only the server's client does: links, and a server that fails."""

import re
from pathlib import Path

import pytest
from playing import OUR_MOVE, REVIEW, Seated, moving, place_a_card, press, start
from playwright.sync_api import expect
from serving import SMALL_DECKS, Table, serving

import tacta


@pytest.fixture
def visit(visit_server):
    return visit_server


def invite(host):
    start(host, "TACTA", "Sabotage", "here", "invited")
    expect(host.get_by_role("dialog")).to_contain_text("Green has not joined yet")
    return host.get_by_label("To play as Green").input_value()


def test_a_friend_joins_by_link(visit):
    link = invite(host := visit())
    friend, latecomer = visit(link), visit(link)
    friend.get_by_label("Your name").fill("Bob")
    press(friend, "Take the seat")
    expect(friend.locator(".status")).to_have_text("Waiting for Blue…")
    expect(host.get_by_role("dialog")).to_contain_text("(Bob) has joined, and the link is used")
    press(host, "Close")
    press(latecomer, "Take the seat")
    expect(latecomer.get_by_role("alert")).to_contain_text("has been used")
    press(host, "Keep the squares")
    expect(friend.locator(".log")).to_contain_text("Blue has chosen")
    expect(friend.locator(".status")).to_contain_text("Bob (Green), choose")
    expect(friend.locator(".log")).not_to_contain_text("squares")
    assert "invitation" not in friend.url


def test_a_host_is_warned_off_their_own_link_and_can_invite_again(visit):
    link = invite(host := visit())
    host.goto(link)
    expect(host.locator(".warning")).to_contain_text("This is your own invitation")
    press(host, "Play both seats here")
    press(host, "Players")
    for _ in range(2):  # The second link replaces one that a stranger has used.
        press(host, "Invite again")
        press(host, "Make a new link")
        expect(host.get_by_label("To play as Green")).not_to_have_value(link)
        guest = visit(link := host.get_by_label("To play as Green").input_value())
        press(guest, "Take the seat")
        expect(guest.locator(".seat.green")).to_contain_text("you")
        expect(host.get_by_role("dialog")).to_contain_text("Green has joined")


@pytest.mark.chromium
def test_taking_a_seat_can_be_tried_again_if_the_answer_is_lost(visit):
    friend = visit(invite(visit()))
    friend.route("**/join", lambda route: (route.fetch(), route.abort()), times=1)
    press(friend, "Take the seat")
    expect(friend.get_by_role("alert")).to_contain_text("cannot be reached")
    friend.reload()
    press(friend, "Take the seat")
    expect(friend.locator(".seat.green")).to_contain_text("you")


def test_the_page_outlives_a_restart_and_tells_of_a_lost_game(open_page, tmp_path):
    game = tacta.Tacta(decks=SMALL_DECKS, seed=1)
    with serving(tmp_path / "games") as (_, http):
        seated = Seated(open_page(http.base_url), game)
        page, table = seated.page, Table(http)
        table.id, table.tokens = seated.id, seated.tokens
        expect(page.locator(".warning").last).to_contain_text("chose the decks")
    expect(page.locator(".status")).to_have_text("The server cannot be reached.")
    with serving(tmp_path / "other", port=http.base_url.port):
        expect(page.locator(".status")).to_have_text("This server has no such game.")
    with serving(tmp_path / "games", port=http.base_url.port) as (_, table.http):
        table.play_on(game)
        expect(page.locator(".log li")).to_have_text([event["text"] for event in game.events(None)])
        page.wait_for_selector(REVIEW)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda route: None, "did not answer in time"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), "status 502"),
    ],
    ids=["hang", "proxy"],
)
def test_a_move_that_gets_no_answer_can_be_sent_again(visit, fault, message):
    page = Seated(visit(), tacta.Tacta(first=0), 0).page
    page.route("**/moves", fault, times=1)
    press(page, "Next spot")
    press(page, "Place")
    expect(page.locator(".status")).to_contain_text(message)
    expect(page.locator(".status")).to_contain_text("has not been confirmed")
    with moving(page):
        press(page, "Try again")
    expect(page.locator(".status")).to_have_text("Waiting for Green…")


def test_trying_again_never_plays_a_move_that_has_been_put_back(visit):
    table = Seated(visit(), game := tacta.Tacta(first=0), 0, others={"kind": "greedy"})
    page = table.page
    page.route("**/moves", lambda route: route.abort(), times=1)
    place_a_card(page)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    press(page, "Next spot")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    described = page.inner_text(".details")
    with moving(page):
        press(page, "Place")
    assert described == game.move(table.ask("record", 0)["moves"][0]).label


def test_a_seat_that_has_moved_is_not_offered_another_invitation(visit):
    friend = visit(invite(host := visit()))
    press(friend, "Take the seat")
    expect(host.get_by_role("button", name="Invite again")).to_have_count(1)
    press(host, "Close")
    press(host, "Keep the squares")
    press(friend, "Keep the squares")
    host.wait_for_selector(".game[data-ply='2']")
    with host.expect_response("**/invitations"):
        press(host, "Players")
    expect(host.get_by_role("button", name="Invite again")).to_have_count(0)


@pytest.mark.chromium
def test_a_move_whose_answer_is_lost_is_played_once(visit):
    page = Seated(visit(), tacta.Tacta(first=0), 0, 1).page
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Next spot")
    press(page, "Place")
    page.wait_for_selector(f"{OUR_MOVE}[data-ply='1']")
    expect(page.locator(".status")).to_contain_text("Green, pick")


def test_a_game_with_another_persons_secrets_cannot_be_saved_yet(visit):
    page = Seated(visit(), tacta.Tactica(), 0).page
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("holds secrets")


def test_an_unknown_game_says_so(visit):
    page = visit("/#game=nothing")
    expect(page.locator("p").first).to_have_text("This server has no such game.")


@pytest.mark.parametrize("path", ["/games/tacta", "/games/tacta/"])
@pytest.mark.chromium
def test_the_client_and_docs_work_under_a_proxys_prefix(visit, path):
    page, strays = visit(), []

    def proxy(route):
        host, found, rest = route.request.url.partition("/games/tacta")
        if found:
            route.fulfill(response=route.fetch(url=host + (rest or "/")))
        else:
            strays.append(route.request.url)
            route.fulfill(status=404)

    page.route("**", proxy)
    page.goto(path)
    start(page, "TACTA", "Standard", "here", "here")
    strays.clear()
    page.goto("/games/tacta/docs")
    page.get_by_text("Get Schema").click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text("urn:tacta:schema")
    assert strays == []


def test_the_manuals_example_plays_a_game(visit, http):
    manual = (Path(__file__).parents[2] / "docs" / "frontends.md").read_text("utf-8")
    script = re.search(r"```js\n(.*?)```", manual, re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", str(http.base_url))
    assert visit().evaluate(f"async () => {{ {script}; return state.ply; }}") == 12
