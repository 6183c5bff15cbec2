add_library(urchin_tools STATIC command_line.cpp device_per_rank.cpp devices.cpp launch.cpp
  ../loader/json.cpp ../loader/selection.cpp ../loader/selector.cpp)
target_link_libraries(urchin_tools PUBLIC ur_loader urchin_common)

add_executable(urrun urrun.cpp)
add_executable(urtrace urtrace.cpp)
urchin_sources(urinfo_sources ${CMAKE_CURRENT_SOURCE_DIR}/urinfo)
add_executable(urinfo ${urinfo_sources})
target_link_libraries(urinfo PRIVATE urchin_print)

foreach(tool IN ITEMS urinfo urrun urtrace)
  target_link_libraries(${tool} PRIVATE urchin_tools)
  install(TARGETS ${tool} RUNTIME DESTINATION bin COMPONENT tools)
endforeach()
target_compile_definitions(urchin_tools PRIVATE URCHIN_VERSION="${PROJECT_VERSION}")
