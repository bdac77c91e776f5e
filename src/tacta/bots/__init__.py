"""Computer players for both games. A bot is anything with `choose(game)`."""

from tacta.bots._analysis import Analysis, LineStep, RankedMove
from tacta.bots._batch import BatchResult, BatchSearch, Leaves
from tacta.bots._search import Search
from tacta.bots._simple import Bot, Greedy, Random

__all__ = [
    "Analysis",
    "BatchResult",
    "BatchSearch",
    "Bot",
    "Greedy",
    "Leaves",
    "LineStep",
    "Random",
    "RankedMove",
    "Search",
]
