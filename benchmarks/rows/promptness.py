"""How promptly long calls stop, and input past a limit is refused. Each is the worst of a few."""

import gc
import json
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import product

import tacta
from benchmarks.harness import Figure
from tacta._cli import _timing
from tacta.bots import Search

BUDGET = 0.02


def games() -> list[tacta.Game]:
    return [_timing.advanced(tacta.Tacta(seed=0), 4), _timing.advanced(tacta.Tactica(seed=0), 100)]


def milliseconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    with suppress(KeyboardInterrupt, tacta.FormatError):
        call(*arguments)
    return 1000 * (time.perf_counter() - start)


def step_forever(game: tacta.Game) -> None:
    env = tacta.VectorEnv(game.rematch(0), 10_000)
    env.reset()
    while True:
        env.step(env.greedy_actions())


def tell_forever(game: tacta.Game) -> None:
    while True:
        game.events(0)


def long_past() -> tacta.Game:
    save = json.loads(tacta.Tacta(seed=0).resample(0, 0).to_json())
    save["past"]["seat_events"] = [{"ply": 0, "type": "setup"}] * 300_000
    return tacta.from_json(json.dumps(save))


def ctrl_c_delay() -> float:
    calls: list[Callable[[tacta.Game], object]] = [
        lambda game: tacta.playouts(game, 10**7, threads=2),
        lambda game: tacta.perft(game, 30),
        Search(seconds=60, threads=2).analyse,
        step_forever,
    ]
    delays = []
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.disable()  # JAX, which other rows import, has a collector's callback that swallows Ctrl-C.
    cramped = tacta.Tacta(players=6, table=(1200, 1200), seed=0)
    for call, game in [*product(calls, [*games(), cramped]), (tell_forever, long_past())]:
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        delays.append(milliseconds(call, game) - 300)
    gc.enable()
    signal.signal(signal.SIGINT, handler)
    return max(delays)


def overrun() -> float:
    bot = Search(seconds=BUDGET)
    return max(milliseconds(bot.choose, game) for game in games() * 20) - 1000 * BUDGET


def stop_delay() -> float:
    """Until the result is there and the cores are idle, after long enough to grow a large tree."""
    delays = []
    for game, threads in product(games(), (1, 2)):
        before = set(threading.enumerate())
        thinking = Search(seconds=60, threads=threads).start(game)
        (thread,) = set(threading.enumerate()) - before
        time.sleep(1)
        delays.append(sum(map(milliseconds, (thinking.stop, thinking.result, thread.join))))
    return max(delays)


def refusal() -> float:
    size = 32 * 2**20
    saves = [" " * (size + 1), "[" * size, "]" * size, "[" + "0," * (size // 2 - 1)]
    return max(milliseconds(tacta.from_json, save) for save in saves)


ROWS = [
    Figure("prompt.interrupt", "Long calls: delay after Ctrl-C", "ms", ctrl_c_delay),
    Figure("prompt.budget", "Search at 20 ms: time over its budget", "ms", overrun),
    Figure("prompt.stop", "Background search: delay after stop()", "ms", stop_delay),
    Figure("prompt.refusal", "Refusing a save past its limits", "ms", refusal),
]
