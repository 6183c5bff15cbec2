// Every command is recorded for common code to replay. As long as the driver can hold all of them, they also
// go into a command buffer of the driver's, which is then submitted instead.
#pragma once

#include "backends/common/commands/replay_api.hpp"
#include "backends/opencl/submission.hpp"

namespace urchin::opencl {

class CommandBuffer final : public ReplayedCommandBuffer {
public:
  CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor);
  ~CommandBuffer() override { dropNative(); }

  Device &device() const { return *device_; }
  const Extensions &extensions() const { return extensions_; }

  // Appends one command: `record` adds it to the base class. `mirror` takes a function
  // that calls one of the driver's clCommand functions, given that function and its own arguments.
  template <typename Record, typename Mirror>
  void appendTwice(const Record &record, const Mirror &mirror);

  void appendNative(ur_exp_command_buffer_native_command_function_t function, void *data,
                    const CommandSync &sync);
  // Fails with UNSUPPORTED_FEATURE if the driver holds no command buffer.
  khr::CommandBuffer native() const;
  void close();
  void enqueue(Queue &queue, const Sync &sync);

private:
  void dropNative();

  const Ref<Context> context_;
  const Ref<Device> device_;
  const Extensions &extensions_;

  std::recursive_mutex nativeMutex_;
  Native<cl_command_queue> recordingQueue_;
  khr::CommandBuffer native_ = nullptr;
  size_t mirrored_ = 0;
  bool hasNativeCommands_ = false, isClosed_ = false;
  Native<cl_event> previous_;
};

using Command = ReplayedCommand;

} // namespace urchin::opencl
