"""Both games for a search of your own, compiled by Numba. It needs the extra `numba`."""

from tacta._base.extras import needs_extra as _needs_extra

with _needs_extra("numba", "tacta.numba"):
    from tacta.numba._ownership import state_type
    from tacta.numba._state import ENGAGED, NOBODY, UNIFORM, State, random_below

__all__ = ["ENGAGED", "NOBODY", "UNIFORM", "State", "random_below", "state_type"]
