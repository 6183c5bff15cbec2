cmake_minimum_required(VERSION 3.22)
project(my_program C)

find_package(unified-runtime 0.12 REQUIRED)

add_executable(my_program ../../first_program.c)
target_link_libraries(my_program PRIVATE unified-runtime::ur_loader)
