if(NOT TARGET ur_adapter_cuda)
  return()
endif()

# The helpers and kernels, which the benchmarks use too.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kernels.ptx)
file(READ kernels.ptx kernels_ptx)
file(CONFIGURE OUTPUT kernels.ptx.inc CONTENT "R\"ptx(@kernels_ptx@)ptx\"\n" @ONLY)
add_library(cuda_rig INTERFACE)
target_include_directories(cuda_rig INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cuda_rig INTERFACE ur_loader)

urchin_add_conformance(NAME conformance-cuda BACKEND cuda EXPECT conformance.txt
  ENVIRONMENT UR_CUDA_SHARED_USM=host LABELS gpu NEEDS_GPU)

set(cuda_include ${URCHIN_CUDA_PREFIX}/include)
if(NOT EXISTS ${cuda_include}/cuda.h)
  urchin_missing(cuda.h "the CUDA backend's tests")
  return()
endif()

set(folder ${PROJECT_BINARY_DIR}/cuda)
file(MAKE_DIRECTORY ${folder})
set(ptx ${CMAKE_CURRENT_SOURCE_DIR}/kernels.ptx)
add_custom_command(OUTPUT ${folder}/kernels.cubin ${folder}/kernels.fatbin
  COMMAND ${URCHIN_CUDA_PREFIX}/bin/ptxas -arch=sm_90 ${ptx} -o ${folder}/kernels.cubin
  COMMAND ${URCHIN_CUDA_PREFIX}/bin/fatbinary --create=${folder}/kernels.fatbin --compress-all
          --image3=kind=elf,sm=90,file=${folder}/kernels.cubin --image3=kind=ptx,sm=52,file=${ptx}
  DEPENDS ${ptx} VERBATIM)
add_custom_target(cuda_test_images DEPENDS ${folder}/kernels.cubin ${folder}/kernels.fatbin)

urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
urchin_add_gtest(cuda_test SOURCES ${sources} LIBRARIES cuda_rig ${CMAKE_DL_LIBS} OWN_MAIN NO_TEST)
set_target_properties(cuda_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder})
add_dependencies(cuda_test ur_adapter_cuda cuda_test_images)

# add_cuda_test(<name> <labels> <filter> <variable=value>...)
function(add_cuda_test name labels filter)
  add_test(NAME ${name} COMMAND cuda_test --gtest_brief=1 --gtest_filter=${filter})
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" TIMEOUT 300
    ENVIRONMENT "UR_ADAPTERS_FORCE_LOAD=$<TARGET_FILE:ur_adapter_cuda>;${ARGN}")
endfunction()

add_cuda_test(cuda-gpu gpu * UR_CUDA_SHARED_USM=host)
set_tests_properties(cuda-gpu PROPERTIES SKIP_RETURN_CODE 77)

add_library(cuda_double_objects OBJECT
  double/devices.cpp double/graphs.cpp double/kernels.cpp double/memory.cpp double/modules.cpp double/streams.cpp)
target_include_directories(cuda_double_objects SYSTEM PRIVATE ${cuda_include})
target_compile_options(cuda_double_objects PRIVATE -O0)

# add_double(<target> <folder> <library> <source>) builds <folder>/lib<library>.so.1, away from the real ones.
function(add_double target folder library source)
  add_library(${target} SHARED ${source})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${library} SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
  add_dependencies(cuda_test ${target})
endfunction()

add_double(cuda_double driver cuda $<TARGET_OBJECTS:cuda_double_objects>)
add_double(nvml_double driver nvidia-ml double/nvml.cpp)
add_double(cuda_double_12_0 driver_12_0 cuda $<TARGET_OBJECTS:cuda_double_objects>)
target_link_options(cuda_double_12_0 PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/double/cuda_12_0.map)
# A library without its functions counts as missing, and hides a real one.
add_double(nvml_double_absent driver_12_0 nvidia-ml $<TARGET_OBJECTS:cuda_double_objects>)

add_cuda_test(cuda-double "asan;tsan" * LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/driver UR_CUDA_SHARED_USM=managed)
add_cuda_test(cuda-double-12.0 asan *-OnDoubleFailing*
  LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/driver_12_0 UR_CUDA_SHARED_USM=host CUDA_DOUBLE_WITHOUT_NVML=1)
add_dependencies(asan-tests cuda_test)
add_dependencies(tsan-tests cuda_test)
