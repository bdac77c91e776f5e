"""Each way of installing gives a package that works outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

# One worker takes them all, so that the wheel is built once.
pytestmark = [pytest.mark.full, pytest.mark.xdist_group("install")]

ROOT = Path(__file__).parents[2]
CHECK = """
import importlib.metadata, pathlib, sys, tacta
home = pathlib.Path(tacta.__file__).parent
assert home.is_relative_to(sys.prefix), home
assert (home / "py.typed").exists() and (home / "_core.pyi").exists()
assert list(home.rglob("index.html")) and list(home.rglob("*.pxd"))
assert list(pathlib.Path(tacta.get_include()).rglob("*.h"))
notices = {file.name: file for file in importlib.metadata.files("tacta")}
assert b"Wenzel Jakob" in notices["pybind11-LICENSE"].read_binary()
assert b"NumPy Developers" in notices["numpy-LICENSE"].read_binary()
for game in tacta.Tacta(), tacta.Tactica():
    assert tacta.playouts(game, 2).plies > 0 and "<svg" in game.svg()
"""


def run(*command, cwd=None, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run(command, cwd=cwd, env=environment | variables, check=True)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    work = tmp_path_factory.mktemp("sources")
    run("git", "clone", "--quiet", ROOT, work / "clone")
    run(sys.executable, "-m", "build", "--outdir", work, work / "clone")
    return {
        "folder": work / "clone",
        "git": f"git+{(work / 'clone').as_uri()}",
        "sdist": next(work.glob("*.tar.gz")),
        "wheel": next(work.glob("*.whl")),
    }


@pytest.mark.parametrize("source", ["folder", "git", "sdist", "wheel"])
def test_install(source, sources, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "--quiet", "--no-cache-dir", sources[source])
    run(programs / "python", "-c", CHECK, cwd=tmp_path)
    run(programs / "tacta", "demo", cwd=tmp_path)
    assert list(tmp_path.glob("*.svg"))


@pytest.mark.skipif(sys.platform != "linux", reason="auditwheel is for Linux")
def test_the_repaired_wheel_needs_no_compiler(sources, tmp_path):
    run("auditwheel", "repair", "--wheel-dir", tmp_path, sources["wheel"])
    (wheel,) = tmp_path.glob("*manylinux*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    programs = tmp_path / "venv" / "bin"
    alone = {"cwd": tmp_path, "PATH": str(programs)}
    run(programs / "pip", "install", "--quiet", "--only-binary", ":all:", wheel, **alone)
    run(programs / "python", "-c", CHECK, **alone)
    run(programs / "tacta", "demo", **alone)
