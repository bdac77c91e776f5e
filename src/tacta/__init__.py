"""A fast, embeddable engine for the tabletop games TACTA and TACTICA."""

import importlib as _importlib
import typing as _typing

from tacta import bots, hex, types
from tacta._card_set import CardSet
from tacta._errors import FormatError, IllegalMoveError, MatchError, OptionError, TactaError
from tacta._game import Game, Outcome
from tacta._include import get_include
from tacta._match import Match
from tacta._move import Move
from tacta._playouts import Playouts, perft, playouts
from tacta._saves import from_code, from_json, load
from tacta._table import Placement, Table
from tacta._tacta import Card, Pose, Tacta, TactaMove, TactaReason
from tacta._tactica import Tactica, TacticaReason
from tacta._tactica_board import Board, Spire, Unit, Wall
from tacta._tactica_moves import Order, TacticaMove
from tacta._vector_env import Batch, VectorEnv

__version__ = "0.1.0"

__all__ = [
    "Batch",
    "Board",
    "Card",
    "CardSet",
    "FormatError",
    "Game",
    "IllegalMoveError",
    "Match",
    "MatchError",
    "Move",
    "OptionError",
    "Order",
    "Outcome",
    "Placement",
    "Playouts",
    "Pose",
    "Spire",
    "Table",
    "Tacta",
    "TactaError",
    "TactaMove",
    "TactaReason",
    "Tactica",
    "TacticaMove",
    "TacticaReason",
    "Unit",
    "VectorEnv",
    "Wall",
    "arena",
    "bots",
    "from_code",
    "from_json",
    "get_include",
    "hex",
    "load",
    "perft",
    "playouts",
    "types",
]

if _typing.TYPE_CHECKING:
    from tacta import arena
else:  # A checker would take it to mean that any name exists.

    def __getattr__(name: str) -> object:
        """The arena and the modules that need an extra are imported when first used."""
        if name in ("arena", "gymnasium", "openspiel", "pettingzoo"):
            return _importlib.import_module(f"tacta.{name}")
        raise AttributeError(f"module 'tacta' has no attribute {name!r}")
