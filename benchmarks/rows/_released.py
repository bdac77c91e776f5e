"""Search as first released, built from the history and run in a process of its own."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import tacta

COMMIT = "2662a6e"
_ROOT = Path(__file__).parents[2]
_HOME = _ROOT / "build" / f"release-{COMMIT}"
_SERVE = """
import json, sys, tacta
for line in sys.stdin:
    seconds, seed, given = json.loads(line)
    game = tacta.from_json(given) if isinstance(given, str) else tacta.Tactica.from_position(given)
    print(tacta.bots.Search(seconds=seconds, seed=seed).choose(game).action, flush=True)
"""
_own, _installing = threading.local(), threading.Lock()


def _installed() -> Path:
    with _installing:
        if not (_HOME / "tacta").exists():
            source = f"git+{_ROOT.as_uri()}@{COMMIT}"
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
            subprocess.run([*pip, str(_HOME), source], check=True)
    return _HOME


class Released:
    """It knows only TACTICA's version 1. Its time starts once it has been handed the game."""

    def __init__(self, seconds: float) -> None:
        self.seconds, self.seed = seconds, 0

    def reseed(self, seed: int) -> None:
        self.seed = seed

    def choose(self, game: tacta.Game) -> int:
        if len(legal := game.legal_actions()) == 1:
            return int(legal[0])
        if not hasattr(_own, "process"):  # It ends with the thread, whose pipe then closes.
            _own.process = subprocess.Popen(
                [sys.executable, "-c", _SERVE],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env=os.environ | {"PYTHONPATH": str(_installed())},
            )
        given: object
        if isinstance(game, tacta.Tactica):
            given = {key: value for key, value in game.to_position().items() if key != "version"}
        else:
            given = game.to_json()
        print(json.dumps([self.seconds, self.seed, given]), file=_own.process.stdin, flush=True)
        return int(_own.process.stdout.readline())
