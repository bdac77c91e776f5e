# The module exports just the functions that the TypeScript names, so a misspelt one fails to link.
file(GLOB scripts CONFIGURE_DEPENDS src/*.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(exports _malloc _free)
foreach(script ${scripts})
  file(READ ${script} text)
  string(REGEX MATCHALL "\"tacta_[a-z_]+\"" names "${text}")
  list(TRANSFORM names REPLACE "\"(.+)\"" "_\\1")
  list(APPEND exports ${names})
endforeach()
list(REMOVE_DUPLICATES exports)
list(JOIN exports "," exports)

add_executable(tacta_js host.cpp)
set_target_properties(tacta_js PROPERTIES CXX_STANDARD 20 OUTPUT_NAME tacta SUFFIX .wasm)
target_include_directories(tacta_js PRIVATE ${PROJECT_SOURCE_DIR}/csrc ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(tacta_js PRIVATE tacta)
# Above -O1, the link runs wasm-opt, and conda-forge's is too old for its Emscripten.
# With the stack first, an overflow traps instead of overwriting data.
target_link_options(tacta_js PRIVATE -O1 -fwasm-exceptions --no-entry -sSTANDALONE_WASM
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB -Wl,--stack-first,--strip-all,--compress-relocations
  -sEXPORTED_FUNCTIONS=${exports})

foreach(notice LICENSE=emscripten system/lib/libc/musl/COPYRIGHT=musl
    system/lib/libcxx/LICENSE.TXT=libc++)
  string(REPLACE "=" ";" notice ${notice})
  list(POP_FRONT notice file title)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/${file} TYPE DOC RENAME ${title}-LICENSE COMPONENT licences)
endforeach()
