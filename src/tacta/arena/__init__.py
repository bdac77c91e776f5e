"""Matches between bots, with scores and Elo. docs/arena.md is the manual."""

from tacta.arena._ratings import Rating
from tacta.arena._record import Record
from tacta.arena._results import Results, Standing
from tacta.arena._run import load, play

__all__ = ["Rating", "Record", "Results", "Standing", "load", "play"]
