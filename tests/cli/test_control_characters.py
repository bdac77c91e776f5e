"""What a terminal would obey never reaches it, and real names do."""

import io
import json
import tomllib
from pathlib import Path

import pytest

import tacta
from tacta._storage.card_set import builtin_path
from tacta.server._store import damaged

CONTROLS = "\x1b\x07\r\x7f\x9b\u202e\u2066\u2028"
IN_NAMES = "\x9b\u202e"  # A card set refuses those below a space.
REAL = "مريم\u200f שרה می\u200cشم 👩\u200d👧"


def is_harmless(text):
    return not set(text) & set(CONTROLS)


def war_cards(name):
    return {"game": "tactica", "base": "builtin", "name": name, "troops": {"foot": {"name": name}}}


def war_with(name):
    sides = [{"units": [{"card": "foot", "hex": "f3"}], "hand": ["foot"]}, {}]
    cards = tacta.CardSet.from_dict(war_cards(name))
    return tacta.Tactica.from_position({"sides": sides, "phase": "movement"}, card_set=cards)


@pytest.mark.parametrize(
    "line",
    [
        "show war.json",
        "show war.json -o -",
        "play --resume war.json --bots human greedy -o -",
        "play --resume war.json --moves -o end.json",
    ],
)
def test_a_name_in_a_save_prints_without_its_controls(run, monkeypatch, line):
    monkeypatch.setattr("sys.stdin", io.StringIO("hint\n1\n"))
    war_with(f"A{IN_NAMES}{REAL}").save("war.json")
    printed = run(line)
    assert is_harmless(printed.out + printed.err) and REAL in printed.out


def test_a_save_on_standard_output_is_still_whole(run):
    game = tacta.Tacta(seed=1)
    game.tags["blue"] = f"\\{CONTROLS}{REAL}"
    game.save("game.json")
    out = run("play --resume game.json -o -").out
    assert is_harmless(out) and tacta.from_json(out).tags == game.tags


def test_the_names_of_bots_and_files_are_escaped(run):
    Path("first_bot.py").write_text(
        "class Bot:\n"
        "    def __init__(self, name): self.name = name\n"
        "    def choose(self, game): raise ValueError(self.name)\n"
    )
    printed = run("demo --bots first_bot.Bot:name=\x1b[2J\x9b\u202e", 1)
    for text in (printed.out, printed.err, run("show \x1b[2J\x9b\u202e", 1).err):
        assert is_harmless(text) and r"\u001b[2J\u009b\u202e" in text


def test_the_library_and_the_servers_log_carry_none(caplog):
    text = builtin_path("tacta").read_text("utf-8")
    cards = tacta.CardSet.from_dict(tomllib.loads(text.replace("\nC1 =", f'\n"C{IN_NAMES}" =')))
    deal = tacta.Tacta(card_set=cards, decks=[[f"C{IN_NAMES}"], ["S4"]])
    texts = [str(deal), str(war_with(f"A{IN_NAMES}"))]
    for fail in (
        lambda: tacta.from_json(json.dumps({"format": CONTROLS})),
        lambda: tacta.from_code(CONTROLS),
        lambda: tacta.CardSet.from_dict({CONTROLS: object()}),
        lambda: setattr(deal, "tags", {CONTROLS: object()}),
        lambda: deal.play(CONTROLS),
    ):
        with pytest.raises((tacta.TactaError, TypeError)) as caught:
            fail()
        texts.append(str(caught.value))
    damaged("1", CONTROLS)
    assert "is damaged" in caplog.text
    assert [text for text in [*texts, caplog.text] if not is_harmless(text)] == []
    with pytest.raises(tacta.IllegalMoveError, match=REAL):
        deal.play(REAL)
