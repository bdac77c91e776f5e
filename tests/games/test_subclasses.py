"""A subclass keeps its attributes when it is copied or pickled."""

import copy
import pickle

import pytest

import tacta
from tacta.hex import Grid


class Noted(tacta.Tacta):
    pass


class Slotted(tacta.Tactica):
    __slots__ = ("notes", "unset")


class Both(Slotted):
    pass


class Map(Grid):
    __slots__ = ("__dict__", "notes")


class Cached(tacta.Tacta):
    def __getstate__(self):
        return {"notes": self.notes}


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


MAKERS = [Noted, Slotted, Both, Cached, lambda: Map([[1]])]


@pytest.mark.parametrize("make", MAKERS)
def test_a_shallow_copy_shares_the_values(make):
    thing = make()
    thing.notes = ["mine"]
    for twin in [copy.copy(thing), *([thing.copy()] if isinstance(thing, tacta.Game) else [])]:
        assert type(twin) is type(thing)
        assert twin.notes is thing.notes
        twin.notes = None
        assert thing.notes == ["mine"]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
@pytest.mark.parametrize("make", MAKERS)
def test_a_deep_copy_has_its_own_values_and_cycles(make, duplicate):
    thing = make()
    thing.notes = ["mine", thing]
    twin = duplicate(thing)
    assert twin.notes == ["mine", twin]
    assert twin.notes[1] is not thing
    assert repr(twin) == repr(thing)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_slots_and_a_dict_are_both_kept_unless_getstate_leaves_them_out(duplicate):
    both, cached = Both(), Cached()
    for game in (both, cached):
        game.notes, game.cache = 1, 2
    twin = duplicate(both)
    assert (twin.notes, twin.cache, twin.key) == (1, 2, both.key)
    assert vars(duplicate(cached)) == {"notes": 1}


def test_a_copy_of_the_subclasss_own_is_used():
    class Own(Noted):
        def copy(self):
            twin = super().copy()
            twin.notes = list(twin.notes)
            return twin

    class Heir(Own):
        pass

    game = Heir()
    game.notes = [1]
    assert (notes := copy.copy(game).notes) == [1]
    assert notes is not game.notes


def test_a_resample_or_rematch_takes_no_attribute_that_could_tell_a_secret():
    game = Noted()
    game.notes = game.seed
    assert vars(game.resample(0, 1)) == vars(game.rematch()) == {}


@pytest.mark.parametrize("kind", [tacta.Tacta, tacta.Tactica])
def test_a_plain_game_keeps_the_cores_copy_and_a_pickle_of_its_save_alone(kind):
    game = kind()
    assert kind.copy is tacta._core.GameBase.copy
    assert game.__reduce__() == (kind._blank, (False,), game.to_json())


class NamedBot(tacta.bots.Random):
    __slots__ = ("name",)


def test_a_bot_keeps_its_own_attributes():
    bot = NamedBot(seed=1)
    bot.name, bot.rating = "mine", 1500
    twin = pickled(bot)
    assert (twin.name, twin.rating) == ("mine", 1500)
    assert twin.choose(tacta.Tacta(seed=0)) == bot.choose(tacta.Tacta(seed=0))
