find_package(GTest REQUIRED)

# What the tests labelled `asan` and `tsan` need; CI builds only this with each sanitizer.
add_custom_target(asan-tests)
add_custom_target(tsan-tests)

# urchin_add_gtest(<name> SOURCES ... [LIBRARIES ...] [LABELS ...] [ENVIRONMENT ...] [OWN_MAIN] [NO_TEST])
# Builds a GoogleTest program and, without NO_TEST, registers it as one CTest test.
function(urchin_add_gtest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN;NO_TEST" "" "SOURCES;LIBRARIES;LABELS;ENVIRONMENT")
  add_executable(${name} ${arg_SOURCES})
  # Test code gains nothing from optimisation and compiles in half the time without it.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE GTest::gtest ${arg_LIBRARIES})
  if(NOT arg_OWN_MAIN)
    target_link_libraries(${name} PRIVATE GTest::gtest_main)
  endif()
  if(NOT arg_NO_TEST)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" ENVIRONMENT "${arg_ENVIRONMENT}" TIMEOUT 600)
  endif()
endfunction()

urchin_add_subdirectories()
