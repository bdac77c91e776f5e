"""JavaScript gives what Python gives, in Node and in Chromium."""

import dataclasses
import json
import random
from pathlib import Path

import numpy as np
import pytest
from scripting import plain
from setups import SETUPS, random_game, snapshots, start

import tacta
from tacta import hex
from tacta._storage.card_set import mistakes_in

FIXTURES = Path(__file__).parents[1] / "fixtures"


def camel(table):
    return {key[0] + key.title().replace("_", "")[1:]: value for key, value in table.items()}


@pytest.mark.parametrize("version", [None, 1, 2])
def test_the_golden_games(js, version):
    name = f"golden-v{version}.json" if version else "golden.json"
    golden = list(json.loads((FIXTURES / name).read_text()).values())
    body = """return given.golden.map(({ game: name, options, seed, actions }) => {
      const { version } = given;
      const cardSet = version ? tacta.CardSet.builtin(name, { version }) : null;
      const game = tacta.newGame(name, { ...options, cardSet }, seed);
      const counts = actions.map((action) => [game.legalActions().length, game.play(action)][0]);
      return [counts, game.outcome.winners, game.outcome.reason];
    })"""
    assert js(body, {"golden": golden, "version": version}) == [
        [one["legal_counts"], one["winners"], one["reason"]] for one in golden
    ]


@pytest.mark.parametrize("setup", SETUPS)
def test_all_that_a_game_tells(js, setup):
    games = list(snapshots(setup, 3, 4))[3:]
    told = js(
        """return given.map(tacta.loadGame).map((game) => [
          game.name, game.ply, game.toMove, game.isOver, game.players, game.teams, game.options,
          game.seed, game.key, game.informationKey(0), game.numActions, game.maxPlies,
          game.view(0), game.view(null), game.events(1, game.ply - 2), game.history.at(-1),
          game.legalMoves(), game.legalActions(), game.observation(1), game.observationShape,
          game.toCode(), game.toPosition(), game.at(2).key, game.copy().key, game.rematch(5).key,
          game.resample(0, 2n ** 64n - 1n).key, tacta.fromCode(game.toCode()).key,
          tacta.fromPosition(game.name, game.toPosition(), { seed: 1 }).view(0),
          game.toPosition(null), tacta.fromPosition(game.name, game.toPosition(0), { seed: 1 }).key,
        ])""",
        [game.to_json() for game in games],
    )
    for game, theirs in zip(games, told, strict=True):
        keys = [game.at(2), game, game.rematch(5), game.resample(0, 2**64 - 1), game]
        ours = [
            *(type(game).__name__.lower(), game.ply, game.to_move, game.is_over, game.players),
            *(game.teams, game.options, str(game.seed), str(game.key)),
            *(str(game.information_key(0)), game.num_actions, game.max_plies, game.view(0)),
            *(game.view(None), game.events(1, game.ply - 2), game.history[-1].to_dict()),
            *([move.to_dict() for move in game.legal_moves()], game.legal_actions().tolist()),
            *(game.observation(1).ravel().tolist(), game.observation_shape, game.to_code()),
            *(game.to_position(), *(str(other.key) for other in keys)),
            type(game).from_position(game.to_position(), seed=1).view(0),
            game.to_position(None),
            str(type(game).from_position(game.to_position(0), seed=1).key),
        ]
        assert theirs == plain(ours)


@pytest.mark.parametrize("setup", ["tacta", "tacta-table", "tactica", "tactica-4"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("random", {"policy": "engaged"}),
        ("greedy", {}),
        ("search", {"iterations": 60}),
        ("search", {"level": 3}),
    ],
)
def test_a_seeded_bot_plays_the_same_game(js, setup, name, options):
    game, bot = start(setup, 7), getattr(tacta.bots, name.title())(seed=1, **options)
    while not game.is_over and game.ply < 150:
        game.play(bot.choose(game))
    save = js(
        """const game = tacta.newGame(...given.game, "7");
        const bot = tacta.newBot(...given.bot, "1");
        while (!game.isOver && game.ply < 150)
          game.play(game.ply % 5 ? bot.choose(game) : await bot.think(game));
        return game.save()""",
        {"game": [SETUPS[setup][0].lower(), SETUPS[setup][1]], "bot": [name, options]},
    )
    assert tacta.from_json(save).history == game.history


