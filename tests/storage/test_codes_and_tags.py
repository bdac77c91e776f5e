"""Codes and tags: their size, their stored forms, and what is refused."""

import json
import random
import string
import textwrap
import zlib
from pathlib import Path

import pytest
from setups import finish, random_game

import tacta

FIXTURES = Path(__file__).parents[1] / "fixtures"
LETTERS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
STORED = {
    name: code
    for file in sorted(FIXTURES.glob("codes-*.json"))
    for name, code in json.loads(file.read_text()).items()
}


def sealed(text):
    """With its checksum, as docs/saves.md describes it."""
    check = zlib.crc32(text.encode())
    return text + "".join(LETTERS[check >> shift & 63] for shift in range(0, 36, 6))


def packed(bits):
    return "".join(
        LETTERS[int(bits[at : at + 6].ljust(6, "0")[::-1], 2)] for at in range(0, len(bits), 6)
    )


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"variant": "limited_space", "table": (1_000_000, 900), "first": 1},
        {"variant": "sabotage", "suits": ["square", "triangle"], "table": (700, 600), "first": 1},
    ],
)
def test_a_whole_game_of_two_takes_under_200_characters(options):
    for seed in range(2**64 - 20, 2**64):
        finish(game := tacta.Tacta(seed=seed, **options), seed % 1000)
        assert len(code := game.to_code()) < 200
        assert tacta.from_code(code).history == game.history


def test_a_card_at_a_pose_of_ones_own_is_kept():
    game = tacta.Tacta(table=(560, 170), seed=1)
    while not game.is_over:
        game.play(game.nearest_placement("bottom", (-171, 0, 4, True)) or game.legal_moves()[0])
    assert None in [move.action for move in game.history]
    assert len(game.to_code()) < 200
    assert tacta.from_code(game.to_code()).to_json() == game.to_json()


def test_a_code_keeps_its_rules_and_cards():
    old = tacta.Tactica(card_set=tacta.CardSet.builtin("tactica", version=1), seed=1)
    changes = {"game": "tactica", "base": "builtin", "name": "Über", "rules": {"hand": 5}}
    own = tacta.Tactica(card_set=tacta.CardSet.from_dict(changes), seed=1)
    for game, start in (old, "tactica-1-"), (own, "tactica-3-"):
        finish(game)
        assert game.to_code().startswith(start)
        assert tacta.from_code(game.to_code()).to_json() == game.to_json()


@pytest.mark.parametrize("name", STORED)
def test_a_stored_code_opens_as_its_save(name):
    game = tacta.from_code(STORED[name])
    assert game.to_json() == tacta.load(FIXTURES / "saves" / name).to_json()


@pytest.mark.parametrize(
    "paste",
    [
        lambda code: f"\ufeff {code}\r\n",
        lambda code: f"Try tacta-1-point-0 with {code}. Good luck",
        lambda code: f'"{code}"',
        lambda code: f"\u201c{code}\u201d",
        lambda code: f"_{code}_",
        lambda code: f"```\n{code}\n```",
        lambda code: f"\xa0{code[:30]}\xa0\u200b{code[30:]}\xa0",
        lambda code: code.replace("_", "\\_").replace("-", "\\-"),
        lambda code: "\n> ".join(textwrap.wrap(code, 5)),
        lambda code: f"https://example.org/tacta-1-0/?code={code}&seat=1#top",
        lambda code: f"https://example.org/?to=%23{code.replace('_', '%5F')}%26a",
        lambda code: f"[{code}](https://example.org/#{code})",
        lambda code: "T" + code[1:],
    ],
)
@pytest.mark.parametrize("name", ["tacta", "tactica"])
def test_a_code_survives_chats_mail_and_links(name, paste, tmp_path):
    codes = (random_game(name, seed).to_code() for seed in range(99))
    text = paste(code := next(code for code in codes if "_" in code))
    (file := tmp_path / "code").write_text(text, "utf-16")
    for game in tacta.from_code(text), tacta.from_json(text), tacta.load(file), tacta.load(text):
        assert game.to_code() == code


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (str.lower, "letter case"),
        (str.upper, "letter case"),
        (lambda code: code[:40] + "\u2026", "shortened"),
        (lambda code: code[:40] + "\u2014" + code[42:], "long dash"),
        (lambda code: code[:-9], "cut short"),
        (lambda code: code[3:], "expected a start"),
        (lambda code: f"{code} or {tacta.Tacta(seed=1).to_code()}", "two codes"),
        (lambda code: json.dumps({"tags": {"rematch of": code}}), "got JSON"),
    ],
)
def test_a_damaged_code_names_the_cause(damage, cause):
    with pytest.raises(tacta.FormatError, match=cause):
        tacta.from_code(damage(random_game("tacta", 1).to_code()))


