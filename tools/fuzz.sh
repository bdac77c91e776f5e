#!/usr/bin/env bash
# Fuzzes the named targets, or all, for FUZZ_SECONDS each and one to a core. See docs/platforms.md.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/native_build.sh

fuzz() {
  local corpus=build/fuzz/corpus/$1 log=build/fuzz/$1.log
  mkdir -p "$corpus"
  TACTA_FUZZ="$1" "$build/tests/native/tacta_fuzz" "$corpus" \
    -max_total_time="${FUZZ_SECONDS:-180}" -max_len=200000 -timeout=25 \
    -mutate_depth=1 -print_final_stats=1 -artifact_prefix="build/fuzz/$1-" >"$log" 2>&1 || {
    tail -n 60 "$log"
    return 1
  }
  grep --with-filename -E 'DONE|^stat::accepted' "$log"
}

(($#)) || set -- saves positions cards notation calls requests
sanitized_build clang++ fuzzer
export build
export -f fuzz
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" bash -c 'fuzz "$1"' fuzz
