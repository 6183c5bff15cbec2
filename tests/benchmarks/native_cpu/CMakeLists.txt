if(NOT TARGET ur_adapter_native_cpu)
  return()
endif()
find_package(OpenMP QUIET COMPONENTS CXX)
if(NOT OpenMP_CXX_FOUND)
  message(STATUS "Skipped: the native_cpu benchmark, because the compiler has no OpenMP")
  return()
endif()

urchin_add_benchmark(bench-native-cpu SOURCES native_cpu.cpp
                     LIBRARIES ur_loader urchin_native_cpu_header OpenMP::OpenMP_CXX)
