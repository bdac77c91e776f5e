"""Bots as users write them, in a module that worker processes can import."""

import os
import random
import time

import numpy as np

import tacta


class Moody:
    """Carries state from move to move, and three sources of luck that nobody seeded."""

    def __init__(self):
        self.moves = 0
        self.python, self.numpy = random.Random(), np.random.default_rng()
        self.helper = tacta.bots.Random()

    def choose(self, game):
        self.moves += 1
        luck = self.python.randrange(99) + self.numpy.integers(99) + self.helper.choose(game).action
        actions = game.legal_actions()
        return actions[(self.moves + luck) % len(actions)]


class Slow(tacta.bots.Random):
    def choose(self, game):
        time.sleep(0.005)
        return super().choose(game)


class Crashing:
    def choose(self, game):
        os._exit(3)


class Late:
    def choose(self, game):
        time.sleep(0.11)
        return game.legal_actions()[0]


class FirstMove:
    def choose(self, game):
        return game.legal_actions()[0]
