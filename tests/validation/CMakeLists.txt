if(NOT TARGET ur_adapter_native_cpu)
  return()
endif()

set(trials ${URCHIN_GENERATED}/tests/validation/trials.cpp)
set(support world.cpp fixtures.cpp)
set(tests layer_test.cpp mistakes_test.cpp mock_test.cpp)
# The generated calls take too long to compile with a sanitizer.
if(NOT URCHIN_SANITIZE)
  list(APPEND support ${trials})
  list(APPEND tests rules_test.cpp)
endif()

add_library(validation_support OBJECT ${support})
target_compile_options(validation_support PRIVATE -O0)
target_link_libraries(validation_support PUBLIC ur_loader ur_adapter_mock urchin_native_cpu_header ${CMAKE_DL_LIBS})

urchin_add_gtest(validation_test SOURCES ${tests} LIBRARIES validation_support LABELS asan tsan
  ENVIRONMENT UR_ADAPTERS_FORCE_LOAD=libur_adapter_native_cpu.so.0)
add_dependencies(validation_test ur_adapter_native_cpu)
add_dependencies(asan-tests validation_test)
add_dependencies(tsan-tests validation_test)

if(NOT URCHIN_SANITIZE)
  # test_oracle.py runs it under our loader and under Intel's.
  add_executable(validation_oracle oracle.cpp)
  target_compile_options(validation_oracle PRIVATE -O0)
  target_link_libraries(validation_oracle PRIVATE validation_support urchin_print)
endif()

add_executable(mock_error ${PROJECT_SOURCE_DIR}/docs/examples/mock_error.c)
target_link_libraries(mock_error PRIVATE ur_loader ur_adapter_mock)
add_test(NAME mock_error COMMAND mock_error)
set_tests_properties(mock_error PROPERTIES PASS_REGULAR_EXPRESSION "^got 1024 bytes\n$"
  ENVIRONMENT UR_ENABLE_LAYERS=UR_LAYER_FULL_VALIDATION)
