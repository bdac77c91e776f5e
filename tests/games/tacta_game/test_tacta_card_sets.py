"""TACTA card sets: as editors save them, with mistakes, and at each limit."""

import json
import pickle
from pathlib import Path

import pytest
from code_paths import CODE_PATHS, take_path
from setups import everything, finish

import tacta

TEXT = (Path(tacta.__file__).parent / "cards" / "tacta.toml").read_text()
BUILT_IN = tacta.CardSet.builtin("tacta")


def loaded(tmp_path, content, name="cards.toml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tacta.CardSet.load(tmp_path / name)


def test_the_built_in_deck_has_three_suits_of_values_one_to_six():
    cards = BUILT_IN.to_dict()["cards"]
    assert {
        name: (card["suit"][0], sum(card["shapes"].values())) for name, card in cards.items()
    } == {f"{suit}{value}": (suit.lower(), value) for suit in "CST" for value in range(1, 7)}


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("[frame]", "[ Frame ]").replace('"circle"', '" CIRCLES "'),
        TEXT.replace("edge-r", "EDGE_R").replace("= 100", "= 100.0").replace("= 3,", "= 3.0,"),
    ],
    ids=["bom", "notepad", "cr", "case", "floats"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    assert loaded(tmp_path, content) == BUILT_IN


def test_a_card_set_travels_as_a_dict_json_a_pickle_or_a_path(tmp_path):
    assert tacta.CardSet.from_dict(BUILT_IN.to_dict()) == BUILT_IN
    assert pickle.loads(pickle.dumps(BUILT_IN)) == BUILT_IN
    assert loaded(tmp_path, json.dumps(BUILT_IN.to_dict()), "cards.JSON") == BUILT_IN
    assert tacta.Tacta(card_set=str(tmp_path / "cards.JSON"), seed=1).key == tacta.Tacta(seed=1).key


def test_format_1_still_opens():
    cards = tacta.CardSet.load(Path(__file__).parents[2] / "fixtures" / "tacta-cards-v1.toml")
    assert tacta.perft(tacta.Tacta(card_set=cards, decks=[["C1"], ["T5"]], first=0), 1) == 24


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2\nnovelty = 1", "newer release"),
        ('game = "tacta"', "", r"card set\.game: expected tacta"),
        ("clearance", "clearence", "frame: unknown key .clearence."),
        ("height = 160", "height = 100", r"frame\.height: expected a whole number from 101"),
        ("height = 160", "height = 1001", r"frame\.height"),
        ("width = 100", "width = 99.5", r"frame\.width: expected a whole number"),
        ("triangle_leg = 42", "triangle_leg = 71", "triangle_leg: .* to 70"),
        ("square_side = 48", "square_side = 90", "at these sizes it overlaps"),
        ("edge-r = 1", "edge-x = 1", r"C1\.shapes: unknown key"),
        ("edge-r = 1", "edge-r = 7", r"C1\.shapes\.edge-r: expected a whole number from 0 to 6"),
        ('suit = "circle"', 'suit = "star"', r"C1\.suit: expected circle, square or triangle"),
        ("C2 =", "c1 =", "given twice"),
        ("C2 =", '"C 2" =', "no space or colon"),
        ("[sizes]", "[sizes", "not valid TOML.*line"),
        ("width = 100", "width =\xa0100", r"line 10.*U\+00A0 \(no-break space\)"),
        ('"TACTA"', "\u201cTACTA\u201d", "line 6.*left double quotation mark"),
        ("[sizes]", "a" + ".a" * 50_000 + " = 1", "dots"),
        ("[sizes]", "a = " + "[" * 50_000, "nested"),
        ("[sizes]", "#" * 300_000, "larger than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_the_file_the_key_and_what_was_expected(tmp_path, old, new, message):
    with pytest.raises(tacta.FormatError, match=rf"cards\.toml.*{message}"):
        loaded(tmp_path, TEXT.replace(old, new, 1))


def largest(shapes, count=36):
    return {
        "game": "tacta",
        "version": 1,
        "frame": {"width": 999, "height": 1000, "border": 100, "clearance": 100},
        "sizes": {
            "triangle_leg": 200,
            "square_side": 200,
            "short_bar_depth": 1,
            "long_bar_depth": 1,
        },
        "cards": {f"{n:024}": {"suit": "circle", "shapes": shapes} for n in range(count)},
    }


def test_a_card_set_at_every_limit_plays_and_saves_on_every_path(monkeypatch):
    places = ["corner-tl", "square-br", "edge-t", "edge-b", "edge-l", "edge-r"]
    cards = tacta.CardSet.from_dict(largest(dict.fromkeys(places, 6)))
    game = tacta.Tacta(players=6, card_set=cards, seed=1)
    ending = finish(game)
    assert game.ply == 216
    assert everything(tacta.from_json(game.resample(0, 1).to_json())) == everything(game)
    for path in CODE_PATHS:
        take_path(path, monkeypatch)
        assert finish(tacta.Tacta(players=6, card_set=cards, seed=1)) == ending
    with pytest.raises(tacta.FormatError, match="1 to 36"):
        tacta.CardSet.from_dict(largest({"edge-t": 1}, count=37))
    with pytest.raises(tacta.FormatError, match="1 to 6"):
        tacta.CardSet.from_dict(largest(dict.fromkeys([*places, "corner-tr"], 1)))


def test_the_longest_chain_in_one_straight_line_stays_exact():
    cards = tacta.CardSet.from_dict(largest({"short-t": 1, "short-b": 2}))
    game = tacta.Tacta(players=6, card_set=cards, seed=1)
    for length in range(1, 217):
        tips = {move.pose[:2] for move in game.legal_moves() if move.target_card}
        assert tips == ({(0, 999 * length)} if length > 1 else set())
        game.play(game.placement("top", (0, 999 * length, 0, False)))
    assert sum(game.scores) == 216 * 2 + 1
