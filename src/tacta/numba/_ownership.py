"""Who keeps a state alive. The core counts its owners: Python's objects, and Numba's values."""

from __future__ import annotations

import ctypes
import weakref
from importlib.metadata import version
from typing import Any, Self

from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import NativeValue, box, models, register_model, typeof_impl, unbox

from tacta import _core

POINTER = ir.IntType(8).as_pointer()

_OWNING = ir.FunctionType(ir.VoidType(), [POINTER])
_release = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(_core.state_functions["release"])

# Compiled code finds the core by name, not by address, so that Numba can cache it.
for _name, _address in _core.state_functions.items():
    binding.add_symbol(f"tacta_numba_{_name}", _address)


def core_function(builder: Any, name: str, signature: Any) -> Any:
    return cgutils.get_or_insert_function(builder.module, signature, f"tacta_numba_{name}")


class Owner:
    """A Python object that owns a state."""

    _address: int

    def _own(self, address: int) -> Self:
        weakref.finalize(self, _release, address).atexit = False
        self._address = address
        return self


class StateType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        # The name is in the cache's key, so code that another release compiled is never loaded.
        super().__init__(name=f"tacta.numba.State({version('tacta')})")


state_type: Any = StateType()
"""Numba's type of a `State`, for signatures, typed lists and jitclasses."""

typeof_impl.register(Owner)(lambda value, context: state_type)


@register_model(StateType)
class _Model(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        members = [("meminfo", types.MemInfoPointer(types.voidptr)), ("address", types.voidptr)]
        super().__init__(manager, kind, members)


def address_in(context: Any, builder: Any, state: Any) -> Any:
    return cgutils.create_struct_proxy(state_type)(context, builder, value=state).address


def managed(context: Any, builder: Any, address: Any) -> Any:
    """A value that takes over one owner's share, and gives it up when Numba drops it."""
    # It is the third of NRT_api_functions, Numba's table for memory that C code allocates.
    manage_memory = ir.FunctionType(POINTER, [POINTER, _OWNING.as_pointer()])
    table = builder.bitcast(
        context.nrt.get_nrt_api(builder), manage_memory.as_pointer().as_pointer()
    )
    manage = builder.load(builder.gep(table, [ir.IntType(32)(2)]))
    meminfo = builder.call(manage, [address, core_function(builder, "release", _OWNING)])
    return cgutils.pack_struct(builder, [meminfo, address])


@unbox(StateType)
def _from_python(kind: Any, owner: Any, c: Any) -> Any:
    state = cgutils.alloca_once(c.builder, c.context.get_value_type(kind), zfill=True)
    number = c.pyapi.object_getattr_string(owner, "_address")
    with c.builder.if_then(cgutils.is_not_null(c.builder, number), likely=True):
        address = c.builder.inttoptr(c.unbox(types.intp, number).value, POINTER)
        c.pyapi.decref(number)
        c.builder.call(core_function(c.builder, "acquire", _OWNING), [address])
        c.builder.store(managed(c.context, c.builder, address), state)
    return NativeValue(c.builder.load(state), is_error=cgutils.is_null(c.builder, number))


def box_with(adopt: Any) -> None:
    """`adopt(address)` makes the Python object for a state that compiled code returns."""

    @box(StateType)
    def to_python(kind: Any, state: Any, c: Any) -> Any:
        address = address_in(c.context, c.builder, state)
        c.builder.call(core_function(c.builder, "acquire", _OWNING), [address])
        number = c.box(types.intp, c.builder.ptrtoint(address, cgutils.intp_t))
        function = c.pyapi.unserialize(c.pyapi.serialize_object(adopt))
        owner = c.pyapi.call_function_objargs(function, [number])
        c.pyapi.decref(function)
        c.pyapi.decref(number)
        c.context.nrt.decref(c.builder, kind, state)  # Boxing uses up the value.
        return owner
