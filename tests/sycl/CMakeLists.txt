# Real SYCL programs, which tests run through runner.py.
set(icpx ${URCHIN_SYCL_PREFIX}/bin/icpx)
if(NOT EXISTS ${icpx})
  urchin_missing(icpx "the SYCL programs")
  return()
endif()

# add_sycl_program(<name> [ALL] SOURCES ... [FLAGS ...]) builds build/sycl/<name>.
# The sources become one translation unit, because icpx spends most of its time in the SYCL headers.
function(add_sycl_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "" "SOURCES;FLAGS")
  list(APPEND arg_SOURCES main.cpp)
  list(TRANSFORM arg_SOURCES REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
  string(CONCAT includes ${includes})
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")

  set(program ${PROJECT_BINARY_DIR}/sycl/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/sycl)
  add_custom_command(OUTPUT ${program}
    COMMAND ${icpx} -fsycl -std=c++20 -O2 -Xarch_host -O0 -Wall -Wextra $<$<BOOL:${URCHIN_WERROR}>:-Werror>
            -I${CMAKE_CURRENT_SOURCE_DIR} ${unit} -o ${program} -s
            -Wl,-rpath,${URCHIN_SYCL_PREFIX}/lib ${arg_FLAGS}
    DEPENDS ${unit} ${arg_SOURCES} harness.hpp
    COMMENT "Building the SYCL program ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  if(arg_ALL)
    set(all ALL)
  endif()
  add_custom_target(${name} ${all} DEPENDS ${program})
endfunction()

set(portable usm.cpp buffers.cpp kernels.cpp properties.cpp bundles.cpp queues.cpp)
add_sycl_program(sycl_core ALL SOURCES ${portable})
# A device global changes how every kernel of its translation unit starts, so these stay apart.
add_sycl_program(sycl_extended ALL SOURCES globals.cpp opencl.cpp
  FLAGS -Wno-deprecated-declarations -L${URCHIN_SYCL_PREFIX}/lib -lOpenCL)
if(TARGET ze_test_driver)
  add_sycl_program(sycl_level_zero ALL SOURCES level_zero.cpp
    FLAGS -idirafter ${URCHIN_LEVEL_ZERO_HEADERS} ${URCHIN_LEVEL_ZERO_LOADER})
endif()

# For `urrun --spirv` on a GPU.
add_sycl_program(sycl_library SOURCES library.cpp)
add_sycl_program(sycl_unoptimized SOURCES ${portable} library.cpp FLAGS -O0)

set(URCHIN_SYCL_CUDA_ARCH sm_90 CACHE STRING "The GPU architecture that sycl_nvidia is compiled for")
set(for_nvidia -fsycl-targets=nvptx64-nvidia-cuda,spir64 -Xsycl-target-backend=nvptx64-nvidia-cuda
  --cuda-gpu-arch=${URCHIN_SYCL_CUDA_ARCH} --cuda-path=${URCHIN_CUDA_PREFIX}
  -Wno-incorrect-sub-group-size -Wno-unknown-cuda-version)
add_sycl_program(sycl_nvidia SOURCES ${portable} FLAGS ${for_nvidia})
# For NVIDIA, icpx copies a global into every image of its translation unit, and SYCL then uses the wrong one.
add_sycl_program(sycl_nvidia_globals SOURCES globals.cpp FLAGS ${for_nvidia})
