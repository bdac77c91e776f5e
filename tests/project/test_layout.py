"""The folders use each other as docs/architecture.md says."""

import re
import typing
from pathlib import Path

import pytest

from tacta import _core
from tacta.types.server import BotKind

ROOT = Path(__file__).parents[2]
LAYERS = ["core", "geometry", "hex", "search", "simulate", "tacta", "tactica", "game"]


def includes(folder):
    sources = list((ROOT / folder).rglob("*.[ch]pp"))
    assert sources
    return {
        name for file in sources for name in re.findall(r'#include "(\w+/.+)"', file.read_text())
    }


def layers_used_by(folder):
    return {name.split("/")[0] for name in includes(folder)}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_uses_only_those_above_it(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1])
    assert layers_used_by(f"csrc/{layer}") <= allowed - {"tacta" if layer == "tactica" else None}


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_the_rules_include_only_cards_and_rules(game):
    own = {name for name in includes(f"csrc/{game}/rules") if name.startswith(f"{game}/")}
    assert {name.split("/")[1] for name in own} == {"cards", "rules"}


@pytest.mark.parametrize("host", ["bindings/c", "bindings/python"])
def test_a_host_includes_no_game(host):
    assert not layers_used_by(host) & {"tacta", "tactica"}


def test_the_parts_of_the_package_take_only_the_core_from_its_top():
    """Import-linter checks every other import. The command line and the server are on top."""
    package = ROOT / "src" / "tacta"
    found = {
        statement
        for file in package.rglob("*.py")
        if file.relative_to(package).parts[0] not in ("__init__.py", "_cli", "server")
        for statement in re.findall(
            r"(?m)^ *(import tacta$|from tacta import .+)", file.read_text()
        )
    }
    assert found == {"from tacta import _core"}


def test_the_servers_schema_names_the_cores_bots():
    assert list(typing.get_args(BotKind)) == _core.BOT_NAMES
