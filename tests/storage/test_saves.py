"""Save files: as editors rewrite them, damaged, too large, and from earlier releases."""

import json
import os
import pickle
import random
import tracemalloc
from pathlib import Path

import pytest
from setups import SETUPS, everything, finish, snapshots

import tacta

FIXTURES = Path(__file__).parents[1] / "fixtures"


def mid_game(name="tacta"):
    return list(snapshots(name, 1, 4))[-3]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: f"\ufeff\ufeff{text}".encode("utf-8-sig"),
        lambda text: f"\n\n  {text}  \n".encode(),
        lambda text: (
            text.replace('"moves"', '" Moves "').replace("tacta-save", "TACTA-Save").encode()
        ),
        lambda text: json.dumps(json.loads(text, parse_int=float), sort_keys=True).encode(),
    ],
    ids=[
        "bom",
        "notepad",
        "utf-16-be",
        "utf-32",
        "boms",
        "spaces",
        "case",
        "floats-and-sorted-keys",
    ],
)
@pytest.mark.parametrize("name", [name for name in SETUPS if "-" not in name])
def test_a_save_reads_the_same_however_an_editor_wrote_it(name, rewrite, tmp_path):
    game, file = mid_game(name), tmp_path / "game.json"
    game.save(file)
    file.write_bytes(rewrite(file.read_text()))
    assert everything(tacta.load(file)) == everything(game)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 4, "novelty": 1}, "newer release"),
        ({"format": "other"}, "save.format: expected tacta-save"),
        ({"game": "tactica"}, "save.game"),
        ({"seed": 7}, "save.seed: expected text"),
        ({"seed": "-1"}, "save.seed"),
        ({"seed": str(2**64)}, "save.seed"),
        ({"moves": None}, "save.moves: this key is missing"),
        ({"moves": ["nonsense"]}, r"save.moves\[0\]: .* is not a move"),
        ({"options": {"players": 9}}, "save.options.players: expected a whole number from 2 to 6"),
        ({"options": {"players": "2"}}, "save.options.players"),
        ({"card_set": "/etc/passwd"}, "save.card_set: expected a table"),
        ({"past": {"ply": 1}}, "save.past: it needs a position"),
        ({"mvoes": []}, "unknown key .mvoes."),
    ],
)
def test_a_damaged_save_says_where(change, message):
    with pytest.raises(tacta.FormatError, match=message):
        tacta.from_json(json.dumps(json.loads(mid_game().to_json()) | change))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"[{}]", "expected a table"),
        (b"Shopping list", "expected a start such as 'tacta-1-'"),
        (b'{"format": "tacta-sa', "not valid JSON.*line 1"),
        (b'{\n"seed":\xc2\xa0"1"}', "line 2.*no-break space"),
        (b"```json\n{}\n```", "remove the lines of ```"),
        (b'{"seed": "1", "seed": "2"}', "given twice"),
        (b'{\n"name": "caf\xe9"}', "line 2 is not valid UTF-8"),
        (b"[" * 100_000 + b"{", "nested too deep"),
        (b'\xef\xbb\xbf{\n\xe9"}', "line 2 is not valid UTF-8"),
        ("{}".encode("utf-16") + b" ", "line 1 is not valid UTF-16"),
        (b"[" * 32 + b"{}" + b"]" * 32, "nested more than 32 deep"),
        (b'{"a": ' + b"9" * 5000, "not valid JSON"),
        (b"[" + b"0," * 2_000_000 + b"{}]", "over 80 MB of values"),
        (b" " * (32 * 2**20 + 1), "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_save_is_named_with_the_cause(content, message, tmp_path):
    file = tmp_path / "broken.json"
    file.write_bytes(content)
    with pytest.raises(tacta.FormatError, match=f"broken.json.*{message}"):
        tacta.load(file)


def peak_memory(call):
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_small_file_reserves_little_memory():
    assert peak_memory(lambda: tacta.load(FIXTURES / "saves" / "v1-tacta.json")) < 3_000_000


@pytest.mark.parametrize(
    ("extra", "count", "limit"),
    [({}, 280_000, "80 MB"), (dict.fromkeys(map(str, range(62)), 0), 1, "64 keys")],
)
def test_a_game_that_would_not_load_is_not_written(tmp_path, extra, count, limit):
    # Each event gains an index, which takes the save past the limit.
    save = json.loads(mid_game().resample(None, 1).to_json())
    save["past"]["public_events"] = [{"ply": 0, "type": "note"} | extra] * count
    game, file = tacta.from_json(json.dumps(save)), tmp_path / "game.json"
    file.write_text("precious")
    for write in (game.to_json, lambda: game.save(file), lambda: pickle.dumps(game)):
        with pytest.raises(tacta.FormatError, match=f"cannot be saved.*{limit}"):
            write()
    assert file.read_text() == "precious"


def test_a_save_that_fits_only_without_indentation_is_written_without(tmp_path, monkeypatch):
    game, file = mid_game(), tmp_path / "game.json"
    monkeypatch.setattr("tacta._games.game.MAX_SAVE_BYTES", len(game.to_json().encode()) + 1)
    game.save(file)
    assert tacta.load(file).key == game.key


def test_a_read_only_file_is_not_replaced(tmp_path):
    file = tmp_path / "game.json"
    file.write_text("precious")
    file.chmod(0o444)
    with pytest.raises(PermissionError, match=r"read-only.*game\.json"):
        mid_game().save(file)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="gives a file away")
