if(NOT TARGET ur_adapter_native_cpu)
  return()
endif()

set(alone UR_ADAPTERS_FORCE_LOAD=$<TARGET_FILE:ur_adapter_native_cpu>)

urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
urchin_add_gtest(native-cpu-tests SOURCES ${sources} ${PROJECT_SOURCE_DIR}/docs/examples/native_cpu_sum.c
                 LIBRARIES ur_loader urchin_native_cpu_header NO_TEST)
add_dependencies(native-cpu-tests ur_adapter_native_cpu)
add_dependencies(asan-tests native-cpu-tests)
add_dependencies(tsan-tests native-cpu-tests)

function(add_native_cpu_run name)
  add_test(NAME native-cpu-${name} COMMAND native-cpu-tests --gtest_brief=1)
  set_tests_properties(native-cpu-${name} PROPERTIES ENVIRONMENT "${alone};${ARGN}" LABELS "asan;tsan" TIMEOUT 300)
endfunction()

# Without the cache, AddressSanitizer sees memory that is freed too early.
add_native_cpu_run(one-device UR_NATIVE_CPU_THREADS=2 UR_USM_CACHE_SIZE=0)
add_native_cpu_run(three-devices UR_NATIVE_CPU_THREADS=5 UR_NATIVE_CPU_DEVICES=3)

# Two devices take the paths that GPUs take, so those are the runs that the sanitizers repeat.
urchin_add_conformance(NAME conformance-native-cpu BACKEND native_cpu)
urchin_add_conformance(NAME conformance-native-cpu-two-devices BACKEND native_cpu DEVICES 2
                       ENVIRONMENT UR_NATIVE_CPU_DEVICES=2 UR_USM_CACHE_SIZE=0 LABELS asan tsan)
