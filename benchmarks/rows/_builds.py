"""Other builds of tacta, each run in a process of its own."""

from __future__ import annotations

import contextlib
import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tacta._cli._timing import Work

_ROOT = Path(__file__).parents[2]
_BUILDS = _ROOT / "build"
_PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--upgrade", "--target"]
_SERVE = """
import sys
from benchmarks.rows import {module}
work = {module}.{call}
for _ in sys.stdin:
    print(work(), flush=True)
"""


def compiled_by(compiler: str) -> Path:
    """This checkout. Only what has changed is compiled again."""
    home = _BUILDS / compiler
    settings = ["--no-build-isolation", f"--config-settings=build-dir={home / 'objects'}"]
    subprocess.run([*_PIP, home, *settings, _ROOT], check=True, env=os.environ | {"CXX": compiler})
    return home


def released(commit: str) -> Path:
    """That commit of this repository's history. It is built once."""
    home = _BUILDS / commit
    if (home / "tacta").is_dir():
        return home
    git = ["git", "archive", "--format=zip", commit]
    archive = subprocess.run(git, cwd=_ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise LookupError(
            f"commit {commit} is not in this checkout's git history, so it cannot be built: "
            "use a full clone, or run `git fetch --unshallow`"
        )
    with tempfile.TemporaryDirectory() as source:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(source)
        subprocess.run([*_PIP, home, "--no-build-isolation", source], check=True)
    return home


def asking(process: subprocess.Popen[str]) -> Work:
    """The work of a process that answers each line with how much it did."""

    def work() -> float:
        assert process.stdout is not None
        print(file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return work


def python_in(home: Path | None, *arguments: str | Path) -> subprocess.Popen[str]:
    """A process that imports that build, or else this one."""
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=_ROOT,
        env=os.environ | {"PYTHONPATH": str(home)} if home else None,
    )


@contextlib.contextmanager
def work_in(home: Path | None, module: str, call: str) -> Iterator[Work]:
    """The work that a call in a module of rows returns, done by that build, or else this one."""
    with python_in(home, "-c", _SERVE.format(module=module, call=call)) as process:
        yield asking(process)
