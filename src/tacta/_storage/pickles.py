"""What pickles need: the attributes that a subclass adds, and what earlier releases stored."""

from __future__ import annotations

import importlib
import random
import sys
from functools import partial
from types import ModuleType
from typing import Any, cast

from tacta._base.errors import FormatError

# The adapters of 0.1.0 and 0.2.0 pickled these classes as tacta._adapters.Dealer and so on.
_MOVED_TO_LEARNING = {
    "adapters": ("Dealer", "Starts"),
    "make_vec": ("_Arguments",),
    "slots": ("Slots",),
    "spaces": ("Encoding",),
}


def _moved_class(module: str, name: str) -> Any:
    if name not in _MOVED_TO_LEARNING[module]:
        raise AttributeError(name)
    return getattr(importlib.import_module(f"tacta._learning.{module}"), name)


for _name in _MOVED_TO_LEARNING:
    _stand_in = sys.modules[f"tacta._{_name}"] = ModuleType(f"tacta._{_name}")
    vars(_stand_in)["__getattr__"] = partial(_moved_class, _name)


def set_attributes(thing: object, state: Any) -> None:
    """Sets what `object.__getstate__` gave, as pickle would."""
    for attributes in state if isinstance(state, tuple) else [state]:  # A tuple has slots too.
        for name, value in dict(attributes or {}).items():
            object.__setattr__(thing, name, value)


def added_attributes(thing: object, base: Any) -> dict[str, Any]:
    """Those that a subclass adds to the slots of `base`."""
    attributes, slots = cast(tuple[Any, dict[str, Any]], object.__getstate__(thing))
    return (attributes or {}) | {key: slots[key] for key in slots if key not in base.__slots__}


def restore_search(search: Any, state: Any) -> None:
    """0.1.0 had no network, goal or level. It and 0.2.0 had an evaluator."""
    vars(search).update(_network=None, _goal=None, _level=None)
    set_attributes(search, state)
    if vars(search).pop("_evaluator", None) is not None:
        raise FormatError(
            "pickle: this Search has an evaluator, which tacta no longer takes: make one with "
            "network=, a function of `leaves` that gives a prior for each of `leaves.actions`"
        )


def restore_adapter(env: Any, state: Any) -> None:
    """0.1.0 had no starting positions or slots."""
    set_attributes(env, state)
    if "_starts" not in vars(env):
        env._starts = _moved_class("adapters", "Starts")(env.game._name, None, {})
        env._starts.follow(env.game)
        env._encoding, env._turn = _moved_class("spaces", "Encoding")(env.game, None), 0


def restore_gymnasium_env(env: Any, state: Any) -> None:
    """Up to 0.2.0, it drew no guesses for its opponent."""
    env._guesses = random.Random()
    restore_adapter(env, state)
