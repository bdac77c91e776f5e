"""What a player does in any game, and setting one up behind the page's back."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

import tacta

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
OUR_MOVE = ".game.can-move[aria-busy=false]"
SETTLED = ".dock:not([aria-disabled])"
REVIEW = "[data-key=Review]"
QUICK_BOT = {"level": 2, "turn_seconds": 0}
MODULE = "(await import(new URL('client/{}.js', location.href)))".format


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def focused(page):
    """Within a board, the board itself has the focus too."""
    return page.locator(":focus").last


def start(page, game, variant, *sitters):
    page.get_by_role("radio", name=re.compile(rf"^{game}\b")).check()
    page.get_by_label("Variant").select_option(variant)
    page.get_by_label("Players").select_option(str(len(sitters)))
    for seat, sitter in enumerate(sitters, 1):
        page.get_by_label(f"Seat {seat}").select_option(sitter)
    press(page, "Start the game")
    page.wait_for_selector(".game")


class Seated:
    """A page that holds some seats of a copy of `game`. The rest have `others`, or people."""

    def __init__(self, page, game, *seats, others=None, show=True, **request):
        self.page, self.seats = page, seats
        bots = [None if seat in seats else others for seat in range(game.players)]
        request |= {"game": type(game).__name__.lower(), "resume": game.to_code(), "bots": bots}
        self.id, self.tokens = None, []
        created = self.ask("create", None, takebacks=True, **request)
        self.id, self.tokens = created["id"], created["tokens"]
        held = [token if seat in seats else None for seat, token in enumerate(self.tokens)]
        remember = f"async ([id, tokens]) => {MODULE('remembered')}.remember(id, {{ tokens }})"
        page.evaluate(remember, [self.id, held])
        if show:
            page.goto(f"#game={self.id}")
            page.wait_for_selector(SETTLED)

    def ask(self, question, seat, **given):
        who = {"id": self.id, "token": None if seat is None else self.tokens[seat]}
        call = f"async (all) => {MODULE('backend')}.ask(...all)"
        return self.page.evaluate(call, [question, who, given])

    def state(self, seat=None, **given):
        return self.ask("state", seat, **given)

    def play(self, move):
        """From elsewhere."""
        state = self.state()
        self.ask("play", state["to_move"], ply=state["ply"], move=str(move))

    @contextmanager
    def playing_nothing(self):
        ply = self.state()["ply"]
        yield
        self.page.wait_for_timeout(150)
        expect(self.page.locator(".game")).to_have_attribute("aria-busy", "false")
        assert self.state()["ply"] == ply


def advanced(game, until, seed=0):
    bot = tacta.bots.Random(seed=seed, policy="engaged")
    while not until(game):
        game.play(bot.choose(game))
    return game


def ply_of(page):
    return int(page.get_attribute(".game", "data-ply"))


@contextmanager
def moving(page):
    """What is done inside must change the ply."""
    ply = ply_of(page)
    yield
    page.wait_for_selector(f".game[aria-busy=false]:not([data-ply='{ply}'])")


def turns(page):
    """Waits for each of our moves, until the game ends."""
    while True:
        page.wait_for_selector(f"{OUR_MOVE}, {REVIEW}")
        if page.locator(REVIEW).count():
            return
        with moving(page):
            yield ply_of(page)


def code_of(page):
    press(page, "Save")
    code = page.get_by_label("Game code").input_value()
    press(page, "Close")
    return code


def file_of(page):
    press(page, "Save")
    with page.expect_download() as download:
        press(page, "Download the file")
    press(page, "Close")
    return download.value.path()


def record_of(page):
    page.wait_for_selector(REVIEW)
    return tacta.from_code(code_of(page))


def resign(page):
    press(page, "Players")
    page.get_by_role("button", name="Resign").first.click()
    page.click("dialog .danger")
    expect(page.get_by_role("dialog")).to_have_count(0)


def place_a_card(page):
    page.wait_for_selector(OUR_MOVE)
    press(page, "Next spot")
    press(page, "Place")


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def spot(page, hex):
    return page.locator(f".spot[data-key={tacta.hex.to_name(hex)}]")


def card(page, name):
    return page.locator(f".hand-card[aria-label='{name}']").first


def war(phase, *sides, options=None, **more):
    """A position of TACTICA in its second turn. A side's units are written as "foot f5"."""
    for side in sides:
        units = map(str.split, side.get("units", []))
        side["units"] = [{"card": card, "hex": hex} for card, hex in units]
    position = {"phase": phase, "turn": 2, "sides": list(sides), "options": options or {}, **more}
    return tacta.Tactica.from_position(position, seed=1)


def melee(fronts=4):
    """So many pairs of units in contact, full hands, and Sun's Crown a hostage."""
    columns, foes = "bdfhja"[:fronts], ["foot", "champion", "archer", "crossbow", "foot", "foot"]
    sun = {
        "units": [*(f"foot {column}6" for column in columns), "archer f4"],
        "captured": ["crown"],
    }
    moon = {"units": [f"{foe} {column}7" for foe, column in zip(foes, columns, strict=False)]}
    sun["hand"] = ["press", "foot", "saved", "rout", "spy", "champion"]
    moon["hand"] = ["disengage", "foot", "saved", "rout", "spy", "horse"]
    return war("combat", sun, moon)


def stuck_game():
    """Seat 0 covers the starting card's bars and has only bars left. Seat 1 has no cards."""
    cards = tacta.CardSet.builtin("tacta").to_dict()
    cards["cards"] = {f"B{n}": {"suit": "circle", "shapes": {"long-l": 4}} for n in range(4)}
    game = tacta.Tacta(card_set=tacta.CardSet.from_dict(cards), decks=[list(cards["cards"]), []])
    return advanced(game, lambda game: game.view(None)["phase"] == "stuck")
