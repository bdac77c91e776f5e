"""Fuzzes the state that tacta's own types are unpickled from. tools/fuzz.sh runs it with atheris.

An input is a list of choices: which object, and how to change its state. The pickle's opcodes stay
valid, since Python itself runs whatever they say.
"""

import contextlib
import functools
import json
import operator
import pickle
import sys

ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 7, 255, 2**31, 2**64, 10**400, 0.5, float("nan"), float("inf")),
    *("", "top", "\ud800", "\0", "x" * 2000, b"{}", [], [[]], (), (1,), {}, {1: 2}, {3}),
]


class Choices:
    def __init__(self, data):
        self._bytes = iter(data)

    def below(self, bound):
        number = next(self._bytes, 0)
        return (number * 256 + next(self._bytes, 0) if bound > 256 else number) % bound

    def pick(self, items):
        return items[self.below(len(items))]


def changed(value, choices):
    change = choices.below(12)
    if change == 11:
        return choices.pick(ODD_VALUES)
    if isinstance(value, str) and value.startswith("{"):
        with contextlib.suppress(ValueError, TypeError):
            return json.dumps(changed(json.loads(value), choices))
    if isinstance(value, dict) and value:
        key = choices.pick(list(value))
        rest = {other: item for other, item in value.items() if other != key}
        if change == 10:
            return {**rest, choices.pick(["extra", 3]): value[key]} if choices.below(2) else rest
        return {**value, key: changed(value[key], choices)}
    if isinstance(value, list | tuple) and value:
        items, index = list(value), choices.below(len(value))
        if change == 10:
            items[index : index + 1] = [items[index]] * choices.pick([0, 2])
        else:
            items[index] = changed(items[index], choices)
        return type(value)(items)
    if isinstance(value, int) and change < 6:
        return value + choices.below(5) - 2
    if isinstance(value, str) and value and change < 6:
        cut = choices.below(len(value))
        return value[:cut] + choices.pick(["", " ", "9", "a", "-"]) + value[cut + 1 :]
    return choices.pick(ODD_VALUES)


def restored(make, arguments, state):
    """What `pickle.loads` gives for an object that reduced to these."""

    class Forged:
        def __reduce__(self):
            return operator.call, (make, *arguments), state

    return pickle.loads(pickle.dumps(Forged()))


@functools.cache
def samples():
    """Pairs of an object, and a game to use it with."""
    import tacta
    from tacta.bots import Greedy, Random, Search
    from tacta.hex import Grid

    pairs = []
    for game in (tacta.Tacta(variant="sabotage", seed=1), tacta.Tactica(advanced=True, seed=1)):
        bot = Random(seed=1, policy="engaged")
        while game.ply < 14:
            game.play(bot.choose(game))
        things = [game, game.resample(0, 1), game.legal_moves()[-1], game.card_set]
        things += [bot, Greedy(seed=2), Search(iterations=4, seconds=0.01, seed=3)]
        things += [tacta.IllegalMoveError("no", "locked"), tacta.FormatError("no")]
        pairs += [(thing, game) for thing in [*things, Grid([[1, 2], [0, 1]])]]
    return pairs


def use(thing, game):
    import tacta

    repr(thing), str(thing)
    if isinstance(thing, tacta.CardSet):
        thing = {"tacta": tacta.Tacta, "tactica": tacta.Tactica}[thing.game](card_set=thing, seed=0)
    if isinstance(thing, tacta.Game):
        thing.view(0), thing.events(0), thing.legal_moves(), thing.observation(0), thing.history
        tacta.playouts(thing, 1, seed=0)
        assert pickle.loads(pickle.dumps(thing)).key == thing.key
    elif isinstance(thing, tacta.Move):
        hash(thing), thing.to_dict(), game.is_legal(thing)
        for name in dir(thing):
            getattr(thing, name)
    elif isinstance(thing, tacta.bots.Bot):
        # A long search is no fault.
        if 0 < getattr(thing, "_seconds", 0.01) < 1 or 0 < getattr(thing, "_iterations", 4) < 999:
            assert game.is_legal(thing.choose(game))
    elif isinstance(thing, tacta.hex.Grid):
        thing.distances((0, 0))
    else:
        assert type(pickle.loads(pickle.dumps(thing))) is type(thing)


def run(data):
    """Whether the state was accepted. One that is refused must be so at once, and on purpose."""
    import tacta

    choices = Choices(data)
    thing, game = choices.pick(samples())
    make, arguments, state = (*thing.__reduce_ex__(4), None)[:3]
    for _ in range(1 + choices.below(2)):
        if state is None or isinstance(thing, Exception):
            arguments = tuple(changed(argument, choices) for argument in arguments)
        else:
            state = changed(state, choices)
            if state is None:  # Pickle then restores nothing, and tells the object nothing.
                return False
    try:
        thing = restored(make, arguments, state)
    except (tacta.TactaError, TypeError):
        return False
    # A state may be valid, yet bring cards or a grid that these calls do not suit.
    with contextlib.suppress(tacta.OptionError):
        use(thing, game)
    return True


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["tacta"]):
        samples()
    atheris.Setup(sys.argv, lambda data: run(data) and None)
    atheris.Fuzz()
