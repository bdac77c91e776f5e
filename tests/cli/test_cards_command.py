"""`tacta cards --check` and `--upgrade`."""

import json
import re
import tomllib
from pathlib import Path

import pytest

import tacta

RELEASED = (Path(tacta.__file__).parent / "cards" / "tactica-v1.toml").read_text("utf-8")
TABLE = """[tactics.press.combat.advanced]
on.rulebook = "any"
off_per_training.rulebook = 1
adjacent_only.ruling = true
"""
HEAD = TABLE.removesuffix("adjacent_only.ruling = true\n")
BASE = 'game = "tactica"\nversion = 1\nbase = "builtin"\n'


def as_newest(text):
    return text.replace("version = 1", "version = 3")


def upgraded(run, text, name="mine.toml", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    assert "version is now 3" in run(f"cards --upgrade {name}").out
    return Path(name).read_bytes().decode(encoding)


def released_values_in_newest():
    cards = tacta.CardSet.builtin("tactica", version=2).to_dict() | {"version": 3}
    cards["rules"] |= {"turn_limit": {"house": 40}, "wall_def": {"house": 5}}
    cards["tactics"]["crown"]["unit"] |= {"off": {"house": 4}, "def": {"house": 3}}
    for unit in *cards["troops"].values(), cards["combinations"]["dragon"]["unit"]:
        unit["off"]["house"] -= 1
    cards["terrain"] |= {"high_off": {"house": 0}, "high_def": {"house": 0}}
    return tacta.CardSet.from_dict(cards)


def test_the_released_cards_get_the_new_rules_and_keep_their_values(run):
    Path("mine.toml").write_text(RELEASED, "utf-8")
    assert run("cards --upgrade mine.toml").out.startswith(
        "mine.toml: version is now 3\n"
        "mine.toml: tactics.press.combat.advanced.adjacent_only is now false\n"
        "mine.toml: to play with the house rule "
    )
    assert tacta.CardSet.load("mine.toml") == released_values_in_newest()


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\r\n"), ("utf-16-be", "\r"), ("utf-16-le", "\n")]
)
def test_the_encoding_and_line_ends_are_kept(run, encoding, end):
    old, new = (
        "\ufeff" + RELEASED.replace(TABLE, table).replace("\n", end)
        for table in (HEAD, HEAD + "adjacent_only.rulebook = false\n")
    )
    assert upgraded(run, old, encoding=encoding) == as_newest(new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("adjacent_only.ruling  = true  # Mine\r", "adjacent_only.rulebook  = false  # Mine\r"),
        ('"Adjacent Only"." RULING" = true', '"Adjacent Only".rulebook = false'),
        ("adjacent-only = { ruling = true }", "adjacent-only = { rulebook = false }"),
        ("adjacent_only = true # Mine", "adjacent_only.rulebook = false # Mine"),
        ("adjacent_only.house = true",) * 2,
        ("adjacent_only.Rulebook = true",) * 2,
    ],
)
def test_only_the_value_and_its_tag_change(run, old, new):
    old, new = (RELEASED.replace(TABLE, f"{HEAD}{line}\n") for line in (old, new))
    assert upgraded(run, old) == as_newest(new)


@pytest.mark.parametrize("last", [[], ["adjacent_only.ruling = true"], ["adjacent_only = true"]])
@pytest.mark.parametrize("inline", [False, True])
def test_dotted_keys_and_inline_tables(run, inline, last):
    pairs = ['on.rulebook = "any"', "off_per_training.rulebook = 1", *last]
    dotted = "".join(f"Advanced.{pair}\n" for pair in pairs)
    table = f"advanced = {{ {', '.join(pairs)} }}\n" if inline else dotted
    assert upgraded(run, RELEASED.replace(TABLE, table)).count("\n[") == RELEASED.count("\n[") - 1
    assert tacta.CardSet.load("mine.toml") == released_values_in_newest()


