include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(BUILD_SHARED_LIBS "Build a shared library, not a static one" ON)

foreach(game tacta tactica-v1 tactica-v2 tactica)
  set(card_set ${PROJECT_SOURCE_DIR}/assets/cards/${game}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${card_set})
  file(READ ${card_set} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}")
  file(CONFIGURE OUTPUT ${game}_cards.inc CONTENT "${bytes}")
  install(FILES ${card_set} DESTINATION ${CMAKE_INSTALL_DATADIR}/tacta/cards)
endforeach()

# The engine's objects go inside, so that a static library is one file too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tacta ${sources} $<TARGET_OBJECTS:tacta_engine>)
add_library(tacta::tacta ALIAS tacta)
add_dependencies(tacta tacta_engine)
list(FILTER sources EXCLUDE REGEX "/(batches|states).cpp$") # Their calls sit in users' inner loops.
tacta_cold(${sources})
set_target_properties(tacta PROPERTIES
  CXX_STANDARD 20 DEFINE_SYMBOL TACTA_EXPORTS VERSION ${PROJECT_VERSION} SOVERSION 0)
target_compile_definitions(tacta PRIVATE TACTA_VERSION="${PROJECT_VERSION}")
target_include_directories(tacta
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR}/csrc ${PROJECT_SOURCE_DIR}/bindings ${CMAKE_CURRENT_BINARY_DIR})
include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)
target_include_directories(tacta SYSTEM PRIVATE ${library_headers})
set(library_headers ${library_headers} PARENT_SCOPE) # For the tests.
target_link_libraries(tacta PRIVATE Threads::Threads)
if(NOT BUILD_SHARED_LIBS)
  target_compile_definitions(tacta PUBLIC TACTA_STATIC)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tacta)
configure_file(tactaConfig.cmake.in tactaConfig.cmake @ONLY)
write_basic_package_version_file(tactaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS tacta EXPORT tactaTargets)
install(EXPORT tactaTargets NAMESPACE tacta:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tactaConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/tactaConfigVersion.cmake DESTINATION ${package_folder})
install(FILES include/tacta.h TYPE INCLUDE)
