if(NOT TARGET urchin_spirv)
  urchin_skip_backend("the spirv-headers package is missing")
endif()

urchin_add_subdirectories()
urchin_add_adapter(cuda)
target_link_libraries(ur_adapter_cuda PRIVATE urchin_memory urchin_commands urchin_translator)

# The fill kernel is embedded as text, which the driver compiles for the GPU at hand.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fill.ptx)
file(READ fill.ptx fill_ptx)
file(CONFIGURE OUTPUT fill.ptx.inc CONTENT "R\"ptx(@fill_ptx@)ptx\"\n" @ONLY)
target_include_directories(ur_adapter_cuda PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
