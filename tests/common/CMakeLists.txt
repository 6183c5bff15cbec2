urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
urchin_add_gtest(common-tests SOURCES ${sources} LIBRARIES urchin_memory urchin_commands LABELS asan)
add_dependencies(asan-tests common-tests)
