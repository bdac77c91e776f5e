"""A fast, embeddable engine for the tabletop games TACTA and TACTICA."""

import importlib as _importlib
import typing as _typing

from tacta import bots, hex, types
from tacta._base.errors import (
    BotError,
    FormatError,
    IllegalMoveError,
    MatchError,
    OptionError,
    TactaError,
)
from tacta._base.include import get_include
from tacta._games.choices import Choices
from tacta._games.game import Game, Outcome
from tacta._games.loading import from_code, from_json, load
from tacta._games.match import Match
from tacta._games.move import Move
from tacta._games.playouts import Playouts, perft, playouts
from tacta._games.table import Placement, Table
from tacta._games.tacta import Card, Pose, Tacta, TactaMove, TactaReason
from tacta._games.tactica import Tactica, TacticaReason
from tacta._games.tactica_board import Board, Spire, Unit, Wall
from tacta._games.tactica_moves import Order, TacticaMove
from tacta._learning.vector_env import Batch, VectorEnv
from tacta._storage.card_set import CardSet

__version__ = "0.3.0"

__all__ = [
    "Batch",
    "Board",
    "BotError",
    "Card",
    "CardSet",
    "Choices",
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
        if name in ("arena", "gymnasium", "numba", "openspiel", "pettingzoo"):
            return _importlib.import_module(f"tacta.{name}")
        raise AttributeError(f"module 'tacta' has no attribute {name!r}")
