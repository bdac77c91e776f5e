"""Networks without weights, and the loop that feeds one."""

import numpy as np
import pytest

from tacta.bots import BatchSearch


def neutral(leaves):
    return leaves.actions >= 0, np.zeros(len(leaves))


def built_in(leaves):
    return None, None


def swayed(leaves):
    """Any change in a row changes its answer, and no other row does."""
    cells = leaves.observations.astype(np.int64) @ np.arange(leaves.observations.shape[1])
    features = (leaves.features * 8).astype(np.int64) @ np.arange(leaves.features.shape[2])
    return 1 + (features + cells[:, None]) % 7, cells % 101 / 50 - 1


every_judge = pytest.mark.parametrize(
    "options",
    [{}, {"threads": 3}, {"network": swayed}],
    ids=["built-in", "threads", "network"],
)


def dots_ahead(leaves):
    """For two players of TACTA: the lead in dots that are safe, in play or to come."""
    seats = leaves.observations[:, 15:115].reshape(-1, 2, 50)
    dots = seats[:, :, 0] - seats[:, :, 1] / 2 + seats[:, :, 2]
    return leaves.actions >= 0, np.tanh((dots[:, 0] - dots[:, 1]) / 10)


def run(search, network, asked=None):
    while (leaves := search.ask()) is not None:
        if asked is not None:
            asked.append(leaves)
        search.tell(*network(leaves))
    return search.result()


def search(games, network, asked=None, *, iterations=24, seed=1, **options):
    return run(BatchSearch(games, iterations=iterations, seed=seed, **options), network, asked)


def listed(arrays):
    return {name: array.tolist() for name, array in vars(arrays).items()}


def row_of(observation, actions, features):
    return observation.tobytes(), actions[actions >= 0].tobytes(), features[actions >= 0].tobytes()


def rows_of(asked):
    return [
        row_of(*row)
        for leaves in asked
        for row in zip(leaves.observations, leaves.actions, leaves.features, strict=True)
    ]
