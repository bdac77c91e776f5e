"""C and C++ programs built against the installed library, checked against Python.

Building the library takes minutes, so `make sanitize` runs these on its own build, which
TACTA_BUILD names. Without that they are part of `make test-full`, and build a static library.
"""

import dataclasses
import json
import os
import re
import subprocess
from pathlib import Path

import batches
import numpy as np
import pytest
from games.matches.hosts import over_lines
from games.matches.test_every_host import *  # noqa: F403  They run here on engine.c.
from native_build import built
from setups import SETUPS, snapshots, start
from state_hosts import c_program
from test_every_state import *  # noqa: F403  They run here on states.c.

import tacta
from tacta import hex as hexes

ROOT = Path(__file__).parents[2]
BUILD = os.environ.get("TACTA_BUILD")
SAVES = sorted((ROOT / "tests" / "fixtures" / "saves").glob("v*.json"))
SEED = 5  # As in report.c.

pytestmark = [] if BUILD else [pytest.mark.full, pytest.mark.xdist_group("native")]


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(source, folder, *options):
    run("cmake", "-S", source, "-B", folder, *options)
    run("cmake", "--build", folder, "--parallel", os.cpu_count())
    return folder


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    library = Path(BUILD) if BUILD else built("tacta")
    run("cmake", "--install", library, "--prefix", folder / "first")
    prefix = (folder / "first").rename(folder / "moved here")
    cache = (library / "CMakeCache.txt").read_text()
    options = [f"-DCMAKE_PREFIX_PATH={prefix}"]
    if "-fsanitize=address" in cache:
        flags = "-fsanitize=address,undefined"
        if re.search(r"CMAKE_CXX_COMPILER:.*clang", cache):  # Its runtime goes in the program.
            options += ["-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++"]
            flags += " -fsanitize-link-c++-runtime -lstdc++"
        options.append(f"-DCMAKE_EXE_LINKER_FLAGS={flags}")
    consumer = build(Path(__file__).with_name("consumer"), folder / "consumer", *options)
    example = build(ROOT / "examples" / "c_game", folder / "example", *options)
    bot = build(ROOT / "examples" / "c_bot", folder / "bot", *options)
    return {
        "bot": bot / "c_bot",
        "c": consumer / "report",
        "c++": consumer / "report_cpp",
        "example": example / "c_game",
        "parts": consumer / "parts",
        "engine": consumer / "engine",
        "states": consumer / "states",
        "batch": consumer / "batch",
    }


@pytest.fixture(scope="module")
def ask(programs):
    with over_lines(programs["engine"]) as ask:
        yield ask


@pytest.fixture(scope="module")
def host(programs):
    with c_program(programs["states"]) as host:
        yield host


def test_a_null_state_is_named_and_a_null_array_counts(host):
    for call, *arguments in (["copy"], ["key"], ["play", 0], ["value", 0]):
        with pytest.raises(tacta.OptionError, match="state: it is NULL"):
            getattr(host.State(None), call)(*arguments)
    game = tacta.Tacta(seed=0)
    state = host.State(game)
    assert state.priors() == state.action_features() == len(game.legal_actions())
    assert state.pieces() == 1


@pytest.mark.parametrize("game", [tacta.Tacta(variant="quick"), tacta.Tactica(battles=1)])
def test_the_example_bot_beats_random(programs, game):
    bots = {"c": tacta.bots.External([programs["bot"]]), "random": tacta.bots.Random()}
    ours = tacta.arena.play(game, bots, games=2, seed=1, progress=False).standings["c"]
    assert (ours.errors, ours.wins) == (0, 2)


def test_the_library_answers_choose(programs):
    game = tacta.Tactica(seed=1)
    with tacta.bots.External([programs["engine"]]) as bot:
        assert game.is_legal(bot.choose(game, seconds=30))


def reported(program, *arguments):
    found = json.loads(run(program, *arguments))
    for analysis in {"analysis", "thought"} & found.keys():
        assert found[analysis].pop("seconds") > 0
    return found


