if(NOT TARGET urchin_translator)
  return()
endif()
set(nvrtc ${URCHIN_CUDA_PREFIX}/lib/libnvrtc.so.12)
if(NOT EXISTS ${URCHIN_SYCL_PREFIX}/bin/icpx OR NOT EXISTS ${nvrtc} OR NOT TARGET ur_adapter_opencl)
  urchin_missing("icpx, NVRTC or the OpenCL backend" "the tests of the SPIR-V translator")
  return()
endif()
include(Modules.cmake)

# The test links this into the library that it compiles the translations to.
add_library(spirv_fibres OBJECT cuda_on_cpu.cpp)

urchin_add_gtest(spirv_test OWN_MAIN NO_TEST
  SOURCES cases.cpp device_engine.cpp fibre_engine.cpp
          accesses_test.cpp cache_test.cpp kernels_test.cpp malformed_test.cpp programs_test.cpp
          translator_test.cpp
  LIBRARIES urchin_translator ur_loader)
target_compile_definitions(spirv_test PRIVATE URCHIN_COMPILER="${CMAKE_CXX_COMPILER}"
  URCHIN_ROOT="${PROJECT_SOURCE_DIR}" URCHIN_FIBRE_RUNTIME="$<TARGET_OBJECTS:spirv_fibres>")
target_link_options(spirv_test PRIVATE LINKER:--disable-new-dtags)
add_dependencies(spirv_test spirv_modules spirv_fibres ur_adapter_opencl ur_adapter_cuda)

# add_spirv_test(<name> <filter> <variable=value>...)
function(add_spirv_test name filter)
  add_test(NAME ${name} COMMAND spirv_test --gtest_brief=1 --gtest_filter=${filter})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "UR_CUDA_NVRTC=${nvrtc};UR_LOADER_SEARCH_SYSTEM=0;UR_CUDA_SHARED_USM=host;${ARGN}")
endfunction()

add_spirv_test(spirv-kernels Kernel.*
  LD_LIBRARY_PATH=${URCHIN_SYCL_PREFIX}/lib OCL_ICD_VENDORS=${URCHIN_SYCL_PREFIX}/etc/OpenCL/vendors)
add_spirv_test(spirv-translator -Kernel.*)
if(TARGET cuda_double)
  add_dependencies(spirv_test cuda_double)
  add_spirv_test(spirv-programs-double Programs.* URCHIN_TEST_CUDA_DOUBLE=1
    LD_LIBRARY_PATH=$<TARGET_FILE_DIR:cuda_double> UR_ADAPTERS_FORCE_LOAD=$<TARGET_FILE:ur_adapter_cuda>)
endif()

include(Fuzzer.cmake)
