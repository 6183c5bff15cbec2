if(NOT TARGET ur_adapter_opencl)
  return()
endif()

add_executable(opencl_lifetimes lifetimes.c)
target_link_libraries(opencl_lifetimes PRIVATE ur_loader Threads::Threads)

add_library(opencl_old_driver_double MODULE old_driver_double.cpp)
target_include_directories(opencl_old_driver_double SYSTEM PRIVATE ${URCHIN_OPENCL_HEADERS})

find_library(URCHIN_OPENCL_LOADER NAMES libOpenCL.so.1 DOC "The OpenCL ICD loader, for bare calls in tests")
if(NOT URCHIN_OPENCL_LOADER)
  urchin_missing(ocl-icd-libopencl1 "the OpenCL tests")
  return()
endif()

urchin_add_gtest(opencl_test NO_TEST
  SOURCES command_buffer_test.cpp interop_test.cpp queue_test.cpp LIBRARIES ur_loader ${URCHIN_OPENCL_LOADER})
target_include_directories(opencl_test SYSTEM PRIVATE ${URCHIN_OPENCL_HEADERS})

# add_opencl_driver(<name> <package> <icd> [<argument of urchin_add_conformance>...] [ENVIRONMENT ...])
# Runs this folder's tests and the conformance suite on a driver.
function(add_opencl_driver name package icd)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "ENVIRONMENT")
  if(NOT EXISTS ${icd})
    urchin_missing(${package} "the OpenCL tests on ${name}")
    return()
  endif()
  set(environment OCL_ICD_VENDORS=${icd} ${arg_ENVIRONMENT})
  add_test(NAME opencl-${name} COMMAND opencl_test --gtest_brief=1)
  set_tests_properties(opencl-${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT "UR_ADAPTERS_FORCE_LOAD=$<TARGET_SONAME_FILE:ur_adapter_opencl>;${environment}")
  # PoCL otherwise compiles a kernel anew for each work-group size.
  urchin_add_conformance(NAME conformance-opencl-${name} BACKEND opencl ${arg_UNPARSED_ARGUMENTS}
    ENVIRONMENT ${environment} POCL_WORK_GROUP_SPECIALIZATION=0)
endfunction()

add_opencl_driver(intel intel-opencl-rt ${URCHIN_SYCL_PREFIX}/etc/OpenCL/vendors KERNELS spirv
  ENVIRONMENT LD_LIBRARY_PATH=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}:${URCHIN_SYCL_PREFIX}/lib)
add_opencl_driver(pocl7 pocl-cpu ${URCHIN_POCL_PREFIX}/etc/OpenCL/vendors KERNELS spirv DEVICES 2 EXPECT replayed.txt
  ENVIRONMENT "POCL_DEVICES=cpu cpu")
add_opencl_driver(pocl3 pocl-opencl-icd /etc/OpenCL/vendors/pocl.icd
  KERNELS source EXPECT replayed.txt without-spirv.txt without-sub-groups.txt DEVICES 2
  ENVIRONMENT "POCL_DEVICES=pthread pthread")
add_opencl_driver(old-driver-double pocl-opencl-icd /etc/OpenCL/vendors/pocl.icd
  KERNELS source EXPECT replayed.txt without-spirv.txt without-sub-groups.txt pocl3-sub-devices.txt
  ONLY_VALIDATED ARGS --manifest ${CMAKE_CURRENT_SOURCE_DIR}/without-usm.txt
  ENVIRONMENT OPENCL_LAYERS=$<TARGET_FILE:opencl_old_driver_double>)

urchin_add_conformance(NAME conformance-opencl-nvidia BACKEND opencl NEEDS_GPU PLATFORM "NVIDIA CUDA" KERNELS source
  EXPECT replayed.txt without-spirv.txt without-sub-groups.txt nvidia.txt)
