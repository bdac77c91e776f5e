#!/usr/bin/env bash
# Runs the tests on a Python from conda-forge: tools/test_python.sh 3.14 [PYTEST_ARGUMENT...]
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/conda_forge.sh

home=$PWD/build/python-$1
from_conda_forge "$home" "python=$1" python-gil pip
export PATH=$home/bin:$PATH
pip=(python -m pip install --quiet --disable-pip-version-check --root-user-action ignore)
"${pip[@]}" --group build
CMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true) "${pip[@]}" --no-build-isolation \
  --config-settings build-dir="$home/objects" --group lint --group test --group bench \
  ".[dask,gymnasium,image,onnx,openspiel,pettingzoo,plot,server,widget]"
# What runs in Node or a browser does not depend on the Python.
pytest -n auto --ignore tests/js --ignore tests/web "${@:2}"
