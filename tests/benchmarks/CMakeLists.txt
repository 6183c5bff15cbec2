# `make bench` builds this target and runs each program in build/bench.
add_custom_target(benchmarks)

# urchin_add_benchmark(<name> SOURCES ... [LIBRARIES ...])
# A benchmark takes no arguments. Without its device it says so and exits with status 0.
function(urchin_add_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  get_property(adapters GLOBAL PROPERTY URCHIN_ADAPTERS)
  add_dependencies(benchmarks ${name} ${adapters})
endfunction()

urchin_add_subdirectories()
