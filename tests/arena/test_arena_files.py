"""The results file: resuming, mending and refusing."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tacta
from tacta.bots import Greedy, Random

FIXTURE = Path(__file__).parents[1] / "fixtures" / "arena-v1.jsonl"


class Counting(Random):
    """Counts the games that it begins, over all its copies."""

    begun, limit = 0, None

    def choose(self, game):
        if game.ply < 2:
            if Counting.begun == Counting.limit:
                raise KeyboardInterrupt
            Counting.begun += 1
        return super().choose(game)


def play(path, game=None, bots=None, **options):
    Counting.begun = 0
    bots = bots or {"greedy": Greedy(), "zufällig": Counting()}
    options = {"games": 6, "seed": 1, "progress": False} | options
    return tacta.arena.play(game or tacta.Tacta(variant="quick"), bots, path=path, **options)


def numbers_in(path):
    return sorted(json.loads(line)["number"] for line in path.read_text().splitlines()[1:])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.mark.parametrize("threaded", [False, True])
def test_an_interrupted_run_resumes_with_no_game_lost_or_repeated(path, threaded, monkeypatch):
    monkeypatch.setattr(Counting, "limit", 3)
    with ThreadPoolExecutor(1) as thread, pytest.raises(KeyboardInterrupt):
        play(path, executor=thread if threaded else None)
    assert numbers_in(path) == [0, 1, 2]
    Counting.limit = None
    resumed = play(path, seed=None)
    assert (Counting.begun, numbers_in(path)) == (3, list(range(6)))
    assert resumed.records == play(None).records == tacta.arena.load(path).records


def test_a_file_cut_anywhere_resumes(path):
    whole, data = play(path), path.read_bytes()
    ends = [place for place, byte in enumerate(data) if byte == ord("\n")]
    for length in [0, 1, 9, 200, *(end + step for end in ends for step in (-1, 0, 1, 2, 50))]:
        path.write_bytes(data[:length])
        assert play(path).records == whole.records
        assert Counting.begun == sum(length < end for end in ends[1:])
        assert numbers_in(path) == list(range(6))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", "  \n\n"])
def test_a_file_saved_by_an_editor_resumes(path, encoding, ending):
    play(path, games=4)
    lines = path.read_text().replace("\\u00e4", "ä").splitlines()
    path.write_bytes(ending.join([*lines[:-1], lines[1], lines[-1][:30], ""]).encode(encoding))
    assert len(play(path).records) == 6
    assert (Counting.begun, numbers_in(path)) == (3, list(range(6)))


def test_error_text_of_any_kind_is_kept_and_may_be_cut_anywhere(path):
    play(path, games=2)
    header, first, second = path.read_text().splitlines(keepends=True)
    error = 'no file "\udcff}" \\u 🎲'
    last = json.dumps(json.loads(second) | {"error": error, "seconds": [1e-07], "moves": []})
    path.write_text(header + first + last)
    assert tacta.arena.load(path).records[1].error == error
    for length in range(len(last)):
        path.write_text(header + first + last[:length])
        assert len(tacta.arena.load(path).records) == 1


@pytest.mark.parametrize("kept", [0, -20])
def test_a_file_that_a_power_cut_filled_with_zeros_resumes(path, kept):
    whole = play(path, games=2)
    path.write_bytes(path.read_bytes()[:kept] + bytes(21))
    assert play(path, games=2).records == whole.records


def test_asking_for_fewer_games_loses_none(path):
    play(path)
    assert len(play(path, games=2).records) == 2
    assert numbers_in(path) == list(range(6))


def renamed_cards():
    cards = tacta.CardSet.builtin("tacta").to_dict() | {"name": "Mine"}
    return tacta.Tacta(variant="quick", card_set=tacta.CardSet.from_dict(cards))


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"seed": 2}, "seed"),
        ({"game": tacta.Tactica()}, "game"),
        ({"game": tacta.Tacta()}, "variant"),
        ({"game": renamed_cards()}, "card_set"),
        ({"bots": {"zufällig": Counting(), "greedy": Greedy()}}, "bots"),
        ({"bots": {"greedy": Greedy(), "zufällig": Counting(policy="engaged")}}, "bots"),
    ],
)
def test_another_matchs_file_is_refused_and_left_alone(path, change, key):
    play(path, games=2)
    before = path.read_bytes()
    with pytest.raises(tacta.OptionError, match=f"differs in {key}"):
        play(path, **change)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: "Shopping list", "line 1: this is not the header"),
        (lambda text: '{"notes": "cut', "line 1: this is not the header"),
        (lambda text: tacta.Tacta().to_json(), "line 1: this is not the header"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "newer release"),
        (lambda text: text.replace('"players"', '"seats"', 1), "line 1: .*seats"),
        (lambda text: text.replace('"number": 0,', '"number": 0'), "line 2: not valid JSON"),
        (lambda text: text.replace('"number": 1,', '"number": 5,'), "line 3: deal"),
        (lambda text: text.replace('"winners": [', '"winners": [7, '), "line 2: winners"),
        (lambda text: text + text.splitlines()[1].replace("out_of", "no"), "line 4: .*twice"),
        (lambda text: text.rstrip() + ",", "line 3: not valid JSON"),
        (lambda text: text + "my note", "line 4: not valid JSON"),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(path, damage, words):
    play(path, games=2)
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(tacta.FormatError, match=words):
        play(path)
    assert path.read_text() == damaged


def test_version_1_is_read_replayed_and_resumed(path):
    results = tacta.arena.load(FIXTURE)
    assert (results.seed, len(results.records)) == (7, 4)
    for record in results.records:
        assert results.replay(record).outcome.winners == record.winners
    shutil.copy(FIXTURE, path)
    longer = play(path, bots={"greedy": Greedy(), "random": Random()}, seed=None)
    assert longer.records[:4] == results.records
    assert path.read_text().startswith(FIXTURE.read_text())
