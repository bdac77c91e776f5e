"""Measures tacta beside its peers, and writes a Markdown table, JSON and a chart."""

from __future__ import annotations

import argparse
import math
import sys
import traceback
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from benchmarks import harness, report

_DOCS = Path(__file__).resolve().parent.parent / "docs"
_INSTALL = "install the dependency groups `bench` and `peers` of pyproject.toml"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not 0 < options.seconds < math.inf or options.rounds < 2:
        parser.error("--seconds must be positive, and --rounds at least 2")
    known = harness.all_rows()
    for pattern in options.k:
        if not harness.select(known, [pattern], slow=True):
            parser.error(f"no row has {pattern!r} in its name; see --list")
    rows = harness.select(known, options.k, slow=options.all or options.list)
    if options.list:
        for row in rows:
            print(f"{row.name:<32}{row.title}{' (slow)' if row.slow else ''}")
        return 0
    if not (find_spec("matplotlib") and find_spec("cpuinfo")):
        parser.error(f"the report needs matplotlib and pytest-benchmark: {_INSTALL}")

    options.out.mkdir(parents=True, exist_ok=True)
    machine = report.describe_machine()
    results = _measure(rows, options.seconds, options.rounds)
    table = report.to_markdown(results, machine)
    settings = {"seconds": options.seconds, "rounds": options.rounds}
    (options.out / "benchmarks.md").write_text(table, "utf-8")
    (options.out / "benchmarks.json").write_text(report.to_json(results, machine, settings))
    report.draw_chart(results, options.out / "benchmarks.svg")
    print(table)
    print(f"Wrote benchmarks.md, .json and .svg in {options.out}", file=sys.stderr)
    if len(results) < len(rows):
        print(f"{len(rows) - len(results)} of {len(rows)} rows failed.", file=sys.stderr)
        return 1
    if options.docs:
        page = _DOCS / "benchmarks.md"
        page.write_text(report.with_tables(page.read_text("utf-8"), results, machine), "utf-8")
    return 0


def _measure(rows: Sequence[harness.Row], seconds: float, rounds: int) -> list[harness.Result]:
    """A row that fails is reported and left out, so that a long run keeps the others."""
    results = []
    for row in rows:
        try:
            results.append(row.measure(seconds, rounds))
        except ModuleNotFoundError as error:
            print(f"{row.name} needs {error.name}: {_INSTALL}", file=sys.stderr)
        except Exception:
            print(f"{row.name} failed:\n{traceback.format_exc()}", file=sys.stderr)
        else:
            print(f"[{len(results)}/{len(rows)}] {report.table_row(results[-1])}", file=sys.stderr)
    return results


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("-k", action="append", default=[], metavar="TEXT", help="rows with this in their name")
    add("--all", action="store_true", help="the slow rows too")
    add("--list", action="store_true", help="name the rows and stop")
    add("--seconds", type=float, default=1.5, help="for each contender of a row (%(default)s)")
    add("--rounds", type=int, default=15, help="turns that share that time (%(default)s)")
    add("--out", type=Path, default=Path("out"), help="the folder to write to (%(default)s)")
    add("--docs", action="store_true", help="replace these rows' tables in docs/benchmarks.md")
    return parser


if __name__ == "__main__":
    sys.exit(main())
