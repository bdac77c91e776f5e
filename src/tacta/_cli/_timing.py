"""The quick report behind `tacta bench`, and the timing code that `benchmarks/` shares with it."""

from __future__ import annotations

import importlib
import itertools
import math
import random
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

import tacta

Work: TypeAlias = Callable[[], float]
"""Does a short batch of work, and returns how many units it did."""

PEER_NOTE = "The peer is OpenSpiel on 11 x 11 hex: a different game, as it has neither of ours."

_PEER_ROLLOUTS = 200
_PEER_SIMULATIONS = 4
_PEER_PLIES = 107  # The mean length of its rollouts, rounded in its favour.
_COPIES = 5000
_QUICK_ROUNDS = 5


def interleave(works: Mapping[str, Work], seconds: float, rounds: int) -> dict[str, list[float]]:
    """Each work's units a second in each round, after a warm-up; `seconds` is for them all.

    The works take turns, in an order that reverses every round, so that noise hits all alike.
    """
    for work in works.values():
        work()
    rates: dict[str, list[float]] = {name: [] for name in works}
    order = list(works)
    for _ in range(rounds):
        for name in order:
            rates[name].append(_rate(works[name], seconds / rounds / len(works)))
        order.reverse()
    return rates


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Round by round, which cancels drift in the machine's speed."""
    return [our / their for our, their in zip(ours, theirs, strict=True)]


def short_number(value: float) -> str:
    """Three significant digits, as in `12.3 M`."""
    value = float(f"{value:.3g}")
    for size, suffix in ((1e9, " G"), (1e6, " M"), (1e3, " k")):
        if abs(value) >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def native_playouts(
    game: tacta.Game,
    count: int,
    *,
    policy: Literal["uniform", "engaged"] = "uniform",
    unit: Literal["plies", "decisions"] = "plies",
    threads: int = 1,
) -> Work:
    seeds = itertools.count()
    return lambda: float(
        getattr(tacta.playouts(game, count, seed=next(seeds), threads=threads, policy=policy), unit)
    )


def python_loop(template: tacta.Game) -> Work:
    """Plies of a whole random game, its set-up included."""
    seeds, draw = itertools.count(), random.Random(0).random

    def work() -> int:
        game = template.rematch(next(seeds))
        while not game.is_over:
            actions = game.legal_actions()
            game.play(actions[int(draw() * len(actions))])
        return game.ply

    return work


def advanced(game: tacta.Game, plies: int) -> tacta.Game:
    """`game`, after that many random moves."""
    bot = tacta.bots.Random(seed=0, policy="engaged")
    for _ in range(plies):
        game.play(bot.choose(game))
    return game


def copies(copy: Callable[[], object]) -> Work:
    def work() -> int:
        for _ in itertools.repeat(None, _COPIES):
            copy()
        return _COPIES

    return work


def peer_playouts() -> Work:
    """Plies of OpenSpiel's C++ rollouts, so many a leaf that its tree costs next to nothing."""
    pyspiel = _pyspiel()
    game = pyspiel.load_game("hex")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(_PEER_ROLLOUTS, 0),
        uct_c=2.0,
        max_simulations=_PEER_SIMULATIONS,
        max_memory_mb=1000,
        solve=False,
        seed=0,
        verbose=False,
    )
    state = game.new_initial_state()
    return lambda: float(bot.mcts_search(state).explore_count * _PEER_ROLLOUTS * _PEER_PLIES)


def peer_loop() -> Work:
    game, draw = _pyspiel().load_game("hex"), random.Random(0).random

    def work() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[int(draw() * len(actions))])
        return int(state.move_number())

    return work


def peer_copies() -> Work:
    """`clone()` half-way through a game."""
    state, choose = _pyspiel().load_game("hex").new_initial_state(), random.Random(0).choice
    for _ in range(_PEER_PLIES // 2):
        state.apply_action(choose(state.legal_actions()))
    return copies(state.clone)


def run(seconds: float) -> str:
    """A table of speeds that takes about `seconds`, with ratios if OpenSpiel is installed."""
    if not 0 < seconds < math.inf:
        raise tacta.OptionError(f"seconds must be positive and finite, not {seconds}")
    try:
        _pyspiel()
    except ImportError:
        has_peer, note = False, "For ratios to OpenSpiel: pip install open-spiel"
    else:
        has_peer, note = True, PEER_NOTE
    rows = _quick_rows()
    lines = []
    for title, unit, ours, peer in rows:
        works = {"ours": ours, "peer": peer()} if has_peer else {"ours": ours}
        rates = interleave(works, seconds / len(rows), _QUICK_ROUNDS)
        line = f"{title:<34}{short_number(statistics.median(rates['ours'])):>7} {unit:<12}"
        if has_peer:
            line += f"{statistics.median(ratios(rates['ours'], rates['peer'])):6.1f} x OpenSpiel"
        lines.append(line.rstrip())
    return "\n".join([*lines, "", f"One thread. {note}"])


def _quick_rows() -> list[tuple[str, str, Work, Callable[[], Work]]]:
    two, six, war = tacta.Tacta(seed=0), tacta.Tacta(players=6, seed=0), tacta.Tactica(seed=0)
    wars = native_playouts(war, 20, policy="engaged", unit="decisions")
    middle = advanced(two.copy(), two.max_plies // 2)
    return [
        ("TACTA native playouts, 2 players", "plies/s", native_playouts(two, 500), peer_playouts),
        ("TACTA native playouts, 6 players", "plies/s", native_playouts(six, 100), peer_playouts),
        ("TACTA Python loop", "plies/s", python_loop(two), peer_loop),
        ("TACTA copy()", "copies/s", copies(middle.copy), peer_copies),
        ("TACTICA native engaged wars", "decisions/s", wars, peer_playouts),
        ("TACTICA Python loop", "plies/s", python_loop(war), peer_loop),
    ]


def _rate(work: Work, seconds: float) -> float:
    start = time.perf_counter()
    units = work()
    while (elapsed := time.perf_counter() - start) < seconds:
        units += work()
    return units / elapsed


def _pyspiel() -> Any:
    return importlib.import_module("pyspiel")