@pytest.mark.parametrize(("setup", "ply"), [("tacta", 9), ("tactica", 40)])
def test_analysis_and_review(js, setup, ply):
    game, search = random_game(setup, 2).at(ply), tacta.bots.Search(iterations=300, seed=4)
    analyses, reviews = js(
        """const game = tacta.loadGame(given), moves = game.legalMoves().slice(-1);
        const search = tacta.newBot("search", { iterations: 300 }, 4);
        return [
          [search.analyse(game, moves), await search.start(game, { moves })],
          [tacta.review(game, search), await tacta.startReview(game, { search })],
        ]""",
        game.to_json(),
    )
    ours = search.analyse(game, game.legal_moves()[-1:]).to_dict()
    for theirs in analyses:
        assert all(theirs[key] == ours[key] for key in ("seat", "moves", "line", "iterations"))
        assert theirs["best"] == ours["moves"][0]["move"]
    assert reviews == [[camel(one.to_dict()) for one in tacta.bots.review(game, search)]] * 2


def test_saves_pass_both_ways(js):
    paths = sorted((FIXTURES / "saves").glob("v*.json"))
    saves = js(
        """return given.map((text) => {
          const game = tacta.loadGame(new TextEncoder().encode(`\\ufeff${text}`));
          game.tags.host = "Zoë <b>";
          return game.copy().save();
        })""",
        [path.read_text("utf-8") for path in paths],
    )
    for path, save in zip(paths, saves, strict=True):
        stored, back = tacta.load(path), tacta.from_json(save)
        assert (back.key, back.history) == (stored.key, stored.history)
        assert back.tags == stored.tags | {"host": "Zoë <b>"}


def test_orders_and_queries_of_tactica(js):
    sides = [
        {"units": [{"card": "archer", "hex": "f4"}, {"card": "foot", "hex": [5, 4]}]},
        {"units": [{"card": "champion", "hex": "f7"}]},
    ]
    war = tacta.Tactica.from_position({"phase": "combat", "sides": sides}, seed=1)
    ours = [
        [order.to_dict() for order in war.legal_orders()],
        *(war.battle, war.turn, war.phase, war.decision, war.reach("f4")),
        *(war.targets("f4", at="f5"), war.forecast("f4", "f7", at="f5")),
        war.joint_forecast(["f4", "e6"], "f7", at=[None, "f6"]),
        *(war.unit("f7").id, None, [unit.id for unit in war.units(0)], False),
    ]
    war.play_order("attack f4-f7")
    assert js(
        """const war = tacta.fromPosition("tactica", given, { seed: 1 });
        const told = [
          war.legalOrders(), war.battle, war.turn, war.phase, war.decision, war.reach([3, 5]),
          war.targets("f4", { at: "f5" }),
          war.forecast(war.unitAt("f4"), war.targets("f4")[0], { at: [4, 5] }),
          war.jointForecast(["f4", "e6"], war.unit("f7"), { at: [null, "f6"] }),
          war.unit("f7").id, war.unitAt("a1"), war.units(0).map((unit) => unit.id),
          war.isLegalOrder("move f4-f5"),
        ];
        war.playOrder(war.order("attack f4-f7"));
        return [...told, war.forecast(), war.key]""",
        {"phase": "combat", "sides": sides},
    ) == plain([*ours, war.forecast(), str(war.key)])


def test_queries_of_tacta_and_the_table(js):
    game, table = random_game("tacta", 1).at(6), tacta.Table(size=(900, 900))
    near = game.nearest_placement("top", (200, 90))
    for card in ("blue:S4", "red:C2", "green:T6"):
        table.lay(card, table.placements(card)[-1])

    def placement(one):
        return camel(dataclasses.asdict(one) | {"pose": one.pose._asdict()})

    assert js(
        """const game = tacta.loadGame(given), table = new tacta.Table({ size: [900, 900] });
        const near = game.nearestPlacement("top", { x: 200, y: 90 });
        for (const card of ["blue:S4", "red:C2", "green:T6", "pink:C1"])
          table.lay(card, table.placements(card).at(-1));
        const twin = table.copy();
        twin.undo();
        return [
          game.scores, game.outerCards(1)[0].name, near, game.placement("top", near.pose),
          twin.history, twin.scores, twin.view(), twin.face("red:T1"), twin.size,
          twin.nearestPlacement("red:T1", { x: 300, y: 0 }), table.history.length,
        ]""",
        game.to_json(),
    ) == plain(
        [
            *(game.scores, game.outer_cards(1)[0].name, near.to_dict(), near.to_dict()),
            *(list(map(placement, table.history)), table.scores, table.view()),
            *(table.face("red:T1"), table.size),
            *(placement(table.nearest_placement("red:T1", (300, 0))), 4),
        ]
    )


