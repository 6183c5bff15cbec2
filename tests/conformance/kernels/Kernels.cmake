# Builds the test kernels in each form that a compiler exists for, into `folder`.
function(add_conformance_kernels target folder)
  set(sources ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(portable_modules small core sub_groups caller callee globals)
  set(spirv_modules ${portable_modules} constants images)
  set(cuda_modules ${portable_modules} bindless)
  set(outputs "")

  file(GLOB texts CONFIGURE_DEPENDS RELATIVE ${sources} ${sources}/*.cl ${sources}/dialect_*.h)
  foreach(text IN LISTS texts)
    configure_file(${sources}/${text} ${folder}/${text} COPYONLY)
  endforeach()

  set(spirv_tools ${URCHIN_SYCL_PREFIX}/bin/compiler)
  if(EXISTS ${spirv_tools}/llvm-spirv)
    foreach(module IN LISTS spirv_modules)
      # Sub-groups and variables of a program need OpenCL C 2.0; the rest runs on any driver.
      set(version 1.2)
      if(module MATCHES "^(sub_groups|globals)$")
        set(version 2.0)
      endif()
      add_custom_command(OUTPUT ${folder}/${module}.spv
        COMMAND ${spirv_tools}/clang -c -target spir64 -cl-std=CL${version} -O2 -emit-llvm
                -include ${sources}/dialect_opencl.h ${sources}/${module}.cl -o ${module}.bc
        COMMAND ${spirv_tools}/llvm-spirv --spirv-max-version=1.2 ${module}.bc -o ${folder}/${module}.spv
        DEPENDS ${sources}/${module}.cl ${sources}/dialect_opencl.h VERBATIM)
      list(APPEND outputs ${folder}/${module}.spv)
    endforeach()
  else()
    urchin_missing(llvm-spirv "the conformance suite's SPIR-V kernels")
  endif()

  find_program(URCHIN_KERNEL_CLANG clang)
  set(URCHIN_CUBIN_ARCH sm_90 CACHE STRING "The GPU architecture of the conformance suite's cubins")
  if(URCHIN_KERNEL_CLANG)
    foreach(module IN LISTS cuda_modules)
      add_custom_command(OUTPUT ${folder}/${module}.ptx
        COMMAND ${URCHIN_KERNEL_CLANG} -x cuda --cuda-device-only --cuda-gpu-arch=sm_75 -nocudainc -nocudalib -fgpu-rdc
                --cuda-path=no-toolkit -Xclang -target-feature -Xclang +ptx63 -O1 -S -include ${sources}/dialect_cuda.h
                ${sources}/${module}.cl -o ${folder}/${module}.ptx
        DEPENDS ${sources}/${module}.cl ${sources}/dialect_cuda.h VERBATIM)
      list(APPEND outputs ${folder}/${module}.ptx)
      if(EXISTS ${URCHIN_CUDA_PREFIX}/bin/ptxas)
        set(relocatable "")
        if(module MATCHES "^calle")
          set(relocatable --compile-only)
        endif()
        add_custom_command(OUTPUT ${folder}/${module}.cubin
          COMMAND ${URCHIN_CUDA_PREFIX}/bin/ptxas -arch=${URCHIN_CUBIN_ARCH} ${relocatable} ${folder}/${module}.ptx
                  -o ${folder}/${module}.cubin
          DEPENDS ${folder}/${module}.ptx VERBATIM)
        list(APPEND outputs ${folder}/${module}.cubin)
      endif()
    endforeach()
  else()
    urchin_missing(clang "the conformance suite's PTX kernels")
  endif()
  add_custom_target(${target} DEPENDS ${outputs})
endfunction()
