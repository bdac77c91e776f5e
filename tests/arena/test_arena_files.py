"""The results file: resuming, mending and refusing."""

import json
import os
import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pytest

import tacta
from tacta.arena import _journal
from tacta.bots import Greedy, Random

FIXTURE = Path(__file__).parents[1] / "fixtures" / "arena-v1.jsonl"


class Counting(Random):
    """Counts the games that it begins, over all its copies."""

    begun, limit = 0, None
    repeatable = False  # So the arena begins no game just to check it.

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
        (lambda text: text.replace('"version": 3', '"version": 4', 1), "newer release"),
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
    assert path.read_text().splitlines()[1:5] == FIXTURE.read_text().splitlines()[1:]
    assert tacta.arena.load(path).records == longer.records


def meanwhile(action):
    """Bots, of which one calls `action` during the match."""

    class Meddling(Random):
        repeatable = False

        def choose(self, game):
            if game.ply < 2:
                action()
            return super().choose(game)

    return {"greedy": Greedy(), "meddling": Meddling()}


@pytest.mark.parametrize("mended", [False, True])
def test_a_match_keeps_its_file_from_threads_and_processes_while_it_is_read(path, mended):
    def intrude():
        refusals.append(len(tacta.arena.load(path).records))
        with ThreadPoolExecutor(1) as thread:
            refusals.append(thread.submit(play, path).exception())
        command = [sys.executable, "-m", "tacta", "arena", "--bots", "random", "-o", path]
        refusals.append(subprocess.run(command, capture_output=True, text=True).stderr)

    refusals = []
    play(path, bots=meanwhile(lambda: None), games=2)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:2]) + b"{" * mended)
    play(path, bots=meanwhile(intrude), games=2)
    assert refusals[0] == 1
    assert ["another run" in str(refusal) for refusal in refusals[1:]] == [True, True]
    assert numbers_in(path) == [0, 1]


@pytest.mark.skipif(os.name != "posix", reason="replaces an open file")
def test_a_file_that_is_replaced_before_it_is_locked_is_not_written_to(path, monkeypatch):
    def replace_first(file, locked):
        path.unlink()
        path.touch()
        set_lock(file, locked)

    set_lock = _journal._set_lock
    monkeypatch.setattr(_journal, "_set_lock", replace_first)
    with pytest.raises(tacta.TactaError, match="another run"):
        play(path)


@pytest.mark.skipif(os.name != "posix", reason="forks")
def test_a_forked_worker_that_outlives_a_killed_run_does_not_hold_the_file(path):
    code = """
import os, sys
from tacta.arena._journal import Journal
journal = Journal(sys.argv[1])
if os.fork():
    os.kill(os.getpid(), 9)
print(flush=True)
sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, path], **pipes) as parent:
        assert (parent.stdout.readline(), parent.wait()) == (b"\n", -9)
        assert len(play(path, games=2).records) == 2


def test_a_file_is_read_in_little_memory_and_only_a_line_has_a_limit(path):
    whole = play(path, games=2)
    with path.open("a") as stream:
        stream.writelines([" " * 2**18 + "\n"] * 80)
    tracemalloc.start()
    try:
        assert tacta.arena.load(path).records == whole.records
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()
    with path.open("a") as stream:
        stream.write("x" * (2**24 + 1))
    with pytest.raises(tacta.FormatError, match="line 84: larger than the limit of 16,384 KiB"):
        tacta.arena.load(path)


def test_a_line_that_would_not_load_is_not_written(path):
    with pytest.raises(tacta.FormatError, match=r"header cannot be written.*limit"):
        play(path, bots={"x" * 2**24: Greedy()})
    assert not path.read_bytes()


def test_a_byte_that_is_no_text_is_named_by_its_line(path):
    play(path)
    path.write_bytes(path.read_bytes().replace(b'"number": 4', b'"\xe9": 4'))
    with pytest.raises(tacta.FormatError, match="line 6 is not valid UTF-8"):
        tacta.arena.load(path)


def test_a_read_only_file_is_left_alone(path):
    play(path, games=2)
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        play(path)
    assert numbers_in(path) == [0, 1]


@pytest.mark.parametrize("cancelling", [False, True])
def test_an_executor_that_is_shut_down_says_so_and_keeps_the_finished_games(path, cancelling):
    class Closing(ThreadPoolExecutor):
        def submit(self, task, number):
            if number == 2:
                self.shutdown()
                if cancelling:
                    (future := Future()).cancel()
                    return future
            return super().submit(task, number)

    words = r"the executor .*shut ?down.*after 2 of 6 games.*kept in .*match\.jsonl"
    with pytest.raises(tacta.TactaError, match=words):
        play(path, executor=Closing(1))
    assert numbers_in(path) == [0, 1]
