// The ways to run a test kernel.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "tests/spirv/cases.hpp"

namespace urchin::test {

// Translates every case, and compiles the C++ for this machine.
class Fibres {
public:
  Fibres();

  // With `folded`, the grid has another shape than the range, as for one beyond CUDA's limits.
  Outcome run(const Case &test, bool folded = false) const;

private:
  DynamicLibrary library_;
};

// The translation of the first kernel of a case. Its symbols end in the name of the case's first module.
std::string translateCase(const Case &test);

// A device, through the loader and an adapter. Calls that fail throw an Error.
class Device {
public:
  // Empty unless there is a platform whose name contains `platform`.
  static std::optional<Device> find(std::string_view platform);

  void check(ur_result_t result) const;
  ur_program_handle_t build(const std::vector<std::string> &modules,
                            const spirv::Specialization &constants = {}) const;
  // Host USM, full of zeros.
  std::shared_ptr<void> allocate(size_t size) const;
  void launch(ur_kernel_handle_t kernel, const NdRange &range) const;
  Outcome run(const Case &test, bool isReference = false) const;

  ur_adapter_handle_t adapter;
  ur_device_handle_t device;
  ur_context_handle_t context;
  ur_queue_handle_t queue;
  // Several cases run one module, which takes long to build.
  mutable std::map<std::string, ur_program_handle_t> programs;
};

} // namespace urchin::test