@pytest.mark.parametrize(
    ("may_set", "expected"),
    [
        ({-1, 1234}, (1234, 5678, 0o664)),
        ({-1}, (0, 5678, 0o664)),
        (set(), (0, 0, 0o644)),
    ],
    ids=["root", "in-the-group", "outside-it"],
)
def test_anybodys_save_replaces_the_file_and_opens_it_to_nobody_new(
    tmp_path, monkeypatch, may_set, expected
):
    def limited_chown(path, owner, group, chown=os.chown):
        if owner not in may_set:
            raise PermissionError
        chown(path, owner, group)

    file = tmp_path / "game.json"
    file.write_text("old")
    os.chown(file, 1234, 5678)
    file.chmod(0o664)
    monkeypatch.setattr(os, "chown", limited_chown)
    with file.open() as old:
        mid_game().save(file)
        assert old.read() == "old"
    kept = file.stat()
    assert (kept.st_uid, kept.st_gid, kept.st_mode & 0o7777) == expected
    assert [tacta.load(path).key for path in tmp_path.iterdir()] == [mid_game().key]


def leaves(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(value, dict | list):
            yield from leaves(value)


@pytest.mark.parametrize("name", SETUPS)
def test_any_one_change_to_a_position_is_refused_or_playable(name):
    save = json.loads(mid_game(name).resample(0, 1).to_json())
    save["past"] = {"ply": 0}
    rng = random.Random(1)
    spots = list(leaves(save["position"]))
    refused = 0
    for _ in range(120):
        (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
        kept = holder[key]
        holder[key] = rng.choice(
            [None, -1, 0, 1, 255, "", json.loads(json.dumps(other[other_key]))]
        )
        try:
            game = tacta.from_json(json.dumps(save))
        except tacta.FormatError:
            refused += 1
        else:
            assert finish(game)[2] is not None
        holder[key] = kept
    assert refused > 30


def test_a_failed_save_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "game.json"
    file.write_text("precious")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        mid_game().save(file)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("game.json", "precious")
    ]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_saving_keeps_a_link_and_a_private_mode(tmp_path):
    file, link = tmp_path / "game.json", tmp_path / "link.json"
    file.touch(mode=0o600)
    link.symlink_to(file)
    mid_game().save(link)
    assert link.is_symlink()
    assert file.stat().st_mode & 0o777 == 0o600
    assert tacta.load(file).key == mid_game().key


def test_a_save_carries_its_own_cards():
    data = tacta.CardSet.builtin("tacta").to_dict()
    data["sizes"]["square_side"] = 44
    data["cards"]["C1"]["shapes"]["edge-r"] = 5
    game = tacta.Tacta(card_set=tacta.CardSet.from_dict(data), seed=3)
    finish(game)
    loaded = tacta.from_json(game.to_json())
    assert loaded.card_set == game.card_set != tacta.CardSet.builtin("tacta")
    assert everything(loaded) == everything(game)


@pytest.mark.parametrize(
    "name", json.loads((FIXTURES / "saves" / "expected.json").read_text()), ids=str
)
def test_stored_files_of_every_format_version_still_open(name):
    file = FIXTURES / "saves" / name
    expected = json.loads((file.parent / "expected.json").read_text())[name]
    game = pickle.loads(file.read_bytes()) if file.suffix == ".pickle" else tacta.load(file)
    assert [game.ply, len(game.history), len(game.events(0, game.ply - 1)) > 0] == expected[
        "counts"
    ]
    for notation in expected["rest"]:
        game.play(notation)
    assert list(game.outcome.winners) == expected["winners"]
