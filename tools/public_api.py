"""Writes the API reference and the pin of the public surface, both from the installed package.

Run it after adding to the API. A line may be added to the pin, or gain an optional argument, but
may never go.
"""

import argparse
import dataclasses
import enum
import importlib
import inspect
import itertools
import pkgutil
import re
import typing
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import griffe

import tacta
from tacta._cli import build_parser
from tacta._games.move import Field
from tacta.server import _routes

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "api.md"
PIN = ROOT / "tests" / "fixtures" / "public-api.txt"

INTRODUCTION = """# API reference

Every public name. Anything with a leading underscore is private. What an adapter inherits from
Gymnasium, PettingZoo or OpenSpiel is in that library's manual. `tools/public_api.py` writes this
page from the source.
"""
# Only the package makes these, so their constructors are no part of the promise.
MADE_BY_TACTA = {"Results", "State"}
WIDTH = 88  # What a code block shows on GitHub without scrolling.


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
        plain = cls.__name__ not in MADE_BY_TACTA and {"__init__", "__new__"} & vars(cls).keys()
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


class UndocumentedError(Exception):
    """A public name has no docstring or no type."""


def required(text: str | None, what: str) -> str:
    if not text:
        raise UndocumentedError(f"{what} is missing")
    return text


def code(*lines: str) -> str:
    # Not "python", which marks the examples that the tests run.
    return "\n".join(["```py", *lines, "```"])


def contents(paths: list[str], prefix: str = "") -> str:
    links, anchors = [], list[str]()
    for path in paths:
        anchor = path.replace(".", "").lower()
        # GitHub numbers the second of two headings that differ only in case.
        links.append(f"[`{path.removeprefix(prefix)}`](#{anchor}{'-1' * (anchor in anchors)})")
        anchors.append(anchor)
    return " · ".join(links)


