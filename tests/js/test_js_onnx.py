"""One ONNX file in onnxruntime-web, against Python's runtime."""

import base64
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest
from browsing import chromium, hosting
from onnx_models import FAULTS, GAMES, constant, linear
from playwright.sync_api import expect
from scripting import in_node, in_page, node

import tacta
from tacta.bots import BatchSearch, OnnxNetwork, Search

ROOT = Path(__file__).parents[2]
RUNTIME = "node_modules/onnxruntime-web"
TACTA = GAMES["tacta"]
MANUAL = (ROOT / "docs" / "own-network.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"^```js\n(.*?)^```", MANUAL, re.S | re.M)


@pytest.fixture(scope="module")
def project(package, tmp_path_factory):
    """A folder with both packages installed."""
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(package, folder / "node_modules" / "tacta")
    shutil.copy(package / "index.js", folder)
    (folder / RUNTIME).symlink_to(ROOT / RUNTIME)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "model.onnx").write_bytes(linear(TACTA))
    return folder


@pytest.fixture(scope="module")
def page(project):
    with hosting(project) as home, chromium() as browser:
        yield browser.new_page(base_url=home)


@pytest.fixture(params=["node", "chromium"])
def js(request, package):
    """Runs the body of a function, in which `open` makes a network of a model in base64."""
    if request.param == "node":
        run, runtime = (
            partial(in_node, package),
            (ROOT / RUNTIME / "dist/ort.node.min.mjs").as_uri(),
        )
    else:
        (page := request.getfixturevalue("page")).goto("/")
        run, runtime = partial(in_page, page), f"/{RUNTIME}/dist/ort.wasm.min.mjs"
    start = f"""const ort = await import("{runtime}");
        const open = async (text) => {{
          const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
          const session = await ort.InferenceSession.create(bytes, {{ logSeverityLevel: 4 }});
          return new tacta.OnnxNetwork(session, ort.Tensor);
        }};"""
    return lambda body, given: run(start + body, given)


def packed(model):
    return base64.b64encode(model).decode()


def network_of(model, folder):
    (folder / "model.onnx").write_bytes(model)
    return OnnxNetwork(folder / "model.onnx")


def test_one_file_chooses_the_same_moves(js, tmp_path):
    cases, expected = [], []
    for start, outputs, iterations in [
        (TACTA, ["logits", "values"], 100),
        (tacta.Tacta(players=3, seed=2), ["logits"], 16),
        (GAMES["tactica"], ["logits", "values"], 48),
        (tacta.Tactica(seed=3), ["values"], 16),
    ]:
        model, game = linear(start, outputs=outputs), start.copy()
        bot = Search(network=network_of(model, tmp_path), iterations=iterations, seed=7)
        while not game.is_over and game.ply < 150:
            game.play(bot.choose(game))
        cases.append([packed(model), start.to_code(), iterations])
        expected.append([move.notation for move in game.history])
    body = """const played = [];
        for (const [model, code, iterations] of given) {
          const [network, game] = [await open(model), tacta.loadGame(code)];
          while (!game.isOver && game.ply < 150)
            game.play(await network.choose(game, { iterations, seed: 7 }));
          played.push(game.history.map((move) => move.notation));
        }
        return played"""
    assert js(body, cases) == expected


def test_it_answers_a_batch_with_the_same_numbers(js, tmp_path):
    games = [TACTA.rematch(seed) for seed in range(20)]
    leaves = BatchSearch(games, iterations=8, seed=1).ask()
    models = [linear(TACTA), constant("values", 1.000001)]
    body = """const [models, codes] = given, answers = [];
        const search = new tacta.BatchSearch(codes.map(tacta.loadGame), { iterations: 8, seed: 1 });
        const leaves = search.ask();
        for (const model of models) answers.push(await (await open(model)).judge(leaves));
        return answers"""
    found = js(body, [[*map(packed, models)], [game.to_code() for game in games]])
    expected = [network_of(model, tmp_path)(leaves) for model in models]
    assert found == [[None if part is None else part.tolist() for part in two] for two in expected]


def test_searches_share_a_network_and_leave_the_game_free(js):
    body = """const network = await open(given), options = { iterations: 64, seed: 1 };
        const games = [1, 2, 3].map((seed) => tacta.newGame("tacta", {}, seed)), apart = [];
        for (const game of games) apart.push(await network.choose(game, options));
        const together = games.map((game) => network.choose(game, options));
        for (const game of games) game.free();
        return [apart, await Promise.all(together)]"""
    apart, together = js(body, packed(linear(TACTA)))
    assert apart == together


def test_a_faulty_model_gets_the_same_message(js):
    body = """const game = tacta.newGame("tacta", {}, 1), failures = [];
        const play = async (model) => (await open(model)).choose(game, { iterations: 8 });
        for (const model of given) failures.push(await failure(() => play(model)));
        return failures"""
    found = js(body, [packed(model) for model, _ in FAULTS.values()])
    for (name, _, message), (_, error) in zip(found, FAULTS.values(), strict=True):
        assert f"{name}{message.removeprefix('model')}".replace("NaN", "nan").startswith(error)


def test_wrong_arguments_are_named(js):
    body = """const network = await open(given), game = tacta.newGame("tacta"), over = game.copy();
        while (!over.isOver) over.play(over.legalActions()[0]);
        return Promise.all([
          () => new tacta.OnnxNetwork("model.onnx", ort.Tensor),
          () => new tacta.OnnxNetwork({ inputMetadata: [] }),
          () => network.choose(null, { iterations: 8 }), () => network.choose(game),
          () => network.choose(game, { seconds: 1 }), () => network.judge(game),
          () => network.choose(over, { iterations: 8 }),
        ].map(failure))"""
    expected = [
        ("TypeError", "session: expected an InferenceSession"),
        ("TypeError", "Tensor: expected"),
        ("TypeError", "game: expected a game"),
        ("OptionError", "iterations"),
        ("OptionError", "seconds: not an option"),
        ("TypeError", "leaves: expected"),
        ("IllegalMoveError", "is over"),
    ]
    found = js(body, packed(linear(TACTA)))
    for (name, _, message), (kind, cause) in zip(found, expected, strict=True):
        assert name == kind and cause in message, message


def test_a_person_plays_a_whole_game_on_the_example_page(project, page):
    shutil.copy(ROOT / "examples" / "play_network.html", project)
    page.goto("/play_network.html")
    status, cards = page.locator("output"), page.locator("svg g")
    expect(status).to_contain_text("Your move")
    while "Your move" in status.inner_text():
        page.get_by_label("Your moves").select_option(index=0)
        page.get_by_role("button", name="Play").click()
        expect(page.locator("option:checked")).to_have_count(0)
    expect(status).to_have_text(re.compile(r"Game over: you \d+, the network \d+"))
    expect(cards).to_have_count(37)


def test_the_example_page_shows_a_models_fault(project, page):
    shutil.copy(ROOT / "examples" / "play_network.html", project)
    page.route("**/model.onnx", lambda route: route.fulfill(body=FAULTS["input"][0]), times=1)
    page.goto("/play_network.html")
    expect(page.locator("output")).to_contain_text("expected inputs among")


def test_the_manuals_example_runs(project):
    assert re.search(r"\d+, \d+", node("--input-type=module", stdin=EXAMPLE, cwd=project))


def test_the_runtimes_types_fit(project):
    (project / "network.ts").write_text(EXAMPLE)
    flags = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    command = [ROOT / "node_modules/.bin/tsc", *flags, "network.ts"]
    checked = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
