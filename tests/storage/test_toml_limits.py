"""TOML that is nested too deep is refused, and dots in texts do not count."""

import pytest

import tacta
from tacta._storage.card_set import builtin_path


@pytest.mark.parametrize(
    "text",
    [
        "a" + ".a" * 5000 + " = 1",
        "[a" + " . 'a'" * 5000 + "]",
        "c = {a" + '."\\"="' * 5000 + " = 1}",
        "c = " + "[" * 50_000,
        "c = " + "{a = " * 20_000,
        "c = " + "[" * 33 + "]" * 33,
    ],
    ids=lambda text: text[:12],
)
def test_deep_nesting_is_refused(tmp_path, text):
    (file := tmp_path / "cards.toml").write_text(text)
    with pytest.raises(tacta.FormatError, match="nested"):
        tacta.CardSet.load(file)


@pytest.mark.parametrize("quote", ['"', "'", '"' * 3, "'" * 3])
def test_texts_and_comments_may_hold_dots_and_brackets(tmp_path, quote):
    name, file = "a.[" * 60, tmp_path / "cards.toml"
    text = builtin_path("tacta").read_text("utf-8")
    comment = name * 9 + "." * 99 + "Two words. " * 99
    file.write_text(text.replace('"TACTA"', f"{quote}{name}{quote} # {comment}"), "utf-8")
    assert tacta.CardSet.load(file).name == name
