# Programs that know tacta only as an installed package.
cmake_minimum_required(VERSION 3.20)
project(consumer LANGUAGES C CXX)

find_package(tacta 0.1 REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -pedantic -Werror)
endif()

add_executable(report report.c)
configure_file(report.c report.cpp COPYONLY)
add_executable(report_cpp ${CMAKE_CURRENT_BINARY_DIR}/report.cpp)
target_link_libraries(report PRIVATE tacta::tacta)
target_link_libraries(report_cpp PRIVATE tacta::tacta)
add_executable(parts parts.c)
target_link_libraries(parts PRIVATE tacta::tacta)
add_executable(engine engine.c)
target_link_libraries(engine PRIVATE tacta::tacta)