@pytest.mark.parametrize("layout", ["odd-r", "even-r", "odd-q", "even-q", "axial"])
def test_hex_maps(js, layout):
    luck = random.Random(1)
    cost = [[luck.choice([0, 1, 1, 1, 2, 3]) for _ in range(150)] for _ in range(140)]
    cost[2][2] = 1
    level = np.arange(140 * 150).reshape(140, 150) // 700
    step = hex.neighbours((2, 2), layout=layout)[0]
    grid = hex.Grid(cost, level=level, climb=3, layout=layout, edges={((2, 2), step): 9})
    units = {"blocked": [(3, 3)], "stop": ["f5"]}
    field, paths = grid.field([(2, 2), (90, 9)], reverse=True), grid.path((2, 2), "m99", within=2)
    assert js(
        """const { cost, level, layout, step, units } = given, { hex } = tacta, laid = { layout };
        const grid = new hex.Grid(cost, { level, climb: 3, layout, edges: [[[2, 2], step, 9]] });
        const field = grid.field([[2, 2], [90, 9]], { reverse: true });
        return [
          grid.path([2, 2], "m99", { within: 2 }), grid.distances([2, 2], units),
          grid.reachable([2, 2], 9, units), field.cost, field.hexes, field.path(field.hexes[99]),
          grid.visible([9, 9], 7, { opaque: [[8, 8], "k10"] }), grid.has([140, 0]), grid.shape,
          hex.distance([1, 2], [-7, 9], laid), hex.ring([4, 5], 2, laid),
          hex.line("a1", "h5", laid),
          hex.convert([3, 4], layout, "axial"), hex.toPixel([3, 4], 10, laid),
          hex.fromPixel([55, -31], 10, laid), hex.toName([2, 5]), hex.fromName("F3"),
        ]""",
        {"cost": cost, "level": level.tolist(), "layout": layout, "step": step, "units": units},
    ) == plain(
        [
            *(paths._asdict(), grid.distances((2, 2), **units).tolist()),
            *(grid.reachable((2, 2), 9, **units), field.cost.tolist(), field.hexes),
            field.path(field.hexes[99])._asdict(),
            *(grid.visible((9, 9), 7, opaque=[(8, 8), "k10"]), False, grid.shape),
            *(hex.distance((1, 2), (-7, 9), layout=layout), hex.ring((4, 5), 2, layout=layout)),
            *(hex.line("a1", "h5", layout=layout), hex.convert((3, 4), layout, "axial")),
            hex.to_pixel((3, 4), 10, layout=layout),
            *(hex.from_pixel((55, -31), 10, layout=layout), "f3", (2, 5)),
        ]
    )


def test_a_card_sets_mistakes_are_those_of_the_command(js, tmp_path):
    text = 'game = "tactica"\nbase = "builtin"\n[troops.foot]\nof = 7\n[troops.archer]\nrange = 99'
    (path := tmp_path / "cards.toml").write_text(text)
    expected = [mistake.removeprefix(f"{path}: ") for mistake in mistakes_in(path)]
    texts = [text, text.split("[")[0], "game = "]
    found, none, (unread,) = js("return given.map((one) => tacta.CardSet.mistakes(one))", texts)
    assert (found, len(found), none) == (expected, 2, [])
    assert "not valid TOML" in unread


def test_a_card_set_as_people_save_it(js, tmp_path):
    text = (
        '\ufeffgame = "tactica"\r\nversion = 2\r\nbase = "builtin"\r\n[troops.foot]\r\noff = 7\r\n'
    )
    (tmp_path / "cards.toml").write_bytes(text.encode())
    assert js(
        """const cardSet = tacta.CardSet.load(given);
        return tacta.newGame("tactica", { cardSet, victoryPoints: 7 }, 1).save()""",
        text,
    ) == js(
        "return tacta.loadGame(given).save()",
        tacta.Tactica(card_set=tmp_path / "cards.toml", victory_points=7, seed=1).to_json(),
    )
