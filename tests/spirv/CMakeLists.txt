if(NOT TARGET urchin_translator)
  return()
endif()
if(NOT EXISTS ${URCHIN_SYCL_PREFIX}/bin/icpx OR NOT TARGET ur_adapter_opencl)
  urchin_missing("icpx or the OpenCL backend" "the tests of the SPIR-V translator")
  return()
endif()
include(Modules.cmake)

set(nvrtc ${URCHIN_CUDA_PREFIX}/lib/libnvrtc.so.12)
if(NOT EXISTS ${nvrtc})
  urchin_missing(NVRTC "the tests of the SPIR-V translator")
  return()
endif()

# The test links this into the library that it compiles the translations to.
add_library(spirv_fibres OBJECT cuda_on_cpu.cpp)

urchin_add_gtest(spirv_kernels OWN_MAIN
  SOURCES cases.cpp device_engine.cpp fibre_engine.cpp kernels_test.cpp
  LIBRARIES urchin_translator ur_loader
  ENVIRONMENT UR_CUDA_NVRTC=${nvrtc} LD_LIBRARY_PATH=${URCHIN_SYCL_PREFIX}/lib UR_LOADER_SEARCH_SYSTEM=0
              OCL_ICD_VENDORS=${URCHIN_SYCL_PREFIX}/etc/OpenCL/vendors)
target_compile_definitions(spirv_kernels PRIVATE URCHIN_COMPILER="${CMAKE_CXX_COMPILER}"
  URCHIN_ROOT="${PROJECT_SOURCE_DIR}" URCHIN_FIBRE_RUNTIME="$<TARGET_OBJECTS:spirv_fibres>")
target_link_options(spirv_kernels PRIVATE LINKER:--disable-new-dtags)
add_dependencies(spirv_kernels spirv_modules spirv_fibres ur_adapter_opencl)