def thoughts_of(game):
    bot = tacta.bots.Search(iterations=4, seed=SEED)
    thoughts = {"review": [verdict.to_dict() for verdict in tacta.bots.review(game, bot)]}
    if not game.is_over:
        thoughts["analysis"] = bot.analyse(game, game.legal_actions()[-1:]).to_dict()
        thoughts["thought"] = tacta.bots.Search(level=7, seed=SEED).analyse(game).to_dict()
        del thoughts["analysis"]["seconds"], thoughts["thought"]["seconds"]
    return thoughts


def report_of(game, plies):
    """What report.c should print."""
    bot = tacta.bots.Random(seed=SEED, policy="engaged")
    for _ in range(plies):
        if not game.is_over:
            game.play(bot.choose(game))
    undone = game.copy()
    undone.undo()
    is_war = isinstance(game, tacta.Tactica)
    report = {
        "actions": game.legal_actions().tolist(),
        "observation": game.observation(1).ravel().tolist(),
        "returns": game.outcome.returns if game.is_over else [0] * game.players,
        "numbers": [game.players, game.num_actions, game.ply, game.key, game.information_key(1)],
        "resampled": json.loads(game.resample(0, SEED).to_json()),
        "rematch": json.loads(game.rematch(SEED).to_json()),
        "undone": undone.view(0),
        "setup": {
            "game": game.card_set.game,
            "options": game.options,
            "teams": game.teams,
            "max_plies": game.max_plies,
            "observation_shape": game.observation_shape,
            "observation_version": game.observation_version,
            "num_features": game.action_features().shape[1],
        },
        "view": game.view(1),
        "events": game.events(0, 2),
        "moves": [move.to_dict() for move in game.legal_moves()],
        "history": [move.to_dict() for move in game.history],
        "save": json.loads(game.to_json()),
        "query": game.forecast() if is_war else game.scores,
        "version": tacta.__version__,
        "position": game.to_position(),
        "known": game.to_position(1),
        **thoughts_of(game),
    }
    return json.loads(json.dumps(report))


@pytest.mark.parametrize("setup", SETUPS)
def test_saves_pass_both_ways(programs, setup, tmp_path):
    game = start(setup, 2**64 - 1)
    for language, plies in (("c", 9), ("c++", 120)):
        game.save(tmp_path / "game.json")
        found = reported(programs[language], "save", tmp_path / "game.json", plies)
        assert found == report_of(game, plies)
        assert tacta.from_json(json.dumps(found["save"])).key == game.key
        game = tacta.from_json(json.dumps(found["resampled"]))


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.name)
def test_stored_saves_open(programs, save):
    assert reported(programs["c"], "save", save, 1) == report_of(tacta.load(save), 1)


@pytest.mark.parametrize("kind", [tacta.Tacta, tacta.Tactica])
def test_an_edited_card_set_plays_as_in_python(programs, kind, tmp_path):
    name = kind.__name__.lower()
    text = (ROOT / "assets" / "cards" / f"{name}.toml").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^name = .*", 'name = "Cartes \\\\"à\\\\" 🎲"', text, count=1)
    file = tmp_path / "cards.toml"
    file.write_text(text.replace("\nC1 =", "\nZ1 ="), encoding="utf-8-sig", newline="\r\n")
    game = kind(card_set=file, seed=SEED)
    assert reported(programs["c"], name, file, 30) == report_of(game, 30)


@pytest.mark.parametrize("own_cards", [False, True])
def test_a_position_starts_the_same_war(programs, own_cards, tmp_path):
    position = report_of(tacta.Tactica(players=3, advanced=True, seed=1), 80)["position"]
    del position["options"]["players"]
    if own_cards:
        position["card_set"] = {**tacta.CardSet.builtin("tactica").to_dict(), "name": "Mine"}
    (tmp_path / "position.json").write_text(json.dumps(position))
    found = reported(programs["c"], "position", tmp_path / "position.json", 20)
    assert found == report_of(tacta.Tactica.from_position(position, seed=SEED), 20)


