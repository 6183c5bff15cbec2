find_path(URCHIN_SPIRV_HEADERS spirv/unified1/spirv.core.grammar.json DOC "Folder that holds spirv/unified1")
if(NOT URCHIN_SPIRV_HEADERS)
  # Each backend that needs the reader sees that the target is missing, and says so.
  return()
endif()

include(Grammar.cmake)
set(grammars ${URCHIN_SPIRV_HEADERS}/spirv/unified1)
urchin_grammar_table(${grammars}/spirv.core.grammar.json ${CMAKE_CURRENT_BINARY_DIR}/core_grammar.inc)
urchin_grammar_table(${grammars}/extinst.opencl.std.100.grammar.json ${CMAKE_CURRENT_BINARY_DIR}/opencl_grammar.inc)

urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(urchin_spirv STATIC ${sources})
target_include_directories(urchin_spirv PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(urchin_spirv SYSTEM PUBLIC ${URCHIN_SPIRV_HEADERS})
target_link_libraries(urchin_spirv PUBLIC urchin_common)
