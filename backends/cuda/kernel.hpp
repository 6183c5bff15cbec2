// Kernels, and the step from a range and its arguments to a launch as the driver takes it.
#pragma once

#include "backends/common/kernel_arguments.hpp"
#include "backends/cuda/mem.hpp"
#include "backends/cuda/program.hpp"
#include "backends/cuda/translator/builtins/launch.hpp"

namespace urchin::cuda {

// A kernel on one device.
struct DeviceKernel {
  DeviceKernel(Device &device, std::shared_ptr<Executable> executable, const Entry &entry);

  int attribute(CUfunction_attribute attribute) const;
  // For the function and its twins.
  void setAttribute(CUfunction_attribute attribute, int value) const;

  // Checks a range, and chooses its local size if that is empty.
  NdRange resolve(std::span<const size_t> offset, std::span<const size_t> global,
                  std::span<const size_t> local) const;

  // Lets launches have `size` bytes of dynamic local memory, or fails with the limit.
  void allowLocalMemory(size_t size) {
    if (size > allowedLocalMemory)
      raiseLocalMemory(size);
  }

  Device *device;
  std::shared_ptr<Executable> executable;
  Entry entry;
  WorkGroupLimits limits;
  size_t maxThreads, staticLocalMemory, allowedLocalMemory;
  // Empty with drivers before CUDA 12.4.
  std::optional<std::vector<uint32_t>> parameterSizes;

private:
  void raiseLocalMemory(size_t size);
};

// Points into `arguments` and into itself.
class PreparedLaunch {
public:
  // An empty range is described as one work-item, which must then not run.
  PreparedLaunch(DeviceKernel &kernel, KernelArguments &arguments, const NdRange &range,
                 size_t workGroupMemory = 0);
  PreparedLaunch(const PreparedLaunch &) = delete;

  const CUDA_KERNEL_NODE_PARAMS &description() const { return description_; }

private:
  void chooseTwin(const DeviceKernel &kernel, KernelArguments &arguments, const NdRange &range, Size3 &grid);

  CUDA_KERNEL_NODE_PARAMS description_{};
  union {
    uint32_t offset_[3];
    device::Launch general_;
  };
};

// A kernel's last launch. Programs repeat a range with new argument values, which needs no new checks.
struct LastLaunch {
  LastLaunch(DeviceKernel &kernel, KernelArguments &arguments, const NdRange &range, bool localSizeWasGiven)
      : device(kernel.device), layoutVersion(arguments.layoutVersion()), localSizeWasGiven(localSizeWasGiven),
        range(range), prepared(kernel, arguments, range) {}

  const Device *device;
  uint32_t layoutVersion;
  bool localSizeWasGiven;
  NdRange range;
  PreparedLaunch prepared;
};

class Kernel : public Object<Kernel, ur_kernel_handle_t> {
public:
  Kernel(Program &program, std::string name);

  Program &program() const { return *program_; }
  const std::string &name() const { return name_; }
  KernelArguments &arguments() { return arguments_; }
  std::span<DeviceKernel> instances() { return instances_; }

  // Fails with INVALID_PROGRAM_EXECUTABLE if the program was not built for `device`.
  DeviceKernel &on(const Device &device);

  // A launch writes to the arguments, and several threads may launch one kernel.
  std::mutex launching;
  std::optional<LastLaunch> lastLaunch;

private:
  const Ref<Program> program_;
  const std::string name_;
  std::vector<DeviceKernel> instances_;
  KernelArguments arguments_;
};

// Gives each buffer argument its address on `device`, for contexts in which that differs between devices.
void bindBuffers(KernelArguments &arguments, const Device &device);

// Where the address is not known before the launch, it is left to bindBuffers.
void setBufferArgument(KernelArguments &arguments, uint32_t index, Mem *mem,
                       const ur_kernel_arg_mem_obj_properties_t *properties);

} // namespace urchin::cuda
