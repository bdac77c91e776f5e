"""The TypedDicts of views, events and moves: here what both games share, and a module a game."""

from tacta.types._analysis import AnalysisDict, LineStepDict, RankedMoveDict, ReviewedMoveDict
from tacta.types._base import BaseEvent, BaseMove, BaseView, OutcomeView

__all__ = [
    "AnalysisDict",
    "BaseEvent",
    "BaseMove",
    "BaseView",
    "LineStepDict",
    "OutcomeView",
    "RankedMoveDict",
    "ReviewedMoveDict",
]
