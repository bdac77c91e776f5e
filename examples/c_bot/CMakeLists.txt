cmake_minimum_required(VERSION 3.20)
project(c_bot LANGUAGES C)

find_package(tacta REQUIRED)

add_executable(c_bot main.c)
target_link_libraries(c_bot PRIVATE tacta::tacta)
