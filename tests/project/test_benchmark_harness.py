"""The benchmarks' arithmetic and reports, on a clock that the tests move themselves."""

import json
import math
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

import tacta
from tacta._cli import _timing

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT))

from benchmarks import __main__ as command  # noqa: E402
from benchmarks import harness, report  # noqa: E402
from benchmarks.harness import Figure, Race  # noqa: E402


@pytest.fixture
def work(monkeypatch):
    """Makes a work that takes one second for so many units, and logs its turns."""
    turns = []
    monkeypatch.setattr(_timing, "time", SimpleNamespace(perf_counter=lambda: len(turns)))

    def make(units):
        return lambda: turns.append(units) or units

    make.turns = turns
    return make


def test_contenders_warm_up_and_then_take_turns(work):
    rates = _timing.interleave({"a": work(1), "b": work(2)}, seconds=8, rounds=2)
    assert rates == {"a": [1, 1], "b": [2, 2]}
    assert work.turns == [1, 2, 1, 1, 2, 2, 2, 2, 1, 1]


def test_the_ratio_is_to_the_fastest_peer_and_set_up_is_undone(work):
    @contextmanager
    def setup():
        yield {"ours": work(12), "slow": work(2), "fast": work(4)}
        work.turns.clear()

    result = Race("a", "A", "things/s", setup).measure(1, 3)
    assert (result.value, result.peer, result.ratio) == (12, "fast", 3)
    assert not work.turns


def test_slow_rows_run_only_when_asked_for():
    rows = [Figure("a.quick", "", "", float), Figure("a.long", "", "", float, slow=True)]
    assert harness.select(rows, [], slow=False) == rows[:1]
    assert harness.select(rows, [], slow=True) == rows
    assert harness.select(rows, ["LONG"], slow=False) == rows[1:]


def test_rows_have_distinct_lower_case_names():
    names = [row.name for row in harness.all_rows()]
    assert names == list(dict.fromkeys(name.lower() for name in names))
    assert "tacta.playouts.2" in names


def test_the_command_writes_its_reports_and_fills_in_the_page(work, tmp_path, monkeypatch):
    pytest.importorskip("matplotlib")
    pytest.importorskip("cpuinfo")
    rows = [
        Race("race", "A race", "things/s", lambda: {"ours": work(3000), "peer": work(1000)}),
        Figure("size", "A size", "bytes", lambda: 12345),
        Figure("broken", "A fault", "", lambda: 1 / 0, slow=True),
    ]
    monkeypatch.setattr(harness, "all_rows", lambda: rows)
    monkeypatch.setattr(command, "_DOCS", tmp_path)
    page, out = tmp_path / "benchmarks.md", tmp_path / "out"
    (begin, end), own = report.marks(report.SPEEDS), "\nold\n".join(report.marks("balance"))
    page.write_text(f"above\n{begin}\nstale\n{end}\n{own}\n")

    assert command.main(["--out", str(out), "--docs"]) == 0
    table = (out / "benchmarks.md").read_text("utf-8")
    assert "| 3 k things/s | peer | **3.00" in table
    assert "| A size | 12,345 bytes |  |  |\n" in table
    assert page.read_text("utf-8").endswith(f"{table}{end}\n{own}\n")
    assert "stale" not in page.read_text("utf-8")
    assert "A race" in (out / "benchmarks.svg").read_text("utf-8")
    saved = json.loads((out / "benchmarks.json").read_text())
    assert [(row["name"], row["peer_value"]) for row in saved["rows"]] == [
        ("race", 1000),
        ("size", None),
    ]

    monkeypatch.setattr(report, "describe_machine", lambda: saved["machine"])
    assert command.main(["--out", str(out), "--all"]) == 1
    assert (out / "benchmarks.md").read_text("utf-8") == table

    rows.append(Figure("balance.first", "A share", "%", lambda: 50.0, slow=True))
    assert command.main(["--out", str(out), "--docs", "-k", "balance"]) == 0
    written = page.read_text("utf-8")
    assert table in written and "\n| A share | 50% |\n" in written
    assert "\nold\n" not in written


def test_the_peer_is_credited_with_the_plies_that_it_plays():
    pytest.importorskip("pyspiel")
    game = _timing.peer_loop()
    from_the_start = sum(game() for _ in range(1000)) / 1000
    # All rollouts but the root's start one ply in.
    assert from_the_start - 1 <= _timing._PEER_PLIES <= from_the_start + 1


@pytest.mark.parametrize("with_peer", [False, True])
def test_the_quick_report(with_peer, monkeypatch):
    if with_peer:
        pytest.importorskip("pyspiel")
    else:
        monkeypatch.setitem(sys.modules, "pyspiel", None)
    text = _timing.run(0.01)
    assert "TACTA native playouts" in text and "TACTICA Python loop" in text
    assert ("x OpenSpiel" in text) == ("different game" in text) == with_peer


@pytest.mark.parametrize("seconds", [0, -1, math.nan, math.inf])
def test_the_quick_report_refuses_an_impossible_time(seconds):
    with pytest.raises(tacta.OptionError, match="seconds"):
        _timing.run(seconds)
