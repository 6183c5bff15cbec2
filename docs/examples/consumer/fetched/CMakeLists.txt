cmake_minimum_required(VERSION 3.22)
project(my_program C CXX)

include(FetchContent)
FetchContent_Declare(unified-runtime GIT_REPOSITORY ${URCHIN_URL} GIT_TAG main)
FetchContent_MakeAvailable(unified-runtime)

add_executable(my_program ../../first_program.c)
target_link_libraries(my_program PRIVATE unified-runtime::ur_loader)
