"""A batched search in Python with a toy network, for the other hosts to repeat."""

import numpy as np
from setups import snapshots

from tacta.bots import BatchSearch

OPTIONS = {"iterations": 12, "explore": True, "batch_size": 8}
SEED = 2**64 - 1
# The set-up, and what the network gives: priors, and a value for the "mover" or for all "seats".
CASES = [
    ("tacta", True, "mover"),
    ("tacta-sabotage", False, "mover"),
    ("tacta-6", True, "seats"),
    ("tactica", True, None),
    ("tactica-4", True, "mover"),
]


def games_of(setup):
    return list(snapshots(setup, 1, 3))[3:-1]


def searched(games, with_priors, valued):
    """The arrays of each batch, and then those of the result, as flat lists."""
    search, told = BatchSearch(games, seed=SEED, **OPTIONS), []
    while (leaves := search.ask()) is not None:
        choices = leaves.choices
        arrays = [leaves.to_move, leaves.observations, choices.actions, choices.features]
        told.append([array.ravel().tolist() for array in (*arrays, choices.rows, choices.offsets)])
        shape = (len(leaves), games[0].players) if valued == "seats" else (len(leaves),)
        values = (np.arange(np.prod(shape)).reshape(shape) % 9 - 4) / 8
        search.tell(1 + choices.actions % 7 if with_priors else None, values if valued else None)
    found = search.result()
    arrays = found.actions, found.values, found.legal, found.weights, np.array(found.legal.shape[1])
    return [*told, [array.ravel().tolist() for array in arrays]]
