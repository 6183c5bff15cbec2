set(icpx ${URCHIN_SYCL_PREFIX}/bin/icpx)
set(URCHIN_SYCL_CUDA_ARCH sm_90 CACHE STRING "The GPU architecture that SYCL programs are compiled for")
if(NOT TARGET ur_adapter_cuda OR NOT EXISTS ${icpx})
  return()
endif()

# compile_kernels(<file> <source> <flag>...) makes build/spirv/<file>.
function(compile_kernels file source)
  set(output ${PROJECT_BINARY_DIR}/spirv/${file})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/spirv)
  add_custom_command(OUTPUT ${output}
    COMMAND ${icpx} -fsycl -O2 ${ARGN} ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${output}
    DEPENDS ${source} COMMENT "Building ${file}" VERBATIM)
  add_custom_target(spirv_${file} DEPENDS ${output})
  add_dependencies(spirv_benchmark_inputs spirv_${file})
endfunction()

add_custom_target(spirv_benchmark_inputs)
add_dependencies(benchmarks spirv_benchmark_inputs urrun)
set(linking -s -Wl,-rpath,${URCHIN_SYCL_PREFIX}/lib)
compile_kernels(five_kernels_spir64 kernels.cpp ${linking})
compile_kernels(five_kernels_nvidia kernels.cpp ${linking} -fsycl-targets=nvptx64-nvidia-cuda
  -Xsycl-target-backend --cuda-gpu-arch=${URCHIN_SYCL_CUDA_ARCH} --cuda-path=${URCHIN_CUDA_PREFIX} -Wno-unknown-cuda-version)
compile_kernels(five_kernels.spv kernels.cpp -fsycl-device-only -fsycl-device-obj=spirv)
compile_kernels(many_kernels.spv many_kernels.cpp -std=c++20 -fsycl-device-only -fsycl-device-obj=spirv)

urchin_add_benchmark(bench_spirv SOURCES main.cpp kernel_speed.cpp warm_cache.cpp LIBRARIES urchin_translator ur_loader)
