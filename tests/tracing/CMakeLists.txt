# timeline_test.cpp is part of loader_test. This is the program that the Python tests trace.
add_executable(workload workload.c)
target_link_libraries(workload PRIVATE ur_loader urchin_native_cpu_header ${CMAKE_DL_LIBS})

add_executable(two_queues ${PROJECT_SOURCE_DIR}/docs/examples/two_queues.c)
target_link_libraries(two_queues PRIVATE ur_loader urchin_native_cpu_header)
