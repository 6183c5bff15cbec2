// The seam between programs and the kinds of code that they are made from.
#pragma once

#include "backends/common/metadata.hpp"
#include "backends/cuda/module.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace urchin::cuda {

// A kernel as the driver launches it. The functions live as long as their Executable.
struct Entry {
  CUfunction function = nullptr;
  // The SYCL compiler's twin, which takes the global offset as three more uint32_t. May be null.
  CUfunction withOffset = nullptr;
  // A translated kernel's twin, which takes a device::Launch. It runs offsets and ranges beyond the grid's
  // limits, and everything if `function` is null. May be null.
  CUfunction general = nullptr;
  KernelDemands metadata;
};

// Code that is built for one device. Calls are serialized, and the device's context is current.
class Executable {
public:
  virtual ~Executable() = default;

  // Empty if there is no such kernel. This may compile and load a module on first use.
  virtual std::optional<Entry> entry(const std::string &name) = 0;
  // Empty if there is no such device global.
  virtual std::optional<DeviceRange> global(const std::string &name) = 0;
  // Empty if the driver cannot list them.
  virtual std::optional<std::vector<std::string>> kernelNames() = 0;
  // What urProgramCreateWithBinary can make this code from again.
  virtual std::vector<uint8_t> binary() = 0;
  virtual CUmodule nativeModule() = 0;
};

// What a program was created from. A method that fails throws, and leaves its diagnostics in `log`.
class Source {
public:
  virtual ~Source() = default;

  // Checks what can be checked before linking.
  virtual void compile(Device &device, const std::string &options, std::string &log) = 0;
  virtual std::unique_ptr<Executable> build(Device &device, const std::string &options, std::string &log) = 0;
  // Joins `inputs`, of which this is the first, into a source that is then built.
  virtual std::shared_ptr<Source> link(std::span<const std::shared_ptr<Source>> inputs, Device &device,
                                       const std::string &options, std::string &log) = 0;

  // The bytes that urProgramCreateWithBinary was given; empty for other sources.
  virtual std::span<const uint8_t> binary() const { return {}; }
  // The bytes that urProgramCreateWithIL was given; empty for other sources.
  virtual std::span<const uint8_t> il() const { return {}; }
  virtual void specialize(std::span<const ur_specialization_constant_info_t>) {
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "only SPIR-V programs have specialization constants");
  }
};

// From PTX, a cubin or a fatbin. Throws INVALID_BINARY for one that is cut short.
std::shared_ptr<Source> sourceFromBinary(std::span<const uint8_t> binary,
                                         const ProgramMetadata &metadata = {});

} // namespace urchin::cuda
