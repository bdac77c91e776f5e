"""Writes the pin of the public surface, from the installed package.

Run it after adding to the API. A line may be added to the pin, or gain an optional argument, but
may never go.
"""

import argparse
import dataclasses
import enum
import importlib
import inspect
import pkgutil
import re
import typing
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import tacta
from tacta._cli import build_parser
from tacta.server import _routes

ROOT = Path(__file__).parents[1]
PIN = ROOT / "tests" / "fixtures" / "public-api.txt"

# Only the package makes these, so their constructors are no part of the promise.
MADE_BY_TACTA = {"tacta.arena.Results", "tacta.openspiel.State"}


def public_modules(package: ModuleType = tacta) -> Iterator[ModuleType]:
    yield package
    for found in pkgutil.iter_modules(getattr(package, "__path__", [])):
        if not found.name.startswith("_"):
            yield from public_modules(importlib.import_module(f"{package.__name__}.{found.name}"))


def signature_of(call: Any) -> str:
    """Without annotations, whose spelling is no part of the promise."""
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(call).parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(parameters))


def own_members(cls: type) -> dict[str, Any]:
    """Those of the class and of its private bases. A public base lists its own."""
    members: dict[str, Any] = {}
    for base in cls.__mro__:
        private = base.__module__.startswith("tacta.") and "._" in base.__module__
        if base is not cls and not private:
            break
        members = {name: value for name, value in vars(base).items() if name[0] != "_"} | members
    return members


def class_lines(name: str, cls: type) -> Iterator[str]:
    if typing.is_typeddict(cls):
        yield name + " {" + ", ".join(cls.__annotations__) + "}"
    elif issubclass(cls, enum.Enum):
        yield name + ": " + ", ".join(member.value for member in cls)
    else:
        plain = name not in MADE_BY_TACTA and {"__init__", "__new__"} & vars(cls).keys()
        fields = getattr(cls, "_fields", ()) if issubclass(cls, tuple) else ()
        if dataclasses.is_dataclass(cls):
            fields = tuple(field.name for field in dataclasses.fields(cls))
        takes_arguments = plain and signature_of(cls) not in ("()", "(*args, **kwargs)")
        yield name + (signature_of(cls) if takes_arguments else "")
        for member, value in sorted(own_members(cls).items()):
            if member not in fields and not inspect.ismemberdescriptor(value):
                bound = getattr(cls, member)
                yield f"{name}.{member}{signature_of(bound) if callable(bound) else ''}"


def exports(module: ModuleType) -> dict[str, Any]:
    """By their full names, without the modules among them."""
    found = {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}
    return {path: value for path, value in found.items() if not inspect.ismodule(value)}


def python_lines() -> Iterator[str]:
    for module in public_modules():
        for path, value in exports(module).items():
            if inspect.isclass(value) and not typing.get_origin(value):
                yield from class_lines(path, value)
            else:
                yield path + (signature_of(value) if inspect.isroutine(value) else "")


def command_lines() -> Iterator[str]:
    for action in build_parser()._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command, parser in action.choices.items():
                for argument in parser._actions:
                    yield f"tacta {command} {' '.join(argument.option_strings) or argument.dest}"


def routes() -> Iterator[str]:
    for route in _routes.router.routes:
        yield f"{' '.join(getattr(route, 'methods', ['WebSocket']))} {getattr(route, 'path', '')}"


def c_functions() -> Iterator[str]:
    header = (ROOT / "bindings/c/include/tacta.h").read_text()
    for declaration in re.findall(r"^TACTA_API ([^;]*);", header, re.MULTILINE):
        yield " ".join(declaration.split())


def pin() -> str:
    return "\n".join([*python_lines(), *command_lines(), *routes(), *c_functions()]) + "\n"


if __name__ == "__main__":
    PIN.write_text(pin(), encoding="utf-8")
