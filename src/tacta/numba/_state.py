"""The state. Numba compiles the same methods that Python runs."""

from __future__ import annotations

import functools
from typing import Any, Final, NoReturn, TypeAlias

import numpy as np
from numba.extending import overload, overload_method, register_jitable
from numpy.typing import NDArray

from tacta import _core
from tacta._games.game import Game
from tacta.numba import _calls
from tacta.numba._calls import checked
from tacta.numba._ownership import Owner, StateType, box_with

Integer: TypeAlias = int | np.integer[Any]

NOBODY: Final = -1
"""To move in a finished game; as a seat, a spectator."""
UNIFORM: Final = 0
"""The policy that gives every legal action the same chance."""
ENGAGED: Final = 1
"""The policy that makes TACTICA fight."""


class State(Owner):
    """The position of a game now, with its rules and every secret, but no history.

    Make it in Python. Its methods work there, and in code that Numba compiles, also with `nogil`.
    It frees itself. Several threads may read one state while none changes it.

    A method that fills `out` returns how many items or rows it wrote. One that raises changes
    nothing.
    """

    def __init__(self, game: Game) -> None:
        self._own(_core.new_state(game))

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a State cannot be pickled: send its game instead")

    def copy(self) -> State:
        """An independent state."""
        return _adopt(checked(_calls.copy(self)))

    def copy_from(self, other: State) -> None:
        """Becomes the same as `other`. If both come from one game, it allocates nothing."""
        checked(_calls.copy_from(self, other))

    def players(self) -> int:
        """The number of seats."""
        return checked(_calls.players(self))

    def team(self, seat: Integer) -> int:
        """Counted from 0. Without teams it is the seat."""
        return checked(_calls.team(self, seat))

    def num_actions(self) -> int:
        """Every action is below this, so it is room enough for the legal ones."""
        return checked(_calls.num_actions(self))

    def num_features(self) -> int:
        """The columns of `action_features`."""
        return checked(_calls.num_features(self))

    def observation_size(self) -> int:
        """The cells of `observe`."""
        return checked(_calls.observation_size(self))

    def piece_columns(self) -> int:
        """The columns of `pieces`."""
        return checked(_calls.piece_columns(self))

    def max_pieces(self) -> int:
        """The most rows that `pieces` can write."""
        return checked(_calls.max_pieces(self))

    def is_over(self) -> bool:
        """Whether the game has ended."""
        return checked(_calls.is_over(self))

    def to_move(self) -> int:
        """The seat to move, or `NOBODY` once the game is over."""
        return checked(_calls.to_move(self))

    def is_legal(self, action: Integer) -> bool:
        """Whether `play` would take it."""
        return checked(_calls.is_legal(self, action))

    def legal_actions(self, out: NDArray[np.int32]) -> int:
        """Writes them in ascending order. Room for `num_actions()` is the fastest."""
        return checked(_calls.legal_actions(self, out))

    def play(self, action: Integer) -> None:
        """An illegal action raises `IllegalMoveError`."""
        checked(_calls.play(self, action))

    def resample(self, seat: Integer, seed: Integer) -> None:
        """Draws anew all that `seat` cannot know, as `Game.resample` does, but in place."""
        checked(_calls.resample(self, seat, seed))

    def result(self, seat: Integer) -> float:
        """The seat's return, from -1 to 1. It is 0 until the game is over."""
        return checked(_calls.result(self, seat))

    def score(self, seat: Integer) -> int:
        """TACTA: the seat's visible dots. TACTICA: the hostages that it holds."""
        return checked(_calls.score(self, seat))

    def pieces(self, out: NDArray[np.int32]) -> int:
        """Writes a row for each card on the table or unit on the field. All of it is public."""
        return checked(_calls.pieces(self, out))

    def action_features(self, out: NDArray[np.float32]) -> int:
        """Writes a row for each legal action, as `Game.action_features` does."""
        return checked(_calls.action_features(self, out))

    def observe(self, seat: Integer, out: NDArray[np.signedinteger[Any]]) -> int:
        """Writes `Game.observation(seat)`, as int16, or in TACTICA also as int8."""
        return checked(_calls.observe(self, seat, out))

    def value(self, seat: Integer) -> float:
        """Search's guess at `result(seat)`. It reads hidden cards, so `resample` first."""
        return checked(_calls.value(self, seat))

    def priors(self, out: NDArray[np.float32]) -> int:
        """Writes Search's chance for each legal action. It too reads hidden cards."""
        return checked(_calls.priors(self, out))

    def key(self) -> int:
        """A hash of the position, as `Game.key`."""
        return checked(_calls.key(self))

    def information_key(self, seat: Integer) -> int:
        """A hash of what `seat` knows of the position."""
        return checked(_calls.information_key(self, seat))

    def random_action(self, policy: Integer, rng: NDArray[np.uint64]) -> int:
        """Draws by `UNIFORM` or `ENGAGED`. `rng` is an array of one number: see `random_below`."""
        return checked(_calls.random_action(self, policy, rng))

    def play_random(self, policy: Integer, rng: NDArray[np.uint64]) -> int:
        """Plays what `random_action` would draw, which needs no check, and returns it."""
        return checked(_calls.play_random(self, policy, rng))

    def greedy_action(self, rng: NDArray[np.uint64]) -> int:
        """What `tacta.bots.Greedy` would play. `rng` breaks ties."""
        return checked(_calls.greedy_action(self, rng))


def random_below(bound: Integer, rng: NDArray[np.uint64]) -> int:
    """A number from 0 to `bound` - 1. It advances `rng`, which is `np.array([seed], np.uint64)`."""
    return checked(_calls.random_below(bound, rng))


def _adopt(address: int) -> State:
    return State.__new__(State)._own(address)


def _compile_method(name: str) -> None:
    method = getattr(State, name)
    # Numba wants a function with the method's signature, which gives the code to compile.
    overload_method(StateType, name)(functools.wraps(method)(lambda *_, **__: method))


box_with(_adopt)
register_jitable(random_below)
overload(_adopt)(lambda address: lambda address: address)  # Compiled code has the state already.
for _name in vars(State):
    if not _name.startswith("_"):
        _compile_method(_name)
