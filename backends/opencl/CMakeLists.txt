find_path(URCHIN_OPENCL_HEADERS CL/cl_ext.h DOC "Folder that holds CL/cl.h")
if(NOT URCHIN_OPENCL_HEADERS)
  urchin_skip_backend("opencl-c-headers is missing")
endif()
if(NOT TARGET urchin_spirv)
  urchin_skip_backend("spirv-headers is missing")
endif()

urchin_add_adapter(opencl)
target_include_directories(ur_adapter_opencl SYSTEM PRIVATE ${URCHIN_OPENCL_HEADERS})
target_link_libraries(ur_adapter_opencl PRIVATE urchin_commands urchin_memory urchin_spirv)

# For interop, libsycl looks up clRetainEvent and the like with dlsym on this library. An auxiliary library
# takes part in that search, and unlike a needed one it may be absent.
target_link_options(ur_adapter_opencl PRIVATE LINKER:--auxiliary=libOpenCL.so.1)