@pytest.mark.parametrize(
    "rest", ["", "[tactics.press.combat.advanced.adjacent_only]\nruling = true # Mine\n"]
)
def test_values_under_headers_and_comments_that_look_like_values(run, rest):
    table = TABLE.split("off_per")[0] + "# adjacent_only.ruling = true\n"
    table += "[tactics.press.combat.advanced.off_per_training]\nrulebook = 1\n" + rest
    new = upgraded(run, "# version = 1\n" + RELEASED.replace(TABLE, table))
    assert new.startswith("# version = 1\n") and "# adjacent_only.ruling = true\n" in new
    assert tacta.CardSet.load("mine.toml") == released_values_in_newest()


def test_a_file_without_tags_gets_none(run):
    old = re.sub(r"\.(rulebook|ruling|house) =", " =", RELEASED)
    new = old.replace("1\nadjacent_only = true\n\n", "1\nadjacent_only = false\n\n")
    assert upgraded(run, old) == as_newest(new) != as_newest(old)


def test_a_boost_without_training_is_left(run):
    old = RELEASED.replace("off_per_training.rulebook = 1", "off_per_training.rulebook = 0")
    assert upgraded(run, old) == as_newest(old)


def test_json_is_upgraded_with_its_indentation(run):
    old, new = (
        json.dumps(tomllib.loads(text), indent=3).replace('"tactics"', '" TACTICS"') + "\n"
        for text in (RELEASED, RELEASED.replace(TABLE, HEAD + "adjacent_only.rulebook = false\n"))
    )
    assert upgraded(run, old, "mine.json") == new.replace('"version": 1', '"version": 3')


@pytest.mark.parametrize(
    ("old", "new"),
    [("",) * 2, (HEAD,) * 2, ("tactics.press.combat.advanced.adjacent_only = true\n", "false")],
)
def test_with_a_base_only_what_the_file_has_changes(run, old, new):
    new = old.replace("true", new)
    assert upgraded(run, BASE + old) == as_newest(BASE + new)


def test_what_a_newer_base_brings_is_told(run):
    Path("mine.toml").write_text(BASE.replace("1", "2") + "troops.foot.off = 9\n", "utf-8")
    told = run("cards --upgrade mine.toml").out
    assert "rules.quiet_turns is now " in told and "troops.foot.def is now 3" in told
    assert "foot.off" not in told and "rules.hand" not in told


def test_version_2_keeps_all_its_values_and_is_told_of_the_house_rules(run):
    old = RELEASED.replace("version = 1", "version = 2")
    Path("mine.toml").write_text(old, "utf-8")
    advice = re.findall(r"add (.*) to \[rules\]", run("cards --upgrade mine.toml").out)
    new = Path("mine.toml").read_text("utf-8")
    assert new == as_newest(RELEASED)
    Path("mine.toml").write_text(new.replace("[rules]", "\n".join(["[rules]", *advice])), "utf-8")
    rules = tacta.CardSet.load("mine.toml").to_dict()["rules"]
    assert set(rules) == set(tacta.CardSet.builtin("tactica").to_dict()["rules"]) and advice


@pytest.mark.parametrize("game", ["tacta", "tactica"])
def test_the_newest_version_is_untouched(run, game):
    file = Path("mine.toml")
    file.write_text(run(f"cards {game}").out, "utf-8")
    file.chmod(0o444)
    assert "unchanged" in run("cards --upgrade mine.toml").out


def test_a_result_that_would_not_load_is_not_written(run):
    data = RELEASED.encode().ljust(256 * 1024, b"#")
    Path("mine.toml").write_bytes(data)
    assert "unchanged: the result: larger" in run("cards --upgrade mine.toml", 1).err
    assert Path("mine.toml").read_bytes() == data


@pytest.mark.parametrize("flag", ["--check", "--upgrade"])
def test_every_mistake_is_reported(run, flag):
    text = RELEASED.replace("hand.rulebook = 6", "hand = 99").replace('"boost"', '"boast"')
    Path("mine.toml").write_text(text, "utf-8")
    first, second = run(f"cards {flag} mine.toml", 1, errors=2).err.splitlines()
    assert "rules.hand" in first
    assert re.match("tacta: error: mine.toml: .*boast", second)
    assert Path("mine.toml").read_text("utf-8") == text
