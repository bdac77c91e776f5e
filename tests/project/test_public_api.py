"""Programs written against one release keep working: the public surface changes only on purpose."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import tacta


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(Path(__file__).parents[2] / "tools" / "public_api.py"))


@pytest.fixture(scope="module")
def reference(tool):
    return tool["Reference"]()


def test_the_public_names_and_signatures_are_those_pinned(tool):
    assert tool["pin"]().splitlines() == tool["PIN"].read_text(encoding="utf-8").splitlines()


def test_the_reference_is_current(tool, reference):
    page = tool["REFERENCE"].read_text(encoding="utf-8")
    assert str(reference).splitlines() == page.splitlines(), "run tools/public_api.py"


def test_the_reference_has_every_pinned_name(tool):
    shown = set()
    for line in tool["REFERENCE"].read_text(encoding="utf-8").splitlines():
        if heading := re.match(r"### `(.*)`", line):
            shown.add(owner := heading[1])
        elif member := re.match(r"(?:#### `\w+\.|\| `)(\w+)`", line):
            shown.add(f"{owner}.{member[1]}")
    assert {re.match(r"[\w.]+", line)[0] for line in tool["python_lines"]()} <= shown


@pytest.mark.parametrize(
    ("path", "part"),
    [
        ("tacta.hex", "docstring"),
        ("tacta.hex.MAX_SIDE", "docstring"),
        ("tacta.Card", "docstring"),
        ("tacta.Card.suit", "docstring"),
        ("tacta._learning.vector_env.VectorEnv.count", "annotation"),
        ("tacta._games.game.Game.view", "returns"),
        ("tacta.Pose.x", "docstring"),
        ("tacta.TacticaReason.DRAW", "docstring"),
        ("tacta.openspiel.State.returns", "docstring"),
        ("tacta.types.tactica.Wall", "docstring"),
    ],
)
def test_a_name_without_a_docstring_or_a_type_is_refused(tool, reference, monkeypatch, path, part):
    monkeypatch.setattr(reference.source[path], part, None)
    with pytest.raises(tool["UndocumentedError"], match=path.rpartition(".")[2]):
        str(reference)


def test_importing_tacta_needs_only_numpy():
    code = "import sys; before = set(sys.modules); import tacta; print(*set(sys.modules) - before)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    packages = {name.partition(".")[0] for name in loaded.stdout.split()}
    assert packages - sys.stdlib_module_names == {"numpy", "tacta"}


def test_the_version_is_stated_alike_everywhere():
    root = Path(__file__).parents[2]
    assert f'version = "{tacta.__version__}"' in (root / "pyproject.toml").read_text()
    assert f"VERSION {tacta.__version__} " in (root / "CMakeLists.txt").read_text()
    assert f"\n## {tacta.__version__}\n" in (root / "CHANGELOG.md").read_text()
