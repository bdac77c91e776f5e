cmake_minimum_required(VERSION 3.20)
project(c_game LANGUAGES C)

find_package(tacta REQUIRED)

add_executable(c_game main.c)
target_link_libraries(c_game PRIVATE tacta::tacta)
