"""The baseline that Search is measured against: benchmarks/native/plain_uct.hpp."""

from __future__ import annotations

import ctypes
import functools
import random
import subprocess
from pathlib import Path

import tacta

_ROOT = Path(__file__).parents[2]
_BUILD = _ROOT / "build" / "plain-uct"


@functools.cache
def library() -> ctypes.CDLL:
    """Compiles the engine as the package does, with the baseline beside it."""
    for arguments in (
        ["-S", _ROOT, "-B", _BUILD, "-DTACTA_BENCHMARKS=ON"],
        ["--build", _BUILD, "--config", "Release", "--target", "plain_uct", "--parallel", "2"],
    ):
        subprocess.run(["cmake", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return ctypes.CDLL(str(_BUILD / "plain_uct.library"))


class PlainUct:
    """UCT with random rollouts, in C++. Its time starts once it has been handed the game.

    Its exploration lies between 0.5 and 1, which play about equally well, and far better than 2.
    """

    def __init__(self, seconds: float, exploration: float = 0.7) -> None:
        self.seconds, self.exploration = seconds, exploration
        self.dice = random.Random()
        library()

    def choose(self, game: tacta.Game) -> int:
        save, handle = game.to_json().encode(), ctypes.c_void_p()
        if library().tacta_game_load(save, ctypes.c_size_t(len(save)), ctypes.byref(handle)):
            raise RuntimeError("the baseline's library refused the game")
        seed = ctypes.c_uint64(self.dice.getrandbits(64))
        seconds, exploration = map(ctypes.c_double, (self.seconds, self.exploration))
        action: int = library().plain_uct_action(handle, seconds, seed, exploration)
        library().tacta_game_free(handle)
        return action
