"""Arrays for a network, and the batched search, against Python's."""

import batches
import pytest
from setups import SETUPS, snapshots


@pytest.mark.parametrize("setup", SETUPS)
def test_action_features(js, setup):
    games = list(snapshots(setup, 2, 6))
    body = (
        "return given.map(tacta.loadGame).map((game) => [game.numFeatures, game.actionFeatures()])"
    )
    rows = [game.action_features() for game in games]
    found = js(body, [game.to_code() for game in games])
    assert found == [[one.shape[1], one.ravel().tolist()] for one in rows]


@pytest.mark.parametrize(("setup", "with_priors", "valued"), batches.CASES)
def test_the_search_asks_and_finds_the_same(js, setup, with_priors, valued):
    games = batches.games_of(setup)
    found = js(
        """const [codes, { batch_size: batchSize, ...options }, seed, withPriors, valued] = given;
        const games = codes.map(tacta.loadGame), told = [];
        const each = valued === "seats" ? games[0].players : 1;
        const search = new tacta.BatchSearch(games, { ...options, batchSize, seed });
        for (const game of games) game.free();
        for (let leaves; (leaves = search.ask()); ) {
          const { actions, features, rows, offsets } = leaves.choices;
          told.push([leaves.toMove, leaves.observations, actions, features, rows, offsets]);
          const values = Array.from({ length: leaves.length * each }, (_, at) => (at % 9 - 4) / 8);
          const priors = Float32Array.from(actions, (action) => 1 + action % 7);
          search.tell(withPriors ? priors : null, valued && values);
        }
        const { actions, values, legal, weights, width } = search.result();
        return [...told, [actions, values, legal, weights, [width]]]""",
        [
            [game.to_code() for game in games],
            batches.OPTIONS,
            f"{batches.SEED}",
            with_priors,
            valued,
        ],
    )
    assert found == batches.searched(games, with_priors, valued)


def test_a_large_batch_is_whole(js):
    body = """const games = [...Array(300).keys()].map((seed) => tacta.newGame("tacta", {}, seed));
        const { observations, choices } = new tacta.BatchSearch(games, { iterations: 2 }).ask();
        const last = games.at(-1), cells = last.observation(last.toMove);
        const rows = last.actionFeatures(), { features } = choices;
        return [observations.slice(-cells.length), features.slice(-rows.length), cells, rows]"""
    found = js(body)
    assert found[:2] == found[2:] and all(map(any, found))


def test_a_mistake_is_named_and_loses_nothing(js):
    *failures, played = js(
        """const game = tacta.newGame("tacta", {}, 1), war = tacta.newGame("tactica");
        const start = (games, options = { iterations: 4 }) => new tacta.BatchSearch(games, options);
        const search = start([game]), failures = [];
        const attempt = async (...calls) => {
          for (const call of calls) failures.push(await failure(call));
        };
        await attempt(
          () => start([]), () => start(game), () => start([game, 1]), () => start([game, war]),
          () => start([game], {}), () => start([game], { iterations: 4, threads: 2 }),
          () => start([game], { iterations: 4, batchSize: 0 }), () => search.tell(),
        );
        const { length } = search.ask().choices.actions;
        await attempt(
          () => search.ask(), () => search.result(), () => search.tell([]), () => search.tell("1"),
          () => search.tell(Array(length).fill(NaN)), () => search.tell(null, [0, 0, 0]),
          () => search.tell(null, [2]),
        );
        do search.tell(); while (search.ask());
        const [action] = search.result().actions;
        search.free();
        await attempt(() => search.ask());
        return [...failures, game.isLegal(action)]"""
    )
    expected = [
        ("OptionError", "games: expected 1 to"),
        ("TypeError", "games: expected a list"),
        ("TypeError", "expected a game"),
        ("OptionError", "games[1]: expected a game of tacta"),
        ("OptionError", "iterations"),
        ("OptionError", "threads: not an option"),
        ("OptionError", "batch_size"),
        ("TactaError", "call ask() first"),
        ("TactaError", "call tell() first"),
        ("TactaError", "call tell() first"),
        ("OptionError", "priors: expected"),
        ("TypeError", "priors: expected"),
        ("OptionError", "prior must be finite"),
        ("OptionError", "values: expected 1 or 2 numbers, got 3"),
        ("OptionError", "a value must be from -1 to 1"),
        ("TactaError", "has been freed"),
    ]
    for (name, _, message), (kind, cause) in zip(failures, expected, strict=True):
        assert name == kind and cause in message, message
    assert played
