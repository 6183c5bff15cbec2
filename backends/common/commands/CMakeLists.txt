urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(urchin_commands STATIC ${sources})
target_link_libraries(urchin_commands PUBLIC urchin_common)
