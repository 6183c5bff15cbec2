add_subdirectory(print)

urchin_sources(loader_sources ${CMAKE_CURRENT_SOURCE_DIR}/loader)
urchin_sources(tracing_sources ${CMAKE_CURRENT_SOURCE_DIR}/layers/tracing)
urchin_sources(generated_sources ${URCHIN_GENERATED}/loader ${URCHIN_GENERATED}/layers/tracing)
list(APPEND generated_sources ${URCHIN_GENERATED}/print/exports.cpp)

add_library(ur_loader SHARED ${loader_sources} ${tracing_sources} ${generated_sources})
set_target_properties(ur_loader PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${loader_sources} PROPERTIES UNITY_GROUP loader)
set_source_files_properties(${tracing_sources} PROPERTIES UNITY_GROUP tracing)
set_source_files_properties(${generated_sources} PROPERTIES UNITY_GROUP generated)
target_link_libraries(ur_loader PRIVATE urchin_common urchin_print)
# The loader's calls to its own entry points must stay inside it, whatever other loader the process has.
target_link_options(ur_loader PRIVATE LINKER:-Bsymbolic-functions)
# Unlike a RUNPATH, an RPATH wins over LD_LIBRARY_PATH, where another loader often is.
target_link_options(ur_loader INTERFACE $<BUILD_INTERFACE:LINKER:--disable-new-dtags>)
urchin_shared_library(ur_loader ${URCHIN_GENERATED}/loader/exports.map)
install(TARGETS ur_loader EXPORT unified-runtime LIBRARY DESTINATION lib COMPONENT loader)

# Each of these may add sources or libraries to ur_loader.
file(GLOB lists CONFIGURE_DEPENDS layers/*/CMakeLists.txt mock/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_subdirectory(tools)
