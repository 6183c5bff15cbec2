# Compiles the test kernels to SPIR-V, in build/spirv. `spirv_modules` builds them all.
set(module_folder ${PROJECT_BINARY_DIR}/spirv)
file(MAKE_DIRECTORY ${module_folder})
set(kernels ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
set(tools ${URCHIN_SYCL_PREFIX}/bin/compiler)
set(modules "")

function(add_opencl_module name source)
  set(output ${module_folder}/${name}.spv)
  add_custom_command(OUTPUT ${output}
    COMMAND ${tools}/clang --target=spir64 -cl-std=CL2.0 -O2 -Werror -c -emit-llvm ${ARGN} ${kernels}/${source}.cl
            -o ${name}.bc
    COMMAND ${tools}/llvm-spirv --spirv-max-version=1.4 --spirv-ext=${extensions} ${name}.bc -o ${output}
    DEPENDS ${kernels}/${source}.cl ${kernels}/test.h ${kernels}/record.h
    COMMENT "Compiling ${name}.spv"
    VERBATIM)
  set(modules ${modules} ${output} PARENT_SCOPE)
endfunction()
string(JOIN , extensions +SPV_INTEL_subgroups +SPV_INTEL_arbitrary_precision_integers +SPV_KHR_expect_assume
  +SPV_EXT_shader_atomic_float_add +SPV_EXT_shader_atomic_float_min_max +SPV_KHR_bit_instructions)

add_opencl_module(math_half math -DT=half -DBITS=ushort)
add_opencl_module(math_float math -DT=float -DBITS=uint)
add_opencl_module(math_double math -DT=double -DBITS=ulong)
set(size 1)
foreach(type char short int long)
  add_opencl_module(integers_${type} integers -DT=${type} -DBITS=u${type} -DSIZE=${size})
  add_opencl_module(integers_u${type} integers -DT=u${type} -DBITS=u${type} -DSIZE=${size})
  math(EXPR size "2 * ${size}")
endforeach()
foreach(type int ulong half double)
  add_opencl_module(groups_${type} groups -DT=${type})
endforeach()
# Intel's compiler crashes on a work-group's broadcast of a half.
add_opencl_module(groups_half_reference groups -DT=half -DNO_BROADCAST)
foreach(type int ulong)
  add_opencl_module(atomics_${type} atomics -DT=${type})
endforeach()
foreach(type float double)
  add_opencl_module(atomics_${type} atomics -DT=${type} -DFLOAT)
endforeach()
foreach(name approximations conversions memory control work_items raw printing importer exporter mixed barriers
    intrinsics)
  add_opencl_module(${name} ${name})
endforeach()
add_opencl_module(sub_groups sub_groups -include opencl-c.h)
add_opencl_module(meetings meetings -include opencl-c.h)
add_opencl_module(meetings_O0 meetings -include opencl-c.h -O0)
add_opencl_module(lock barriers -DLOCK)
add_opencl_module(memory_O0 memory -O0)
add_opencl_module(control_O0 control -O0 -g)
add_opencl_module(dimensions work_items -DDIMENSIONS)

foreach(level O0 O2)
  set(output ${module_folder}/sycl_${level}.spv)
  add_custom_command(OUTPUT ${output}
    COMMAND ${URCHIN_SYCL_PREFIX}/bin/icpx -fsycl -fsycl-device-only -fsycl-device-obj=spirv -${level}
            ${kernels}/sycl_kernel.cpp -o ${output}
    DEPENDS ${kernels}/sycl_kernel.cpp ${kernels}/record.h
    COMMENT "Compiling sycl_${level}.spv"
    VERBATIM)
  list(APPEND modules ${output})
endforeach()
# The libraries that the SYCL runtime links a kernel with, by whether the device converts bfloat16 itself.
foreach(kind native fallback)
  file(CREATE_LINK ${URCHIN_SYCL_PREFIX}/lib/libsycl-${kind}-bfloat16.spv ${module_folder}/bfloat16_${kind}.spv SYMBOLIC)
endforeach()
add_custom_target(spirv_modules DEPENDS ${modules})
