# icpx compiles the SYCL sources, so CMake knows nothing of them. This target is never built: it puts them
# into compile_commands.json as host code, for clang-tidy. One unit parses the SYCL headers only once.
if(NOT EXISTS ${URCHIN_SYCL_PREFIX}/include/sycl)
  return()
endif()

file(GLOB_RECURSE candidates CONFIGURE_DEPENDS ../*.cpp ${PROJECT_SOURCE_DIR}/docs/*.cpp)
set(sources)
foreach(source IN LISTS candidates)
  file(STRINGS ${source} uses_sycl LIMIT_COUNT 1 REGEX "^#include <sycl/")
  if(uses_sycl OR source MATCHES "/sycl/[^/]*$")
    list(APPEND sources ${source})
  endif()
endforeach()

add_library(sycl_lint OBJECT EXCLUDE_FROM_ALL ${sources})
# The unique id gives each source's main its own name.
set_target_properties(sycl_lint PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID main)
target_include_directories(sycl_lint SYSTEM PRIVATE ${URCHIN_SYCL_PREFIX}/include)
target_compile_definitions(sycl_lint PRIVATE SYCL_DISABLE_FSYCL_SYCLHPP_WARNING)
# Only a SYCL compiler knows the attributes, and a renamed main has lost its implied return.
target_compile_options(sycl_lint PRIVATE -Wno-unknown-attributes -Wno-return-type -Wno-deprecated-declarations)

# Stands in for what nvcc makes when the benchmarks are built.
file(CONFIGURE OUTPUT triad.ptx.inc CONTENT "const unsigned char triadPtx[1] = {};\n")
target_include_directories(sycl_lint SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${URCHIN_CUDA_PREFIX}/include)
