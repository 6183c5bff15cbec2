cmake_minimum_required(VERSION 3.22)
project(urchin VERSION 0.12.0 LANGUAGES C CXX
        DESCRIPTION "An independent implementation of oneAPI Unified Runtime")

option(URCHIN_TESTS "Build the tests and benchmarks" OFF)
option(URCHIN_WERROR "Treat compiler warnings as errors" OFF)
option(URCHIN_REQUIRE_TOOLS "Fail, instead of skipping tests, when a tool or driver is missing" OFF)
set(URCHIN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Toolchains.cmake)
include(cmake/Targets.cmake)

add_subdirectory(backends)
add_subdirectory(runtime)
include(cmake/Install.cmake)

if(PROJECT_IS_TOP_LEVEL)
  # The product without its tests.
  get_property(adapters GLOBAL PROPERTY URCHIN_ADAPTERS)
  urchin_targets_under(runtime_targets ${PROJECT_SOURCE_DIR}/runtime)
  add_custom_target(urchin)
  add_dependencies(urchin ${adapters} ${runtime_targets})
  add_custom_target(generate COMMAND make -C ${PROJECT_SOURCE_DIR} generate URCHIN_CACHE=${URCHIN_CACHE} USES_TERMINAL)
  include(cmake/Packages.cmake)
  # build/docs belongs to the HTML site.
  add_subdirectory(docs/examples examples)
endif()

if(URCHIN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
