cmake_minimum_required(VERSION 3.20)
project(tacta VERSION 0.1.0 LANGUAGES CXX)

option(TACTA_PYTHON "Build the Python module instead of the C and C++ library" OFF)
option(TACTA_WERROR "Treat compiler warnings as errors" OFF)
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
  add_compile_options(/W3 /utf-8 /bigobj)
else()
  # Fused multiply-adds would make a seeded search differ between processors.
  add_compile_options(-Wall -Wextra -ffp-contract=off $<$<BOOL:${TACTA_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these inside correct uses of std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Code that only builds text and trees gains little from optimisation, and takes long to optimise.
function(tacta_optimise_lightly pattern)
  list(FILTER ARGN INCLUDE REGEX "/(${pattern})\\.cpp$")
  if(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

find_package(Threads REQUIRED)

file(GLOB engine_sources CONFIGURE_DEPENDS
  csrc/core/*.cpp csrc/geometry/*.cpp csrc/hex/*.cpp csrc/tacta/*.cpp csrc/tactica/*.cpp
  csrc/search/*.cpp csrc/game/*.cpp)
add_library(tacta_engine STATIC ${engine_sources})
tacta_optimise_lightly("card_set.*|events|legality|notation|options|positions.*|queries|save|views?"
  ${engine_sources})
tacta_optimise_lightly("card_(kinds|text)|parse|position_.*|refusal|section|tactica/moves|words"
  ${engine_sources})
target_compile_features(tacta_engine PUBLIC cxx_std_20)
target_include_directories(tacta_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/csrc>)
target_link_libraries(tacta_engine PUBLIC Threads::Threads)

if(TACTA_PYTHON OR SKBUILD)
  add_subdirectory(bindings)
  include(cmake/notices.cmake)
else()
  add_subdirectory(csrc/capi)
  if(TACTA_TESTS)
    enable_testing()
    add_subdirectory(tests/native)
  endif()
endif()
