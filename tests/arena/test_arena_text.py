"""Nothing that the arena prints can steer a terminal."""

import json
import threading

import pytest
from arena_bots import FirstMove

import tacta
from tacta.bots import Random

NASTY, ESCAPED = "é\x1b[2J\x9b\u202e\r", r"é\u001b[2J\u009b\u202e\u000d"


class Failing:
    def choose(self, game):
        raise ValueError(NASTY)


def play(bots, **options):
    return tacta.arena.play(tacta.Tacta(variant="quick"), bots, games=6, seed=1, **options)


def is_safe(text):
    return text.replace("\n", "").isprintable()


def test_tables_escape_names_and_errors_and_stay_aligned(tmp_path, capsys):
    path = tmp_path / "match.jsonl"
    play({NASTY: Failing(), "a\nb": Random(), "c": Random()}, sprt=(0, 9), path=path)
    results = tacta.arena.load(path)
    assert results.records[0].bots[0] == NASTY and "\x1b" in results.records[0].error
    assert ESCAPED in str(results) and ESCAPED in repr(results)
    assert is_safe(f"{results} {results!r} {results.records} {results.standings}")
    assert len(set(map(len, str(results).splitlines()[:4]))) == 1
    assert not set("\x1b\x9b\u202e") & set(capsys.readouterr().err)


def test_errors_escape_names_and_what_they_quote_of_a_file(tmp_path):
    path, locked = tmp_path / "match.jsonl", FirstMove()
    locked.lock = threading.Lock()
    results = play({NASTY: FirstMove, "b": Random()}, path=path)
    header = json.loads(path.read_text().splitlines()[0])

    def load(text):
        (damaged := tmp_path / "damaged.jsonl").write_text(text + "\n", encoding="utf-8")
        tacta.arena.load(damaged)

    for fail in [
        lambda: play({NASTY: 3}),
        lambda: play({NASTY: locked}),
        lambda: play({NASTY: type("FirstMove", (Random,), {}), "b": Random()}, path=path),
        lambda: play([Random()], path=path),
        lambda: results.table("nobody"),
        lambda: load(json.dumps(header | {"options": {NASTY: 1}})),
        lambda: load(json.dumps(header | {"options": {"variant": NASTY}})),
        lambda: load(json.dumps(header | {"card_set": header["card_set"] | {NASTY: 1}})),
        lambda: load(json.dumps(header) + "\n\x1b[2J\u202e"),
    ]:
        with pytest.raises((tacta.TactaError, TypeError)) as caught:
            fail()
        assert is_safe(str(caught.value))
