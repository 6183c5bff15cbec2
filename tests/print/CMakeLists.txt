urchin_add_gtest(print_test SOURCES print_test.cpp LIBRARIES ur_loader LABELS asan)
add_dependencies(asan-tests print_test)
