"""Rewrites tests/fixtures/golden.json. Run it only when built-in card values change on purpose."""

import json
import sys
from pathlib import Path
from typing import Any

import tacta

TESTS = Path(__file__).parents[1] / "tests"
SEED = 2026
PLAYOUTS = 50


def pinned(game: tacta.Game) -> dict[str, Any]:
    playouts = tacta.playouts(game, PLAYOUTS, seed=1, policy="engaged")
    perft = [tacta.perft(game, depth) for depth in (1, 2, 3)]
    bot = tacta.bots.Random(seed=SEED, policy="engaged")
    counts = []
    while (outcome := game.outcome) is None:
        counts.append(len(game.legal_actions()))
        game.play(bot.choose(game))
    return {
        "seed": str(SEED),
        "perft": perft,
        "playouts": {
            "count": PLAYOUTS,
            "plies": playouts.plies,
            "decisions": playouts.decisions,
            "wins": (playouts.returns > 0).sum(axis=0).tolist(),
        },
        "actions": [move.action for move in game.history],
        "legal_counts": counts,
        "winners": outcome.winners,
        "reason": outcome.reason,
    }


def main() -> None:
    sys.path.insert(0, str(TESTS))
    from setups import SETUPS, start

    lines = []
    for name, (kind, options) in SETUPS.items():
        golden = {"game": kind.lower(), "options": options, **pinned(start(name, SEED))}
        lines.append(f'"{name}":{json.dumps(golden, separators=(",", ":"))}')
    (TESTS / "fixtures" / "golden.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
