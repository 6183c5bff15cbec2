set(helpers ${CMAKE_CURRENT_BINARY_DIR})
urchin_add_benchmark(bench_layers SOURCES layers.cpp)
target_compile_definitions(bench_layers PRIVATE
  HELPERS="${helpers}" OUR_LIBRARIES="${CMAKE_LIBRARY_OUTPUT_DIRECTORY}" SYCL_PREFIX="${URCHIN_SYCL_PREFIX}")

add_executable(start_and_stop start_and_stop.c)
target_link_libraries(start_and_stop PRIVATE ur_loader)
# Each side preloads its loader. Through an RPATH, Intel's would load our adapters too.
set_target_properties(start_and_stop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${helpers} SKIP_BUILD_RPATH ON)
add_dependencies(bench_layers start_and_stop)

if(EXISTS ${URCHIN_SYCL_PREFIX}/bin/icpx)
  add_custom_command(OUTPUT ${helpers}/launcher
    COMMAND ${URCHIN_SYCL_PREFIX}/bin/icpx -fsycl -O2 ${CMAKE_CURRENT_SOURCE_DIR}/launcher.cpp -o ${helpers}/launcher
            -Wl,-rpath,${URCHIN_SYCL_PREFIX}/lib
    DEPENDS launcher.cpp
    VERBATIM)
  add_custom_target(bench_launcher DEPENDS ${helpers}/launcher)
  add_dependencies(benchmarks bench_launcher)
endif()
