#include "tests/native_cpu/fixture.hpp"

namespace urchin::test {

Session::Session() {
  UR(urLoaderInit(0, nullptr));
  UR(urAdapterGet(1, &adapter, nullptr));
  if (ask<ur_backend_t>(urAdapterGetInfo, adapter, UR_ADAPTER_INFO_BACKEND) != UR_BACKEND_NATIVE_CPU)
    throw std::runtime_error("set UR_ADAPTERS_FORCE_LOAD to the native_cpu adapter, as CTest does");
  ur_platform_handle_t platform = nullptr;
  uint32_t count = 0;
  UR(urPlatformGet(adapter, 1, &platform, nullptr));
  UR(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 0, nullptr, &count));
  devices.resize(count);
  UR(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, count, devices.data(), nullptr));
  UR(urContextCreate(count, devices.data(), nullptr, &context));
  queue = newQueue();
}

Session::~Session() {
  for (Gate &gate : gates_)
    gate.open = true;
  for (; !cleanups_.empty(); cleanups_.pop_back())
    cleanups_.back()();
  EXPECT_EQ(urContextRelease(context), UR_RESULT_SUCCESS);
  EXPECT_EQ(urAdapterRelease(adapter), UR_RESULT_SUCCESS);
  EXPECT_EQ(urLoaderTearDown(), UR_RESULT_SUCCESS);
}

ur_queue_handle_t Session::newQueue(ur_queue_flags_t flags, size_t deviceIndex) {
  const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
  ur_queue_handle_t *made = owned(urQueueRelease);
  UR(urQueueCreate(context, devices[deviceIndex % devices.size()], &properties, made));
  cleanups_.push_back([made] { urQueueFinish(*made); });
  return *made;
}

ur_mem_handle_t Session::newBuffer(Bytes contents) {
  const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, contents.data()};
  ur_mem_handle_t *made = owned(urMemRelease);
  UR(urMemBufferCreate(context, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, contents.size(), &properties, made));
  return *made;
}

ur_program_handle_t Session::newProgram(std::vector<ur_native_cpu_entry_t> table,
                                        const std::vector<ur_program_metadata_t> &metadata) {
  table.push_back(UR_NATIVE_CPU_END);
  Sizes lengths(devices.size(), table.size() * sizeof table[0]);
  std::vector binaries(devices.size(), reinterpret_cast<const uint8_t *>(table.data()));
  const ur_program_properties_t properties{UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, nullptr,
                                           static_cast<uint32_t>(metadata.size()), dataOrNull(metadata)};
  ur_program_handle_t *made = owned(urProgramRelease);
  UR(urProgramCreateWithBinary(context, devices.size(), devices.data(), lengths.data(), binaries.data(),
                               &properties, made));
  return *made;
}

ur_kernel_handle_t Session::newKernel(ur_native_cpu_kernel_t function,
                                      const std::vector<ur_program_metadata_t> &metadata) {
  const ur_program_handle_t program = newProgram({{"k", function}}, metadata);
  UR(urProgramBuild(context, program, nullptr));
  ur_kernel_handle_t *made = owned(urKernelRelease);
  UR(urKernelCreate(program, "k", made));
  return *made;
}

ur_result_t Session::launch(ur_queue_handle_t on, ur_kernel_handle_t kernel, const Sizes &global,
                            const Sizes &local, const Events &after, ur_event_handle_t *event) {
  return urEnqueueKernelLaunch(on, kernel, global.size(), nullptr, global.data(), dataOrNull(local), 0,
                               nullptr, after.size(), dataOrNull(after), event);
}

ur_event_handle_t Session::run(ur_queue_handle_t on, std::function<void()> work, const Events &after) {
  if (!caller_)
    caller_ = newKernel([](void *const *args, auto) { (*static_cast<std::function<void()> *>(args[0]))(); });
  UR(urKernelSetArgPointer(caller_, 0, nullptr, &works_.emplace_back(std::move(work))));
  ur_event_handle_t *event = newEvent();
  UR(launch(on, caller_, {1}, {}, after, event));
  return *event;
}

Gate &Session::block(ur_queue_handle_t on) {
  Gate &gate = gates_.emplace_back();
  gate.event = run(on, [&gate] {
    gate.reached = true;
    EXPECT_TRUE(eventually([&gate] { return gate.open.load(); }))
        << "the test was held up behind its own gate";
  });
  EXPECT_TRUE(eventually([&gate] { return gate.reached.load(); }));
  return gate;
}

Bytes Session::read(ur_queue_handle_t on, ur_mem_handle_t buffer) {
  Bytes bytes(ask<size_t>(urMemGetInfo, buffer, UR_MEM_INFO_SIZE));
  UR(urEnqueueMemBufferRead(on, buffer, true, 0, bytes.size(), bytes.data(), 0, nullptr, nullptr));
  return bytes;
}

std::string Session::lastError() const {
  const char *message = nullptr;
  int32_t code = 0;
  urAdapterGetLastError(adapter, &message, &code);
  return message;
}

} // namespace urchin::test
