#!/usr/bin/env bash
# Cross-compiles for 64-bit Arm, and runs the golden games, the geometry and NEON under qemu-user.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/native_build.sh

native_build arm aarch64-linux-gnu-g++ -O1 -DCMAKE_SYSTEM_NAME=Linux \
  -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 \
  -DBUILD_SHARED_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS=-static
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --tests-regex 'golden$|geometry|vectors'
