"""The two elements on a page of their own, from the npm package, with states from Python."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from browsing import built, hosting
from playing import (
    PHONE,
    SETTLED,
    advanced,
    card,
    drag,
    melee,
    middle_of,
    press,
    spot,
    stuck_game,
    war,
)
from playwright.sync_api import Error, expect

import tacta

ROOT = Path(__file__).parents[2]
HOSTILE = "button, p, svg, .card, .dock { display: none !important } body { white-space: pre }"


@pytest.fixture(scope="module")
def home():
    with hosting(built("js").parents[1]) as host:
        yield host


@pytest.fixture
def bare(open_page, home):
    """Opens a page with that markup, whose `moves` are the details of the boards' events."""

    def bare(markup, before="", **settings):
        page = open_page(home, "/dist/js/", **settings)
        page.evaluate("markup => document.body.innerHTML = markup", markup)
        page.evaluate(f"""async () => {{
          window.moves = [];
          addEventListener("move", (it) => moves.push({{ id: it.target.id, ...it.detail }}));
          {before};
          await import("/dist/js/boards.js");
        }}""")
        return page

    return bare


def give(page, name="board", **properties):
    page.locator(f"#{name}").evaluate(
        "(board, given) => void Object.assign(board, given)", properties
    )


def shown(bare, game, advice=False, **settings):
    match, name = tacta.Match(game), type(game).__name__.lower()
    page = bare(f"<{name}-board id=board></{name}-board>", **settings)
    give(page, state=match.state(game.to_move, advice=advice))
    page.wait_for_selector(SETTLED)
    return page


def moves_of(page):
    return [detail["move"] for detail in page.evaluate("moves")]


def test_the_example_is_a_whole_game_in_thirty_lines(open_page, home):
    assert len((ROOT / "examples/play_bot.html").read_text().splitlines()) <= 30
    page = open_page(home, "/examples/play_bot.html")
    for cards in range(18):
        expect(page.locator(".status")).to_contain_text("Blue, ")
        press(page, "Next spot")
        press(page, "Place")
        expect(page.locator(".viewport .card.blue:not(.ghost, .chosen)")).to_have_count(cards + 1)
    expect(page.locator(".status")).to_contain_text(re.compile("wins?!"))


def test_the_manuals_page_plays_against_its_bot(open_page, home):
    markup = re.search(r"```html\n(.*?)```", (ROOT / "docs/boards.md").read_text("utf-8"), re.S)[1]
    example = (ROOT / "examples/play_bot.html").read_text()
    page, start = open_page(home, "/dist/js/"), example[: example.index("<tacta-board>")]
    page.route(
        "**/manual.html", lambda route: route.fulfill(content_type="text/html", body=start + markup)
    )
    page.goto("/examples/manual.html")
    expect(page.locator(".status")).to_contain_text("Sun, place a landmark")
    before = page.locator(".spot.open").count()
    page.locator(".spot.open").first.click()
    page.locator(".offers .primary").first.click()
    expect(page.locator(".spot.open")).not_to_have_count(before)


def test_a_board_gives_the_move_and_plays_nothing(bare):
    game = tacta.Tacta(seed=2, first=0)
    page = shown(bare, game)
    press(page, "Next spot")
    press(page, "Place")
    (detail,) = page.evaluate("moves")
    assert game.is_legal(detail.pop("move"))
    assert detail == {"id": "board", "seat": 0, "ply": 0, "continues": False}
    expect(page.locator(".viewport .card:not(.chosen)")).to_have_count(1)


def test_no_two_marks_overlap(bare):
    game, count = tacta.Tacta(seed=3, players=6), 0
    page = shown(bare, game)
    for ply in (0, 20, 60, 100):
        advanced(game, lambda game, ply=ply: game.ply == ply)
        give(page, state=tacta.Match(game).state(game.to_move))
        circles = "all => all.map(({ cx, cy, r }) => [cx, cy, r].map((one) => one.baseVal.value))"
        marks = [
            (complex(x, y), r) for x, y, r in page.locator(".spot circle").evaluate_all(circles)
        ]
        count += len(marks)
        for (one, r), (other, its_r) in combinations(marks, 2):
            assert abs(one - other) >= r + its_r - 0.001
    assert count > 40


