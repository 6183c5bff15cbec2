# Variants of the fake adapter, which tests copy to an adapter's file name. They differ only in their link.
set(fakes ${PROJECT_BINARY_DIR}/fake_adapters)
add_library(fake_adapter OBJECT fake_adapter.cpp)
add_custom_target(fake_adapters)

function(add_fake_adapter variant hidden)
  set(map ${CMAKE_CURRENT_BINARY_DIR}/${variant}.map)
  file(CONFIGURE OUTPUT ${map} CONTENT "{ global: urGet*; local: ${hidden} *; };")
  add_library(fake_${variant} MODULE $<TARGET_OBJECTS:fake_adapter>)
  set_target_properties(fake_${variant} PROPERTIES
    PREFIX "" OUTPUT_NAME ${variant} LIBRARY_OUTPUT_DIRECTORY ${fakes} SKIP_BUILD_RPATH ON)
  target_link_options(fake_${variant} PRIVATE LINKER:--version-script=${map} LINKER:--no-as-needed)
  target_link_libraries(fake_${variant} PRIVATE ${CMAKE_DL_LIBS} ${ARGN})
  add_dependencies(fake_adapters fake_${variant})
endfunction()

# This lies outside every search path.
add_library(fake_driver SHARED $<TARGET_OBJECTS:fake_adapter>)
set_target_properties(fake_driver PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_fake_adapter(sound "urGetFutureProcAddrTable;")
add_fake_adapter(missing_library "urGetFutureProcAddrTable;" fake_driver)
add_fake_adapter(missing_getter "urGetFutureProcAddrTable; urGetSamplerProcAddrTable;")
add_fake_adapter(extra_getter "")
file(CONFIGURE OUTPUT ${fakes}/text.so CONTENT "Not a library")

set(sources discovery_test.cpp lifetime_test.cpp ../tracing/timeline_test.cpp)
# The cases for each function have one thread, and take the longest to compile.
if(NOT URCHIN_SANITIZE STREQUAL thread)
  list(APPEND sources slots_test.cpp)
endif()
urchin_add_gtest(loader_test SOURCES ${sources} LIBRARIES ur_loader ur_adapter_mock ${CMAKE_DL_LIBS} LABELS asan tsan)
target_compile_definitions(loader_test PRIVATE FAKE_ADAPTERS="${fakes}")
add_dependencies(loader_test fake_adapters)
add_dependencies(asan-tests loader_test)
add_dependencies(tsan-tests loader_test)

# For clang-tidy, which needs a compile command.
add_library(selector_fuzzer_source OBJECT EXCLUDE_FROM_ALL selector_fuzzer.cpp)

# libFuzzer comes only with Clang, whichever compiler builds the rest.
find_program(URCHIN_CLANG clang++)
if(NOT URCHIN_CLANG)
  urchin_missing(clang++ "the selector's fuzzer")
  return()
endif()
set(fuzzer ${CMAKE_CURRENT_BINARY_DIR}/selector_fuzzer)
set(parser ${PROJECT_SOURCE_DIR}/runtime/loader/selector.cpp ${PROJECT_SOURCE_DIR}/backends/common/options.cpp)
list(TRANSFORM parser PREPEND -include OUTPUT_VARIABLE as_one_unit)
add_custom_command(OUTPUT ${fuzzer}
  COMMAND ${URCHIN_CLANG} -std=c++20 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
          -I${PROJECT_SOURCE_DIR} -I${URCHIN_GENERATED}/include ${as_one_unit}
          ${CMAKE_CURRENT_SOURCE_DIR}/selector_fuzzer.cpp -o ${fuzzer}
  DEPENDS selector_fuzzer.cpp ${parser} ${PROJECT_SOURCE_DIR}/runtime/loader/selector.hpp
  VERBATIM)
add_custom_target(fuzz-selector ALL DEPENDS ${fuzzer})
add_test(NAME selector_fuzzer
  COMMAND ${fuzzer} -seed=1 -runs=20000 -max_len=64 -dict=${CMAKE_CURRENT_SOURCE_DIR}/selector_fuzzer.dict)
