"""Search against scripts that try to exploit it."""

from __future__ import annotations

import tacta
from benchmarks.harness import Row
from benchmarks.rows import _scripts
from benchmarks.rows._scripts import Scripted
from benchmarks.rows.search import match
from tacta.bots import Search

# Against itself, equal iterations are equal time, and the result repeats.
PEER = Search(iterations=50)
EXPLOITS = (
    _scripts.turtle,
    _scripts.rush,
    _scripts.kite,
    _scripts.stall,
    _scripts.concede,
    _scripts.thin,
)

ROWS: list[Row] = [
    match(
        f"script.{script.__name__}",
        f"TACTICA, against the script {script.__name__}",
        tacta.Tactica,
        PEER,
        Scripted(script, PEER),
    )
    for script in EXPLOITS
]
