urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(urchin_common STATIC ${sources})
target_link_libraries(urchin_common PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

# Larger parts are libraries of their own, so that only the backends that need them link them.
urchin_add_subdirectories()
