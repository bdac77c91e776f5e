"""That Search plays well: against plain minimax, in set positions and in short matches."""

import subprocess
import sys
from pathlib import Path

import pytest
from games.tactica_game.card_sets import at_the_limits
from games.tactica_game.scenario import CARD_SET, arrange, side
from setups import snapshots

import tacta
from tacta.bots import Greedy, Search
from tools.training.build import native

ROOT = Path(__file__).resolve().parents[2]


def score(game, bot, rival, games):
    results = tacta.arena.play(
        game, {"bot": bot, "rival": rival}, games=games, seed=1, progress=False
    )
    assert not any(record.error for record in results.records)
    return results.standings["bot"].score


def best_return(game, seat, low=-1, high=1):
    """Alpha-beta, for two seats with no hidden cards left."""
    if game.is_over:
        return game.outcome.returns[seat]
    mine = game.to_move == seat
    for action in game.legal_actions():
        game.play(action)
        found = best_return(game, seat, low, high)
        game.undo()
        low, high = (max(low, found), high) if mine else (low, min(high, found))
        if low >= high:
            break
    return low if mine else high


def test_it_plays_the_last_cards_as_well_as_minimax():
    decisive = 0
    for seed in range(40):
        game, greedy = tacta.Tacta(variant="quick", seed=seed), Greedy(seed=seed)
        while game.ply < game.max_plies - 4:
            game.play(greedy.choose(game))
        seat, returns = game.to_move, {}
        for move in game.legal_moves():
            game.play(move)
            returns[move] = best_return(game, seat)
            game.undo()
        if len(set(returns.values())) == 1:
            continue
        decisive += 1
        analysis = Search(iterations=3000, seed=seed).analyse(game)
        assert returns[analysis.best] == max(returns.values())
        assert analysis.value == pytest.approx(returns[analysis.best], abs=0.25)
        for step in analysis.line:
            assert game.to_move == step.seat
            game.play(step.move)
    assert decisive >= 15


@pytest.mark.full
@pytest.mark.xdist_group("training")
@pytest.mark.parametrize("setup", ["tacta", "tacta-6", "tacta-sabotage", "tacta-table"])
def test_it_weighs_every_connection_and_sees_the_dots_that_each_covers(setup):
    rival_dots_covered, checked = 0, 0  # The first of the terms in csrc/tacta/ai/weights.hpp.
    for game in list(snapshots(setup, 1, 8))[:-1]:
        terms = native().search_terms(game)[3]
        connections = [move for move in game.legal_moves() if move.target_card is not None]
        assert sorted(terms) == [move.action for move in connections]
        seat, before = game.to_move, game.scores
        for move in connections:
            if move.colour != game.view(seat)["seats"][seat]["colour"]:
                continue
            game.play(move)
            lost = [old - new for old, new in zip(before, game.scores, strict=True)]
            game.undo()
            assert terms[move.action][rival_dots_covered] == sum(lost) - lost[seat]
            checked += sum(lost) > lost[seat]
    assert checked > 0


def winning_and_offered_a_forfeit():
    sides = side("champion f8", "foot e7", "foot g7"), side("archer f7", pile="")
    return arrange(*sides, phase="resolution", decision="forfeit", battles=1)


def play_turn(game, bot):
    turn = game.turn
    while not game.is_over and game.turn == turn:
        game.play(bot.choose(game))


def test_two_units_gang_up_on_the_last_enemy():
    game = arrange(
        side("foot f7", "foot h6", pile=""), side("foot f8", pile=""), phase="movement", battles=1
    )
    play_turn(game, Search(iterations=100, seed=1))
    assert game.outcome.winners == (0,)


def test_it_rescues_its_crown_instead_of_attacking():
    game = arrange(
        side("champion f11", captured="crown", pile=""),
        side("archer f10", "foot a1", pile=""),
        phase="combat",
        battles=1,
    )
    assert Search(iterations=100, seed=1).choose(game).kind == "rescue"


def test_it_brings_up_a_distant_unit_to_break_a_deadlock():
    game = arrange(
        side("foot f7", "crown a1", pile=""), side("foot f8", pile=""), turn=15, battles=1
    )
    while not game.is_over:
        play_turn(game, Search(iterations=100, seed=1))
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "empty_field")


@pytest.mark.parametrize("goal", ["war", "battles"])
def test_it_weighs_a_forfeit_and_does_not_throw_away_the_last_battle(goal):
    game = winning_and_offered_a_forfeit()
    analysis = Search(iterations=20_000, seed=1, goal=goal).analyse(game)
    assert [str(tried.move) for tried in analysis.moves] == ["pass", "forfeit"]
    assert analysis.value > 0.5 and analysis.moves[1].value == -1


def test_playing_for_battles_it_wins_those_that_its_rival_sits_out():
    game, bot = tacta.Tactica(seed=1), Search(iterations=20, seed=1, goal="battles")
    while game.battle < 3:
        game.play("pass" if game.to_move == 1 and game.is_legal("pass") else bot.choose(game))
    assert game.to_position()["results"] == [0, 0]
    analysis = bot.analyse(game)
    assert analysis.value * (-1) ** analysis.seat >= 0.599  # Four fifths are won, and one is open.


@pytest.mark.parametrize("players", [2, 6])
def test_it_copes_with_a_card_set_at_the_limits(players):
    cards = tacta.CardSet.from_dict(at_the_limits())
    game = tacta.Tactica(players=players, advanced=True, card_set=cards, seed=1)
    while game.ply < 400 and not game.is_over:
        analysis = Search(iterations=3, seed=1).analyse(game)
        assert -1 <= analysis.value <= 1
        game.play(analysis.best)


@pytest.mark.parametrize(
    ("game", "iterations", "games", "at_least"),
    [
        (tacta.Tacta(), 100, 40, 0.8),
        (tacta.Tacta(variant="sabotage"), 100, 30, 0.7),
        (tacta.Tacta(players=4, variant="quick"), 100, 40, 0.4),
        (tacta.Tactica(battles=1, card_set=CARD_SET), 30, 20, 0.75),
    ],
)
def test_it_beats_greedy(game, iterations, games, at_least):
    assert score(game, Search(iterations=iterations), Greedy(), games) >= at_least


@pytest.mark.full
@pytest.mark.xdist_group("training")
def test_the_fitting_script_writes_tables_shaped_like_the_built_in_ones(tmp_path):
    output = tmp_path / "weights.cpp"
    options = ["--games", "15", "--iterations", "2", "--workers", "1", "--output"]
    subprocess.run(
        [sys.executable, "-m", "tools.fit_search", *options, output], cwd=ROOT, check=True
    )
    written, built_in = output.read_text(), (ROOT / "csrc/tacta/ai/weights.cpp").read_text()
    assert [written.count(mark) for mark in "{."] == [built_in.count(mark) for mark in "{."]
    assert "nan" not in written
