"""The kinds of argument that the core takes. Each is checked in Python, and when compiling."""

from __future__ import annotations

from ctypes import c_int64, c_void_p
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numba import from_dtype, types
from numba.core import cgutils

from tacta._base.arguments import whole
from tacta.numba._ownership import POINTER, Owner, address_in, state_type


class Parameter(Protocol):
    @property
    def expected(self) -> str:
        """The start of a refusal."""

    def from_python(self, value: Any) -> list[Any]:
        """The core's arguments, for ctypes."""

    def accepts(self, kind: Any) -> bool:
        """Whether a value of this Numba type will do."""

    def from_native(self, context: Any, builder: Any, kind: Any, value: Any) -> list[Any]:
        """The core's arguments, for LLVM."""


@dataclass(frozen=True)
class Whole:
    name: str
    lowest: int = -(2**63)

    @property
    def expected(self) -> str:
        return f"{self.name}: expected an integer"

    def from_python(self, value: Any) -> list[Any]:
        return [c_int64(whole(self.name, value, self.lowest, self.lowest + 2**64 - 1))]

    def accepts(self, kind: Any) -> bool:
        return isinstance(kind, types.Integer)

    def from_native(self, context: Any, builder: Any, kind: Any, value: Any) -> list[Any]:
        return [context.cast(builder, value, kind, types.int64)]


@dataclass(frozen=True)
class Held:
    name: str

    @property
    def expected(self) -> str:
        return f"{self.name}: expected a State"

    def from_python(self, value: Any) -> list[Any]:
        if not isinstance(value, Owner):
            raise TypeError(f"{self.expected}, got {type(value).__name__}")
        return [c_void_p(value._address)]

    def accepts(self, kind: Any) -> bool:
        return bool(kind == state_type)

    def from_native(self, context: Any, builder: Any, kind: Any, value: Any) -> list[Any]:
        return [address_in(context, builder, value)]


@dataclass(frozen=True)
class Array:
    """The core gets its address and its shape, and then its items' size if there is a choice."""

    name: str
    dtypes: tuple[str, ...]
    ndim: int = 1

    @property
    def expected(self) -> str:
        dtypes = " or ".join(self.dtypes)
        return f"{self.name}: expected a writable, contiguous {self.ndim}-D array of {dtypes}"

    def from_python(self, value: Any) -> list[Any]:
        if not isinstance(value, np.ndarray):
            raise TypeError(f"{self.expected}, got {type(value).__name__}")
        value = np.asarray(value)  # A subclass could misreport its shape.
        if value.dtype not in self.dtypes or value.ndim != self.ndim:
            raise TypeError(f"{self.expected}, got a {value.ndim}-D array of {value.dtype}")
        if not value.flags.carray:
            raise TypeError(f"{self.expected}, got one that is read-only, strided or unaligned")
        sizes = [*value.shape, *self._choice(value.itemsize)]
        return [c_void_p(value.ctypes.data), *map(c_int64, sizes)]

    def accepts(self, kind: Any) -> bool:
        return (
            isinstance(kind, types.Array)
            and (kind.ndim, kind.layout, kind.mutable, kind.aligned) == (self.ndim, "C", True, True)
            and any(kind.dtype == from_dtype(np.dtype(dtype)) for dtype in self.dtypes)
        )

    def from_native(self, context: Any, builder: Any, kind: Any, value: Any) -> list[Any]:
        array = context.make_array(kind)(context, builder, value)
        shape = cgutils.unpack_tuple(builder, array.shape)
        return [
            builder.bitcast(array.data, POINTER),
            *(context.cast(builder, size, types.intp, types.int64) for size in shape),
            *(context.get_constant(types.int64, n) for n in self._choice(kind.dtype.bitwidth // 8)),
        ]

    def _choice(self, itemsize: int) -> list[int]:
        return [itemsize] if len(self.dtypes) > 1 else []
