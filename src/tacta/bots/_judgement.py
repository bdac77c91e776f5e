"""What a user's network answers, in the shapes that the core takes.

The core checks the numbers. `source` starts an error's message.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from tacta._base.errors import OptionError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Teams: TypeAlias = tuple[tuple[int, ...], ...]


def numbers_of(
    source: str, name: str, given: ArrayLike, *shapes: tuple[int, ...]
) -> NDArray[np.float32]:
    import numpy as np

    array = np.asarray(given)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{source}: expected {name} to be numbers, got {array.dtype}")
    if array.shape not in shapes:
        expected = " or ".join(map(str, shapes))
        raise OptionError(f"{source}: expected {name} of shape {expected}, got {array.shape}")
    return array.astype(np.float32, copy=False)


def returns_of(
    source: str, given: ArrayLike, teams: Teams, movers: NDArray[np.int32]
) -> NDArray[np.float32]:
    """Each seat's value, clockwise from the mover."""
    count = len(movers)
    values = numbers_of(
        source, "values", given, (count,), (count, 1), (count, sum(map(len, teams)))
    )
    return values.reshape(count, 1) * _shares(teams)[movers] if values.size == count else values


@cache
def _shares(teams: Teams) -> NDArray[np.float32]:
    """For each mover, what its gain of 1 means to each seat, clockwise from it."""
    import numpy as np

    seats = np.arange(sum(map(len, teams)))
    own_team = {seat: team for team in teams for seat in team}
    allied = np.array(
        [np.isin(np.roll(seats, -mover), own_team[mover]) for mover in sorted(own_team)]
    )
    allies = allied.sum(axis=1, keepdims=True)
    return np.where(allied, 1, -np.minimum(1, allies / (len(seats) - allies))).astype(np.float32)
