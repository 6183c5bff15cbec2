if(NOT TARGET ur_adapter_level_zero)
  return()
endif()
set(intel_opencl ${URCHIN_SYCL_PREFIX}/lib/intel-ocl-cpu/libintelocl.so)
find_library(URCHIN_LEVEL_ZERO_LOADER ze_loader DOC "The system's Level Zero loader, for bare calls in tests")
if(NOT URCHIN_LEVEL_ZERO_LOADER OR NOT EXISTS ${intel_opencl} OR NOT EXISTS ${URCHIN_LEVEL_ZERO_PREFIX}/lib)
  urchin_missing("a Level Zero loader or Intel's CPU OpenCL driver" "the Level Zero tests")
  return()
endif()

add_subdirectory(driver)

# What session.hpp needs.
add_library(level_zero_session INTERFACE)
target_include_directories(level_zero_session SYSTEM INTERFACE ${URCHIN_LEVEL_ZERO_HEADERS})
target_compile_definitions(level_zero_session INTERFACE URCHIN_KERNELS="${PROJECT_BINARY_DIR}/conformance/kernels")
target_link_libraries(level_zero_session INTERFACE ur_loader ${CMAKE_DL_LIBS})
add_dependencies(level_zero_session ur_adapter_level_zero ze_test_driver conformance_kernels)

add_executable(level_zero_late_exit late_exit.cpp)
target_compile_options(level_zero_late_exit PRIVATE -O0)
target_link_libraries(level_zero_late_exit PRIVATE level_zero_session)

urchin_add_gtest(level_zero_test NO_TEST
  SOURCES calls_test.cpp devices_test.cpp faults_test.cpp interop_test.cpp ordering_test.cpp
  LIBRARIES level_zero_session ${URCHIN_LEVEL_ZERO_LOADER})

# Runs this folder's tests and the conformance suite. Without LOADER, a folder, they use the system's.
function(add_level_zero_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LOADER" "ENVIRONMENT")
  # Intel's OpenCL driver needs the C++ runtime of its own prefix.
  string(JOIN : libraries ${CMAKE_LIBRARY_OUTPUT_DIRECTORY} ${arg_LOADER} ${URCHIN_SYCL_PREFIX}/lib)
  set(environment ZE_ENABLE_ALT_DRIVERS=$<TARGET_FILE:ze_test_driver> ZE_ENABLE_VALIDATION_LAYER=1
                  ZE_ENABLE_PARAMETER_VALIDATION=1 LD_LIBRARY_PATH=${libraries} ${arg_ENVIRONMENT})
  add_test(NAME level-zero-${name} COMMAND level_zero_test --gtest_brief=1)
  set_tests_properties(level-zero-${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT "UR_ADAPTERS_FORCE_LOAD=$<TARGET_SONAME_FILE:ur_adapter_level_zero>;${environment}")

  set(suite conformance-level-zero-${name})
  urchin_add_conformance(NAME ${suite} BACKEND level_zero DEVICES 2 EXPECT expectations.txt ENVIRONMENT ${environment}
                         ${arg_UNPARSED_ARGUMENTS})
  get_property(tests DIRECTORY PROPERTY TESTS)
  set_tests_properties(${tests} PROPERTIES FAIL_REGULAR_EXPRESSION "ze_test_driver: violation")
endfunction()

add_level_zero_tests(new-loader LOADER ${URCHIN_LEVEL_ZERO_PREFIX}/lib ENVIRONMENT EXPECT_API_1_7=1)
add_level_zero_tests(system-loader ONLY_VALIDATED)
add_level_zero_tests(basic-driver ONLY_VALIDATED ENVIRONMENT ZE_TEST_DRIVER_BASIC=1)
