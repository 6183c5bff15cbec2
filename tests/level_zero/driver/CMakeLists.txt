urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(ze_test_driver SHARED ${sources})
target_include_directories(ze_test_driver SYSTEM PRIVATE ${URCHIN_LEVEL_ZERO_HEADERS})
target_compile_definitions(ze_test_driver PRIVATE URCHIN_INTEL_OPENCL="${intel_opencl}")
target_link_libraries(ze_test_driver PRIVATE urchin_spirv)
# The loader defines the same table getters, and unloads its drivers while ours may have threads.
target_link_options(ze_test_driver PRIVATE LINKER:-Bsymbolic LINKER:-z,nodelete)
set_target_properties(ze_test_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/level_zero)

