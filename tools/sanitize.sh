#!/usr/bin/env bash
# Builds the library and runs the C++ tests, once for each argument such as g++:address or
# clang++:thread. The address builds include UBSan. See docs/platforms.md.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/native_build.sh

for choice in "$@"; do
  echo "== $choice"
  sanitized_build "${choice%:*}" "${choice#*:}"
  only=()
  # The other suites start no thread.
  [[ $choice == *:thread ]] && only=(--tests-regex threads)
  ctest --test-dir "$build" --parallel "$jobs" --output-on-failure "${only[@]}"
done
