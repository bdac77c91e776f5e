"""The packed package, in an empty project outside the checkout."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from browsing import chromium, hosting
from scripting import node

import tacta

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "bindings" / "js" / "node_modules" / ".bin"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def project(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "pack", package, cwd=folder)
    run("npm", "install", "--offline", "--no-audit", *folder.glob("*.tgz"), cwd=folder)
    shutil.copy(Path(__file__).with_name("typed.ts"), folder / "main.ts")
    return folder


@pytest.fixture(scope="module")
def scores():
    game, bot = tacta.Tacta(variant="quick", seed=7), tacta.bots.Search(iterations=50, seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    return list(game.scores)


def test_it_brings_nothing_else_and_carries_its_notices(project):
    (home,) = (project / "node_modules").glob("[!.]*")
    assert json.loads((home / "package.json").read_text())["version"] == tacta.__version__
    assert len(list(home.glob("licenses/*-LICENSE"))) == 6


@pytest.mark.parametrize("module", ["nodenext", "preserve"])
def test_it_compiles_strictly_and_runs_in_node(project, scores, module):
    flags = ["--strict", "--module", module, "--target", "es2022", "--outDir", module]
    run(TOOLS / "tsc", *flags, "main.ts", cwd=project)
    assert json.loads(node(f"{module}/main.js", cwd=project))["scores"] == scores


def test_vite_bundles_it_for_a_page_and_for_a_worker(project, scores):
    start = 'new Worker(new URL("./main.ts", import.meta.url), { type: "module" })'
    page = f'<script type="module">import "./main.ts"; {start}</script>'
    (project / "index.html").write_text(page)
    (project / "vite.config.js").write_text('export default { worker: { format: "es" } }')
    run(TOOLS / "vite", "build", "--base", "./", cwd=project)
    with hosting(project) as home, chromium() as browser:
        page, lines = browser.new_page(), []
        page.on("console", lambda line: "scores" in line.text and lines.append(line.text))
        with page.expect_console_message(lambda _: len(lines) == 2):
            page.goto(f"{home}/dist/")
    assert [json.loads(line)["scores"] for line in lines] == [scores, scores]


@pytest.mark.parametrize("page", ["docs/javascript.md", "bindings/js/README.md"])
def test_the_manuals_examples_run(project, page):
    examples = re.findall(r"^```js\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)
    assert node("--input-type=module", stdin="\n".join(examples), cwd=project)
