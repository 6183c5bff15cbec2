# timeline_test.cpp is part of loader_test. This is the program that the Python tests trace.
add_executable(workload workload.c)
target_link_libraries(workload PRIVATE ur_loader urchin_native_cpu_header ${CMAKE_DL_LIBS})
