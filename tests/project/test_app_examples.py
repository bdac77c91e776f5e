"""The two example apps, played to their ends."""

import runpy
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from tacta import hex as hexes

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("seed", range(4))
def test_the_wargame_is_won_by_legal_moves(seed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    wargame = runpy.run_path(str(EXAMPLES / "hex_wargame.py"))
    wargame["main"](seed)
    *log, last = (line.split() for line in capsys.readouterr().out.splitlines())
    assert last == [log[-1][0], "wins"] and log[-1][1] == "strikes"
    grid = wargame["make_grid"]()
    routes = [[*map(hexes.from_name, line[2].split("-"))] for line in log if line[1] == "moves"]
    assert len(routes) > 5
    for route in routes:
        assert all(hexes.distance(*step, layout=grid.layout) == 1 for step in pairwise(route))
        assert 0 < sum(grid.edges.get(step, grid.cost[step[1]]) for step in pairwise(route)) <= 6
    assert "<polyline" in Path("wargame.svg").read_text()


def test_the_pygame_frontend_plays_a_whole_game_by_mouse_and_keys(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    app = runpy.run_path(str(EXAMPLES / "pygame_tacta.py"))["App"](seed=1)

    def send(kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        return app.frame()

    def take_turn():
        while app.game.to_move == 1:
            app.frame()
        send(pygame.MOUSEMOTION, pos=(app.game.ply * 97 % 800, app.game.ply * 61 % 800))
        send(pygame.KEYDOWN, key=[pygame.K_r, pygame.K_f, pygame.K_TAB][app.game.ply % 3])
        if not app.snapped():
            send(pygame.KEYDOWN, key=pygame.K_TAB)
        ply, preview = app.game.ply, app.snapped()
        send(pygame.MOUSEBUTTONDOWN, button=1)
        assert preview is None or app.game.history[ply] == preview
        return ply

    try:
        ply = take_turn()
        send(pygame.KEYDOWN, key=pygame.K_u)
        assert (app.game.ply, app.game.to_move) == (ply, 0)
        while not app.game.is_over:
            take_turn()
        blue, green = app.game.scores
        assert pygame.display.get_caption()[0] == f"TACTA: blue {blue}, green {green} (game over)"
        painted = {
            tuple(pixel) for pixel in pygame.surfarray.array3d(app.screen)[::4, ::4].reshape(-1, 3)
        }
        assert {pygame.Color(name)[:3] for name in ("dodgerblue", "limegreen")} <= painted
        assert not send(pygame.QUIT)
    finally:
        pygame.quit()
