// The objects behind the backend's handles.
#pragma once

#include "backends/common/adapter.hpp"
#include "backends/common/commands/replay_api.hpp"
#include "backends/common/deleters.hpp"
#include "backends/common/log.hpp"
#include "backends/common/memory/buffer_api.hpp"
#include "backends/common/memory/transfers.hpp"
#include "backends/common/memory/usm_api.hpp"
#include "backends/common/metadata.hpp"
#include "backends/native_cpu/include/ur_native_cpu.h"
#include "backends/native_cpu/task.hpp"

namespace urchin::native_cpu {

// Work-groups are loops and local memory is heap memory, so these are choices, not limits of the hardware.
inline constexpr size_t maxWorkGroupSize = 4096;
inline constexpr size_t maxLocalMemory = size_t{1} << 20;
inline constexpr size_t maxArgumentBytes = 4096;
inline constexpr size_t memoryAlignment = 128;

class Device : public Object<Device, ur_device_handle_t> {
public:
  explicit Device(uint32_t index) : index_(index) {}

  uint32_t index() const { return index_; }
  // Returns what it was before.
  bool setPeerAccess(const Device &peer, bool enabled);

private:
  const uint32_t index_;
  std::atomic<uint32_t> peers_{0};
};

// There is one, and it lives with its devices until the process ends.
class Platform : public Object<Platform, ur_platform_handle_t> {
public:
  static Platform &instance();

  const std::vector<std::unique_ptr<Device>> &devices() const { return devices_; }
  // Several devices stand in for GPUs, so their buffers have copies to keep in step.
  bool sharesHostMemory() const { return devices_.size() == 1; }

private:
  Platform();

  std::vector<std::unique_ptr<Device>> devices_;
};

class Context final : public Object<Context, ur_context_handle_t>, MemoryDriver {
public:
  explicit Context(std::span<const ur_device_handle_t> devices);
  // Waits for the work in flight, which may use the context's memory.
  ~Context();

  Usm &usm() { return usm_; }
  Timeline &timeline() { return timeline_; }
  ContextDeleters &deleters() { return deleters_; }

private:
  void *allocate(const Placement &placement, size_t size, size_t alignment) override;
  void free(const Placement &placement, void *memory, size_t size) noexcept override;
  size_t naturalAlignment() const override { return memoryAlignment; }
  size_t maxAllocation(const Placement &placement) override;
  std::unique_ptr<Fence> workInFlight() override;
  void upload(const Placement &placement, void *to, const void *from, size_t size) override;
  bool sharesHostMemory() const override;

  Timeline timeline_;
  ContextDeleters deleters_;
  Usm usm_;
};

class Queue : public Object<Queue, ur_queue_handle_t> {
public:
  Queue(Context &context, Device &device, ur_queue_flags_t flags);

  Context &context() const { return *context_; }
  Device &device() const { return device_; }
  ur_queue_flags_t flags() const { return flags_; }
  Stream &stream() const { return *stream_; }

  void submit(const std::shared_ptr<Task> &task, const Submission &submission);
  void copy(const Copy &copy, const Submission &submission);
  void fill(const Fill &fill, const Submission &submission);
  void mark(const Submission &submission);

private:
  const Ref<Context> context_;
  Device &device_;
  const ur_queue_flags_t flags_;
  const std::shared_ptr<Stream> stream_;
};

// Spans the tasks from `first` to `last`, which differ only for a command buffer.
class Event : public Object<Event, ur_event_handle_t> {
public:
  Event(Queue &queue, ur_command_t type, std::shared_ptr<Task> first, std::shared_ptr<Task> last)
      : queue(queue), type(type), first(std::move(first)), last(std::move(last)) {}

  const Ref<Queue> queue;
  const ur_command_t type;
  const std::shared_ptr<Task> first, last;
};

// Fails with INVALID_EVENT_WAIT_LIST for a null handle.
Event &eventInList(ur_event_handle_t handle);

using Mem = BufferMem<Context>;

class Program : public Object<Program, ur_program_handle_t> {
public:
  // What the program is for one of its devices.
  struct Target {
    ur_device_handle_t device;
    // The kernel table with its end marker, or nothing. Its names are the application's memory.
    std::vector<ur_native_cpu_entry_t> binary;
    std::map<std::string, ur_native_cpu_entry_t, std::less<>> kernels;
    ur_program_binary_type_t type = UR_PROGRAM_BINARY_TYPE_NONE;
    ur_program_build_status_t status = UR_PROGRAM_BUILD_STATUS_NONE;
    std::string options, log;

    bool isExecutable() const { return type == UR_PROGRAM_BINARY_TYPE_EXECUTABLE; }
  };

  explicit Program(Context &context) : context(context) {}

  // Fails with INVALID_DEVICE.
  Target &targetFor(ur_device_handle_t device);
  // Those of all devices that it is built for. Fails with INVALID_PROGRAM_EXECUTABLE if there is none.
  std::set<std::string_view> kernelNames() const;

  const Ref<Context> context;
  std::vector<Target> targets;
  ProgramMetadata metadata;
};

class Kernel : public Object<Kernel, ur_kernel_handle_t> {
public:
  Kernel(Program &program, std::string name);

  KernelArguments &arguments() { return arguments_; }
  // Fails unless the program has this kernel for the device, and is built for it.
  ur_native_cpu_kernel_t functionFor(const Device &device) const;

  const Ref<Program> program;
  const std::string name;
  const KernelDemands demands;

private:
  // By the device's index, for those that the program was built for when the kernel was made.
  std::vector<ur_native_cpu_kernel_t> functions_;
  KernelArguments arguments_{maxArgumentBytes};
};

using CommandBuffer = ReplayedCommandBuffer;
using Command = ReplayedCommand;

} // namespace urchin::native_cpu
