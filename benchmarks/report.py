"""Results as a Markdown table, JSON and a chart, with the machine that they came from."""

from __future__ import annotations

import dataclasses
import datetime
import json
import os
import platform
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from benchmarks.harness import Result
from tacta._cli._timing import PEER_NOTE, short_number

FORMAT_VERSION = 2
# Rows that take long or need another build have their own tables, to be measured by themselves.
SPEEDS, _OWN_TABLES = "benchmarks", ("strength", "balance", "js", "server", "protocol")
_PACKAGES = ("tacta", "numpy", "open-spiel", "scipy", "rustworkx", "tcod", "mctx", "pgx", "jax")
_HEADINGS = ["Measure", "tacta", "Peer", "Ratio (quartiles)"]
_TIMES = "\N{MULTIPLICATION SIGN}"


def describe_machine() -> dict[str, Any]:
    import cpuinfo  # Comes with pytest-benchmark.

    cpu = cpuinfo.get_cpu_info()
    return {
        "date": datetime.datetime.now(datetime.UTC).date().isoformat(),
        "processor": cpu.get("brand_raw") or platform.machine(),
        "cores": os.cpu_count(),
        "vector_units": [flag for flag in ("avx2", "avx512f") if flag in cpu.get("flags", ())],
        "held_back_by": [
            name for name in ("TACTA_PORTABLE", "TACTA_NO_AVX512") if os.environ.get(name) == "1"
        ],
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "packages": {name: version for name in _PACKAGES if (version := _version(name))},
    }


def to_markdown(results: Sequence[Result], machine: Mapping[str, Any]) -> str:
    rows = [_HEADINGS, ["---"] * len(_HEADINGS), *map(_cells, results)]
    used = [column for column in zip(*rows, strict=True) if any(column[2:])]
    lines = [*map(_line, zip(*used, strict=True)), "", _machine_line(machine)]
    if any("OpenSpiel" in (result.peer or "") for result in results):
        lines.append(PEER_NOTE)
    return "\n".join(lines) + "\n"


def table_row(result: Result) -> str:
    return _line(_cells(result))


def _line(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _cells(result: Result) -> list[str]:
    if result.samples:
        value = short_number(result.value)
    else:
        value = f"{result.value:,.0f}" if abs(result.value) >= 100 else f"{result.value:.3g}"
    figure = f"{value}{'' if result.unit == '%' else ' '}{result.unit}"
    ratio = ""
    if result.ratio is not None and result.spread:
        low, high = result.spread
        ratio = f"**{result.ratio:.2f}{_TIMES}** ({low:.2f}\N{EN DASH}{high:.2f})"
    note = f" ({result.note})" if result.note else ""
    return [result.title, figure + note, result.peer or "", ratio]


def to_json(
    results: Sequence[Result], machine: Mapping[str, Any], settings: Mapping[str, Any]
) -> str:
    rows = [dataclasses.asdict(result) for result in results]
    document = {"version": FORMAT_VERSION, "machine": machine, "settings": settings, "rows": rows}
    return json.dumps(document, indent=1) + "\n"


def table_of(result: Result) -> str:
    prefix = result.name.partition(".")[0]
    return prefix if prefix in _OWN_TABLES else SPEEDS


def marks(table: str) -> tuple[str, str]:
    return f"<!-- {table}:begin -->", f"<!-- {table}:end -->"


def with_tables(page: str, results: Sequence[Result], machine: Mapping[str, Any]) -> str:
    """The manual's page, with each table that has some of these rows replaced."""
    for table in dict.fromkeys(map(table_of, results)):
        rows = [each for each in results if table_of(each) == table]
        # The peers' versions matter only to the speeds.
        text = to_markdown(rows, machine if table == SPEEDS else {**machine, "packages": {}})
        begin, end = marks(table)
        if begin not in page or end not in page:
            raise ValueError(f"the page needs the marks {begin} and {end}")
        page = f"{page.partition(begin)[0]}{begin}\n{text}{end}{page.partition(end)[2]}"
    return page


def draw_chart(results: Sequence[Result], path: Path) -> None:
    """A bar for each ratio, from the peer's speed, with its quartiles."""
    import matplotlib
    from matplotlib.figure import Figure

    races = [(result, result.ratio, result.spread) for result in results]
    bars = [(result, ratio, spread) for result, ratio, spread in races if ratio and spread]
    figure = Figure(figsize=(10, 1.2 + 0.42 * len(bars)), layout="constrained")
    axes = figure.subplots()
    for place, (_, ratio, spread) in enumerate(bars):
        axes.barh(place, ratio - 1, left=1, height=0.6, color="#0072b2")
        axes.plot(spread, [place, place], color="#999999")
        right = max(spread[1], 1)
        axes.text(right * 1.08, place, f"{ratio:.2f} {_TIMES}", verticalalignment="center")
    axes.set_yticks(range(len(bars)), [f"{r.title}\nagainst {r.peer}" for r, _, _ in bars], size=8)
    axes.set_ylim(max(len(bars), 1) - 0.5, -0.5)
    axes.set_xscale("log", base=2)
    axes.set_xlim(axes.get_xlim()[0] / 1.1, axes.get_xlim()[1] * 1.5)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xlabel("Speed as a multiple of the peer's (grey line: quartiles)")
    axes.spines[["top", "right"]].set_visible(False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "tacta"}):
        figure.savefig(path, metadata={"Date": None})


def _machine_line(machine: Mapping[str, Any]) -> str:
    features = [f"{machine['cores']} cores", *map(str.upper, machine["vector_units"])]
    features += [f"{name}=1" for name in machine["held_back_by"]]
    packages = "".join(f", {name} {version}" for name, version in machine["packages"].items())
    return (
        f"Measured on {machine['date']}: {machine['processor']} ({', '.join(features)}), "
        f"{machine['system']}, Python {machine['python']}{packages}."
    )


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None
