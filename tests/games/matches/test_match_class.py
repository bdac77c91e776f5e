"""What `tacta.Match` has beyond the requests, and the history that taking back leaves."""

import copy
import json
import pickle
from pathlib import Path

import pytest
from setups import SETUPS, everything, start

import tacta

FIXTURES = Path(__file__).parents[2] / "fixtures" / "saves"


class Watcher(tacta.bots.Greedy):
    def __init__(self):
        super().__init__(seed=0)
        self.shown = []

    def choose(self, game):
        self.shown.append(game.copy())
        return super().choose(game)


def rewound_often(game):
    """A match in which the person to move takes back every third choice."""
    seat, bot = game.to_move, tacta.bots.Random(seed=1, policy="engaged")
    bots = [None if each == seat else {"kind": "random"} for each in range(game.players)]
    match = tacta.Match(game, bots=bots, takebacks=True)
    for count in range(24):
        if (ply := match.advance()["ply"]) and match.game.is_over:
            break
        match.play(seat, bot.choose(match.game))
        if count % 3 == 1:
            match.advance()
            match.take_back(seat, ply)
    return match


def test_a_bot_object_is_shown_only_what_its_seat_knows():
    game, bot = tacta.Tacta(seed=1, first=1), Watcher()
    match = tacta.Match(game, bots=[None, bot])
    assert match.advance()["ply"] == 1 and game.ply == 0
    (shown,) = bot.shown
    assert shown.view(1) == game.view(1) and shown.key != game.key
    record = match.record()
    assert tacta.Match.resume(record).state()["setup"]["bots"] == [None, None]
    assert tacta.Match.resume(record, bots=[None, bot]).state()["setup"] == match.state()["setup"]


def test_a_finished_record_takes_its_bot_object_again():
    bots = [None, Watcher()]
    match = tacta.Match(tacta.Tacta(variant="quick", seed=1, first=1), bots=bots, takebacks=True)
    while not match.advance()["view"]["outcome"]:
        match.play(0, match.game.legal_actions()[0])
    given, lacking = (tacta.Match.resume(match.record(), bots=each) for each in (bots, None))
    for again in given, lacking:
        again.take_back(0, 1)
        again.play(0, again.game.legal_actions()[0])
    with pytest.raises(tacta.MatchError, match="seat 1 its bot"):
        lacking.advance()
    lacking.hand_over(1, bots[1])
    assert given.advance()["ply"] == lacking.advance()["ply"] == 3


def test_names_that_are_no_list_are_told_the_count_of_seats():
    with pytest.raises(TypeError, match="a list of 2 items"):
        tacta.Match(tacta.Tacta(), names="Ann")


def test_advance_can_stop_after_some_moves():
    match = tacta.Match(tacta.Tacta(seed=1), bots=[{"kind": "greedy"}] * 2)
    assert match.advance(3)["ply"] == 3 and match.advance()["view"]["outcome"]


@pytest.mark.parametrize("setup", SETUPS)
def test_a_history_with_cards_drawn_again_is_stored_whole(setup, tmp_path):
    match = rewound_often(start(setup, 1))
    game, record = match.game, match.record()
    match.save(path := tmp_path / "match.json")
    assert record["redraws"]
    for stored in record, json.dumps(record), match.to_code(), path, str(path):
        assert tacta.Match.resume(stored).record() == record
    for twin in tacta.load(path), tacta.from_code(game.to_code()), pickle.loads(pickle.dumps(game)):
        assert (twin.history, twin.events(0)) == (game.history, game.events(0))
        assert all(
            everything(twin.at(ply)) == everything(game.at(ply)) for ply in range(0, game.ply, 5)
        )
    back = game.copy()
    for move in reversed(game.history):
        back.undo()
        assert back.is_legal(move) and back.key == game.at(back.ply).key


def test_given_decks_outlast_a_take_back():
    game = tacta.Tacta(decks=[["C1", "S4", "T2", "C3"], ["C2", "S5", "T6", "T1"]], first=0, seed=1)
    record = rewound_often(game).record()
    assert record["redraws"] and record["options"] == game.options
    assert tacta.Match.resume(record).record() == record


@pytest.mark.parametrize(
    "redraw", [{"ply": 999}, {"seat": 2}, {"seed": "x"}, {"ply": -1}, {"more": 1}]
)
def test_a_damaged_redraw_is_named(redraw):
    record = rewound_often(tacta.Tacta(seed=1)).record()
    record["redraws"][-1] |= redraw
    with pytest.raises(tacta.FormatError, match="redraws"):
        tacta.from_json(json.dumps(record))


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_a_stored_record_replays(game):
    path = FIXTURES / f"v3-{game}-match.json"
    stored = json.loads(path.read_text())
    assert stored["redraws"] and tacta.Match.resume(path).record() == stored


def test_copies_and_pickles_are_independent():
    match = tacta.Match(tacta.Tacta(seed=1, first=0), bots=[None, tacta.bots.Greedy(seed=1)])
    twins = copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))
    match.resign(0)
    for twin in twins:
        twin.play(0, twin.state(0)["moves"][0]["action"])
        assert twin.advance()["ply"] == 2


def test_a_resampled_game_starts_anew_at_its_position():
    game = tacta.Tacta(seed=1)
    game.play(game.legal_actions()[0])
    state = tacta.Match(game.resample(0, 1)).state()
    assert (state["ply"], state["view"]["cards"]) == (0, game.view(None)["cards"])


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda match: tacta.Match("tacta"), TypeError),
        (lambda match: tacta.Match(match.game, bots="greedy"), TypeError),
        (lambda match: tacta.Match(match.game, bots=[None, {"level": 11}]), tacta.OptionError),
        (lambda match: tacta.Match(match.game, bots=[None, {"kind": "custom"}]), TypeError),
        (lambda match: tacta.Match.resume(3), TypeError),
        (lambda match: tacta.Match.resume("{"), tacta.FormatError),
        (lambda match: match.advance(-1), tacta.OptionError),
        (lambda match: match.advance("1"), TypeError),
        (lambda match: match.state(2), tacta.OptionError),
        (lambda match: match.play(0, None), TypeError),
        (lambda match: match.play(0, 2**70), tacta.OptionError),
        (lambda match: match.take_back(0, 0), tacta.MatchError),
    ],
)
def test_a_bad_argument_gets_a_typed_error(call, error):
    with pytest.raises(error):
        call(tacta.Match(tacta.Tacta(first=0)))
