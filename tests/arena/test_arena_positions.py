"""Matches from a position, and version 3 of the results file."""

import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from arena_bots import Moody

import tacta
from tacta.bots import Greedy, Random, Search

FIXTURE = Path(__file__).parents[1] / "fixtures" / "arena-v3.jsonl"


def after(game, plies):
    bot = Random(seed=1, policy="engaged")
    for _ in range(plies):
        game.play(bot.choose(game))
    return game


def quick(plies=5, seed=3):
    return after(tacta.Tacta(variant="quick", seed=seed), plies)


def play(game, bots=None, **options):
    options = {"games": 4, "seed": 7, "progress": False} | options
    return tacta.arena.play(game, bots or [Greedy(), Moody()], **options)


STARTS = {
    "tacta": quick,
    "position": lambda: tacta.Tacta.from_position(quick().to_position()),
    "resample": lambda: quick().resample(0, 1),
    "tactica": lambda: after(tacta.Tactica(battles=1, seed=3), 90),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


@pytest.mark.parametrize("start", STARTS)
def test_every_game_starts_there_and_is_kept_resumed_and_replayed(start, path):
    game = STARTS[start]()
    game.tags["note"] = "my note"
    before, whole = game.to_json(), play(game)
    play(game, path=path, games=2)
    resumed = play(STARTS[start](), path=path)
    for results in whole, resumed, tacta.arena.load(path), pickle.loads(pickle.dumps(whole)):
        assert results.records == whole.records
        for record in results.records:
            ended = results.replay(record)
            assert (ended.outcome.winners, ended.seed) == (record.winners, record.seed)
            assert ended.at(game.ply).to_position() == game.to_position()
    assert game.to_json() == before and "my note" not in path.read_text()


def test_a_bot_gets_its_view_and_the_public_past_but_not_the_real_game():
    class Looking(Greedy):
        def choose(self, guess):
            if guess.ply == game.ply:
                seen.append((guess.view(seat), guess.events(seat), guess.key))
            return super().choose(guess)

    game, seen = STARTS["tactica"](), []
    seat = game.to_move
    play(game, [Looking()], games=1)
    [(view, events, key)] = seen
    assert (view, events) == (game.view(seat), game.events(None)) and key != game.key


def test_other_processes_play_the_same_games():
    game = STARTS["tactica"]()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert play(game, executor=pool).records == play(game).records


@pytest.mark.parametrize(
    ("first", "then", "words"),
    [
        (quick(), quick(6), "position"),
        (quick(), quick(0), r"start \(a position, not fresh deals"),
        (quick(0), quick(), r"start \(fresh deals, not a position"),
    ],
)
def test_a_file_of_another_start_is_refused(path, first, then, words):
    play(first, path=path)
    before = path.read_bytes()
    with pytest.raises(tacta.OptionError, match=f"differs in {words}"):
        play(then, path=path)
    assert path.read_bytes() == before


def test_a_game_that_is_over_is_refused():
    results = play(quick())
    with pytest.raises(tacta.OptionError, match="game: this game is over"):
        play(results.replay(results.records[0]))


def test_version_3_is_read_replayed_and_resumed(path):
    def timed():
        return Search(seconds=0.001)

    results = tacta.arena.load(FIXTURE)
    assert len(results.records) == 4
    for record in results.records:
        assert results.replay(record).outcome.winners == record.winners
    path.write_bytes(FIXTURE.read_bytes())
    start = results.replay(results.records[0]).at(5)
    longer = play(start, {"timed": timed, "greedy": Greedy()}, path=path, games=6)
    assert longer.records[:4] == results.records
    assert path.read_text().splitlines()[1:5] == FIXTURE.read_text().splitlines()[1:]


@pytest.mark.parametrize(
    "damage",
    [{"start": 5}, {"start": {}}, {"start": json.loads(tacta.Tacta().to_json())}, {"trials": []}],
)
def test_a_damaged_header_of_version_3_is_refused(path, damage):
    header = json.loads(FIXTURE.read_text().splitlines()[0])
    path.write_text(json.dumps(header | damage) + "\n")
    with pytest.raises(tacta.FormatError, match="line 1: "):
        tacta.arena.load(path)
