"""Computer players for both games. A bot is anything with `choose(game)`."""

from tacta.bots._simple import Bot, Greedy, Random

__all__ = ["Bot", "Greedy", "Random"]
