if(NOT TARGET ur_adapter_opencl)
  return()
endif()

add_library(opencl_old_driver_double MODULE old_driver_double.cpp)
target_include_directories(opencl_old_driver_double SYSTEM PRIVATE ${URCHIN_OPENCL_HEADERS})

add_executable(opencl_lifetimes lifetimes.c)
target_link_libraries(opencl_lifetimes PRIVATE ur_loader Threads::Threads)
