"""Bots that join a results file, and version 2 of its format."""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tacta
from tacta.arena._match import MatchPlan
from tacta.bots import Greedy, Random

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.fixture
def played(monkeypatch):
    """The bots of each game that is played."""

    def spy(match, entrants, run, number):
        seatings.append(match.seating(number))
        return real(match, entrants, run, number)

    real, seatings = MatchPlan.play, []
    monkeypatch.setattr(MatchPlan, "play", spy)
    return seatings


def play(path, names, games, players=2, **options):
    bots = {name: Greedy() if name == "greedy" else Random() for name in names}
    game = tacta.Tacta(variant="quick", players=players)
    options = {"seed": 7, "progress": False} | options
    return tacta.arena.play(game, bots, games=games, path=path, **options)


def meetings(results):
    return Counter((record.seed, record.bots) for record in results.records)


@pytest.mark.parametrize("names", ["abc", "cab", "acb", "bca"])
def test_a_new_bot_plays_only_its_own_games_on_the_same_deals(path, played, names):
    before = play(path, "ab", 6)
    played.clear()
    after = play(path, names, 18)
    assert len(played) == 12 and all("c" in bots for bots in played)
    assert after.records[:6] == before.records
    assert [record.number for record in after.records] == list(range(18))
    assert after.records == tacta.arena.load(path).records
    assert [one.games for one in after.standings.values()] == [12] * 3
    assert after.ratings()["b"].elo == 0
    assert meetings(after) == meetings(play(None, "abc", 18))


def test_a_match_grows_again_and_again_in_bots_and_games(path, played):
    earlier = set()
    for names, games in [("ab", 4), ("abc", 6), ("abc", 18), ("dabec", 40), ("dabec", 80)]:
        results = play(path, names, games)
        assert earlier <= set(results.records)
        earlier = set(results.records)
    assert len(played) == len(earlier) == 80
    assert meetings(results) == meetings(play(None, "abcde", 80))


def test_fewer_games_for_the_new_bot_leave_the_old_ones_in_the_ratings(path):
    before, after = play(path, "ab", 20), play(path, "abc", 6)
    assert (after.records[:20], len(after.records)) == (before.records, 24)
    assert after.cross_table()["a"]["b"] == before.standings["a"].score
    assert after.standings["a"].games == 4
    assert "also counts 18 games" in str(after)


def test_it_resumes_from_any_line_after_the_new_header(path):
    before, whole = play(path, "ab", 4), play(path, "cab", 18)
    lines = path.read_text().splitlines(keepends=True)
    for count in 5, 7, 13, 15:
        path.write_text("".join(lines[:count]) + lines[count][:40])
        cut = tacta.arena.load(path)
        assert ("c" in cut.ratings()) == (count > 7)
        assert count > 7 or cut.ratings() == before.ratings()
        assert "anchor" in str(cut)
        with ThreadPoolExecutor(2) as threads:
            assert play(path, "cab", 18, executor=threads).records == whole.records


def test_a_bot_joins_bots_that_filled_several_seats(path, played):
    play(path, "ab", 6, players=3)
    played.clear()
    results = play(path, "abc", 12, players=3)
    assert [sorted(bots) for bots in played] == [list("abc")] * 6
    assert {name: one.par for name, one in results.standings.items()} == pytest.approx(
        {"a": 1 / 3, "b": 1 / 2, "c": 1 / 3}
    )


def test_a_bot_that_joins_can_be_tested(path):
    play(path, "ab", 60)
    results = play(path, ["greedy", "a", "b"], 999, sprt=(0, 50))
    assert results.verdict == tacta.arena.load(path).verdict == "better"
    assert len(results.records) == 60 + results.standings["greedy"].games < 120


@pytest.mark.parametrize(
    ("first", "then", "options", "key"),
    [
        ("abc", "ab", {}, "bots"),
        ("abc", "abde", {}, "bots"),
        ("a", "ab", {}, "bots"),
        ("ab", "abc", {"seed": 2}, "seed"),
        ("ab", "abc", {"move_seconds": 9}, "move_seconds"),
    ],
)
def test_nothing_else_may_change(path, first, then, options, key):
    play(path, first, 1)
    before = path.read_bytes()
    with pytest.raises(tacta.OptionError, match=f"differs in {key}"):
        play(path, then, 1, **options)
    assert path.read_bytes() == before


def test_a_failed_upgrade_leaves_version_1_whole_and_the_next_succeeds(path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    shutil.copy(old := FIXTURES / "arena-v1.jsonl", path)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr("os.fsync", full_disk)
        play(path, ["greedy", "random", "new"], 12)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (old.read_bytes(), [path])
    assert len(play(path, ["greedy", "random", "new"], 12).records) == 12
    header, *lines = path.read_text().splitlines()
    assert (json.loads(header)["version"], lines[:4]) == (3, old.read_text().splitlines()[1:])


def test_version_2_is_read_replayed_and_resumed(path):
    results = tacta.arena.load(fixture := FIXTURES / "arena-v2.jsonl")
    assert (len(results.records), results.verdict) == (36, "better")
    for record in results.records:
        assert results.replay(record).outcome.winners == record.winners
    path.write_text("".join(fixture.read_text().splitlines(keepends=True)[:3]))
    again = play(path, ["greedy", "a", "b"], 99, sprt=(0, 200), move_seconds=60)
    assert again.records == results.records


@pytest.mark.parametrize(
    "damage",
    [
        {"stages": None},
        {"stages": [{"bots": ["a", "z"], "deals": 2}]},
        {"stages": [{"bots": ["a", "a"], "deals": 2}]},
        {"stages": [{"bots": ["a", "b"], "deals": -1}]},
        {"stages": [{"bots": ["a", "b"], "deals": 2}] * 2},
        {"sprt": [5, 0]},
        {"sprt": "0 5"},
        {"move_seconds": 0},
    ],
)
def test_a_damaged_header_of_version_2_is_refused(path, damage):
    header = json.loads((FIXTURES / "arena-v2.jsonl").read_text().splitlines()[0])
    path.write_text(json.dumps(header | damage) + "\n")
    with pytest.raises(tacta.FormatError, match=f"line 1: {next(iter(damage))}"):
        tacta.arena.load(path)
