urchin_sources(core ${CMAKE_CURRENT_SOURCE_DIR})
set(generated ${URCHIN_GENERATED}/layers/validation/functions.cpp)
add_library(urchin_validation OBJECT ${core} ${generated})
# The generated functions only test and call. This level halves their compile time and their size.
set_source_files_properties(${generated} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O1>)
target_link_libraries(ur_loader PRIVATE urchin_validation)