def test_several_boards_keep_apart_from_each_other_and_from_the_page(bare):
    boards = "".join(f"<tacta-board id={name} style=height:380px></tacta-board>" for name in "ab")
    page = bare(f"<style>{HOSTILE}</style>{boards}<tactica-board id=c></tactica-board>")
    for name in "ab":
        give(page, name, state=tacta.Match(tacta.Tacta(seed=2, first=0)).state(0))
    give(page, "c", state=tacta.Match(melee()).state(0, advice=True))
    page.locator("#b").evaluate("board => board.focus()")
    for key in ("ArrowRight", "+", "Enter"):
        page.keyboard.press(key)
    assert [detail["id"] for detail in page.evaluate("moves")] == ["b"]
    expect(page.locator("#b .chosen")).to_be_visible()
    expect(page.locator("#a .chosen")).to_have_count(0)
    expect(page.locator("#a .status")).to_have_css("white-space", "normal")
    assert page.evaluate("[document.adoptedStyleSheets.length, document.styleSheets.length]") == [
        0,
        1,
    ]
    page.keyboard.press("Escape")
    page.locator("#a .viewport").hover()
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")


def test_css_variables_give_the_colours(bare):
    theme = "--tacta-table: red; --tacta-side-0: lime; --tacta-neutral: blue; --tacta-blue: teal"
    page = bare(f"<div style='{theme}'><tacta-board id=a></tacta-board><tactica-board id=b>")
    give(page, "a", state=tacta.Match(tacta.Tacta(first=0)).state(0))
    give(page, "b", state=tacta.Match(melee()).state(0))
    expect(page.locator("#a .viewport")).to_have_css("background-color", "rgb(255, 0, 0)")
    expect(page.locator("#a .end .shape").first).to_have_css("stroke", "rgb(0, 128, 128)")
    expect(page.locator("#b .unit circle").first).to_have_css("fill", "rgb(0, 255, 0)")
    expect(page.locator("#b .viewport g[aria-hidden] path").first).to_have_css(
        "fill", "rgb(0, 0, 255)"
    )


def test_properties_may_come_early_in_any_order_and_again(bare):
    game = tacta.Tacta(seed=2, first=0)
    state, move = tacta.Match(game).state(0), game.legal_moves()[7]
    early = f"Object.assign(board, {json.dumps({'hint': str(move), 'state': state})})"
    page = bare("<tacta-board id=board></tacta-board>", before=early)
    expect(page.locator(".details")).to_contain_text(move.label)
    give(page, state=state)
    press(page, "Place")
    assert moves_of(page) == [str(move)]
    give(page, hint=None)
    expect(page.locator(".chosen")).to_have_count(0)
    game.play(move)
    give(page, hint=str(reply := game.legal_moves()[3]), state=tacta.Match(game).state(1))
    expect(page.locator(".details")).to_contain_text(reply.label)
    give(page, state=None)
    expect(page.locator(".viewport")).to_be_hidden()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"state": tacta.Match(tacta.Tactica()).state()}, "of tacta, got one of tactica"),
        ({"state": tacta.Tacta().view(0)}, "got no state"),
        ({"events": {"ply": 0, "events": []}}, "events: expected a list"),
    ],
)
def test_a_wrong_property_is_refused_and_the_board_stays(bare, given, cause):
    page = shown(bare, tacta.Tacta())
    with pytest.raises(Error, match=cause):
        give(page, **given)
    expect(page.locator(".spot").first).to_be_visible()


def test_a_page_that_polls_leaves_the_pick_alone(bare):
    page = shown(bare, game := tacta.Tacta(seed=2))
    press(page, "Next spot")
    give(page, state=tacta.Match(game).state(game.to_move), hint=None, events=[], bottom=None)
    expect(page.locator(".chosen")).to_have_count(1)


def test_another_game_starts_afresh_on_the_same_board(bare):
    game = advanced(tacta.Tacta(seed=1, variant="limited_space"), lambda game: game.ply == 30)
    page, match = shown(bare, tacta.Tacta()), tacta.Match(game)
    for _ in range(4):
        press(page, "Zoom in")
    give(page, state=match.state(game.to_move), events=match.events()["events"])
    expect(page.locator(".viewport .card")).to_have_count(7)
    for laid in page.locator(".viewport .card").all():
        expect(laid).to_be_in_viewport(ratio=0.99)


