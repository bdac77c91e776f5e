"""Makes griffe, which reads the source for the API reference, see the package as its users do."""

import ast
import dataclasses
import itertools
from collections.abc import Iterator
from typing import Any

import griffe

# Users never call these classes, so their constructors are not shown.
MADE_BY_TACTA = {"Game", "Move", "Results", "State"}


def exported(module: griffe.Module) -> Iterator[Any]:
    """What the module and its public submodules have in `__all__`, without the modules."""
    yield from (module[name] for name in module.exports or () if not module[name].is_module)
    for name, member in module.members.items():
        if not member.is_alias and member.is_module and not name.startswith("_"):
            yield from exported(member)


class AsUsersSeeIt(griffe.Extension):
    def on_attribute_instance(self, *, attr: griffe.Attribute, **_: Any) -> None:
        """`kind = Field[str]("...")` in a move holds a type and a docstring."""
        if isinstance(call := attr.value, griffe.ExprCall) and str(call).startswith("Field["):
            attr.docstring = griffe.Docstring(ast.literal_eval(call.arguments[0]), parent=attr)
            attr.annotation, attr.value = call.function.slice, None

    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        things = [pkg.modules_collection[thing.canonical_path] for thing in exported(pkg)]
        public = {thing.path for thing in things}
        for cls in (thing for thing in things if thing.is_class):
            tidy_attributes(cls)
            hidden = [*itertools.takewhile(lambda base: base.path not in public, cls.mro())]
            for base in hidden:
                tidy_attributes(base)
                inherit(cls, base)
            names = {base.path for base in hidden}
            cls.bases = [base for base in cls.bases if base.canonical_path not in names]
            if cls.name in MADE_BY_TACTA:
                cls.members.pop("__init__", None)
        for thing in things:
            for part in [thing, *thing.members.values()]:
                spell_out_signature(part.final_target if part.is_alias else part, public)


def inherit(cls: griffe.Class, base: griffe.Class) -> None:
    """The members of a private base class are shown as the class's own."""
    for name, member in base.members.items():
        if name.startswith("_") or name in cls.members:
            continue
        if base.path.startswith("tacta._core."):
            # What is written in C++ has its docstring only at run time.
            text = griffe.dynamic_import(member.path).__doc__
            member.docstring = griffe.Docstring(text, parent=member) if text else None
        cls.set_member(name, griffe.Alias(name, member))


def tidy_attributes(cls: griffe.Class) -> None:
    """An attribute that `__init__` sets shows its type, and not the code that computes it."""
    init = cls.members.get("__init__")
    for name, member in cls.members.items():
        if member.is_attribute and init and init.lineno <= member.lineno <= init.endlineno:
            if member.annotation is None and name in init.parameters:
                member.annotation = init.parameters[name].annotation
            member.value = None


def spell_out_signature(thing: Any, public: set[str]) -> None:
    """Private aliases and constants, which a reader cannot look up, give way to their values."""

    def spelt(part: Any) -> Any:
        if isinstance(part, griffe.ExprName | griffe.ExprAttribute):
            path = part.canonical_path
            found = thing.modules_collection[path] if path.startswith("tacta.") else None
            is_private = found is not None and found.canonical_path not in public
            if is_private and found.is_attribute and not isinstance(found.value, griffe.ExprCall):
                # A constant of the C++ core has its value only at run time.
                return spelt(found.value) if found.value else repr(griffe.dynamic_import(path))
        elif isinstance(part, griffe.Expr):
            names = (field.name for field in dataclasses.fields(part))
            return dataclasses.replace(part, **{name: spelt(getattr(part, name)) for name in names})
        elif isinstance(part, list):
            return [*map(spelt, part)]
        return part

    if thing.is_attribute:
        thing.annotation, thing.value = spelt(thing.annotation), spelt(thing.value)
    elif thing.is_function:
        for form in [thing, *(thing.overloads or ())]:
            form.returns = spelt(form.returns)
            for each in form.parameters:
                each.annotation, each.default = spelt(each.annotation), spelt(each.default)
