"""A seeded search gives the same numbers, however it is made quicker.

The digests are those of a build that scored every move in full and remembered nothing. They change
only with the weights, the rules or the search itself.
"""

import hashlib

import pytest
import setups
from code_paths import CODE_PATHS, take_path

from tacta.bots import Search

DIGESTS = {
    "tacta": "362a8d5e775161f1",
    "tacta-6": "5009615625867794",
    "tacta-sabotage": "1ee5f4d4320a4b36",
    "tacta-table": "666bbc46887e0da8",
    "tactica": "d0c94b713be1398a",
    "tactica-advanced": "7b8e96e429396f72",
    "tactica-4": "4441f1d660a466da",
}


def digest(name):
    found = hashlib.sha256()
    for game in setups.snapshots(name, seed=3, count=8):
        if not game.is_over:
            moves = Search(iterations=300, seed=1).analyse(game).moves
            found.update(repr([(m.move.action, m.visits, m.value) for m in moves]).encode())
    return found.hexdigest()[:16]


@pytest.mark.parametrize("path", CODE_PATHS)
@pytest.mark.parametrize("name", DIGESTS)
def test_searches_all_through_a_game_give_the_pinned_numbers(name, path, monkeypatch):
    take_path(path, monkeypatch)
    assert digest(name) == DIGESTS[name]
