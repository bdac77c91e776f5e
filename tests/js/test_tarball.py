"""The packed package, in an empty project outside the checkout."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from browsing import chromium, hosting
from playwright.sync_api import expect
from scripting import node

import tacta

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "node_modules" / ".bin"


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
    assert len(list(home.glob("licenses/*-LICENSE"))) == 5


@pytest.mark.parametrize("module", ["nodenext", "preserve"])
def test_it_compiles_strictly_and_runs_in_node(project, scores, module):
    flags = ["--strict", "--module", module, "--target", "es2022", "--outDir", module]
    run(TOOLS / "tsc", *flags, "main.ts", cwd=project)
    assert json.loads(node(f"{module}/main.js", cwd=project))["scores"] == scores


def logged_by_page(project, path, count):
    """The scores that a page and its workers print."""
    with hosting(project) as home, chromium() as browser:
        page, lines = browser.new_page(), []
        page.on("console", lambda line: "scores" in line.text and lines.append(line.text))
        with page.expect_console_message(lambda _: len(lines) == count):
            page.goto(f"{home}/{path}/")
    return [json.loads(line)["scores"] for line in lines]


def bundle(project, bundler, target, out):
    """With no setting but where it is to run. The program thinks in the package's workers."""
    shutil.copy(Path(__file__).with_name("bundled.js"), project)
    if bundler == "esbuild":
        flags = ["--bundle", f"--platform={target}", f"--outdir={out}"]
        run(TOOLS / "esbuild", "bundled.js", *flags, cwd=project)
    else:
        settings = {
            "entry": "./bundled.js",
            "target": {"browser": "web"}.get(target, target),
            "output": {"path": str(out), "filename": "bundled.js"},
        }
        script = f"""require("{TOOLS.parent.as_posix()}/webpack")({json.dumps(settings)},
            (error, stats) => console.log(error ?? stats.toString("errors-only")))"""
        assert not node("--eval", script, cwd=project).strip()


@pytest.mark.parametrize("bundler", ["esbuild", "webpack"])
def test_a_bundle_runs_in_node_away_from_the_package(project, scores, bundler, tmp_path):
    bundle(project, bundler, "node", tmp_path)
    assert json.loads(node("bundled.js", cwd=tmp_path))["scores"] == scores


@pytest.mark.parametrize("bundler", ["esbuild", "webpack"])
def test_a_bundle_runs_in_a_page_and_in_a_worker(project, scores, bundler, tmp_path):
    bundle(project, bundler, "browser", tmp_path)
    page = '<script src="bundled.js"></script><script>new Worker("bundled.js")</script>'
    (tmp_path / "index.html").write_text(page)
    assert logged_by_page(tmp_path, ".", 2) == [scores, scores]


def test_the_engine_can_be_loaded_from_an_address(project):
    (project / "app.html").write_text("\n<!doctype html><title>Every address leads here</title>")
    program = """import { load } from "tacta";
        await load({ wasm: process.argv[1] }).catch((why) => console.log(why.code, why.message));
        console.log((await load({ wasm: process.argv[2] })).version);"""
    with hosting(project) as home:
        places = [f"{home}/app.html", f"{home}/node_modules/tacta/tacta.wasm"]
        said = node("--input-type=module", "--eval", program, *places, cwd=project)
    error, version = said.splitlines()
    assert re.fullmatch(r"not_loaded .* a web page came in its place; check .*/app.html", error)
    assert version == tacta.__version__


def test_vite_bundles_it_for_a_page_and_for_a_worker(project, scores):
    start = 'new Worker(new URL("./main.ts", import.meta.url), { type: "module" })'
    page = f'<script type="module">import "./main.ts"; {start}</script>'
    (project / "index.html").write_text(page)
    (project / "vite.config.js").write_text('export default { worker: { format: "es" } }')
    run(TOOLS / "vite", "build", "--base", "./", cwd=project)
    assert logged_by_page(project, "dist", 2) == [scores, scores]


def test_a_server_that_renders_pages_can_import_the_boards(project):
    program = 'import "tacta/boards"; console.log("imported")'
    assert node("--input-type=module", "--eval", program, cwd=project).strip() == "imported"


def test_the_boards_are_typed_and_play_in_react(project, tmp_path):
    modules = tmp_path / "node_modules"
    shutil.copytree(project / "node_modules", modules)
    for name in ("react", "react-dom", "@types"):
        (modules / name).symlink_to(TOOLS.parent / name)
    shutil.copy(Path(__file__).with_name("in_react.tsx"), tmp_path)
    flags = ["--strict", "--noEmit", "--module", "preserve", "--jsx", "react-jsx"]
    run(TOOLS / "tsc", *flags, "in_react.tsx", cwd=tmp_path)
    flags = ["--bundle", "--format=esm", "--jsx=automatic", "--outfile=app.js"]
    run(TOOLS / "esbuild", "in_react.tsx", *flags, cwd=tmp_path)
    (tmp_path / "index.html").write_text('<body><script type="module" src="app.js"></script>')
    with hosting(tmp_path) as home, chromium() as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(home)
        table, field = page.locator("#tacta"), page.locator("#tactica")
        table.get_by_label("Next spot").click()
        expect(table).to_have_attribute("data-picks", "1")  # The choice outlives that render.
        table.get_by_text("Place", exact=True).click()
        expect(table.locator(".viewport .card")).to_have_count(3)
        field.get_by_text("First move").click()
        field.locator("button.hinted").click()
        expect(field).not_to_have_attribute("data-ply", "0")
    assert errors == []


@pytest.mark.parametrize("page", ["docs/javascript.md", "bindings/js/README.md"])
def test_the_manuals_examples_run(project, page):
    examples = re.findall(r"^```js\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)
    assert node("--input-type=module", stdin="\n".join(examples), cwd=project)
