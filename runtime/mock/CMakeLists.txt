add_library(ur_adapter_mock SHARED hooks.cpp objects.cpp special.cpp ${URCHIN_GENERATED}/mock/functions.cpp)
# It only ever serves tests, and compiles in a third of the time this way.
target_compile_options(ur_adapter_mock PRIVATE -O0)
target_include_directories(ur_adapter_mock PUBLIC include)
target_link_libraries(ur_adapter_mock PRIVATE Threads::Threads)
urchin_shared_library(ur_adapter_mock ${URCHIN_GENERATED}/mock/exports.map)
install(TARGETS ur_adapter_mock LIBRARY DESTINATION lib COMPONENT mock)
install(DIRECTORY include/ DESTINATION include COMPONENT mock)
