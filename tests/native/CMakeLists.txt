option(TACTA_FUZZER "Build tacta_fuzz, with clang and -fsanitize=fuzzer-no-link" OFF)

# The library's own objects, since a shared library hides all but the C interface.
add_library(tacta_test_support STATIC
  exercise.cpp support.cpp fuzz/calls.cpp fuzz/requests.cpp fuzz/seeds.cpp fuzz/targets.cpp
  $<TARGET_OBJECTS:tacta>)
add_dependencies(tacta_test_support tacta)
target_link_libraries(tacta_test_support PUBLIC tacta_engine)
target_include_directories(tacta_test_support PUBLIC .
  ${PROJECT_SOURCE_DIR}/bindings ${PROJECT_SOURCE_DIR}/bindings/c/include)
target_include_directories(tacta_test_support SYSTEM PRIVATE ${library_headers})
target_compile_definitions(tacta_test_support
  PUBLIC TACTA_STATIC PRIVATE TACTA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(suites baseline capi geometry golden invariants replay selfplay threads vectors)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE test_sources)
add_executable(tacta_tests main.cpp capi_parts_test.cpp ${test_sources})
target_link_libraries(tacta_tests PRIVATE tacta_test_support)
foreach(suite ${suites})
  add_test(NAME ${suite} COMMAND tacta_tests ${suite})
endforeach()
add_test(NAME golden_portable COMMAND tacta_tests golden)
set_tests_properties(golden_portable PROPERTIES ENVIRONMENT TACTA_PORTABLE=1)
add_test(NAME golden_avx2 COMMAND tacta_tests golden)
set_tests_properties(golden_avx2 PROPERTIES ENVIRONMENT TACTA_NO_AVX512=1)

add_executable(tactica_soak tactica_soak.cpp)
target_link_libraries(tactica_soak PRIVATE tacta_test_support)
add_test(NAME soak COMMAND tactica_soak 32 "{\"players\": 3, \"advanced\": true}")

if(TACTA_FUZZER)
  add_executable(tacta_fuzz fuzz/fuzzer.cpp fuzz/mutator.cpp)
  target_link_libraries(tacta_fuzz PRIVATE tacta_test_support -fsanitize=fuzzer)
endif()
