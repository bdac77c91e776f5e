#!/usr/bin/env bash
# Fuzzes the named targets, or all, for FUZZ_SECONDS each. See docs/platforms.md.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/native_build.sh

(($#)) || set -- saves positions cards notation calls pickles
for target in "$@"; do
  echo "== $target"
  corpus=build/fuzz/corpus/$target
  mkdir -p "$corpus"
  if [[ $target == pickles ]]; then
    fuzzer=(python tests/fuzz_pickles.py)
  else
    sanitized_build clang++ address
    fuzzer=(env TACTA_FUZZ="$target" "$build/tests/native/tacta_fuzz")
  fi
  log=build/fuzz/$target.log
  "${fuzzer[@]}" "$corpus" -max_total_time="${FUZZ_SECONDS:-180}" -max_len=200000 -timeout=10 \
    -mutate_depth=1 -print_final_stats=1 -artifact_prefix="build/fuzz/$target-" 2>"$log" || {
    tail -n 60 "$log"
    exit 1
  }
  grep -E 'DONE|^stat::accepted' "$log"
done
