"""Checks and copies what a grid is made of."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from tacta import _core
from tacta._base.arguments import whole
from tacta._base.errors import OptionError
from tacta.hex._geometry import Hex

MAX_SIDE: int = _core.HEX_MAX_SIDE
"""The most rows, and the most columns, that a grid may have."""

MAX_COST = 2**31 - 1
_SCALE = (
    ". Scale every cost alike and round, as in np.rint(cost * 10).astype(int): "
    "astype(int) alone turns 0.2 into 0, which is a wall"
)


def integer_table(values: ArrayLike, name: str) -> NDArray[np.integer[Any]]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise OptionError(f"{name} has masked entries; give them a value with .filled()")
    try:
        table = np.asarray(values)
    except ValueError:
        raise OptionError(f"{name} must be a 2-D array, with rows of equal length") from None
    if table.size and table.dtype.kind not in "biu":
        advice = _SCALE if (name, table.dtype.kind) == ("cost", "f") else ""
        raise TypeError(f"{name} must be an array of integers, not of {table.dtype}{advice}")
    if table.ndim != 2 or not all(1 <= side <= MAX_SIDE for side in table.shape):
        raise OptionError(
            f"{name} must be a 2-D array with 1 to {MAX_SIDE} rows and columns, "
            f"not of shape {table.shape}"
        )
    return table


def frozen_copy(table: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    copy = np.array(table, dtype, order="C")
    copy.flags.writeable = False
    return copy


def check_costs(cost: NDArray[np.integer[Any]]) -> None:
    for extreme in (int(cost.min()), int(cost.max())):
        if not 0 <= extreme <= MAX_COST:
            row, column = divmod(int((cost == extreme).argmax()), cost.shape[1])
            raise OptionError(
                f"cost at ({row}, {column}) is {extreme}; "
                f"it must be 0 for blocked, or 1 to {MAX_COST}"
            )


def plain_edges(edges: object) -> dict[tuple[Hex, Hex], int]:
    if not isinstance(edges, Mapping):
        raise TypeError(f"edges must map (from_hex, to_hex) to a cost, not {type(edges).__name__}")
    if len(edges) > _core.HEX_MAX_EDGES:
        raise OptionError(f"edges: expected at most {_core.HEX_MAX_EDGES}, got {len(edges)}")
    plain = {}
    for ends, cost in edges.items():
        if not isinstance(ends, tuple) or len(ends) != 2:
            raise TypeError("edges: each key must be a pair of hexes, (from_hex, to_hex)")
        step = _core.hex_pair(ends[0], "edges"), _core.hex_pair(ends[1], "edges")
        if isinstance(cost, float | np.floating):
            raise TypeError(f"edges[{step}] must be an integer, not {cost}{_SCALE}")
        is_plain = type(cost) is int and 0 <= cost <= MAX_COST  # Naming each step would be slow.
        plain[step] = cost if is_plain else whole(f"edges[{step}]", cost, 0, MAX_COST)
    return plain
