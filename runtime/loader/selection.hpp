// Applies a selector to real devices, partitioning them where it asks for sub-devices.
#pragma once

#include "runtime/loader/selector.hpp"

namespace urchin::loader {

struct SelectedDevice {
  ur_device_handle_t handle;
  std::vector<uint32_t> indices;
};

// Holds a reference to each sub-device until it is handed out.
class Selection {
public:
  explicit Selection(const Selector &selector) : selector_(selector) {}
  Selection(const Selection &) = delete;
  Selection &operator=(const Selection &) = delete;
  ~Selection();

  // Adds the device and its partitions, as far as the selector accepts them.
  void visit(ur_device_handle_t device, DevicePlace place);

  uint32_t count() const { return static_cast<uint32_t>(selected_.size()); }

  // The first devices, at most `capacity`. The caller releases the sub-devices among them.
  std::vector<SelectedDevice> handOut(uint32_t capacity);

private:
  const Selector &selector_;
  std::vector<SelectedDevice> selected_;
  std::vector<ur_device_handle_t> partitions_;
};

} // namespace urchin::loader
