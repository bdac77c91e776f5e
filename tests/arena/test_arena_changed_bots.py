"""A results file refuses a bot that has changed, and takes back one that has not."""

import copy
import itertools
import json
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from arena_bots import Moody

import tacta
from tacta.bots import Greedy, Random, Search

luck = random.Random()  # Out of the arena's reach.


class Mine:
    def __init__(self, pick):
        self.choose = pick


class Network:
    def __init__(self, weight, noise=0):
        self.weight, self.noise = weight, noise

    def __call__(self, leaves):
        weight = self.weight + self.noise * luck.randrange(99)
        return 1 + leaves.actions * weight % 7, np.zeros(len(leaves))


def first(game):
    return game.legal_actions()[0]


def last(game):
    return game.legal_actions()[-1]


def at_random(game):
    return luck.choice(game.legal_actions())


def mostly(pick):
    return lambda game: at_random(game) if luck.random() < 0.1 else pick(game)


def made_by_a_function(bot):
    def search():
        return copy.copy(bot)

    return search


@pytest.fixture
def path(tmp_path):
    luck.seed(1)
    return tmp_path / "match.jsonl"


def play(path, bot, game=None, more=(), **options):
    bots = {"mine": bot, "rival": Random(), **dict(more)}
    options = {"games": 10, "seed": 1, "progress": False} | options
    return tacta.arena.play(game or tacta.Tacta(variant="quick"), bots, path=path, **options)


CHANGES = {
    "code": (Mine(first), Mine(last)),
    "late move": (Mine(first), Mine(lambda game: last(game) if game.ply == 9 else first(game))),
    "mended": (Mine(lambda game: 1 / 0), Mine(first)),
    "broken": (Mine(first), Mine(lambda game: 1 / 0)),
    "was lucky": (Mine(at_random), Mine(first)),
    "is lucky": (Mine(mostly(first)), Mine(mostly(last))),
    "network": [Search(iterations=8, network=Network(weight)) for weight in (1, 3)],
    "timed network": [Search(seconds=0.001, network=Network(weight)) for weight in (1, 3)],
    "function": [made_by_a_function(Search(iterations=count)) for count in (2, 99)],
    "timed function": [made_by_a_function(Search(seconds=time)) for time in (0.001, 0.002)],
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("more", [{}, {"new": Greedy()}], ids=["resumed", "joined"])
def test_a_changed_bot_is_refused_and_the_file_is_left_alone(path, change, more):
    old, new = CHANGES[change]
    records, before = play(path, old).records, path.read_bytes()
    with pytest.raises(tacta.OptionError, match="the bot mine has changed"):
        play(path, new, more=more)
    assert path.read_bytes() == before
    assert play(path, old, games=12).records[:10] == records


@pytest.mark.parametrize(
    "bot",
    [
        Moody(),
        Mine(at_random),
        Search(seconds=0.001),
        Search(seconds=0.001, network=Network(1, noise=1)),
        Search(iterations=8, network=Network(1, noise=1)),
    ],
    ids=["seeded", "random", "timed", "timed noisy network", "noisy network"],
)
def test_a_bot_with_luck_or_a_clock_resumes(path, bot):
    records = play(path, bot).records
    with ThreadPoolExecutor(2) as threads:
        assert play(path, bot, games=12, executor=threads).records[:10] == records


def test_a_bot_may_say_that_it_does_not_repeat(path):
    records = play(path, Mine(first)).records
    (unsteady := Mine(last)).repeatable = False
    assert play(path, unsteady).records == records


@pytest.mark.parametrize("players", [2, 4])
def test_a_bot_of_a_team_is_checked_in_a_war(path, players):
    options = {"game": tacta.Tactica(players=players, battles=1), "games": 2}
    old, new = (made_by_a_function(bot) for bot in (Random(policy="engaged"), Greedy()))
    assert play(path, old, **options).records == play(path, old, **options).records
    with pytest.raises(tacta.OptionError, match="mine has changed"):
        play(path, new, **options)


def test_a_long_match_is_checked_by_a_few_of_its_moves(path):
    asked = itertools.count()
    play(path, Mine(first), games=200)
    play(path, Mine(lambda game: (next(asked), first(game))[1]), games=200)
    assert 150 < next(asked) < 250


def test_a_game_that_does_not_replay_is_a_damaged_file(path):
    play(path, Mine(first), games=2)
    header, one, other = path.read_text().splitlines()
    path.write_text("\n".join([header, json.dumps(json.loads(one) | {"moves": ["x"]}), other]))
    with pytest.raises(tacta.FormatError, match=r"match\.jsonl: a game does not replay"):
        play(path, Mine(first))
