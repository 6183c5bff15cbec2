# The target `packages`: a .deb, a relocatable .tar.gz, and the CUDA adapter alone.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME urchin-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Urchin developers")
set(CPACK_PACKAGE_DESCRIPTION
    "The loader, layers, tools, headers and adapters. Drivers are found at run time.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ocl-icd-libopencl1, libze1")
# With no separate install step to run, CPack does not rebuild the tests first.
set(CPACK_CMAKE_GENERATOR Ninja)
include(CPack)

add_custom_target(packages COMMAND ${CMAKE_CPACK_COMMAND} VERBATIM)
add_dependencies(packages urchin)

if(TARGET ur_adapter_cuda)
  # Flat, so that UR_ADAPTERS_SEARCH_PATH can name the unpacked folder.
  set(name urchin-cuda-adapter-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
  add_custom_command(TARGET packages POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${name}
    COMMAND ${CMAKE_STRIP} -o ${name}/$<TARGET_SONAME_FILE_NAME:ur_adapter_cuda> $<TARGET_FILE:ur_adapter_cuda>
    COMMAND ${CMAKE_COMMAND} -E tar czf ${CPACK_PACKAGE_DIRECTORY}/${name}.tar.gz ${name})
endif()
