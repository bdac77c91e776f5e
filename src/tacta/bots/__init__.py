"""Computer players for both games. A bot is anything with `choose(game)`."""

from tacta.bots._analysis import Analysis, LineStep, RankedMove
from tacta.bots._batch import BatchResult, BatchSearch, Leaves
from tacta.bots._external import External
from tacta.bots._onnx import OnnxNetwork
from tacta.bots._review import ReviewedMove, review
from tacta.bots._search import Search
from tacta.bots._simple import Bot, Greedy, Random
from tacta.bots._thinking import Thinking

__all__ = [
    "Analysis",
    "BatchResult",
    "BatchSearch",
    "Bot",
    "External",
    "Greedy",
    "Leaves",
    "LineStep",
    "OnnxNetwork",
    "Random",
    "RankedMove",
    "ReviewedMove",
    "Search",
    "Thinking",
    "review",
]
