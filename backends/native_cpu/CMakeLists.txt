urchin_add_adapter(native_cpu)
target_link_libraries(ur_adapter_native_cpu PRIVATE urchin_memory urchin_commands)
target_compile_definitions(ur_adapter_native_cpu PRIVATE URCHIN_VERSION="${PROJECT_VERSION}")

# What a program needs to write kernels.
add_library(urchin_native_cpu_header INTERFACE)
target_include_directories(urchin_native_cpu_header INTERFACE include)
install(FILES include/ur_native_cpu.h DESTINATION include COMPONENT native_cpu)
