"""`game.widget()` in a real JupyterLab, and its Python half alone."""

import json
import os
import subprocess
import sys

import pytest
from playing import SETTLED, press, stuck_game, war
from playwright.sync_api import expect
from serving import wait_for

import tacta

CELLS = [
    """import tacta
game = tacta.Tacta(seed=7, variant="quick", first=1)
game.widget(bots=[None, {"kind": "greedy"}])""",
    """sides = [{"units": [{"card": "foot", "hex": hex}]} for hex in ("f5", "f11")]
war = tacta.Tactica.from_position({"phase": "movement", "turn": 2, "sides": sides})
war.widget(0)""",
    """print("ended", game.ply, game.is_over, war.history[1])
game.undo()""",
]
# It asks for no news, updates or extensions.
OFFLINE = [
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """The address of a server that has the notebook, and its token."""
    home = tmp_path_factory.mktemp("jupyter")
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [cell | {"source": source} for source in CELLS],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    (home / "play.ipynb").write_text(json.dumps(notebook))
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(folders, str(home / ".own"))
    flags = ["--ip=127.0.0.1", "--port=0", "--no-browser", "--allow-root", *OFFLINE]
    command = [sys.executable, "-m", "jupyterlab", *flags]
    with subprocess.Popen(command, cwd=home, env=environment) as server:
        try:
            wait_for(lambda: list(home.glob(".own/jpserver-*-open.html")), 90)
            found = json.loads(next(home.glob(".own/jpserver-*.json")).read_text())
            yield found["url"], found["token"]
        finally:
            server.terminate()


def test_both_games_are_played_in_jupyterlab(open_page, lab):
    home, token = lab
    size = {"width": 1400, "height": 2000}
    page = open_page(home, f"lab/tree/play.ipynb?token={token}", size=size)
    table, field = page.locator("tacta-board"), page.locator("tactica-board")

    def run_cell(index):
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
        page.locator(".jp-Notebook .cm-content").nth(index).click()
        page.keyboard.press("Control+Enter")

    run_cell(0)
    expect(table.locator(".status")).to_contain_text("Blue, pick")
    run_cell(1)
    press(page, "Sun's Foot at f5")
    page.wait_for_selector("tactica-board .details[aria-busy=false] .about")
    press(page, "Foot at f5: Move to f7")
    expect(field.get_by_label("Sun's Foot at f7")).to_be_attached()

    table.get_by_text("Hint").click()
    for count in range(1, 7):
        if count > 1:  # By keys that JupyterLab has uses for too.
            page.keyboard.press("ArrowRight")
        table.locator(".chosen").wait_for()
        page.keyboard.press("Enter")
        expect(table.locator(".viewport .card")).to_have_count(min(2 * count + 2, 13))
        table.locator(f"{SETTLED} .status:not(:text('thinking'))").wait_for()
    run_cell(2)
    expect(page.get_by_text("ended 12 True move f5-f7")).to_be_visible()
    expect(table.locator(".status")).to_contain_text("Blue, pick")


class Listened:
    """A widget, as its board talks to it."""

    def __init__(self, widget):
        self.widget, self.answers = widget, []
        widget.send = self.answers.append

    def ask(self, method, **params):
        self.widget._answer(self.widget, {"id": 1, "method": method, "params": params}, [])
        return self.answers.pop()["result"]


@pytest.mark.parametrize("is_resampled", [False, True])
def test_it_plays_on_the_game_itself_and_ignores_a_stale_move(is_resampled):
    game = tacta.Tacta(seed=7, first=0)
    game = game.resample(0, 1) if is_resampled else game
    board = Listened(game.widget(bots=[None, tacta.bots.Greedy(seed=1)]))
    move = str(game.legal_moves()[0])
    for _ in range(2):
        board.ask("play", move=move, ply=0)
        assert (game.ply, str(game.history[0])) == (2, move)
    assert board.widget.shown["state"]["ply"] == 2
    assert board.widget.shown["state"]["view"]["cards"] == game.view(0)["cards"]


def test_bots_alone_wait_to_be_watched():
    game = tacta.Tacta(variant="quick")
    widget = game.widget(bots=[{"kind": "greedy"}] * 2)
    assert (game.ply, widget.shown["is_stalled"]) == (0, True)
    widget.advance()
    assert game.is_over and widget.shown["state"]["view"]["outcome"]


def test_a_bot_waits_when_the_game_is_changed_from_code():
    game = tacta.Tacta(seed=7, first=0)
    board = Listened(game.widget(bots=[None, {"level": 1}]))
    game.play(game.legal_moves()[0])
    board.widget.refresh()
    assert (game.ply, board.widget.shown["is_stalled"]) == (1, True)
    board.ask("advance")
    assert (game.ply, board.widget.shown["is_stalled"]) == (2, False)


def test_a_seat_sees_and_plays_only_its_own():
    game = war("mustering", *({"units": [f"foot f{row}"], "hand": ["archer"]} for row in (5, 9)))
    theirs, anyones = Listened(game.widget(1)), game.widget()
    assert theirs.widget.shown["state"]["view"] == game.view(1)
    assert anyones.shown["state"]["view"] == game.view(0)
    theirs.ask("play", move="pass", ply=0)
    assert (game.ply, theirs.ask("hint")) == (0, None)


def test_a_free_card_goes_where_it_is_put():
    board = Listened((game := stuck_game()).widget())
    move = board.ask("snap", end="top", pose={"x": 900, "y": 700})["move"]
    board.ask("play", move=move["notation"], ply=game.ply)
    assert game.view(None)["cards"][-1]["pose"] == move["pose"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [({"seat": 2}, "seat"), ({"bots": [None]}, "bots"), ({"bots": "ab"}, "bots")],
)
def test_bad_arguments_are_refused(given, cause):
    with pytest.raises((tacta.OptionError, TypeError), match=cause):
        tacta.Tacta().widget(**given)
