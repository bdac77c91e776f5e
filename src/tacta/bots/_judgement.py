"""What a user's network answers, in the shapes that the core takes.

The core checks the numbers. `source` starts an error's message.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tacta._base.arguments import numbers_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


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


def values_of(source: str, given: ArrayLike, count: int, players: int) -> NDArray[Any]:
    """One for each mover, or for each leaf and seat."""
    import numpy as np

    values = numbers_of(source, "values", given, (count,), (count, 1), (count, players))
    return values.astype(np.float32, copy=False)
