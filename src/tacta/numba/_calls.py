"""The functions of bindings/python/numba.cpp, each callable from Python and from compiled code."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from llvmlite import ir
from numba import TypingError, njit, objmode, types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from tacta import _core
from tacta._base.errors import IllegalMoveError, OptionError
from tacta.numba._arguments import Array, Held, Parameter, Whole
from tacta.numba._ownership import POINTER, core_function, managed, state_type

T = TypeVar("T")
Call: TypeAlias = Callable[..., T]

_ERRORS = (IllegalMoveError, OptionError, TypeError, MemoryError)
_HOLDERS: dict[Any, Any] = {types.float64: ctypes.c_double, types.uint64: ctypes.c_uint64}


def _last_failure() -> tuple[int, str, str]:
    """The place of its class in `_ERRORS`, its message and its code."""
    try:
        _core.raise_state_failure()
    except _ERRORS as error:
        place = [isinstance(error, kind) for kind in _ERRORS].index(True)
        return place, str(error), getattr(error, "code", "")
    raise AssertionError("no call has failed")


@njit
def _raise_failure() -> None:
    """Numba must raise it itself, or a compiled `except` would leave Python's error set."""
    with objmode(place="intp", message="unicode_type", code="unicode_type"):
        place, message, code = _last_failure()
    if place == 0:
        raise IllegalMoveError(message, code)
    if place == 1:
        raise OptionError(message)
    if place == 2:
        raise TypeError(message)
    raise MemoryError


def checked(answer: T) -> T:
    """Goes round every call. Compiled ones give their status too, and this raises their errors.

    A call that raised by itself would still hold its arguments. Numba would then have to count
    their references at every call, and would leak them at every error.
    """
    return answer


@overload(checked)
def _compile_checked(answer: Any) -> Any:
    def compiled(answer: Any) -> Any:
        failed, found = answer
        if failed:
            _raise_failure()
        return found

    return compiled


def _declare(name: str, result: Any, *parameters: Parameter) -> Call[Any]:
    """`result` is a Numba type. In Python, a state comes as its address."""
    entry = ctypes.PYFUNCTYPE(ctypes.c_int32)(_core.state_functions[name])
    holder = _HOLDERS.get(result, ctypes.c_int64)

    def call(*given: Any) -> Any:
        answer = holder()
        pairs = zip(parameters, given, strict=True)
        if entry(
            ctypes.byref(answer), *(x for one, value in pairs for x in one.from_python(value))
        ):
            _core.raise_state_failure()
        return bool(answer.value) if result == types.boolean else answer.value

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        stored = types.float64 if result == types.float64 else types.int64
        answer = cgutils.alloca_once(builder, context.get_value_type(stored), zfill=True)
        arguments = [builder.bitcast(answer, POINTER)]
        given = cgutils.unpack_tuple(builder, values[0])
        for parameter, kind, value in zip(parameters, signature.args[0], given, strict=True):
            arguments += parameter.from_native(context, builder, kind, value)
        shape = ir.FunctionType(ir.IntType(32), [argument.type for argument in arguments])
        status = builder.call(core_function(builder, name, shape), arguments)
        found = builder.load(answer)
        if result == state_type:  # After a failure it holds null, which is harmless to release.
            found = managed(context, builder, builder.inttoptr(found, POINTER))
        else:
            found = context.cast(builder, found, stored, result)
        return context.make_tuple(builder, signature.return_type, [status, found])

    @intrinsic
    def attempt(context: Any, given: Any) -> Any:
        return types.Tuple([types.int32, result])(given), generate

    @overload(call)
    def compile_call(*given: Any) -> Any:
        for parameter, kind in zip(parameters, given, strict=True):
            if not parameter.accepts(kind):
                raise TypingError(f"{parameter.expected}, got {kind}")

        def compiled(*given: Any) -> Any:
            return attempt(given)

        return compiled

    return call


_STATE, _SEAT, _ACTION, _POLICY = Held("state"), Whole("seat"), Whole("action"), Whole("policy")
_RNG = Array("rng", ("uint64",))

copy: Call[int] = _declare("copy", state_type, _STATE)
copy_from: Call[int] = _declare("copy_from", types.int64, _STATE, Held("other"))
players: Call[int] = _declare("players", types.int64, _STATE)
team: Call[int] = _declare("team", types.int64, _STATE, _SEAT)
num_actions: Call[int] = _declare("num_actions", types.int64, _STATE)
num_features: Call[int] = _declare("num_features", types.int64, _STATE)
observation_size: Call[int] = _declare("observation_size", types.int64, _STATE)
piece_columns: Call[int] = _declare("piece_columns", types.int64, _STATE)
max_pieces: Call[int] = _declare("max_pieces", types.int64, _STATE)
to_move: Call[int] = _declare("to_move", types.int64, _STATE)
is_over: Call[bool] = _declare("is_over", types.boolean, _STATE)
is_legal: Call[bool] = _declare("is_legal", types.boolean, _STATE, _ACTION)
result: Call[float] = _declare("result", types.float64, _STATE, _SEAT)
score: Call[int] = _declare("score", types.int64, _STATE, _SEAT)
value: Call[float] = _declare("value", types.float64, _STATE, _SEAT)
key: Call[int] = _declare("key", types.uint64, _STATE)
information_key: Call[int] = _declare("information_key", types.uint64, _STATE, _SEAT)
legal_actions: Call[int] = _declare("legal_actions", types.int64, _STATE, Array("out", ("int32",)))
priors: Call[int] = _declare("priors", types.int64, _STATE, Array("out", ("float32",)))
action_features: Call[int] = _declare(
    "action_features", types.int64, _STATE, Array("out", ("float32",), 2)
)
pieces: Call[int] = _declare("pieces", types.int64, _STATE, Array("out", ("int32",), 2))
observe: Call[int] = _declare(
    "observe", types.int64, _STATE, _SEAT, Array("out", ("int16", "int8"))
)
play: Call[int] = _declare("play", types.int64, _STATE, _ACTION)
resample: Call[int] = _declare("resample", types.int64, _STATE, _SEAT, Whole("seed", 0))
random_action: Call[int] = _declare("random_action", types.int64, _STATE, _POLICY, _RNG)
play_random: Call[int] = _declare("play_random", types.int64, _STATE, _POLICY, _RNG)
greedy_action: Call[int] = _declare("greedy_action", types.int64, _STATE, _RNG)
random_below: Call[int] = _declare("random_below", types.int64, Whole("bound"), _RNG)
