// A kernel keeps its arguments, and passes them to the native kernel of a device when it is launched there.
#pragma once

#include "backends/common/commands/replay.hpp"
#include "backends/common/kernel_arguments.hpp"
#include "backends/level_zero/mem.hpp"
#include "backends/level_zero/native_kernel.hpp"
#include "backends/level_zero/program.hpp"
#include "backends/level_zero/queue.hpp"

namespace urchin::level_zero {

// Thread-safe.
class Kernel : public Object<Kernel, ur_kernel_handle_t> {
public:
  struct Geometry {
    std::span<const size_t> offset, global, local;
  };

  // `imported` may be null. If not, it counts as the kernel of every device, as an imported module does.
  Kernel(Program &program, std::string name, const Owned<ze_kernel_handle_t> &imported);
  ~Kernel();

  static KernelSnapshot snapshot(ur_kernel_handle_t kernel);

  Program &program() const { return *program_; }
  const std::string &name() const { return name_; }
  const KernelDemands &demands() const { return demands_; }

  // Made on first use. Its properties and limits may be read without a lock.
  const NativeKernel &on(const Device &device);
  const NativeKernel &first() const { return *first_; }
  ze_kernel_handle_t expose();

  // `value` is null for local memory.
  void setValue(uint32_t index, size_t size, const void *value);
  void setPointer(uint32_t index, const void *address);
  void setMemory(uint32_t index, Mem *memory, Access access);
  void setSampler(uint32_t index, Sampler &sampler);
  void setIndirectAccess(bool on);
  void setCacheConfig(ze_cache_config_flags_t config);

  size_t localMemory(const Device &device);
  uint32_t maxCooperativeGroups(const Device &device, std::span<const size_t> local);
  void launch(Queue &queue, const Geometry &geometry, bool cooperative, const Sync &sync);

private:
  NativeKernel &nativeFor(const Device &device);
  size_t localMemoryWith(const NativeKernel &native) const;
  void applyHints(const NativeKernel &native) const;
  void bindArguments(NativeKernel &native, const Stream &stream, Ordering &ordering);

  Ref<Program> program_;
  const std::string name_;
  KernelDemands demands_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<NativeKernel>> natives_; // by the program's devices
  NativeKernel *first_;
  bool exposed_;
  KernelArguments arguments_;
  std::vector<Ref<Sampler>> samplers_; // by argument
  std::optional<bool> indirectAccess_;
  std::optional<ze_cache_config_flags_t> cacheConfig_;
};

} // namespace urchin::level_zero
