"""What mypy and pyright make of programs that use the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("program.py")
EXAMPLES = [
    PROGRAM.parents[3] / "examples" / f"{name}.py" for name in ("hex_wargame", "pygame_tacta")
]
CHECKERS = {
    "mypy": [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "."],
    "pyright": ["pyright", "--pythonpath", sys.executable],
}


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_checker_finds_each_mistake_and_nothing_else(checker, tmp_path):
    if not shutil.which(CHECKERS[checker][0]) and not os.environ.get("TACTA_CI"):
        pytest.skip("it needs pyright, from npm")
    for file in (PROGRAM, *EXAMPLES):
        shutil.copy(file, tmp_path)
    settings = {"typeCheckingMode": "standard", "reportUnnecessaryComparison": "error"}
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    out = subprocess.run(CHECKERS[checker], cwd=tmp_path, capture_output=True, text=True).stdout
    found = {
        (name, int(line)) for name, line in re.findall(r"(\w+\.py):(\d+)\S* (?:- )?error", out)
    }
    lines = enumerate(PROGRAM.read_text().splitlines(), 1)
    assert found == {(PROGRAM.name, n) for n, line in lines if line.endswith("# wrong")}, out
