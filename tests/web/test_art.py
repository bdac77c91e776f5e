"""One view through both renderers. Chromium reports every shape that each of them paints."""

from collections import defaultdict
from itertools import groupby

import pytest
from playing import Seated, advanced
from playwright.sync_api import expect
from serving import Table

import tacta
from tacta._draw import markup, sheet_for

# For each part, its shapes in the order painted: their form and paint, and their place and scale.
SHAPES = """parts => parts.map((part) =>
  [...part.querySelectorAll(":not(g, title)")].map((shape) => {
    const { a, e, f } = part.getCTM().inverse().multiply(shape.getCTM());
    const style = getComputedStyle(shape);
    const keys = ["fill", "opacity", "stroke"];
    if (style.stroke !== "none")
      keys.push("strokeWidth", "strokeDasharray", "strokeLinecap", "strokeLinejoin");
    if (shape.tagName === "text") keys.push("fontSize", "fontWeight", "textAnchor");
    const form = ["d", "r", "x", "y", "dy"].map((name) => shape.getAttribute(name));
    return {
      tag: shape.tagName,
      look: [shape.textContent, ...form, ...keys.map((key) => style[key])].join("|"),
      place: [e, f, a],
    };
  }))"""
# Names whose initials clash, keys that JavaScript treats specially, and text that looks like code.
OWN_UNITS = {
    "pike": "Pikeman",
    "9": "Pirate",
    "10": "Piper",
    "constructor": "<b>",
    "mule": "Mule",
    "ox": "\U0001f402\U0001f402 team",
    "odd": "$ink",
}


@pytest.fixture
def both(visit_server, http):
    """The client's page and Python's picture of a spectator's view."""

    def both(view):
        page, picture = visit_server(), visit_server()
        players = len(view.get("seats") or view["sides"])
        table = Table(http, view["game"], players=players)
        state = table.state(advice=True) | {"view": view}
        page.route(f"**/v1/games/{table.id}?*", lambda route: route.fulfill(json=state))
        page.goto(f"/#game={table.id}")
        page.wait_for_selector(".game")
        picture.goto("about:blank")
        picture.set_content(markup.document(sheet_for(view)))
        return page, picture

    return both


def with_own_cards():
    cards = tacta.CardSet.builtin("tactica").to_dict()
    cards["combinations"]["dragon"]["sacrifices"] = 2  # So that a spire can be half built.
    for key, name in OWN_UNITS.items():
        cards["troops"][key] = cards["troops"]["champion"] | {"name": name, "copies": 1}
    for key, name in {"march": "Mud march", "shields": "Shields", "shout": "Shout"}.items():
        cards["tactics"][key] = cards["tactics"]["rout"] | {"name": name}
    return cards


def field_of_everything(phase):
    kinds = ["foot", "crossbow", "archer", "champion", "crown", "dragon", *OWN_UNITS]
    sides = [{"units": []} for _ in range(6)]
    for count, kind in enumerate(kinds):
        sides[count % 6]["units"].append({"card": kind, "hex": [9, 3 + count]})
    sides[1]["spire"] = {"card": "dragon", "hex": [7, 9], "sacrifices": 1}
    landmarks = [{"hex": [11, 5], "level": "high"}, {"hex": [11, 12], "level": "low"}]
    position = {"sides": sides, "landmarks": landmarks, "options": {"advanced": True}}
    cards = tacta.CardSet.from_dict(with_own_cards())
    view = tacta.Tactica.from_position(position, card_set=cards).view(None)
    changes = [{"moved": True}, {"acted": True}, {"damage": 2}, {"training": 2}]
    for unit, change in zip(view["units"], [*changes, {"effects": ["press"]}], strict=False):
        unit.update(change)
    view["walls"][0]["damage"] = 3
    return view | {"phase": phase}


