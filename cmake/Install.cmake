# Headers and package files, under upstream's names so that existing consumers keep working.
include(CMakePackageConfigHelpers)

add_library(ur_headers INTERFACE)
target_include_directories(ur_headers INTERFACE
  $<BUILD_INTERFACE:${URCHIN_GENERATED}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/backends/native_cpu/include>
  $<INSTALL_INTERFACE:include>)
target_link_libraries(ur_loader INTERFACE ur_headers)
add_library(unified-runtime::ur_headers ALIAS ur_headers)
add_library(unified-runtime::ur_loader ALIAS ur_loader)

install(DIRECTORY ${URCHIN_GENERATED}/include/ DESTINATION include)
install(TARGETS ur_headers EXPORT unified-runtime)
install(EXPORT unified-runtime NAMESPACE unified-runtime:: FILE unified-runtime-config.cmake
        DESTINATION lib/cmake/unified-runtime)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/unified-runtime-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/unified-runtime-config-version.cmake DESTINATION lib/cmake/unified-runtime)

configure_file(${CMAKE_CURRENT_LIST_DIR}/libur_loader.pc.in ${PROJECT_BINARY_DIR}/libur_loader.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/libur_loader.pc DESTINATION lib/pkgconfig)
