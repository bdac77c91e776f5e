"""Each host's state behind one face: `State(game)` and `random_below`, as in tacta.numba."""

import functools
import importlib.machinery
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import tacta

EXAMPLE = Path(__file__).parents[2] / "examples" / "cython_search"


def run_python(folder, *arguments):
    unoptimised = {**os.environ, "CFLAGS": "-O0 -g0"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=unoptimised, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def cythonized(folder, name):
    """Builds `name`.pyx with the example's setup.py."""
    setup = (EXAMPLE / "setup.py").read_text().replace("flat_search", name)
    (folder / "setup.py").write_text(setup)
    run_python(folder, "setup.py", "build_ext", "--inplace")
    spec = importlib.machinery.PathFinder.find_spec(name, [str(folder)])
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@functools.cache
def cython():
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    shutil.copy(Path(__file__).with_name("probe.pyx"), folder.name)
    probe = cythonized(Path(folder.name), "probe")
    probe.folder = folder  # It lasts as long as the module.
    return probe


def numba_in_python():
    pytest.importorskip("numba")
    return tacta.numba


@functools.cache
def numba_compiled():
    numba = pytest.importorskip("numba")

    @functools.cache
    def compiled(name):
        return numba.njit(nogil=True)(eval(f"lambda state, *rest: state.{name}(*rest)"))

    class State:
        def __init__(self, source):
            is_game = isinstance(source, tacta.Game)
            self.held = tacta.numba.State(source) if is_game else source

        def copy(self):
            return State(compiled("copy")(self.held))

        def copy_from(self, other):
            compiled("copy_from")(self.held, other.held)

        def __getattr__(self, name):
            return functools.partial(compiled(name), self.held)

    draw = tacta.numba.random_below
    return SimpleNamespace(State=State, random_below=numba.njit(lambda n, rng: draw(n, rng)))


@contextmanager
def c_program(program):
    """consumer/states.c. A `State(None)` is NULL."""

    def ask(name, state, *arguments, code=""):
        arrays = [one for one in arguments if isinstance(one, np.ndarray)]
        rng = next((one for one in arrays if one.dtype == np.uint64), np.zeros(1, np.uint64))
        out = next((one for one in arrays if one is not rng), np.zeros(0))
        number, *seed = [one for one in arguments if not isinstance(one, np.ndarray)] or [0]
        line = name, state, number, len(out), out[:1].nbytes, *(seed or rng), code
        print(*line, file=process.stdin, flush=True)
        status, first, rest = process.stdout.readline().rstrip("\n").split(" ", 2)
        if status != "0":
            raise {"1": tacta.IllegalMoveError(rest, first), "3": tacta.OptionError(rest)}[status]
        answer, written = rest.split(" ")
        items = np.frombuffer(bytes.fromhex(written), out.dtype)
        rng[0], out.reshape(-1)[: len(items)] = int(first), items
        return json.loads(answer)

    class State:
        def __init__(self, game):
            self.number = -1 if game is None else ask("new", -1, code=game.to_code())

        def copy(self):
            twin = State(None)
            twin.number = ask("copy", self.number)
            return twin

        def copy_from(self, other):
            ask("copy_from", self.number, other.number)

        def __getattr__(self, name):
            return functools.partial(ask, name, self.number)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([program], **pipes) as process:
        yield SimpleNamespace(State=State, random_below=functools.partial(ask, "random_below", -1))
    assert process.returncode == 0
