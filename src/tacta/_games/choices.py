"""The legal moves of many positions, end to end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tacta._base.arguments import numbers_of, seed_of
from tacta._base.errors import OptionError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Choices:
    """The `m` legal moves of `count` positions, with no padding."""

    __module__ = "tacta"

    actions: NDArray[np.int32]
    """`(m,)`: each row's actions, ascending, one row after another."""
    features: NDArray[np.float32]
    """`(m, features)`: what each of them would do."""
    offsets: NDArray[np.int64]
    """`(count + 1,)`: row `i` has the moves from `offsets[i]` up to `offsets[i + 1]`."""
    rows: NDArray[np.int64]
    """`(m,)`: the row of each move."""

    def best(self, scores: ArrayLike) -> NDArray[np.int32]:
        """For each row, the action with the highest of `(m,)` scores; among equals, the first."""
        import numpy as np

        numbers, highest = self._with_highest("best", "scores", scores)
        tops = np.flatnonzero(numbers == highest[self.rows])
        return self.actions[tops[tops.searchsorted(self.offsets[:-1])]]

    def sample(self, logits: ArrayLike, seed: int | None = None) -> NDArray[np.int32]:
        """For each row, an action drawn by the softmax of `(m,)` logits."""
        import numpy as np

        running = self._weights("sample", logits).cumsum(dtype=np.float64)
        ends = running[self.offsets[1:] - 1]
        starts = np.concatenate([[0], ends[:-1]])
        drawn = np.random.default_rng(seed_of(seed)).uniform(starts, ends)
        # Rounding could put a draw at its row's very end, which is the next row's start.
        inside: NDArray[np.float64] = np.minimum(drawn, np.nextafter(ends, 0))
        return self.actions[running.searchsorted(inside, "right")]

    def softmax(self, logits: ArrayLike) -> NDArray[np.float32]:
        """`(m,)` logits as probabilities, which sum to 1 in each row."""
        import numpy as np

        weights = self._weights("softmax", logits)
        shares = weights / np.add.reduceat(weights, self.offsets[:-1])[self.rows]
        return np.asarray(shares, np.float32)

    def _weights(self, source: str, logits: ArrayLike) -> NDArray[Any]:
        """In proportion to the softmax, with 1 for each row's highest."""
        import numpy as np

        numbers, highest = self._with_highest(source, "logits", logits)
        if not (finite := np.isfinite(highest)).all():
            row = finite.argmin()
            raise OptionError(f"{source}: the highest of row {row}'s logits is {highest[row]}")
        exact = np.result_type(numbers, np.float32)
        with np.errstate(over="ignore"):  # A gap too wide for the type is a weight of 0.
            weights: NDArray[Any] = np.exp(np.subtract(numbers, highest[self.rows], dtype=exact))
        return weights

    def _with_highest(
        self, source: str, name: str, given: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        import numpy as np

        moves = len(self.actions)
        numbers = numbers_of(source, name, given, (moves,), (moves, 1)).ravel()
        if (empty := self.offsets[1:] == self.offsets[:-1]).any():
            raise OptionError(f"{source}: row {empty.argmax()} has no moves")
        highest = np.maximum.reduceat(numbers, self.offsets[:-1])
        if (unordered := np.isnan(highest)).any():
            raise OptionError(f"{source}: row {unordered.argmax()} has NaN among its {name}")
        return numbers, highest

    def __repr__(self) -> str:
        return f"<Choices: {len(self.actions)} moves in {len(self.offsets) - 1} rows>"
