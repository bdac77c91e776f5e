"""The `tacta` command, mostly in this process, and as a process where that matters."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tacta
from tacta._cli import COMMANDS, main

TACTA = [sys.executable, "-m", "tacta"]
MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and links")


def test_demo_prints_the_game_that_play_saves(run):
    demo = run("demo --seed 5 --bots greedy random").out
    run("play --seed 5 --bots greedy random -o game.json")
    game = tacta.load("game.json")
    assert game.is_over
    listed = re.findall(r"^ *\d+\. seat \d  (.*)$", demo, re.MULTILINE)
    assert all(line.startswith(str(move)) for line, move in zip(listed, game.history, strict=True))
    assert str(game) in demo
    assert Path("demo.svg").read_text("utf-8") == game.svg()


def test_the_printed_seed_repeats_a_game(run):
    first = run("play -o - --bots random")
    seed = re.match(r"Seed (\d+)", first.err)[1]
    assert run(f"play -o - --bots random --seed {seed}").out == first.out
    assert tacta.from_json(first.out).is_over


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--bots random greedy random", {"players": 3}),
        ("TACTA --players 4 --first 3", {"players": 4, "first": 3}),
        ("--variant limited-space", {"variant": "limited_space"}),
        ("--variant sabotage --suits square,triangle", {"suits": ["square", "triangle"]}),
        ("tactica --battles 1 --advanced", {"battles": 1, "advanced": True}),
        ("tactica --battles 1 --victory-points 5 --players 3", {"victory_points": 5, "players": 3}),
        ("tactica --battles 1 --no-forfeit --no-thinning", {"forfeit": False, "thinning": False}),
        ("--colours Red,pink", {"colours": ["red", "pink"]}),
        ("--table 900x600", {"table": [900, 600]}),
        ("--decks C1,S4 T2,blue:C3", {"decks": [["C1", "S4"], ["T2", "blue:C3"]]}),
    ],
)
def test_flags_become_options(run, flags, options):
    assert options.items() <= tacta.from_json(run(f"play {flags} -o -").out).options.items()


def test_show_draws_a_seat_and_a_ply(run):
    run("play --seed 1 -o game.json")
    game = tacta.load("game.json")
    run("show game.json")
    assert Path("game.svg").read_text("utf-8") == game.svg()
    game.undo()
    assert run("show game.json --ply -1 -o -").out == game.svg()
    assert run("show game.json --ply 0 --seat 1 -o -").out == game.rematch(1).svg(1)


def test_a_name_in_png_gets_a_png(run):
    run("play --seed 1 --variant quick -o game.json --picture end.PNG")
    run("show game.json --ply 0 --seat 1 -o start.png")
    game = tacta.load("game.json")
    assert Path("end.PNG").read_bytes() == game.png()
    assert Path("start.png").read_bytes() == game.rematch(1).png(1)


def test_a_png_without_its_extra_is_refused_before_the_game(run, monkeypatch):
    monkeypatch.delitem(sys.modules, "tacta._draw.raster", raising=False)
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert "tacta[image]" in run("play -o game.json --picture end.png", 1).err
    assert not list(Path().iterdir())


def test_show_knows_where_a_resampled_history_starts(run):
    game = tacta.Tacta(seed=1)
    game.play(game.legal_moves()[0])
    game.resample(0, 1).save("guess.json")
    assert "expected 1 to 1" in run("show guess.json --ply 0", 2).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_printed_cards_can_be_changed_checked_and_played(run, encoding):
    printed = run("cards").out.replace('name = "TACTA"', 'name = "Mine"')
    Path("mine.toml").write_text(printed, encoding)
    assert "'Mine' is a valid" in run("cards --check mine.toml").out
    assert tacta.from_json(run("play --card-set mine.toml -o -").out).card_set.name == "Mine"
    Path("mine.toml").write_text(printed.replace("clearance", "clearence"), encoding)
    assert "clearence" in run("cards --check mine.toml", 1).err


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("dance", 2, "invalid choice"),
        ("play", 2, "--output"),
        ("demo --play 3", 2, "unrecognized"),
        ("demo --players 7", 2, "players"),
        ("demo --seed -1", 2, "seed"),
        ("demo --table big", 2, "900x600"),
        ("demo --advanced", 2, "--advanced is not an option of tacta"),
        ("demo --players 2 --bots greedy greedy greedy", 2, "3 bots for 2 seats"),
        ("demo --bots clever", 2, "module.Class"),
        ("demo --bots absent.Bot", 2, "No module named 'absent'"),
        ("demo --bots greedy:depth=2", 2, "depth"),
        ("demo --bots greedy:2", 2, "key=value"),
        ("demo -o picture.jpg", 2, "SVG or PNG"),
        ("demo -o absent/picture.svg", 2, "no folder"),
        ("demo -o .", 2, "is a folder"),
        ("play -o same --picture same", 2, "another output"),
        ("play -o - --picture -", 2, "only one"),
        ("show absent.json", 1, "absent.json: No such file"),
        ("demo chess", 2, "expected tacta or tactica"),
        ("demo tactica --table 900x600", 2, "--table is not an option of tactica"),
        ("arena --bots greedy --games 0 -o match.jsonl", 2, "games"),
        ("arena --bots greedy --plot scores.doc", 2, ".png"),
        ("arena --bots greedy -o -", 2, "need a file"),
        ("bench --seconds 0", 2, "positive"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(run, line, status, words):
    assert words in run(line, status).err
    assert not list(Path().iterdir())


@posix_only
def test_an_input_is_never_overwritten(run):
    run("play -o game.svg")
    Path("cards.toml").write_text(run("cards").out)
    Path("soft").symlink_to("game.svg")
    Path("hard").hardlink_to("game.svg")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    for line in ("", "-o ./game.svg", "-o soft", "-o hard"):
        assert "also an input" in run(f"show game.svg {line}", 2).err
    assert "also an input" in run("play --card-set cards.toml -o cards.toml", 2).err
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_users_bot_plays_and_its_error_has_a_place(run):
    Path("nth_bot.py").write_text(
        "class Nth:\n"
        "    def __init__(self, n): self.n = n\n"
        "    def choose(self, game): return game.legal_actions()[self.n]\n"
    )
    game = tacta.from_json(run("play --seed 1 --bots nth_bot.Nth:n=-1 -o -").out)
    assert game.history[0] == game.rematch(1).legal_moves()[-1]
    error = run("play --bots nth_bot.Nth:n=9999 -o game.json", 1).err
    assert re.search(r"at ply 0: IndexError.*\(nth_bot.py, line 3\)", error)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    manual = "".join(page.read_text("utf-8") for page in MANUAL.parent.glob("*.md"))
    flags = set(re.findall(r"--(?:no-)?([a-z-]+)", capsys.readouterr().out)) - {"output"}
    assert flags <= set(re.findall(r"--(?:no-)?([a-z-]+)", manual))


def test_the_module_runs_and_knows_its_version():
    printed = subprocess.run([*TACTA, "--version"], capture_output=True, text=True, check=True)
    assert printed.stdout == f"tacta {tacta.__version__}\n"


@posix_only
@pytest.mark.parametrize("command", ["demo", "cards"])
def test_a_closed_pipe_ends_it_quietly(command, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*TACTA, command], stdout=writer, stderr=subprocess.PIPE, cwd=tmp_path)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


@posix_only
def test_ctrl_c_ends_it_in_one_line(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\nclass Bot:\n    def choose(self, game): time.sleep(60)\n"
    )
    with subprocess.Popen(
        [*TACTA, "demo", "--bots", "slow.Bot"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == b"tacta: interrupted\n"
    assert process.returncode == 130


def test_demo_plays_and_draws_a_war(run):
    printed = run("demo tactica --battles 1 --seed 1 --bots greedy -o war.svg").out
    run("play tactica --battles 1 --seed 1 -o war.json")
    war = tacta.load("war.json")
    assert war.is_over
    assert str(war) in printed
    assert Path("war.svg").read_text("utf-8") == war.svg()


def test_bench_prints_a_row_for_each_game(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    assert re.search("TACTA .* plies/s.*TACTICA", run("bench --seconds 0.01").out, re.DOTALL)
