# Settings and constructors that every target of the project shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 11)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Parsing the standard headers once per batch makes the build about three times faster.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# The build tree has the layout of an install, so the tools find the libraries in both.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")

set(URCHIN_GENERATED ${PROJECT_SOURCE_DIR}/generated)
include_directories(${PROJECT_SOURCE_DIR} ${URCHIN_GENERATED}/include)

# Records of the API are routinely made with only their first fields named.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections)
# GCC 12 sees overlapping copies in ordinary string concatenation (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()
if(URCHIN_WERROR)
  add_compile_options(-Werror)
endif()
if(URCHIN_SANITIZE)
  add_compile_options(-fsanitize=${URCHIN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${URCHIN_SANITIZE})
endif()

find_package(Threads REQUIRED)

# Sets `variable` to the C++ files directly inside the given folders.
function(urchin_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Makes `target` a versioned shared library that exports only what `export_map` names.
function(urchin_shared_library target export_map)
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION 0 LINK_DEPENDS ${export_map} INSTALL_RPATH "")
  target_link_options(${target} PRIVATE LINKER:--version-script=${export_map})
  # Worker threads and driver callbacks may outlive a dlclose.
  target_link_options(${target} PRIVATE LINKER:-z,nodelete)
  if(NOT URCHIN_SANITIZE)
    # A declared function without a definition must break the build, not the first call.
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
  endif()
endfunction()

# Builds libur_adapter_<name>.so.0 from the current folder's sources and the backend's generated ones.
function(urchin_add_adapter name)
  set(target ur_adapter_${name})
  urchin_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  urchin_sources(generated ${URCHIN_GENERATED}/adapters/${name})
  add_library(${target} SHARED ${sources})

  # The thunks are many small files with the same headers, so they compile as one batch.
  add_library(${target}_thunks OBJECT ${generated})
  set_target_properties(${target}_thunks PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target}_thunks SYSTEM PRIVATE
    $<FILTER:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,EXCLUDE,^${PROJECT_SOURCE_DIR}>)
  target_compile_definitions(${target}_thunks PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  target_link_libraries(${target} PRIVATE ${target}_thunks urchin_common)
  urchin_shared_library(${target} ${URCHIN_GENERATED}/adapters/exports.map)
  install(TARGETS ${target} LIBRARY DESTINATION lib COMPONENT ${name})
  set_property(GLOBAL APPEND PROPERTY URCHIN_ADAPTERS ${target})
endfunction()

# Leaves the calling backend out of the build, and says why.
macro(urchin_skip_backend reason)
  set(skip_reason "${reason}" PARENT_SCOPE)
  return()
endmacro()

# Adds each folder of the current one that has a CMakeLists.txt.
macro(urchin_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endmacro()

# Sets `variable` to the targets that `folder` and the folders below it define.
function(urchin_targets_under variable folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    urchin_targets_under(below ${child})
    list(APPEND targets ${below})
  endforeach()
  set(${variable} ${targets} PARENT_SCOPE)
endfunction()
