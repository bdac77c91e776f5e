"""`pytest benchmarks`: tacta's side of each quick race under pytest-benchmark.

Its saved runs compare two commits (`--benchmark-autosave`, then `--benchmark-compare`). It times
one thing after another, so the ratios to peers come from `python -m benchmarks` instead.
"""

import pytest

from benchmarks.harness import Race, all_rows

RACES = [row for row in all_rows() if isinstance(row, Race) and not row.slow]


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
def test_race(benchmark, race):
    benchmark.group = race.name.partition(".")[0]
    with race.contenders() as works:
        units = benchmark(next(iter(works.values())))
    benchmark.extra_info.update(units_a_batch=units, unit=race.unit)
    assert units > 0
