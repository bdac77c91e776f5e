"""Playouts that a user writes in Cython, beside `tacta.playouts`."""

from __future__ import annotations

import functools
import importlib
import itertools
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

import tacta
from benchmarks.harness import Contenders, Race, Row
from tacta._cli import _timing


@functools.cache
def compiled() -> ModuleType:
    import pyximport

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        hooks = pyximport.install(
            build_dir=folder, setup_args={"include_dirs": [tacta.get_include()]}
        )
        sys.path.append(str(Path(__file__).parent))
        try:
            return importlib.import_module("user_playouts")
        finally:
            sys.path.pop()
            pyximport.uninstall(*hooks)


def contenders(game: tacta.Game, count: int, form: str) -> Contenders:
    """Picking from the list is the uniform policy, so then the engine's playouts use it too."""
    playouts, seeds = compiled().playouts, itertools.count()
    policy = "uniform" if form == "listing" else "engaged"
    return {
        "Cython": lambda: playouts(game, count, next(seeds), form),
        f"tacta.playouts, {policy}": _timing.native_playouts(game, count, policy=policy),
    }


def rows(name: str, make: Callable[[], tacta.Game], count: int) -> list[Row]:
    return [
        Race(
            f"{name.lower()}.cython.{form}",
            f"{name} playouts in Cython, {calls}",
            "plies/s",
            functools.partial(lambda form: contenders(make(), count, form), form),
        )
        for form, calls in (
            ("stepping", "play_random()"),
            ("drawing", "random_action() and play()"),
            ("listing", "legal_actions() and play()"),
        )
    ]


ROWS: list[Row] = [
    *rows("TACTA", lambda: tacta.Tacta(seed=0), 1000),
    *rows("TACTICA", lambda: tacta.Tactica(seed=0, forfeit=False, thinning=False), 50),
]