class Reference:
    """The page, in paragraphs. griffe reads the source, where fields too have docstrings."""

    def __init__(self, folder: Path = Path(tacta.__file__).parents[1]) -> None:
        package = griffe.load("tacta", search_paths=[folder], allow_inspection=False)
        self.source = package.modules_collection
        self.public = {
            self.source[path].canonical_path: path
            for module in public_modules()
            for path in exports(module)
        }
        self.scope = ""  # The module being written.

    def __str__(self) -> str:
        modules = list(public_modules())
        parts = [INTRODUCTION.strip(), contents([module.__name__ for module in modules])]
        for module in modules:
            self.scope = module.__name__
            parts += [f"## `{self.scope}`", self.docstring(self.source[self.scope])]
            parts.append(contents(list(exports(module)), f"{self.scope}."))
            for path, value in exports(module).items():
                parts += [f"### `{path}`", *self.entry(self.source[path], value)]
        return "\n\n".join(parts) + "\n"

    def entry(self, thing: Any, value: Any) -> Iterator[str]:
        if thing.is_function:
            yield self.function(thing)
        elif thing.is_attribute:
            kind = self.spelt(thing.annotation).replace("TypeAlias", "")
            yield code(f"{thing.name}: {kind}" if kind else self.alias(thing))
        elif typing.is_typeddict(value):
            total = "" if value.__total__ else ", total=False"
            keys = (f"    {thing.all_members[key].source}" for key in value.__annotations__)
            yield code(f"class {thing.name}(TypedDict{total}):", *keys)
        else:
            yield from self.class_entry(thing, value)
            return
        yield self.docstring(thing)

    def class_entry(self, thing: Any, cls: type) -> Iterator[str]:
        bases = ", ".join(self.spelt(base) for base in thing.bases if not self.is_private(base))
        lines = [f"class {thing.name}({bases})"] if bases else []
        init = thing.members.get("__init__")
        if init and len(init.parameters) > 1 and thing.name not in MADE_BY_TACTA:
            lines.append(wrapped(f"{thing.name}(", self.parameters(init), ")"))
        yield code(*lines or [f"class {thing.name}"])
        yield self.docstring(thing)

        members = self.members(thing, cls)
        if rows := [self.row(member, cls) for member in members if member.is_attribute]:
            title = "Member | Value" if issubclass(cls, enum.Enum) else "Attribute | Type"
            yield "\n".join([f"| {title} | Meaning |", "| --- | --- | --- |", *rows])
        for method in (member for member in members if member.is_function):
            yield f"#### `{thing.name}.{method.name}`"
            yield self.function(method)
            yield self.docstring(method, cls)

    def members(self, thing: Any, cls: type) -> list[Any]:
        """With those of private bases, and without what it only fills in for another library."""
        bases = itertools.takewhile(lambda base: base.path not in self.public, thing.mro())
        found = {n: m for owner in [*list(bases)[::-1], thing] for n, m in owner.members.items()}
        foreign = (base for base in cls.__mro__ if not base.__module__.startswith("tacta"))
        filled = {name for base in foreign for name in inspect.get_annotations(base)} - {*vars(cls)}
        return [member for name, member in found.items() if name[0] != "_" and name not in filled]

    def row(self, member: Any, cls: type) -> str:
        value = vars(cls).get(member.name)
        init = member.parent.members.get("__init__")
        if isinstance(value, enum.Enum):
            kind = self.spelt(member.value)
        elif isinstance(value, Field):
            kind = self.spelt(member.value.function.slice)
        elif member.annotation or isinstance(value, property):
            kind = self.spelt(member.annotation)
        elif init and member.name in init.parameters:
            kind = self.spelt(init.parameters[member.name].annotation)
        else:
            kind = "" if value is None else type(value).__name__
        if member.name in getattr(cls, "_field_defaults", ()):
            kind += f" = {member.value}"
        kind = required(kind, f"the type of {member.path}")
        cells = f"`{member.name}`", f"`{kind}`", " ".join(self.docstring(member, cls).split())
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    def function(self, function: Any) -> str:
        lines = [
            f"@{label}" for label in ("classmethod", "staticmethod") if label in function.labels
        ]
        for form in function.overloads or [function]:
            returns = required(self.spelt(form.returns), f"the return type of {form.path}")
            lines.append(wrapped(f"def {form.name}(", self.parameters(form), f") -> {returns}"))
        return code(*lines)

    def parameters(self, function: Any) -> list[str]:
        kinds, words = griffe.ParameterKind, list[str]()
        for parameter in function.parameters:
            if parameter.name in ("self", "cls"):
                continue
            if parameter.kind is kinds.keyword_only and not any(word[0] == "*" for word in words):
                words.append("*")
            stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}.get(parameter.kind, "")
            kind = required(self.spelt(parameter.annotation), f"a type in {function.path}")
            default = f" = {self.spelt(parameter.default)}" * bool(parameter.default and not stars)
            words.append(f"{stars}{parameter.name}: {kind}{default}")
        return words

    def alias(self, thing: Any) -> str:
        value = self.spelt(thing.value)
        if value.startswith("Literal["):
            return wrapped(f"{thing.name} = Literal[", value[8:-1].split(", "), "]")
        line = f"{thing.name} = {value}"
        union = value.replace(" | ", "\n    | ")
        return line if len(line) <= WIDTH else f"{thing.name} = (\n    {union}\n)"

    def docstring(self, thing: Any, cls: type | None = None) -> str:
        text = thing.docstring.value if thing.docstring else None
        # The methods written in C and the fields of moves have theirs only at run time.
        live = getattr(cls, thing.name, None)
        if isinstance(live, Field) or thing.path.startswith("tacta._core."):
            text = live.__doc__
        text = required(text, f"the docstring of {thing.canonical_path}").replace("``", "`")
        return re.sub(r"docs/([\w-]+\.md)", r"[\1](\1)", text)

    def find(self, name: Any) -> Any:
        """What a name in the source refers to, if that is in the package."""
        path = name.canonical_path
        return self.source[path] if path.startswith("tacta.") else None

    def is_private(self, name: Any) -> bool:
        found = self.find(name)
        return found is not None and found.canonical_path not in self.public

    def spelt(self, expression: Any) -> str:
        """As a reader can look it up: private aliases and constants give way to their values."""
        if not isinstance(expression, griffe.Expr):
            return re.sub(r"^'(.*)'$", r'"\1"', expression or "")
        if not isinstance(expression, griffe.ExprName | griffe.ExprAttribute):
            return "".join(map(self.spelt, expression.iterate(flat=False)))
        found = self.find(expression)
        if found is None:
            return str(expression)
        if path := self.public.get(found.canonical_path):
            module, _, name = path.rpartition(".")
            return name if module == self.scope else path
        is_alias = found.is_attribute and not isinstance(found.value, griffe.ExprCall)
        return self.spelt(found.value) if is_alias else str(expression)


def wrapped(start: str, items: list[str], end: str) -> str:
    line = start + ", ".join(items) + end
    return line if len(line) <= WIDTH else "\n".join([start, *(f"    {i}," for i in items), end])


if __name__ == "__main__":
    PIN.write_text(pin(), encoding="utf-8")
    REFERENCE.write_text(str(Reference()), encoding="utf-8")
