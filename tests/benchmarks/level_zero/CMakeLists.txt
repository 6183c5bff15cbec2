# The software driver is defined later, under the same conditions.
if(NOT TARGET ur_adapter_level_zero OR NOT EXISTS ${URCHIN_SYCL_PREFIX} OR NOT EXISTS ${URCHIN_LEVEL_ZERO_PREFIX})
  return()
endif()

urchin_add_benchmark(level_zero_calls SOURCES calls.cpp LIBRARIES level_zero_session)
# Intel's OpenCL driver needs a newer C++ runtime than the system's, and this prefix has one.
set_target_properties(level_zero_calls PROPERTIES BUILD_RPATH ${URCHIN_LEVEL_ZERO_PREFIX}/lib)
target_compile_options(level_zero_calls PRIVATE -O0)
target_compile_definitions(level_zero_calls PRIVATE
  URCHIN_ADAPTER="$<TARGET_SONAME_FILE:ur_adapter_level_zero>" URCHIN_DRIVER="$<TARGET_FILE:ze_test_driver>")
