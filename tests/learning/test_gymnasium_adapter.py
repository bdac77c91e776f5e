"""tacta.gymnasium against Gymnasium's own checks."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from learning.learning_setups import both_games, every_setup, midgames

import tacta
from tacta.gymnasium import env


def episode(table, bot, seed):
    """The rewards of each step."""
    seen, _ = table.reset(seed=seed)
    rewards, over = [], False
    while not over:
        assert table.game.to_move == table.seat
        assert np.array_equal(seen["observation"], table.game.observation(table.seat))
        assert np.array_equal(seen["action_mask"], table.action_masks())
        seen, reward, over, truncated, info = table.step(bot.choose(table.game).action)
        assert not truncated and not info
        rewards.append(reward)
    return rewards


@every_setup
@pytest.mark.filterwarnings("error")
def test_check_env(name, options):
    check_env(env(name, seat=1, **options))


@every_setup
def test_the_reward_is_the_seats_return(name, options):
    table = env(name, seat=1, opponent="engaged", **options)
    *during, last = episode(table, tacta.bots.Greedy(seed=0), seed=0)
    assert not any(during)
    assert last == table.game.outcome.returns[1]
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


@pytest.mark.parametrize("opponent", ["random", "engaged", "greedy", "search"])
def test_a_seed_fixes_the_deal_and_the_opponent(opponent):
    def history(table, seed):
        episode(table, tacta.bots.Random(seed=0), seed)
        return table.game.history

    table = env("tacta", variant="quick", opponent=opponent)
    seeded = env("tacta", variant="quick", opponent=opponent, seed=3)
    assert history(table, 3) == history(table, 3) == history(seeded, None) != history(seeded, None)


def test_the_opponent_is_the_one_asked_for():
    def wins(opponent, bot):
        table = env("tacta", opponent=opponent)
        return sum(episode(table, bot, seed)[-1] > 0 for seed in range(10))

    assert wins("greedy", tacta.bots.Random(seed=0)) <= 1
    assert wins(tacta.bots.Random(seed=0), tacta.bots.Greedy(seed=0)) >= 9


class Spy:
    def __init__(self):
        self.shown = []

    def choose(self, game):
        self.shown.append(game.copy())
        game.play(move := game.legal_moves()[-1])  # It may do as it likes with its game.
        return move


@both_games
def test_a_custom_opponent_is_shown_no_secret(name):
    spy, twin = Spy(), Spy()
    options = {"battles": 1} if name == "tactica" else {}
    for bot in (twin, spy):
        table = env(name, opponent=bot, **options)
        episode(table, tacta.bots.Greedy(seed=0), seed=0)
    assert [game.key for game in spy.shown] == [game.key for game in twin.shown]
    real = [table.game.at(guess.ply) for guess in spy.shown]
    for guess, game in zip(spy.shown, real, strict=True):
        assert guess.view(1) == game.view(1)
        assert guess.seed != game.seed and not guess.history
    assert [game.key for game in spy.shown] != [game.key for game in real]


@every_setup
def test_no_output_depends_on_a_secret(name, options):
    def shown(position, mode):
        table = env(name, positions=position, seat=1, render_mode=mode)
        seen, info = table.reset(seed=0)
        picture, refusals = table.render(), []
        for action in np.flatnonzero(seen["action_mask"] == 0)[::37] if mode == "ansi" else []:
            table.reset(seed=0)
            refusals.append(table.step(action)[4])
        return seen["observation"].tolist(), info, picture, refusals

    (game,) = midgames(name, options | ({"forfeit": False} if name == "tactica" else {}), 1, seat=1)
    for mode in ("ansi", "svg"):
        assert shown(game, mode) == shown(game.resample(1, 5), mode)


@both_games
def test_an_illegal_action_loses_aloud_or_raises(name, caplog):
    table = env(name)
    for _ in range(2):
        illegal = table.reset(seed=0)[0]["action_mask"].argmin()
        _, reward, over, _, info = table.step(illegal)
        assert (reward, over) == (-1, True)
    assert len(caplog.records) == 1
    assert info["illegal_action"] in caplog.text

    strict = env(name, on_illegal="raise")
    strict.reset(seed=0)
    with pytest.raises(tacta.IllegalMoveError):
        strict.step(illegal)
    assert not strict.step(strict.action_masks().argmax())[2]


@both_games
def test_it_runs_under_gymnasiums_vector_environments(name):
    tables = gymnasium.make_vec(f"tacta/{name.title()}-v1", 2, opponent="random")
    seen, _ = tables.reset(seed=0)
    for _ in range(30):
        seen, _, _, _, info = tables.step(seen["action_mask"].argmax(axis=1))
        assert seen in tables.observation_space
        assert not info


@both_games
def test_rendering_is_for_the_seat(name):
    table = env(name, seat=1, render_mode="svg")
    table.reset(seed=0)
    assert table.render() == table.game.svg(1)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"seat": 2}, tacta.OptionError),
        ({"opponent": "clever"}, tacta.OptionError),
        ({"opponent": tacta.bots.Greedy}, TypeError),
        ({"on_illegal": "ignore"}, tacta.OptionError),
    ],
)
def test_bad_arguments(arguments, error):
    with pytest.raises(error, match=f"{next(iter(arguments))}: expected"):
        env("tacta", **arguments)
