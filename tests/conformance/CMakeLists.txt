# The conformance suite. build/conformance holds all that it needs besides the loader and an adapter.
set(folder ${PROJECT_BINARY_DIR}/conformance)
include(kernels/Kernels.cmake)
add_conformance_kernels(conformance_kernels ${folder}/kernels)
file(GLOB manifests CONFIGURE_DEPENDS ${URCHIN_GENERATED}/tests/conformance/manifests/*.txt)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest FILENAME name)
  configure_file(${manifest} ${folder}/manifests/${name} COPYONLY)
endforeach()

# Each folder is one translation unit.
foreach(group harness postconditions scenarios generated)
  if(group STREQUAL generated)
    urchin_sources(sources ${URCHIN_GENERATED}/tests/conformance)
  else()
    urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${group})
  endif()
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  list(APPEND all_sources ${sources})
endforeach()
add_executable(ur_conformance ${all_sources} kernels/native.cpp)
set_target_properties(ur_conformance PROPERTIES UNITY_BUILD_MODE GROUP RUNTIME_OUTPUT_DIRECTORY ${folder})
target_compile_options(ur_conformance PRIVATE -O0)
set_source_files_properties(kernels/native.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_link_libraries(ur_conformance PRIVATE ur_loader Threads::Threads ${CMAKE_DL_LIBS})
add_dependencies(ur_conformance conformance_kernels)

# urchin_add_conformance(NAME <test> BACKEND <backend> [KERNELS <form>] [PLATFORM <text>] [DEVICES <count>]
#                        [EXPECT <file>...] [ENVIRONMENT <name=value>...] [LABELS <label>...] [ARGS <argument>...]
#                        [NEEDS_GPU] [FOREIGN] [ONLY_VALIDATED])
# Registers the suite as <test> and, with validation on, as <test>-validated. NEEDS_GPU skips it without a
# device. FOREIGN is for an adapter that is not Urchin's, which has no manifest and is named in ENVIRONMENT.
function(urchin_add_conformance)
  cmake_parse_arguments(PARSE_ARGV 0 arg "NEEDS_GPU;FOREIGN;ONLY_VALIDATED" "NAME;BACKEND;KERNELS;PLATFORM;DEVICES"
                        "EXPECT;ENVIRONMENT;LABELS;ARGS")
  set(command ur_conformance --backend ${arg_BACKEND} ${arg_ARGS})
  foreach(key KERNELS PLATFORM DEVICES)
    if(DEFINED arg_${key})
      string(TOLOWER --${key} option)
      list(APPEND command ${option} ${arg_${key}})
    endif()
  endforeach()
  foreach(file IN LISTS arg_EXPECT)
    cmake_path(ABSOLUTE_PATH file)
    list(APPEND command --expect ${file})
  endforeach()
  set(targets ur_conformance)
  if(arg_FOREIGN)
    list(APPEND command --foreign)
  else()
    list(APPEND command --manifest ${PROJECT_BINARY_DIR}/conformance/manifests/${arg_BACKEND}.txt)
    list(PREPEND arg_ENVIRONMENT UR_ADAPTERS_FORCE_LOAD=$<TARGET_SONAME_FILE:ur_adapter_${arg_BACKEND}>)
    list(APPEND targets ur_adapter_${arg_BACKEND})
  endif()

  set(tests ${arg_NAME}-validated)
  add_test(NAME ${arg_NAME}-validated COMMAND ${command} --validation)
  if(NOT arg_ONLY_VALIDATED)
    list(APPEND tests ${arg_NAME})
    add_test(NAME ${arg_NAME} COMMAND ${command})
  endif()
  set_tests_properties(${tests} PROPERTIES
    LABELS "conformance;${arg_LABELS}" ENVIRONMENT "${arg_ENVIRONMENT}" TIMEOUT 900)
  if(arg_NEEDS_GPU)
    set_tests_properties(${tests} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
  foreach(sanitizer asan tsan)
    if(sanitizer IN_LIST arg_LABELS)
      add_dependencies(${sanitizer}-tests ${targets})
    endif()
  endforeach()
endfunction()

add_library(conformance_faults MODULE faults_double.c)
set_target_properties(conformance_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(conformance_faults PRIVATE ${CMAKE_DL_LIBS})

set(intel ${URCHIN_SYCL_PREFIX}/lib)
if(NOT EXISTS ${intel}/libur_loader.so.0)
  urchin_missing(intel-sycl-rt "the conformance suite on Intel's loader and adapter")
elseif(NOT URCHIN_SANITIZE)
  # With Intel's release these corrupt memory, crash or hang, so their results cannot be listed.
  set(undefined
      stale.* refusals.ranges-that-overflow urEnqueueKernelLaunch.refuses-bad-ranges # not refused
      urDeviceCreateWithNativeHandle.keeps-identity # an import is not counted as a reference
      urCommandBufferUpdateKernelLaunchExp.changes-the-dimensions
      threads.share-a-queue process.releases-* random.two-devices)
  list(TRANSFORM undefined PREPEND --exclude=)
  urchin_add_conformance(NAME conformance-intel-release BACKEND opencl FOREIGN ONLY_VALIDATED
    EXPECT intel-2025.3.2.txt ARGS ${undefined}
    ENVIRONMENT LD_PRELOAD=${intel}/libur_loader.so.0 LD_LIBRARY_PATH=${intel}
                UR_ADAPTERS_FORCE_LOAD=${intel}/libur_adapter_opencl.so.0
                OCL_ICD_VENDORS=${URCHIN_SYCL_PREFIX}/etc/OpenCL/vendors)
endif()
