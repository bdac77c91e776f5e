"""Programs written against one release keep working: the public surface changes only on purpose."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import tacta


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(Path(__file__).parents[1] / "tools" / "public_api.py"))


def test_the_public_names_and_signatures_are_those_pinned(tool):
    assert tool["pin"]().splitlines() == tool["PIN"].read_text(encoding="utf-8").splitlines()


def test_the_reference_is_current(tool):
    assert tool["reference"]() == tool["REFERENCE"].read_text(encoding="utf-8")


def test_importing_tacta_needs_only_numpy():
    code = "import sys; before = set(sys.modules); import tacta; print(*set(sys.modules) - before)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    packages = {name.partition(".")[0] for name in loaded.stdout.split()}
    assert packages - sys.stdlib_module_names == {"numpy", "tacta"}


def test_the_version_is_stated_alike_everywhere():
    root = Path(__file__).parents[1]
    assert f'version = "{tacta.__version__}"' in (root / "pyproject.toml").read_text()
    assert f"VERSION {tacta.__version__} " in (root / "CMakeLists.txt").read_text()