def test_every_slip_is_caught():
    code = random_game("tacta", 1).to_code()
    assert sealed(code[:-6]) == code
    slips = {code.lower(), code.upper(), code + "A", "é", code * 30_000}
    for at in range(len(code)):
        slips |= {code[:at], code[:at] + code[at + 1 :]}
        slips |= {code[:at] + letter + code[at + 1 :] for letter in LETTERS}
    for slip in slips - {code, "T" + code[1:]}:
        with pytest.raises(tacta.FormatError, match=r"^code: (its checksum|expected|it is)"):
            tacta.from_code(slip)
    with pytest.raises(TypeError, match="expected str"):
        tacta.from_code(code.encode())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tacta-2-" + packed("10000"), "card set.version: format 2 comes from a newer release"),
        ("tacta-1-" + packed("01000"), "code.version: format 2 comes from a newer release"),
        ("chess-1-" + packed("10000"), "expected a start such as"),
        ("tacta-1-", "ends too soon"),
        ("tacta-1-" + "_" * 40, "over 64 bits"),
        ("tacta-1-" + packed("10000" + "00000" + "01110000" * 40), "nested more than 32"),
        ("tacta-1-" + packed("10000" + "00000" + "011" + "11111" * 14 + "11110"), "too soon"),
        (tacta.Tacta(seed=1).to_code()[:-6] + "AA", "goes on after its last move"),
    ],
)
def test_a_well_sealed_code_that_makes_no_sense_says_why(text, message):
    with pytest.raises(tacta.FormatError, match=message):
        tacta.from_code(sealed(text))


@pytest.mark.parametrize("name", STORED)
def test_a_forged_code_opens_or_is_refused(name):
    dice, refused = random.Random(name), 0
    for _ in range(300):
        letters = list(STORED[name][:-6])
        letters[dice.randrange(len(letters))] = dice.choice(LETTERS)
        try:
            assert tacta.from_code(sealed("".join(letters)))._broken_invariant() == ""
        except tacta.FormatError:
            refused += 1
    assert refused > 30


def test_a_save_keeps_its_tags(tmp_path):
    game = tacta.Tacta(seed=1)
    assert game.tags == {} and "tags" not in json.loads(game.to_json())
    game.tags = {"blue": "Ann"}
    game.tags |= {"green": "Bo"}
    game.save(tmp_path / "game.json")
    assert tacta.load(tmp_path / "game.json").tags == {"blue": "Ann", "green": "Bo"}
    assert tacta.load(FIXTURES / "saves" / "v2-tacta-tags.json").tags == {"blue": "Zoë", "at": "1"}


@pytest.mark.parametrize(
    ("tags", "error", "message"),
    [
        ({"round": 1}, TypeError, "tags.round: expected text, got 1"),
        ({"round": None}, TypeError, "tags.round: expected text"),
        ({1: "one"}, TypeError, "tags: a key must be text"),
        ({"note": "é" * 40_000}, tacta.OptionError, "'note' is too long"),
        ({"n" * 257: ""}, tacta.OptionError, "is too long"),
        (dict.fromkeys(map(str, range(257)), ""), tacta.OptionError, "0 to 256 entries"),
    ],
)
def test_a_tag_that_cannot_be_stored_is_named_and_nothing_is_lost(tags, error, message, tmp_path):
    game, file = tacta.Tacta(seed=1), tmp_path / "game.json"
    game.tags = {"kept": "yes"}
    game.save(file)
    with pytest.raises(error, match=message):
        game.tags = tags
    assert game.tags == {"kept": "yes"}
    game.tags.update(tags)
    for store in (game.to_code, lambda: game.save(file)):
        with pytest.raises(error, match=message):
            store()
    assert tacta.load(file).tags == {"kept": "yes"}
    if 1 not in tags:
        with pytest.raises(tacta.FormatError, match=r"save\.tags"):
            tacta.from_json(json.dumps(json.loads(file.read_text()) | {"tags": tags}))
