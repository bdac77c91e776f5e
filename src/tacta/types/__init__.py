"""The TypedDicts of views, events and moves: here what both games share, and a module a game."""

from tacta.types._base import BaseEvent, BaseMove, BaseView, OutcomeView

__all__ = ["BaseEvent", "BaseMove", "BaseView", "OutcomeView"]
