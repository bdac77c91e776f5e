#!/usr/bin/env bash
# Builds and tests with the lowest version that pyproject.toml declares of each build requirement,
# dependency and extra: tools/test_lowest.sh [PYTEST_ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."

lowest() {
  python - "$1" <<'END'
import sys, tomllib

with open("pyproject.toml", "rb") as stream:
    file = tomllib.load(stream)
needs = {
    "build": file["build-system"]["requires"] + file["dependency-groups"]["build"],
    "run": sum(file["project"]["optional-dependencies"].values(), file["project"]["dependencies"]),
}
print("\n".join(needs[sys.argv[1]]).replace(">=", "=="))
END
}

home=$PWD/build/lowest
python -m venv "$home/venv"
export PATH=$home/venv/bin:$PATH
pip=(python -m pip install --quiet --disable-pip-version-check)
lowest build >"$home/build.txt"
lowest run >"$home/run.txt"
"${pip[@]}" 'pip>=25.1' -r "$home/build.txt"
CMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true) "${pip[@]}" --no-build-isolation \
  --no-deps --config-settings build-dir="$home/objects" .
# Only now, since the package runs with an older NumPy than it is built with.
"${pip[@]}" --group test -r "$home/run.txt"
(($#)) || set -- -n auto tests/{arena,bots,cli,draw,games/contract,hex,learning,server} \
  tests/embedding/test_{every_state,numba}.py tests/storage/test_{saves,toml_limits}.py
# The published schema is spelt as the newest pydantic spells it.
pytest --deselect tests/server/test_schema.py::test_the_published_files_are_current "$@"
