# shellcheck shell=bash
# Sourced by the scripts that build the C++ tests. Each function sets $build to its folder.

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1

# native_build NAME COMPILER FLAGS [CMAKE_ARGUMENT...]
native_build() {
  build=build/$1
  cmake -S . -B "$build" --log-level=WARNING -DTACTA_TESTS=ON -DTACTA_WERROR=ON \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$2" -DCMAKE_CXX_FLAGS="$3" \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache || true)" "${@:4}" >/dev/null
  cmake --build "$build" --parallel "$jobs" >"$build/build.log" || {
    cat "$build/build.log"
    return 1
  }
}

# sanitized_build COMPILER address|thread|fuzzer
sanitized_build() {
  # Forced inlining multiplies the code to instrument, and with it the build time.
  local flags="-O1 -g1 -fno-omit-frame-pointer -Dalways_inline=unused -Dflatten=unused" more=()
  if [[ $2 == thread ]]; then
    flags+=" -fsanitize=thread"
  else
    flags+=" -fsanitize=address -fsanitize=undefined,float-cast-overflow"
    flags+=" -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  fi
  if [[ $2 == fuzzer ]]; then
    flags+=" -fsanitize=fuzzer-no-link"
    more=(-DTACTA_FUZZER=ON)
  fi
  native_build "$1-$2" "$1" "$flags" "${more[@]}"
}
