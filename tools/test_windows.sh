#!/usr/bin/env bash
# Cross-builds the C library for Windows, and runs its tests and a C program under wine.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/native_build.sh

export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
trap 'wineserver --kill || true' EXIT
native_build windows x86_64-w64-mingw32-g++-posix -O2 -DCMAKE_SYSTEM_NAME=Windows \
  -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DCMAKE_EXE_LINKER_FLAGS=-static \
  -DCMAKE_SHARED_LINKER_FLAGS=-static
wineboot --init 2>/dev/null
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure

library=$build/bindings/c
x86_64-w64-mingw32-gcc-posix -std=c99 -Wall -Werror -I bindings/c/include examples/c_game/*.c \
  "$library/libtacta.dll.a" -o "$library/game.exe"
wine "$library/game.exe" | tail -n 1 | grep winners
