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
    "tacta.fromPosition('tacta', null)": [*TYPE, "position"],
    "tacta.CardSet.load('game = \u201ctacta\u201d')": [
        *FORMAT,
        "column 8: found U+201C (left",
    ],
    "tacta.CardSet.load('{\u201cgame\u201d: 1}')": [*FORMAT, "use straight quotes"],
    "tacta.CardSet.load(Uint8Array.of(255, 254, 35, 0))": [*FORMAT, "save the file as UTF-8"],
    "tacta.newBot('search', { network: () => 0 })": [*OPTION, "network"],
    "tacta.newBot('search', { network: {} })": [*OPTION, "network"],
    "tacta.newBot('greedy', { evaluator() {} })": [*OPTION, "evaluator"],
    "tacta.newBot('search', new Map([['level', 1]]))": [*TYPE, "Map"],
    "tacta.newBot('search').think(game, { moves: [] })": [*OPTION, "moves"],
    "tacta.newBot('search').think(game, AbortSignal.abort())": [*TYPE, "AbortSignal"],
    "tacta.newGame('tacta', { onMove() {} })": [*OPTION, "on_move"],
    "tacta.newGame('tactica', war.cardSet)": [*TYPE, "CardSet"],
    "war.targets(0, { unit: 1 })": [*OPTION, "not an option"],
    "game.tags = new Map([['a', 'b']])": [*OPTION, "Map"],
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
    "tacta.newMatch({ game: 'chess' })": ["MatchError", "bad_option", "chess"],
    "tacta.newMatch().request('state')": ["MatchError", "no_such_game", "new"],
    "match.request('dance')": ["MatchError", "not_found", "dance"],
    "match.request('name', { seat: 0, name: '\\ud800' })": ["MatchError", "bad_json", ""],
    "match.requestInWorker('review')": ["MatchError", "game_not_over", ""],
    "match.requestInWorker('resign', { seat: 0 })": [*OPTION, "resign"],
    "(match.free(), match.request('state'))": ["TactaError", "freed", "match"],
    "(war.free(), war.free(), war.ply)": ["TactaError", "freed", "game"],
}


def test_a_mistake_gives_a_typed_error_and_changes_nothing(js):
    calls = ", ".join(f"() => {call}" for call in MISTAKES)
    *errors, unchanged = js(
        f"""const game = tacta.newGame("tacta"), war = tacta.newGame("tactica"), errors = [];
        const save = game.save(), match = tacta.newMatch({{ game: "tacta" }});
        for (const call of [{calls}]) errors.push(await failure(call));
        return [...errors, game.save() === save]"""
    )
    for (call, expected), error in zip(MISTAKES.items(), errors, strict=True):
        assert error and error[: len(expected[:2])] == expected[:2], (call, error)
        assert "".join(expected[2:]) in error[2], (call, error)
    assert unchanged


def test_names_match_in_any_letter_case(js):
    assert js(
        """const game = tacta.newGame("TACTA"), war = tacta.newGame(" Tactica ");
        return [
          tacta.fromPosition("TACTA", game.toPosition()).name,
          tacta.fromPosition("tacta", { ...game.toPosition(), game: "Tacta" }).name,
          tacta.fromPosition(" Tactica ", war.toPosition()).name,
          tacta.CardSet.builtin("TACTICA", { version: 1 }).game,
          tacta.newBot("SEARCH", { goal: "War" }) instanceof tacta.Search,
        ]"""
    ) == ["tacta", "tacta", "tactica", "tactica", True]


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
def test_a_match_takes_a_card_set(js, name):
    assert js(
        """const card_set = { ...tacta.CardSet.builtin(given).toDict(), name: "Mine" };
        const match = tacta.newMatch({ game: given, options: { card_set } });
        return match.request("record").card_set.name === "Mine";""",
        name,
    )


def test_a_refusal_of_a_match_has_its_details(js):
    assert js(
        """const match = tacta.newMatch({ game: "tacta", options: { first: 0 } });
        return [0, 5].map((ply) => {
          try { match.request("play", { seat: 0, ply, move: "nonsense" }); }
          catch (error) { return [error.code, error.rule ?? error.ply]; }
        })"""
    ) == [["illegal_move", "bad_notation"], ["stale_ply", 0]]


def test_a_matchs_searches_take_turns_in_workers_and_can_be_stopped(js):
    errors, moves = js(
        """const seat = (bot) => tacta.newMatch({ game: "tacta", bots: [bot, bot] });
        const [slow, quick] = [seat({ seconds: 3600 }), seat({ level: 3 })];
        const leaving = new AbortController(), { signal } = leaving;
        const think = (match, options) => match.requestInWorker("think", {}, options);
        const first = failure(() => think(slow, { signal }));
        const beside = await think(quick);
        const more = Array.from({ length: 5 }, () => failure(() => think(slow, { signal })));
        const behind = Array.from({ length: 5 }, () => think(quick));
        leaving.abort();
        const thoughts = [quick.request("think"), beside, ...(await Promise.all(behind))];
        return [await Promise.all([first, ...more]), thoughts.map(({ move }) => move)]"""
    )
    assert [name for name, *_ in errors] == ["AbortError"] * 6
    assert moves == moves[:1] * 7


def test_freeing_keeps_memory_flat(package):
    before, after = in_node(
        package,
        """const sizes = [];
        for (let count = 0; count < 300; count++) {
          const cardSet = tacta.CardSet.builtin("tacta"), table = new tacta.Table({ cardSet });
          const game = tacta.newGame("tacta", { cardSet }), grid = new tacta.hex.Grid([[1, 2]]);
          const field = grid.field([[0, 0]]);
          [cardSet, grid].forEach((one) => one.free());
          field.path([0, 1]);
          for (const one of [table.copy(), table, game.copy(), game, field]) one.free();
          tacta.newGame("tactica").free();
          tacta.newMatch({ game: "tactica" }).free();
          sizes.push(tacta.memoryBytes());
        }
        return [sizes[9], sizes.at(-1)]""",
    )
    assert after == before


@pytest.mark.parametrize("name", ["tacta", "tactica"])
def test_running_out_of_memory_says_what_to_do_and_loses_nothing(package, name):
    (_, code, message), intact = in_node(
        package,
        """const games = [tacta.newGame(given)], save = games[0].save();
        const error = await failure(() => { for (;;) games.push(tacta.newGame(given)); });
        games.splice(1).forEach((game) => game.free());
        return [error, games[0].copy().save() === save]""",
        name,
        flags=["--wasm-max-mem-pages=256"],
    )
    assert (code, intact) == ("out_of_memory", True)
    assert "free()" in message


def test_memory_grows_in_few_steps(package):
    steps = in_node(
        package,
        """const games = [], sizes = new Set();
        while (games.push(tacta.newGame("tacta")) < 5000) sizes.add(tacta.memoryBytes());
        return sizes.size""",
    )
    assert 1 < steps < 12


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
