// A module that the driver has loaded on one device.
#pragma once

#include "backends/cuda/device.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace urchin::cuda {

struct DeviceRange {
  void *address;
  size_t size;
};

class Module {
public:
  // Loads a cubin, a fatbin or PTX. The driver's messages are appended to `log`; failure throws.
  Module(Device &device, std::span<const uint8_t> image, const std::string &options, std::string &log);
  Module(const Module &) = delete;
  Module &operator=(const Module &) = delete;
  ~Module();

  CUmodule native() const { return module_; }
  const std::string &image() const { return image_; }
  // Null if the module has no such kernel.
  CUfunction function(const std::string &name) const;
  std::optional<DeviceRange> global(const std::string &name) const;
  // Empty with drivers before CUDA 12.4.
  std::optional<std::vector<std::string>> functionNames() const;

private:
  Device &device_;
  // Terminated, as PTX must be, and kept because the driver loads kernels on first use.
  const std::string image_;
  CUmodule module_ = nullptr;
};

// Links PTX, cubins and fatbins into one cubin for `device`.
std::vector<uint8_t> linkImages(Device &device, std::span<const std::span<const uint8_t>> images,
                                const std::string &options, std::string &log);

// Compiles an image as an input to a link, only to find its faults.
void checkImage(Device &device, std::span<const uint8_t> image, const std::string &options, std::string &log);

} // namespace urchin::cuda
