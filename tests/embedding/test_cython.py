"""Modules compiled against the tacta that is installed, checked against the Python API."""

import importlib.util
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tacta

EXAMPLE = Path(__file__).parents[2] / "examples" / "cython_search"
GAMES = {
    "tacta": lambda: tacta.Tacta(seed=1),
    "tacta-6": lambda: tacta.Tacta(players=6, variant="sabotage", seed=2),
    "tactica": lambda: tacta.Tactica(battles=1, seed=3),
    "tactica-4": lambda: tacta.Tactica(players=4, battles=1, advanced=True, seed=4),
}
each_game = pytest.mark.parametrize("make", GAMES.values(), ids=GAMES)


def run(folder, *arguments):
    unoptimised = {**os.environ, "CFLAGS": "-O0 -g0"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=unoptimised, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(folder, name):
    """Builds `name`.pyx with the example's setup.py."""
    setup = (EXAMPLE / "setup.py").read_text().replace("flat_search", name)
    (folder / "setup.py").write_text(setup)
    run(folder, "setup.py", "build_ext", "--inplace")
    spec = importlib.machinery.PathFinder.find_spec(name, [str(folder)])
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    shutil.copy(Path(__file__).with_name("probe.pyx"), folder)
    return build(folder, "probe")


@each_game
def test_a_state_follows_the_python_game(probe, make):
    game = make()
    state = probe.State(game)
    assert all(state.team(seat) == n for n, team in enumerate(game.teams) for seat in team)
    while not game.is_over:
        seat, legal = game.to_move, game.legal_actions().tolist()
        assert state.facts() == (game.players, game.num_actions, False)
        assert (state.to_move(), state.key()) == (seat, game.key)
        assert state.information_key(seat) == game.information_key(seat)
        assert state.legal_actions() == state.legal_actions(len(legal)) == legal
        assert state.returns() == (0,) * game.players
        if game.ply % 10 == 0:
            assert state.observe(seat) == game.observation(seat).ravel().tolist()
            guess = state.copy()
            guess.resample(seat, game.ply)
            assert guess.key() == game.resample(seat, game.ply).key
        action = state.random_action() if game.ply % 3 else state.greedy_action()
        assert state.is_legal(action)
        state.play(action)
        game.play(action)
    assert (state.to_move(), state.legal_actions()) == (None, [])
    assert state.returns() == game.outcome.returns
    for call in (
        state.random_action,
        state.play_random,
        state.greedy_action,
        lambda: state.play(0),
    ):
        with pytest.raises(tacta.IllegalMoveError, match="the game is over"):
            call()


@each_game
def test_play_random_plays_what_random_action_draws(probe, make):
    game = make()
    drawing, stepping = probe.State(game), probe.State(game)
    while not game.is_over:
        action = drawing.random_action()
        assert stepping.play_random() == action
        drawing.play(action)
        game.play(action)
        assert stepping.key() == game.key


def test_copies_are_independent_whatever_they_held(probe):
    target = probe.State(tacta.Tacta(players=3, seed=0))
    for make in GAMES.values():
        game = make()
        source = probe.State(game)
        target.copy_from(source)
        target.copy_from(target)
        assert target.key() == game.key
        target.play(target.random_action())
        assert target.key() != source.key() == game.key


@each_game
def test_an_illegal_action_is_refused_as_in_python(probe, make):
    game = make()
    state = probe.State(game)
    for action in (-1, int(game.action_mask().argmin()), game.num_actions, 2**40):
        with pytest.raises(tacta.IllegalMoveError) as expected:
            game.play(action)
        with pytest.raises(tacta.IllegalMoveError) as found:
            state.play(action)
        assert (str(found.value), found.value.code) == (str(expected.value), expected.value.code)
        assert not state.is_legal(action)
    assert state.key() == game.key


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        ("team", [2], "seat"),
        ("resample", [-2, 0], "seat"),
        ("information_key", [2], "seat"),
        ("observe", [-1], "seat"),
        ("observe", [0, 10], "room"),
        ("legal_actions", [1], "room"),
        ("returns", [1], "room"),
        ("random_action", [2], "policy"),
        ("random_below", [0], "bound"),
        ("without_generator", [], "rng: it is NULL"),
        ("without_array", [], "array: it is NULL"),
    ],
)
def test_a_bad_argument_is_named(probe, call, arguments, cause):
    with pytest.raises(tacta.OptionError, match=cause):
        getattr(probe.State(tacta.Tacta(seed=0)), call)(*arguments)


def test_only_a_game_makes_a_state(probe):
    for other in (None, "game", tacta.Tacta.__new__(tacta.Tacta)):
        with pytest.raises(TypeError):
            probe.State(other)
    for call in ("copy", "facts", "to_move", "legal_actions", "random_action", "key"):
        with pytest.raises(tacta.OptionError, match="state: it is NULL"):
            getattr(probe.State(), call)()


def test_the_generator_is_even_and_repeats_from_its_seed(probe):
    first, second = probe.State(), probe.State()
    first.rng = second.rng = 5
    draws = [first.random_below(4) for _ in range(4000)]
    assert draws == [second.random_below(4) for _ in range(4000)]
    assert all(900 < draws.count(number) < 1100 for number in range(4))


def test_an_older_tacta_is_named_as_the_cause(probe):
    script = """
import ctypes, probe, tacta
new = ctypes.pythonapi.PyCapsule_New
new.restype, new.argtypes = ctypes.py_object, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p]
version, name = ctypes.c_int(0), b"tacta._core.native_table"
tacta._core.native_table = new(ctypes.byref(version), name, None)
try:
    probe.State(tacta.Tacta())
except ImportError as error:
    print(error)
"""
    assert "upgrade tacta" in run(Path(probe.__file__).parent, "-c", script)


def test_the_example_beats_random_and_plays_both_games_in_threads(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    search = build(tmp_path, "flat_search").FlatSearch
    assert run(tmp_path, "play.py") == "The search won 10 of 10 games.\n"
    games = [make() for make in GAMES.values()]
    with ThreadPoolExecutor(2) as pool:
        moves = list(pool.map(lambda game: search(guesses=2).choose(game), games))
    assert moves == [search(guesses=2).choose(game) for game in games]
    assert all(game.is_legal(move) for game, move in zip(games, moves, strict=True))
