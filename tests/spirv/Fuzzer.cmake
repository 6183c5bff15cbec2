# For clang-tidy, which needs a compile command.
add_library(spirv_fuzzer_source OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(spirv_fuzzer_source PRIVATE urchin_translator)

# libFuzzer comes only with Clang, whichever compiler builds the rest.
find_program(URCHIN_CLANG clang++)
if(NOT URCHIN_CLANG)
  urchin_missing(clang++ "the SPIR-V fuzzer")
  return()
endif()

set(backends ${PROJECT_SOURCE_DIR}/backends)
urchin_sources(fuzzed ${backends}/common/spirv ${backends}/cuda/translator)
list(FILTER fuzzed EXCLUDE REGEX "/(cache|embedded|nvrtc)\\.cpp$")
list(TRANSFORM fuzzed PREPEND -include OUTPUT_VARIABLE as_one_unit)
set(fuzzer ${CMAKE_CURRENT_BINARY_DIR}/spirv_fuzzer)
add_custom_command(OUTPUT ${fuzzer}
  COMMAND ${URCHIN_CLANG} -std=c++20 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
          -D_GLIBCXX_ASSERTIONS -I${PROJECT_SOURCE_DIR} -I${URCHIN_GENERATED}/include -idirafter ${URCHIN_SPIRV_HEADERS}
          -I$<TARGET_PROPERTY:urchin_spirv,BINARY_DIR> ${as_one_unit} ${CMAKE_CURRENT_SOURCE_DIR}/fuzzer.cpp -o ${fuzzer}
  DEPENDS fuzzer.cpp exercise.hpp ${fuzzed} urchin_translator
  COMMENT "Building the SPIR-V fuzzer"
  VERBATIM)
add_custom_target(fuzz-spirv ALL DEPENDS ${fuzzer})

set(seeds control exporter mixed printing raw work_items)
list(TRANSFORM seeds REPLACE ".+" "${module_folder}/\\0.spv")
list(JOIN seeds , seeds)
add_test(NAME spirv-fuzzer COMMAND ${fuzzer} -seed=1 -runs=1500 -seed_inputs=${seeds})
