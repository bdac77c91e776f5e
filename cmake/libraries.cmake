# Finds or fetches what the C library compiles in, installs the licences, and sets library_headers.
#
# Only headers are taken, never a package's target. So the installed library needs none of them,
# and toml++ stays header-only, as toml.cpp requires, where its package has a compiled form.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

# PACKAGED_AS lists the names under which package managers file the licence.
function(tacta_use name version)
  cmake_parse_arguments(PARSE_ARGV 2 the "" "HEADERS;URL;SHA256" "PACKAGED_AS")
  if(CMAKE_CROSSCOMPILING)
    find_path(TACTA_${name}_HEADERS ${the_HEADERS} PATHS /usr/include /usr/local/include
      /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  else()
    find_package(${name} ${version} CONFIG QUIET)
  endif()
  string(TOLOWER ${name} lower)
  if(TACTA_${name}_HEADERS)
    set(headers ${TACTA_${name}_HEADERS})
  elseif(NOT ${name}_FOUND)
    message(STATUS "${name} ${version} is not installed: fetching ${the_URL}")
    # A SOURCE_SUBDIR that does not exist keeps the project's own build out of ours.
    FetchContent_Declare(${name} URL ${the_URL} URL_HASH SHA256=${the_SHA256} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    set(headers ${${lower}_SOURCE_DIR}/include)
  else()
    get_target_property(headers ${name}::${name} INTERFACE_INCLUDE_DIRECTORIES)
  endif()
  list(GET headers 0 folder)
  if(TACTA_${name}_HEADERS)
    # This machine's headers serve any target, but not those of its C library that lie beside them.
    set(headers ${PROJECT_BINARY_DIR}/library_headers)
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${folder}/${the_HEADERS} ${headers}/${the_HEADERS} SYMBOLIC)
  endif()
  set(library_headers ${library_headers} ${headers} PARENT_SCOPE)

  cmake_path(GET folder PARENT_PATH prefix)
  find_file(TACTA_${name}_LICENSE NAMES copyright LICENSE LICENSE.MIT
    PATHS ${prefix}/share/doc ${prefix}/share/licenses ${prefix}/share ${prefix}
    PATH_SUFFIXES ${the_PACKAGED_AS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(TACTA_${name}_LICENSE)
    file(REAL_PATH ${TACTA_${name}_LICENSE} licence)
    list(GET the_PACKAGED_AS 0 title)
    install(FILES ${licence} TYPE DOC RENAME ${title}-LICENSE COMPONENT licences)
  else()
    message(WARNING "${name} came without its licence. To install it, set TACTA_${name}_LICENSE.")
  endif()
endfunction()

tacta_use(nlohmann_json 3.11 HEADERS nlohmann
  URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
  SHA256 42f6e95cad6ec532fd372391373363b62a14af6d771056dbfc86160e6dfff7aa
  PACKAGED_AS nlohmann-json nlohmann-json3-dev)
tacta_use(tomlplusplus 3.3 HEADERS toml++
  URL https://github.com/marzer/tomlplusplus/archive/v3.3.0.tar.gz
  SHA256 fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2
  PACKAGED_AS toml++ tomlplusplus libtomlplusplus-dev)
