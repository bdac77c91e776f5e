"""What a user's network answers, in the shapes that the core takes.

The core checks the numbers. `source` starts an error's message.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from tacta._base.arguments import numbers_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Teams: TypeAlias = tuple[tuple[int, ...], ...]


def places_of(offsets: NDArray[np.int64]) -> NDArray[np.bool_]:
    """`(n, width)`: where the padded arrays have a move."""
    import numpy as np

    counts = np.diff(offsets)
    return np.arange(counts.max()) < counts[:, None]


def priors_of(source: str, given: ArrayLike, offsets: NDArray[np.int64]) -> NDArray[Any]:
    """A weight for each move, with no padding."""
    import numpy as np

    moves, width = int(offsets[-1]), int((offsets[1:] - offsets[:-1]).max())
    priors = numbers_of(source, "priors", given, (moves,), (len(offsets) - 1, width))
    return (priors if priors.ndim == 1 else priors[places_of(offsets)]).astype(
        np.float32, copy=False
    )


def returns_of(
    source: str, given: ArrayLike, teams: Teams, movers: NDArray[np.int32]
) -> NDArray[np.float32]:
    """Each seat's value, clockwise from the mover."""
    import numpy as np

    count = len(movers)
    shapes = (count,), (count, 1), (count, sum(map(len, teams)))
    values = numbers_of(source, "values", given, *shapes).astype(np.float32, copy=False)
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
