urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(urchin_memory STATIC ${sources})
target_link_libraries(urchin_memory PUBLIC urchin_common)
