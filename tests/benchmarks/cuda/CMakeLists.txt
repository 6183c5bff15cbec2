if(NOT TARGET ur_adapter_cuda)
  return()
endif()

urchin_add_benchmark(bench_cuda SOURCES driver_comparison.cpp ${PROJECT_SOURCE_DIR}/backends/cuda/driver.cpp
  LIBRARIES cuda_rig urchin_common)

set(icpx ${URCHIN_SYCL_PREFIX}/bin/icpx)
set(cuda ${URCHIN_CUDA_PREFIX})
if(NOT EXISTS ${icpx} OR NOT EXISTS ${cuda}/bin/nvcc)
  return()
endif()

# The profile of conda's nvcc names folders that these packages do not have.
add_custom_command(OUTPUT triad.ptx.inc
  COMMAND ${CMAKE_COMMAND} -E env CICC_PATH=${cuda}/nvvm/bin ${cuda}/bin/nvcc --dont-use-profile
          -ldir ${cuda}/nvvm/libdevice -I${cuda}/include -arch=sm_75 -ptx ${CMAKE_CURRENT_SOURCE_DIR}/triad.cu -o triad.ptx
  COMMAND sh -c "${cuda}/bin/bin2c --const --static --padd 0 --name triadPtx triad.ptx >triad.ptx.inc"
  DEPENDS triad.cu VERBATIM)

set(URCHIN_SYCL_CUDA_ARCH sm_90 CACHE STRING "The GPU architecture that sycl_nvidia is compiled for")
set(triad ${PROJECT_BINARY_DIR}/sycl/sycl_triad)
add_custom_command(OUTPUT ${triad}
  COMMAND ${icpx} -fsycl -std=c++20 -O2 -fsycl-targets=nvptx64-nvidia-cuda -Xsycl-target-backend
          --cuda-gpu-arch=${URCHIN_SYCL_CUDA_ARCH} --cuda-path=${cuda} -Wno-unknown-cuda-version
          -I${PROJECT_SOURCE_DIR} -I${CMAKE_CURRENT_BINARY_DIR} -isystem ${cuda}/include
          ${CMAKE_CURRENT_SOURCE_DIR}/sycl_triad.cpp -o ${triad} -s -ldl -Wl,-rpath,${URCHIN_SYCL_PREFIX}/lib
  DEPENDS sycl_triad.cpp triad.ptx.inc ../compare.hpp VERBATIM)
add_custom_target(sycl_triad DEPENDS ${triad})
add_dependencies(benchmarks sycl_triad)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bench/bench_sycl_triad
  CONTENT "#!/bin/sh\nhere=$(dirname \"$0\")\nexec \"$here/../bin/urrun\" -- \"$here/../sycl/sycl_triad\"\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
add_dependencies(sycl_triad urrun)
