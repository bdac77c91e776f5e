"""The npm package under Node, as `make js` wrote it."""

from __future__ import annotations

import contextlib
import gzip
import statistics
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tacta
from benchmarks.harness import Contenders, Figure, Race, Row
from benchmarks.rows import _builds
from tacta._cli import _timing

PACKAGE = Path(__file__).parents[2] / "dist" / "js"
NODE = ["node", str(Path(__file__).with_name("searching.mjs")), (PACKAGE / "index.js").as_uri()]
SECONDS = 0.05


@contextlib.contextmanager
def searches(kind: type[tacta.Game], plies: int) -> Iterator[Contenders]:
    game, native = _timing.advanced(kind(seed=0), plies), tacta.bots.Search(seconds=SECONDS, seed=0)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*NODE, game.to_json(), str(SECONDS)], **pipes) as node:
        yield {"Node": _builds.asking(node), "native": lambda: native.analyse(game).iterations}


def download(name: str = "index.js") -> float:
    """One file that a page loads. The engine's has the WebAssembly inside."""
    return len(gzip.compress((PACKAGE / name).read_bytes())) / 1000


def first_game() -> float:
    return statistics.median(float(subprocess.check_output(NODE)) for _ in range(9))


ROWS: list[Row] = [
    *(
        Race(
            f"js.{name.lower()}.search",
            f"{name} search under Node",
            "iterations/s",
            partial(searches, kind, plies),
            slow=True,
        )
        for name, kind, plies in (("TACTA", tacta.Tacta, 12), ("TACTICA", tacta.Tactica, 100))
    ),
    Figure("js.download", "The npm package, gzipped", "kB", download, slow=True),
    Figure("js.boards", "Both boards, gzipped", "kB", partial(download, "boards.js"), slow=True),
    Figure("js.start", "From import to a game of each kind", "ms", first_game, slow=True),
]
