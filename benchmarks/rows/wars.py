"""Search at TACTICA: against scripts that exploit it, on other cards and against the release."""

from __future__ import annotations

import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import tacta
from benchmarks.harness import Figure, Row
from benchmarks.rows import _builds, _scripts
from benchmarks.rows._card_sets import unseen_sets
from benchmarks.rows._scripts import Scripted
from benchmarks.rows.search import RELEASE, match, score
from tacta.bots import Greedy, Search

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

RIVAL = "benchmarks.rows._rival"
SECONDS = 0.002  # For a move against the release.


def on_unseen_cards() -> tuple[float, str]:
    scores = {
        cards.name: score(partial(tacta.Tactica, card_set=cards), PEER, Greedy(), 40)[0]
        for cards in unseen_sets()
    }
    worst = min(scores, key=scores.__getitem__)
    mean, longbows = statistics.fmean(scores.values()), scores["longbows"]
    return scores[worst], f"{worst}; the mean is {mean:.0f}%, and longbows give {longbows:.0f}%"


def _against_release(home: Path, seeds: range, seat: int) -> list[float]:
    """This build's scores. Each build searches in a process of its own."""
    cards, scores = tacta.CardSet.builtin("tactica", version=2), []
    start = _builds.python_in
    with start(None, "-m", RIVAL) as ours, start(home, "-m", RIVAL) as theirs:
        sides = {seat: ours, 1 - seat: theirs}
        for seed in seeds:
            game = tacta.Tactica(seed=seed, card_set=cards)
            untold: list[list[int]] = [[], []]
            while (mover := game.to_move) is not None:
                print(seed, SECONDS, *untold[mover], file=sides[mover].stdin, flush=True)
                untold[mover].clear()
                game.play(action := int(next(sides[mover].stdout or iter(()))))
                for actions in untold:
                    actions.append(action)
            assert game.outcome is not None
            scores.append(50 + 50 * game.outcome.returns[seat])
    return scores


def against_release() -> tuple[float, str]:
    deals = range(int(os.environ.get("TACTA_BENCH_GAMES", 200)) // 2)
    with ThreadPoolExecutor(2) as threads:
        by_seat = threads.map(partial(_against_release, _builds.released(RELEASE), deals), (0, 1))
        scores = list(map(statistics.fmean, zip(*by_seat, strict=True)))
    mean, error = statistics.fmean(scores), 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    return mean, f"{2 * len(scores)} games, {mean - error:.1f}% to {mean + error:.1f}%"


ROWS: list[Row] = [
    match(
        f"script.{script.__name__}",
        f"TACTICA, against the script {script.__name__}",
        tacta.Tactica,
        PEER,
        Scripted(script, PEER),
        games=100,
    )
    for script in EXPLOITS
]
ROWS += [
    Figure(
        "strength.tactica.cards",
        "TACTICA, 50 iterations against Greedy: the worst of 20 other card sets",
        "%",
        on_unseen_cards,
        slow=True,
    ),
    Figure(
        "strength.tactica.release",
        f"TACTICA on version 2's cards, against commit {RELEASE} at equal time",
        "%",
        against_release,
        slow=True,
    ),
]
