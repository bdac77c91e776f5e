"""How promptly long calls stop, and input past a limit is refused. Each is the worst of a few."""

import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import tacta
from benchmarks.harness import Figure
from tacta import _bench
from tacta.bots import Search

BUDGET = 0.02


def games() -> list[tacta.Game]:
    return [_bench.advanced(tacta.Tacta(seed=0), 4), _bench.advanced(tacta.Tactica(seed=0), 100)]


def milliseconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    with suppress(KeyboardInterrupt, tacta.FormatError):
        call(*arguments)
    return 1000 * (time.perf_counter() - start)


def ctrl_c_delay() -> float:
    calls: list[Callable[[tacta.Game], object]] = [
        lambda game: tacta.playouts(game, 10**7, threads=2),
        lambda game: tacta.perft(game, 30),
        Search(seconds=60, threads=2).analyse,
    ]
    delays = []
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    for game in games():
        for call in calls:
            threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
            delays.append(milliseconds(call, game) - 300)
    signal.signal(signal.SIGINT, handler)
    return max(delays)


def overrun() -> float:
    bot = Search(seconds=BUDGET)
    return max(milliseconds(bot.choose, game) for game in games() * 20) - 1000 * BUDGET


def refusal() -> float:
    size = 32 * 2**20
    saves = [" " * (size + 1), "[" * size, "]" * size, "[" + "0," * (size // 2 - 1)]
    return max(milliseconds(tacta.from_json, save) for save in saves)


ROWS = [
    Figure(
        "prompt.interrupt",
        "Playouts, perft and Search: delay after Ctrl-C",
        "ms",
        ctrl_c_delay,
        at_most=200,
    ),
    Figure("prompt.budget", "Search at 20 ms: time over its budget", "ms", overrun, at_most=2),
    Figure("prompt.refusal", "Refusing a save past its limits", "ms", refusal, at_most=1000),
]
