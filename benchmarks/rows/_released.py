"""Search as first released, built from the history and run in a process of its own."""

from __future__ import annotations

import json
import threading

import tacta
from benchmarks.rows import _builds

_SERVE = """
import json, sys, tacta
for line in sys.stdin:
    seconds, seed, given = json.loads(line)
    game = tacta.from_json(given) if isinstance(given, str) else tacta.Tactica.from_position(given)
    print(tacta.bots.Search(seconds=seconds, seed=seed).choose(game).action, flush=True)
"""
_own = threading.local()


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
            _own.process = _builds.run_in(_builds.release(), _SERVE)
        given: object
        if isinstance(game, tacta.Tactica):
            given = {key: value for key, value in game.to_position().items() if key != "version"}
        else:
            given = game.to_json()
        print(json.dumps([self.seconds, self.seed, given]), file=_own.process.stdin, flush=True)
        return int(_own.process.stdout.readline())
