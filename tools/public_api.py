"""Writes the API reference and the pin of the public surface, both from the installed package.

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
from typing import Any, NamedTuple

import tacta
from tacta._cli import build_parser
from tacta.server import _routes

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "api.md"
PIN = ROOT / "tests" / "fixtures" / "public-api.txt"

INTRODUCTION = """# API reference

Every public name. Anything with a leading underscore is private, and the package's type hints give
the full types. `tools/public_api.py` writes this page from the docstrings.
"""
# Only the package makes these, so their constructors are no part of the promise.
MADE_BY_TACTA = {"Results", "State"}


class Entry(NamedTuple):
    name: str
    signature: str = ""
    summary: str = ""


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


def summary_of(thing: object) -> str:
    return " ".join(inspect.cleandoc(thing.__doc__ or "").split("\n\n")[0].split())


def own_members(cls: type) -> dict[str, Any]:
    """Those of the class and of its private bases. A public base lists its own."""
    members: dict[str, Any] = {}
    for base in cls.__mro__:
        private = base.__module__.startswith("tacta.") and "._" in base.__module__
        if base is not cls and not private:
            break
        members = {name: value for name, value in vars(base).items() if name[0] != "_"} | members
    return members


def class_entries(name: str, cls: type) -> Iterator[Entry]:
    if typing.is_typeddict(cls):
        yield Entry(name, " {" + ", ".join(cls.__annotations__) + "}", summary_of(cls))
    elif issubclass(cls, enum.Enum):
        yield Entry(name, ": " + ", ".join(member.value for member in cls), summary_of(cls))
    else:
        plain = name not in MADE_BY_TACTA and {"__init__", "__new__"} & vars(cls).keys()
        fields = getattr(cls, "_fields", ()) if issubclass(cls, tuple) else ()
        if dataclasses.is_dataclass(cls):
            fields = tuple(field.name for field in dataclasses.fields(cls))
        takes_arguments = plain and signature_of(cls) not in ("()", "(*args, **kwargs)")
        yield Entry(name, signature_of(cls) if takes_arguments else "", summary_of(cls))
        for member, value in sorted(own_members(cls).items()):
            if member in fields or inspect.ismemberdescriptor(value):
                continue
            bound = getattr(cls, member)
            described = hasattr(value, "__get__")
            signature = signature_of(bound) if callable(bound) else ""
            yield Entry(f"{name}.{member}", signature, summary_of(bound) if described else "")


def entries(module: ModuleType) -> Iterator[Entry]:
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.isclass(value) and not typing.get_origin(value):
            yield from class_entries(name, value)
        elif inspect.isroutine(value):
            yield Entry(name, signature_of(value), summary_of(value))
        elif not inspect.ismodule(value):
            yield Entry(name)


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
    header = next((ROOT / "csrc").rglob("tacta.h")).read_text()
    for declaration in re.findall(r"^TACTA_API ([^;]*);", header, re.MULTILINE):
        yield " ".join(declaration.split())


def pin() -> str:
    lines = [
        f"{module.__name__}.{entry.name}{entry.signature}"
        for module in public_modules()
        for entry in entries(module)
    ]
    return "\n".join([*lines, *command_lines(), *routes(), *c_functions()]) + "\n"


def reference() -> str:
    sections = [INTRODUCTION]
    for module in public_modules():
        sections.append(f"## `{module.__name__}`\n\n{summary_of(module)}\n")
        if module.__name__.startswith("tacta.types"):
            sections.append(", ".join(f"`{name}`" for name in module.__all__) + "\n")
            continue
        # A member without a docstring is one that another library's base class documents.
        shown = [entry for entry in entries(module) if entry.summary or "." not in entry.name]
        rows = [f"| `{entry.name}{entry.signature}` | {entry.summary} |" for entry in shown]
        sections.append("\n".join(["| Name | Meaning |", "| --- | --- |", *rows]) + "\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PIN.write_text(pin(), encoding="utf-8")
    REFERENCE.write_text(reference(), encoding="utf-8")
