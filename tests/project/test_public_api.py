"""Programs written against one release keep working: the public surface changes only on purpose."""

import inspect
import re
import runpy
import subprocess
import sys
import typing
from pathlib import Path

import griffe
import pytest

import tacta

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(ROOT / "tools" / "public_api.py"))


@pytest.fixture(scope="module")
def reference():
    """The package as the API reference reads it."""
    extensions = griffe.load_extensions(str(ROOT / "tools" / "manual" / "reference.py"))
    folder = Path(tacta.__file__).parents[1]
    package = griffe.load(
        "tacta", search_paths=[folder], extensions=extensions, allow_inspection=False
    )
    return package.modules_collection


def public_names(tool, reference):
    """The pinned names, with the modules, and the fields that the pin shows as arguments."""
    yield from (re.match(r"[\w.]+", line)[0] for line in tool["python_lines"]())
    for module in tool["public_modules"]():
        yield module.__name__
        for path, value in tool["exports"](module).items():
            if inspect.isclass(value) and not typing.is_typeddict(value):
                foreign = (
                    base for base in value.__mro__ if not base.__module__.startswith("tacta")
                )
                # What an adapter only fills in for another library is in that library's manual.
                filled = {name for base in foreign for name in inspect.get_annotations(base)}
                names = reference[path].members.keys() - filled
                yield from (f"{path}.{name}" for name in names if not name.startswith("_"))


def undocumented(tool, reference):
    return {path for path in public_names(tool, reference) if not reference[path].docstring}


def test_the_public_names_and_signatures_are_those_pinned(tool):
    assert tool["pin"]().splitlines() == tool["PIN"].read_text(encoding="utf-8").splitlines()


def test_every_public_name_has_a_docstring(tool, reference):
    assert undocumented(tool, reference) == set()


@pytest.mark.parametrize(
    "path",
    [
        "tacta.hex",
        "tacta.hex.MAX_SIDE",
        "tacta.Card",
        "tacta.Card.suit",
        "tacta.Game.play",
        "tacta.Move.kind",
        "tacta.VectorEnv.count",
        "tacta.TacticaReason.DRAW",
        "tacta.openspiel.State.returns",
        "tacta.types.tactica.Wall",
    ],
)
def test_a_missing_docstring_is_noticed(tool, reference, monkeypatch, path):
    monkeypatch.setattr(reference[path], "docstring", None)
    assert path in undocumented(tool, reference)


def test_the_reference_has_a_page_for_each_public_module(tool):
    modules = {module.__name__ for module in tool["public_modules"]()}
    assert set(re.findall(r"api\.md#([\w.]+)", (ROOT / "docs/api.md").read_text())) == modules
    assert set(re.findall(r"api/([\w.]+)\.md", (ROOT / "mkdocs.yml").read_text())) == modules


def test_importing_tacta_needs_only_numpy():
    code = "import sys; before = set(sys.modules); import tacta; print(*set(sys.modules) - before)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    packages = {name.partition(".")[0] for name in loaded.stdout.split()}
    assert packages - sys.stdlib_module_names == {"numpy", "tacta"}


def test_the_version_is_stated_alike_everywhere():
    assert f'version = "{tacta.__version__}"' in (ROOT / "pyproject.toml").read_text()
    assert f"VERSION {tacta.__version__} " in (ROOT / "CMakeLists.txt").read_text()
    assert f"\n## {tacta.__version__}\n" in (ROOT / "CHANGELOG.md").read_text()