@pytest.mark.parametrize("kind", [tacta.Tacta, tacta.Tactica])
def test_the_example_plays_what_the_python_bots_do(programs, kind):
    *moves, view = map(json.loads, run(programs["example"], kind.__name__).splitlines())
    game = kind(seed=7)
    bots = [tacta.bots.Search(iterations=50, seed=1), tacta.bots.Greedy(seed=2)]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    assert moves == [move.to_dict() for move in game.history]
    assert view == game.view(None)


def test_a_position_of_tacta_starts_the_same_game(programs, tmp_path):
    position = report_of(tacta.Tacta(players=3, seed=1), 20)["position"]
    (tmp_path / "position.json").write_text(json.dumps(position))
    found = reported(programs["c"], "position", tmp_path / "position.json", 9)
    assert found == report_of(tacta.Tacta.from_position(position, seed=SEED), 9)


@pytest.mark.parametrize(("setup", "with_priors", "valued"), batches.CASES)
def test_a_batched_search_is_as_in_python(programs, setup, with_priors, valued):
    games = batches.games_of(setup)
    values = {None: 0, "mover": 1, "seats": games[0].players}[valued]
    options = json.dumps(batches.OPTIONS | {"threads": 2})
    lines = run(programs["batch"], options, +with_priors, values, *(one.to_code() for one in games))
    features, *arrays = map(json.loads, lines.splitlines())
    assert features == games[0].action_features().ravel().tolist()
    assert arrays == [
        one for batch in batches.searched(games, with_priors, valued) for one in batch
    ]


def hex_report(layout):
    one, other, numbers = (1, 1), (4, -3), np.arange(20).reshape(4, 5)
    edges, blocked = {((0, 0), (0, 1)): 9}, [(3, 4), (1, 1)]
    grid = hexes.Grid(1 + numbers % 3, level=numbers // 12, climb=4, layout=layout, edges=edges)
    path = grid.path((0, 0), (3, 4), within=1, blocked=blocked, stop=(2, 2))
    field = grid.field([(3, 4), (0, 4)], reverse=True, budget=8, stop=(2, 2))
    pixel = hexes.to_pixel(other, 2.5, layout=layout)
    arrays = {
        "pixel": pixel,
        "ring": hexes.ring(one, 2, layout=layout),
        "line": hexes.line(one, other, layout=layout),
        "from_pixel": hexes.from_pixel(pixel, layout=layout),
        "converted": hexes.convert(other, layout, "odd-q"),
        "named": (2, 5),
        "path": path.hexes,
        "visible": grid.visible((0, 0), 4, opaque=blocked),
        "costs": field.cost,
        "hexes": field.hexes,
        "route": field.path((2, 2)).hexes,
        "totals": [path.cost, field.cost[2, 2]],
    }
    plain = {"distance": hexes.distance(one, other, layout=layout), "name": "b2", "layout": layout}
    return plain | {key: np.ravel(array).tolist() for key, array in arrays.items()}


def table_report():
    def plain(placement):
        return dataclasses.asdict(placement) | {"pose": placement.pose._asdict()}

    table = tacta.Table(size=(900, 800))
    laid = plain(table.lay("red:S6", (-52, -112)))
    return {
        "nearest": laid,
        "undone": [],
        "placements": [*map(plain, table.placements("blue:T2"))],
        "face": table.face("blue:T2"),
        "laid": [laid],
        "table": table.view(),
    }


@pytest.mark.parametrize("layout", ["odd-r", "even-r", "odd-q", "even-q", "axial"])
def test_maps_tables_orders_and_codes_are_as_in_python(programs, layout):
    moments = snapshots("tactica", len(layout), 300)
    game = next(
        game for game in moments if game.decision == "movement" and game.units(game.to_move)
    )
    game.tags["Sun"] = "Zoë"
    orders = [order.to_dict() for order in game.legal_orders()]
    found = reported(programs["parts"], layout, game.to_code(), orders[-1]["notation"])
    war = {"tags": game.tags, "orders": orders, "order": orders[-1]}
    game.play_order(orders[-1]["notation"])
    game.tags = {"host": "C"}
    war |= {"code": game.to_code(), "earlier": json.loads(game.at(7).to_json())}
    assert found == hex_report(layout) | table_report() | war
