# The translator needs neither a driver nor CUDA's headers.
file(GLOB builtins CONFIGURE_DEPENDS builtins/*.hpp)
file(GLOB code CONFIGURE_DEPENDS *.?pp ${PROJECT_SOURCE_DIR}/backends/common/spirv/*.?pp)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.inc)
add_custom_command(OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DHEADERS=${builtins}" "-DCODE=${code}"
          -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_SOURCE_DIR}/Embed.cmake
  DEPENDS Embed.cmake ${builtins} ${code}
  COMMENT "Embedding the built-ins of translated kernels"
  VERBATIM)

urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(urchin_translator STATIC ${sources} ${embedded})
set_source_files_properties(embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(urchin_translator PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(urchin_translator PUBLIC urchin_spirv)
