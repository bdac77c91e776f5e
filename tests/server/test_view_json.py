"""The core's own JSON, which the server sends, says what the Python API does."""

import json

import pytest
from setups import SETUPS, snapshots

import tacta
from tacta import _core


def assert_same(game):
    assert json.loads(_core.view_json(game, 0)) == game.view(0)
    assert json.loads(_core.legal_moves_json(game)) == [m.to_dict() for m in game.legal_moves()]


@pytest.mark.parametrize("name", SETUPS)
def test_views_and_moves(name):
    for game in snapshots(name, 1, 5):
        assert_same(game)


def test_awkward_names_stay_text():
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["cards"] = {'"},\\é🂡': data["cards"]["C1"]}
    assert_same(tacta.Tacta(card_set=tacta.CardSet.from_dict(data)))