def test_a_question_that_fails_is_reported_and_done_without(bare):
    page = shown(bare, stuck_game())
    page.evaluate("""() => {
      board.ask = () => Promise.reject(new Error("offline"));
      window.reportError = (error) => (window.reported = error.message);
    }""")
    page.locator(".viewport").click(position={"x": 60, "y": 200})
    expect(page.locator(".chosen")).to_have_count(1)
    assert page.evaluate("reported") == "offline"


def touch_drag(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, share in [("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1), ("End", None)]:
        place = (
            [] if share is None else [a + share * (b - a) for a, b in zip(start, end, strict=True)]
        )
        fingers = [{"x": place[0], "y": place[1]}] if place else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


@pytest.mark.parametrize("pull", [drag, pytest.param(touch_drag, marks=pytest.mark.chromium)])
def test_a_card_is_dragged_from_the_hand(bare, pull):
    page = shown(bare, tacta.Tacta(seed=2, first=0), size=PHONE, has_touch=True)
    box = page.locator(".starting").bounding_box()
    pull(page, middle_of(page.locator(".end").last), (box["x"] - 20, box["y"] + box["height"] / 2))
    assert middle_of(page.locator(".chosen"))[0] < box["x"]
    press(page, "Place")
    assert tacta.Tacta(seed=2, first=0).move(*moves_of(page)).end == "bottom"

    game = war("mustering", {"hand": ["foot", "archer"]}, {})
    page = shown(bare, game, advice=True, size=PHONE, has_touch=True)
    pull(page, middle_of(card(page, "Archer")), middle_of(page.locator(".status")))
    expect(card(page, "Archer")).to_have_attribute("aria-pressed", "true")
    pull(page, middle_of(card(page, "Foot")), middle_of(spot(page, "e3")))
    assert moves_of(page) == ["muster foot e3"]
    expect(page.locator(".dragged")).to_have_count(0)


def test_with_nobody_to_ask_a_free_card_goes_to_a_listed_place(bare):
    page = shown(bare, game := stuck_game())
    page.locator(".viewport").click(position={"x": 60, "y": 200})
    press(page, "Place")
    assert moves_of(page)[0] in map(str, game.legal_moves())


def test_without_advice_tactica_is_played_move_by_move(bare):
    sun = {"units": ["foot f5"], "hand": ["archer"]}
    page = shown(bare, game := war("mustering", sun, {"units": ["champion f8"]}))
    for clicks in (
        ["Archer", "Muster Archer"],
        ["Place Archer at e3"],
        ["Sun's Foot at f5", "Select Foot at f5"],
        ["Move to f7"],
        ["End movement"],
        ["Sun's Foot at f7", "Select Foot at f7"],
        ["Choose Moon's Champion at f8", "Attack Champion at f8"],
    ):
        for name in clicks:
            press(page, name)
        game.play(moves_of(page)[-1])
        while game.to_move == 1 and game.turn == 2:
            game.play("pass")
        give(page, state=tacta.Match(game).state(0))
    assert moves_of(page)[-1] == "attack f7-f8"


def test_a_joint_attack_goes_on_only_from_the_state_that_follows(bare):
    game = war("combat", {"units": ["foot f6", "archer f4"]}, {"units": ["champion f7"]})
    page, match = shown(bare, game, advice=True), tacta.Match(game)
    page.click(".attack.lethal")
    assert moves_of(page) == ["attack f6-f7"]
    match.play(0, "attack f6-f7")
    give(page, state=match.state(0, advice=True))
    assert page.evaluate("moves")[1:] == [
        {"id": "board", "move": "attack f4-f7", "seat": 0, "ply": 2, "continues": True}
    ]


def test_a_hint_is_an_order_or_its_first_move_and_goes_with_its_state(bare):
    page = shown(bare, game := melee(), advice=True)
    for hint in ("select f6", "attack f6-f7", "pass"):
        give(page, hint=hint)
        page.click("button.hinted")
        assert moves_of(page)[-1] == hint
    game.play_order("attack f6-f7")
    give(page, state=tacta.Match(game).state(0, advice=True))
    expect(page.locator(".hinted")).to_have_count(0)


def test_a_button_shows_the_armies(bare):
    page = shown(bare, melee())
    press(page, "Armies")
    expect(page.get_by_role("dialog")).to_contain_text("Hostages: Crown")


def test_safari_has_its_own_name_for_user_select():
    text = "".join(file.read_text("utf-8") for file in (ROOT / "web").rglob("*.*s"))
    assert text.count(" user-select:") == text.count("-webkit-user-select:") > 0
