set(intel_opencl ${URCHIN_SYCL_PREFIX}/lib/intel-ocl-cpu/libintelocl.so)
find_path(URCHIN_LEVEL_ZERO_HEADERS level_zero/ze_api.h DOC "Folder that holds level_zero/ze_api.h")
if(NOT URCHIN_LEVEL_ZERO_HEADERS OR NOT TARGET urchin_spirv OR NOT EXISTS ${intel_opencl})
  urchin_missing("libze-dev, spirv-headers or Intel's CPU OpenCL driver" "the Level Zero tests")
  return()
endif()

add_subdirectory(driver)