def by_hex(layers):
    """The two differ in the order of the pieces, which only matters within a hex."""
    shapes = [shape for layer in layers for shape in layer]
    centres = {complex(*one["place"][:2]) for one in shapes if "|8.5px|" in one["look"]}
    hexes = defaultdict(list)
    for shape in shapes:
        x, y, scale = shape["place"]
        centre = min(centres, key=lambda centre: abs(centre - complex(x, y)))
        # Twice, so that noise does not decide which way a half goes.
        across, down = (round(round(gap, 2)) for gap in (x - centre.real, y - centre.imag))
        place = across, down, round(scale, 2)
        hexes[round(centre.real / 26), round(centre.imag / 45)].append((shape["look"], place))
    return hexes


@pytest.mark.parametrize("phase", ["movement", "combat"])
def test_every_hex_of_a_field_looks_the_same(both, phase):
    view = field_of_everything(phase)
    page, picture = both(view)
    drawn = by_hex(page.locator(".viewport g[aria-hidden]").evaluate_all(SHAPES))
    assert drawn == by_hex(picture.locator("g:has(> g > text:text-is('j10'))").evaluate_all(SHAPES))
    assert len(drawn) == sum(bool(level) for row in view["board"]["terrain"] for level in row)
    words = {look.split("|")[0] for shapes in drawn.values() for look, _ in shapes}
    assert {"P1", "P2", "P3", "<b", "Mu", "\U0001f402" * 2, "$i"} <= words


def test_a_card_in_the_hand_has_the_icon_of_its_unit(visit):
    cards = with_own_cards() | {"combinations": {}}
    for group in ("troops", "tactics"):
        for key, card in cards[group].items():
            card["copies"] = int(key in ("foot", "9", "pike", "shields", "shout", "crown"))
    war = tacta.Tactica(seed=4, card_set=tacta.CardSet.from_dict(cards))
    advanced(war, lambda war: len(war.view(0)["sides"][0]["hand"]["cards"]) == 6)
    page = Seated(visit(), war, 0).page
    for name, initials in {"Pirate": "P1", "Pikeman": "P2", "Shields": "S1", "Shout": "S2"}.items():
        expect(page.get_by_role("button", name=name).locator("text")).to_have_text(initials)
    outline = page.locator(".hand-card", has_text="Foot").locator("path").get_attribute("d")
    alone = {"sides": [{"units": [{"card": "foot", "hex": "f5"}]}, {}]}
    assert f'd="{outline}"' in tacta.Tactica.from_position(alone).svg()


def looks(cards):
    """Each renderer lays a card out in its own way, and Python repeats the colour's mark."""
    return [[look for look, _ in groupby(shape["look"] for shape in card)] for card in cards]


def test_every_card_of_a_table_looks_the_same(both):
    game, bot = tacta.Tacta(players=6, seed=1), tacta.bots.Random(seed=1)
    while game.ply < 40:
        game.play(bot.choose(game))
    view = game.view(None)
    view["cards"][1]["value"] = 12
    laid = view["cards"][:-1]  # The newest has a halo, which each makes in its own way.
    assert len({card["suit"] for card in laid}) == 4
    assert len({shape["state"] for card in laid for shape in card["shapes"] if shape["dots"]}) == 3
    page, picture = both(view)
    drawn = page.locator(".viewport .card").evaluate_all(SHAPES)[: len(laid)]
    assert len(drawn) == len(laid)
    assert looks(drawn) == looks(
        picture.locator("g:has(> title)").evaluate_all(SHAPES)[: len(laid)]
    )


@pytest.mark.parametrize("game", [tacta.Tacta(players=6), tacta.Tactica(players=6)])
def test_each_player_has_the_same_colour_and_mark(both, game):
    page, picture = both(game.view(None))
    names = page.locator(".seat strong")
    expect(names).to_have_count(6)
    for name in names.all():
        label = picture.locator(f"text:text-is('{name.inner_text().strip()}')")
        assert name.evaluate("(name) => getComputedStyle(name).color") == label.evaluate(
            "(label) => getComputedStyle(label).fill"
        )
        [[mark]] = name.locator("svg").evaluate_all(SHAPES)
        [[beside]] = label.locator("xpath=preceding-sibling::*[1]").evaluate_all(SHAPES)
        assert mark["look"] == beside["look"]
