#!/usr/bin/env bash
# Runs clang-tidy on all C and C++, with the checks in .clang-tidy.
set -euo pipefail
cd "$(dirname "$0")/.."

# tidy NAME PATTERN CMAKE_ARGUMENT...: checks the units of that build whose paths match.
tidy() {
  cmake -S . -B "build/tidy-$1" --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    "${@:3}" >/dev/null
  run-clang-tidy.py -quiet -hide-progress -j "${JOBS:-0}" -config-file .clang-tidy \
    -p "build/tidy-$1" "$2"
}

tidy library . -DTACTA_TESTS=ON -DTACTA_FUZZER=ON -DTACTA_BENCHMARKS=ON
tidy python bindings/python -DTACTA_PYTHON=ON -DPython_EXECUTABLE="$(command -v python)" \
  -Dpybind11_DIR="$(python -m pybind11 --cmakedir)"
tidy training tools/training -DTACTA_TRAINING=ON -DPython_EXECUTABLE="$(command -v python)" \
  -Dpybind11_DIR="$(python -m pybind11 --cmakedir)"

# No build has these.
clang-tidy -quiet examples/c_*/*.c tests/embedding/consumer/*.c -- -Ibindings/c/include
clang-tidy -quiet bindings/js/*.cpp -- -std=c++20 -Icsrc -Ibindings -Ibindings/c/include
