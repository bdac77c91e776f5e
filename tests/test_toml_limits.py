"""TOML that would be slow to parse is refused first, and dots in texts do not count."""

import pytest

import tacta
from tacta._card_set import builtin_path
from tacta._parsing import parse_toml

KEY = ".".join("a" * 9)


@pytest.mark.parametrize(
    "before",
    ["", "# it's\n", 'b = "\\"#"\n', "b = '\\'\n", 'b = """"\\""""""\n', "b = '''#''''\n"],
)
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{KEY} = 1", "over 7 dots"),
        (f"[{KEY}]", "over 7 dots"),
        (f"[[{KEY}]]", "over 7 dots"),
        (f"c = {{{KEY} = 1}}", "over 7 dots"),
        (KEY.replace("a", ' "=" ') + "= 1", "over 7 dots"),
        pytest.param("".join(f"[{n}.a.a]\na.a.a = 1\n" for n in range(2501)), "in all", id="many"),
        ("c = " + "[" * 33 + "]" * 33, "nested more than 32"),
        ("c = " + "{a = " * 33 + "1" + "}" * 33, "nested more than 32"),
    ],
)
def test_depth_is_refused_before_parsing(before, text, words):
    parse_toml(before + "c = 1", "cards")
    with pytest.raises(tacta.FormatError, match=words):
        parse_toml(before + text, "cards")


@pytest.mark.parametrize("quote", ['"', "'", '"' * 3, "'" * 3])
def test_texts_and_comments_may_hold_dots_and_brackets(tmp_path, quote):
    name, file = "a.[" * 60, tmp_path / "cards.toml"
    text = builtin_path("tacta").read_text("utf-8")
    file.write_text(text.replace('"TACTA"', f"{quote}{name}{quote} # {name * 9}"), "utf-8")
    assert tacta.CardSet.load(file).name == name
