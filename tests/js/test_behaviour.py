"""What is JavaScript's own: errors, workers and memory."""

import pytest
from scripting import in_node

ILLEGAL, FORMAT = "IllegalMoveError", ["FormatError", "bad_format"]
OPTION, TYPE = ["OptionError", "bad_option"], ["TypeError", None]
MISTAKES = {
    "game.play('nonsense')": [ILLEGAL, "bad_notation", "nonsense"],
    "war.playOrder('move f3-f5')": [ILLEGAL, "wrong_decision", ""],
    "game.play(1.5)": [*OPTION, "whole number"],
    "game.play(2 ** 32 + game.legalActions()[0])": [*OPTION, "whole number"],
    "game.play(undefined)": [*TYPE, "move"],
    "game.view()": [*TYPE, "seat"],
    "game.view(2)": [*OPTION, "seat"],
    "game.at(-1)": [*OPTION, "ply"],
    "game.tags.score = 3": [*TYPE, "score"],
    "tacta.newGame('chess')": [*OPTION, "chess"],
    "tacta.newGame('tacta', { playrs: 2 })": [*OPTION, "playrs"],
    "tacta.newGame('tacta', { players: NaN })": [*OPTION, "players"],
    "tacta.newGame('tacta', 2)": [*TYPE, "options"],
    "tacta.newGame('tacta', {}, 2 ** 53)": [*OPTION, "seed"],
    "tacta.newGame('tacta', {}, `${2n ** 64n}`)": [*OPTION, "seed"],
    "tacta.newGame('tacta', { cardSet: war.cardSet })": [*OPTION, "tactica"],
    "tacta.newGame('tacta', { cardSet: game })": [*TYPE, "cardSet"],
    "new tacta.Tacta()": [*TYPE, "newGame"],
    "tacta.loadGame(game.save().slice(0, -9))": [*FORMAT, ""],
    "tacta.loadGame('['.repeat(1e6))": [*FORMAT, ""],
    "tacta.CardSet.load('a = ' + '['.repeat(1e5))": [*FORMAT, ""],
    "tacta.fromCode(game.toCode().slice(0, -1))": [*FORMAT, ""],
    "tacta.fromPosition('tacta', war.toPosition())": [*FORMAT, "tactica"],
    "tacta.newBot('search', { level: 11 })": [*OPTION, "level"],
    "tacta.newBot('search', { threads: 2 })": [*OPTION, "threads"],
    "tacta.newBot('search').choose({})": [*TYPE, "game"],
    "tacta.newBot('search').start(game, { moves: ['x'] })": [ILLEGAL, "bad_notation", ""],
    "war.reach('a1')": [*OPTION, "unit"],
    "new tacta.Table().lay('blue:S4', { x: 1, y: 1 })": [ILLEGAL],
    "new tacta.hex.Grid([[1, 0.2]])": [*OPTION, "scale"],
    "new tacta.hex.Grid([[1, 1], [1]])": [*OPTION, "rows"],
    "new tacta.hex.Grid([[1]]).path([0, 0], [5, 5])": [*OPTION, "goal"],
    "new tacta.hex.Grid([[1]]).path([0, 0], [0, 0], { blokced: [] })": [*OPTION, "blokced"],
    "(war.free(), war.free(), war.ply)": ["TactaError", "freed", "game"],
}


def test_a_mistake_gives_a_typed_error_and_changes_nothing(js):
    calls = ", ".join(f"() => {call}" for call in MISTAKES)
    *errors, unchanged = js(
        f"""const game = tacta.newGame("tacta"), war = tacta.newGame("tactica"), errors = [];
        const save = game.save();
        for (const call of [{calls}]) errors.push(await failure(call));
        return [...errors, game.save() === save]"""
    )
    for (call, expected), error in zip(MISTAKES.items(), errors, strict=True):
        assert error and error[: len(expected[:2])] == expected[:2], (call, error)
        assert "".join(expected[2:]) in error[2], (call, error)
    assert unchanged


def test_a_search_leaves_its_thread_free_and_can_be_stopped(js):
    assert js(
        """const game = tacta.newGame("tacta"), search = tacta.newBot("search", { seconds: 3600 });
        const counts = [];
        let thinking;
        await new Promise((enough) => {
          const onUpdate = ({ iterations }) => counts.push(iterations) > 2 && enough();
          thinking = search.start(game, { onUpdate });
        });
        const [wasDone, soFar] = [thinking.done(), thinking.analysis()];
        thinking.stop();
        const early = search.start(game);
        early.stop();
        const leaving = new AbortController();
        const abandoned = failure(() => search.think(game, { signal: leaving.signal }));
        leaving.abort();
        return [
          wasDone, thinking.done(), (await thinking) === soFar, counts[2] > counts[0],
          game.isLegal((await early).best), (await abandoned)[0],
        ]"""
    ) == [False, True, True, True, True, "AbortError"]


def test_a_short_search_does_not_wait_for_long_ones(js):
    assert js(
        """const game = tacta.newGame("tacta"), search = tacta.newBot("search", { seconds: 3600 });
        const long = Array.from({ length: 5 }, () => search.start(game));
        const move = await tacta.newBot("search", { iterations: 50 }).think(game);
        long.forEach((thinking) => thinking.stop());
        return game.isLegal(move)"""
    )


@pytest.mark.parametrize("name", ["tacta", "tactica"])
def test_memory_stays_flat_over_100_000_forgotten_games(package, name):
    sizes, survives = in_node(
        package,
        """const first = tacta.newGame(given, {}, 1), table = new tacta.Table(), sizes = [];
        const field = new tacta.hex.Grid([[1, 2]]).field([[0, 0]]);
        first.play(first.legalActions()[0]);
        first.tags.name = "kept";
        table.lay("blue:S4", table.placements("blue:S4")[0]);
        const everything = () => JSON.stringify([first.save(), table.view(), field.hexes]);
        const before = everything();
        for (let count = 1; count <= 100_000; count++) {
          const game = tacta.newGame(given, {}, count);
          game.play(game.legalActions()[0]);
          if (count % 20_000) continue;
          gc();
          sizes.push([tacta.memoryBytes(), process.memoryUsage().heapUsed]);
        }
        return [sizes, everything() === before]""",
        name,
        flags=["--expose-gc"],
    )
    assert survives
    assert sizes[-1][0] == sizes[0][0] < 64e6
    assert sizes[-1][1] < sizes[0][1] + 2e6


def test_the_collector_frees_a_forgotten_game(package):
    before, after = in_node(
        package,
        """const sizes = [];
        for (let round = 0; round < 5; round++) {
          for (let count = 0; count < 200; count++) tacta.newGame("tacta", { players: 6 });
          sizes.push(tacta.memoryBytes());
          gc();
          await new Promise((resume) => setTimeout(resume, 20));
        }
        return [sizes[0], sizes[4]]""",
        flags=["--expose-gc"],
    )
    assert after == before
