"""A pickle with a damaged state is refused when it is opened, and not at some later use."""

import pickle
import random

import pytest
from fuzz_pickles import restored, run

import tacta
from tacta.bots import Greedy, Random, Search

PLACEMENT = tacta.Tacta(seed=0).legal_moves()[0]
LANDMARK = tacta.Tactica(seed=0).legal_moves()[0]


def fields(move, **changes):
    return None, {"_fields": {**move.to_dict(), **changes}}


@pytest.mark.parametrize(
    ("kind", "state", "cause"),
    [
        (Greedy, {"_seed": 0.5, "_choices": 0}, "seed"),
        (Greedy, {"_seed": 1, "_choices": 2**64}, "choices"),
        (Greedy, [[]], "Greedy"),
        (Random, {"_seed": 1, "_choices": 0}, "_policy"),
        (Search, {**vars(Search()), "_evaluator": 7}, "evaluator"),
        (Search, {**vars(Search()), "_memory_mb": None}, "memory_mb"),
        (Search, {**vars(Search()), "_seed": None}, "seed"),
        (tacta.TactaMove, (None, {"_fields": {"kind": "place"}}), "is missing"),
        (tacta.TactaMove, fields(PLACEMENT, notation=[]), "notation"),
        (tacta.TactaMove, fields(PLACEMENT, pose={"x": 1}), "TactaMove"),
        (tacta.TacticaMove, fields(LANDMARK, hex=[1]), "TacticaMove"),
    ],
)
def test_states_that_fuzzing_found(kind, state, cause):
    with pytest.raises(tacta.FormatError, match=cause):
        restored(kind.__new__, (kind,), state)


def test_damaged_states_are_refused_or_work():
    draw = random.Random(0)
    assert {run(draw.randbytes(24)) for _ in range(600)} == {False, True}


class Named(Random):
    __slots__ = ("name",)


def test_a_subclass_keeps_its_own_attributes():
    bot = Named(seed=1)
    bot.name, bot.rating = "mine", 1500
    twin = pickle.loads(pickle.dumps(bot))
    assert (twin.name, twin.rating) == ("mine", 1500)
    assert twin.choose(tacta.Tacta(seed=0)) == bot.choose(tacta.Tacta(seed=0))
