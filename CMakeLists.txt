cmake_minimum_required(VERSION 3.20)
project(tacta VERSION 0.3.0 LANGUAGES CXX)

option(TACTA_PYTHON "Build the Python module instead of the C and C++ library" OFF)
option(TACTA_TRAINING "Build the module of tools/training instead" OFF)
option(TACTA_JS "Build the WebAssembly module of the npm package, with Emscripten" OFF)
option(TACTA_WERROR "Treat compiler warnings as errors" OFF)
option(TACTA_BENCHMARKS "Build the C++ baselines of the benchmarks" OFF)
option(TACTA_TESTS "Build the C++ tests, for ctest" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(MSVC)
  add_compile_options(/W3 /we4062 /utf-8 /bigobj)
else()
  # Fused multiply-adds would make a seeded search differ between processors.
  add_compile_options(-Wall -Wextra -Werror=switch -ffp-contract=off
    $<$<BOOL:${TACTA_WERROR}>:-Werror>)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Else a hot loop's speed shifts by several percent with where the linker happens to put it.
  add_compile_options(-falign-functions=64 -fno-plt)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these inside correct uses of std::string and std::optional. The last takes
  # a source that a folder's one unit includes for a header.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # On Windows, GCC spills AVX registers to a stack that it has not aligned for them.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128 -msse2)
endif()

include(cmake/folders.cmake)
include(cmake/weights.cmake)
find_package(Threads REQUIRED)

add_library(tacta_engine STATIC)
tacta_add_folders(tacta_engine UNDER csrc
  INLINED tacta/ai tactica/rules tactica/rules/secrets tactica/ai tactica/ai/network
  HOT core core/threads core/values geometry hex hex/grid search search/batch game game/bots
      tacta tacta/rules tactica tactica/rules/phases
  COLD game/documents game/match tacta/cards tacta/position tacta/text
       tactica/cards tactica/position tactica/text)
tacta_add_weights(tacta_engine ${PROJECT_SOURCE_DIR}/csrc/tactica/ai/network/weights.bin)
target_compile_features(tacta_engine PUBLIC cxx_std_20)
target_include_directories(tacta_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/csrc>)
target_link_libraries(tacta_engine PUBLIC Threads::Threads)

if(TACTA_PYTHON OR SKBUILD)
  add_subdirectory(bindings/python)
  include(cmake/notices.cmake)
elseif(TACTA_TRAINING)
  add_subdirectory(tools/training/native)
else()
  add_subdirectory(bindings/c)
  if(TACTA_JS)
    add_subdirectory(bindings/js)
  endif()
  if(TACTA_BENCHMARKS)
    add_subdirectory(benchmarks/native)
  endif()
  if(TACTA_TESTS)
    enable_testing()
    add_subdirectory(tests/native)
  endif()
endif()
