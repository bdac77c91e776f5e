"""A model in an ONNX file, as a bot that the server's operator names."""

import pytest
from onnx_models import GAMES, linear
from serving import Table, serving, wait_for


@pytest.mark.parametrize(
    ("trained_on", "reason"), [("tacta", "out_of_cards"), ("tactica", "resigned")]
)
def test_a_model_plays_by_its_name_and_one_of_another_game_resigns(tmp_path, trained_on, reason):
    (path := tmp_path / "model.onnx").write_bytes(linear(GAMES[trained_on]))
    flag = f"mine=search:network={path},iterations=16"
    with serving(tmp_path / "data", "--bot", flag) as (_, http):
        path.unlink()  # It was read at the start.
        table = Table(http, bots=[{"kind": "mine"}, {"kind": "greedy"}], seed="1")
        assert wait_for(lambda: table.state()["view"]["outcome"])["reason"] == reason
