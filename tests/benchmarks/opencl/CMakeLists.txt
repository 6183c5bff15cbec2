find_library(URCHIN_OPENCL_LOADER NAMES libOpenCL.so.1 DOC "The OpenCL ICD loader, for bare calls in benchmarks")
if(NOT TARGET ur_adapter_opencl OR NOT URCHIN_OPENCL_LOADER)
  return()
endif()

urchin_add_benchmark(opencl_launch SOURCES launch.cpp LIBRARIES ur_loader ${URCHIN_OPENCL_LOADER})
target_include_directories(opencl_launch SYSTEM PRIVATE ${URCHIN_OPENCL_HEADERS})
target_compile_definitions(opencl_launch PRIVATE
  SYCL_PREFIX="${URCHIN_SYCL_PREFIX}" OWN_ADAPTER="$<TARGET_SONAME_FILE:ur_adapter_opencl>")
