# A room is a folder of sources. It is compiled as one unit, so that the standard headers are read
# once for it, and is either hot or cold. A flat room is a hot one with deep fast paths.

option(TACTA_UNITY "Compile each room as one unit. Off, a change to one file rebuilds faster." ON)

# Code that only builds text and trees gains little from optimisation, and takes long to optimise.
function(tacta_cold)
  if(EMSCRIPTEN) # A page has to download it.
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -Oz)
  elseif(NOT MSVC)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Clang's `flatten` inlines one level only, and what is left out of a fast path is portable code.
function(tacta_flat)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC AND NOT EMSCRIPTEN)
    set_source_files_properties(${ARGN} PROPERTIES
      COMPILE_OPTIONS "$<$<CONFIG:Release>:-mllvm>;$<$<CONFIG:Release>:-inline-threshold=5000>")
  endif()
endfunction()

# tacta_add_rooms(TARGET [UNDER FOLDER] FLAT ROOM... HOT ROOM... COLD ROOM...)
function(tacta_add_rooms target)
  cmake_parse_arguments(PARSE_ARGV 1 rooms "" UNDER "FLAT;HOT;COLD")
  foreach(room ${rooms_FLAT} ${rooms_HOT} ${rooms_COLD})
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${rooms_UNDER}/${room}/*.cpp)
    # CMake's own unity builds cannot give one unit its own options.
    if(TACTA_UNITY AND sources)
      list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
      string(CONCAT includes ${sources})
      string(MAKE_C_IDENTIFIER ${room} name)
      set(sources ${CMAKE_CURRENT_BINARY_DIR}/rooms/${name}.cpp)
      file(CONFIGURE OUTPUT ${sources} CONTENT "${includes}" @ONLY)
    endif()
    target_sources(${target} PRIVATE ${sources})
    if(room IN_LIST rooms_COLD)
      tacta_cold(${sources})
    elseif(room IN_LIST rooms_FLAT)
      tacta_flat(${sources})
    endif()
  endforeach()
endfunction()
