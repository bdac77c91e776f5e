#!/usr/bin/env bash
# Writes the npm package to dist/js. See docs/javascript.md.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/conda_forge.sh

version=4.0.9
toolchain=$PWD/build/emscripten
out=$PWD/dist/js

if ! grep -qE ' ([4-9]|[1-9][0-9])\.[0-9]+\.[0-9]+' < <(emcc --version 2>/dev/null); then
  from_conda_forge "$toolchain" "emscripten=$version" || {
    echo "Or with emsdk (https://emscripten.org/docs/getting_started/downloads.html), run:" >&2
    echo "  ./emsdk install $version && ./emsdk activate $version && source ./emsdk_env.sh" >&2
    exit 1
  }
fi

mkdir -p build
echo "Compiling tacta to WebAssembly. The first time takes a few minutes."
(
  PATH=$toolchain/bin:$PATH
  emcmake cmake -S . -B build/js -G Ninja --log-level=WARNING -DTACTA_JS=ON \
    -DTACTA_WERROR="${TACTA_CI:-0}" -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_DOCDIR=licenses
  cmake --build build/js --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
) >build/js.log 2>&1 || {
  cat build/js.log
  exit 1
}

rm -rf "$out"
cmake --install build/js --component licences --prefix "$out" >/dev/null
cp build/js/bindings/js/tacta.wasm assets/schema/v1.d.ts bindings/js/{package.json,README.md} \
  web/boards/{boards,react}.d.ts "$out"
node_modules/.bin/tsc --project bindings/js
node bindings/js/bundle.mjs
echo "Wrote dist/js."
