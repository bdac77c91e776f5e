# Each folder of sources is compiled as one unit, so that the standard headers are read once for it.
# A HOT folder is fully optimised, and a COLD one lightly. An INLINED folder is a hot one that clang
# compiles with a higher limit on inlining.

option(TACTA_UNITY "Compile each folder as one unit. Off, a change to one file rebuilds faster." ON)

# Code that only builds text and trees gains little from optimisation, and takes long to optimise.
function(tacta_cold)
  if(EMSCRIPTEN) # A page has to download it.
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -Oz)
  elseif(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Clang's `flatten` inlines one level only, and what is left out of a fast path is portable code.
function(tacta_inlined)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC AND NOT EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES
      COMPILE_OPTIONS "$<$<CONFIG:Release>:-mllvm>;$<$<CONFIG:Release>:-inline-threshold=5000>")
  endif()
endfunction()

# tacta_add_folders(TARGET [UNDER PARENT] INLINED FOLDER... HOT FOLDER... COLD FOLDER...)
function(tacta_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 folders "" UNDER "INLINED;HOT;COLD")
  foreach(folder ${folders_INLINED} ${folders_HOT} ${folders_COLD})
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folders_UNDER}/${folder}/*.cpp)
    # CMake's own unity builds cannot give one unit its own options.
    if(TACTA_UNITY AND sources)
      list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
      string(CONCAT includes ${sources})
      string(MAKE_C_IDENTIFIER ${folder} name)
      set(sources ${CMAKE_CURRENT_BINARY_DIR}/folders/${name}.cpp)
      file(CONFIGURE OUTPUT ${sources} CONTENT "${includes}" @ONLY)
    endif()
    target_sources(${target} PRIVATE ${sources})
    if(folder IN_LIST folders_COLD)
      tacta_cold(${sources})
    elseif(folder IN_LIST folders_INLINED)
      tacta_inlined(${sources})
    endif()
  endforeach()
endfunction()
