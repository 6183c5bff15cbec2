// What kind of memory an address is in, as the driver sees it.
#pragma once

#include "backends/cuda/device.hpp"

namespace urchin::cuda {

struct Location {
  unsigned type = 0, isManaged = 0;
  int ordinal = -1;

  bool isPageable() const { return type == 0; }
  // In the device's own memory, where it stays.
  bool isOn(const Device &device) const {
    return type == CU_MEMORYTYPE_DEVICE && !isManaged && ordinal == device.native();
  }
  // Whether kernels can store to it without peer access.
  bool isReachableFrom(const Device &device) const {
    return type == CU_MEMORYTYPE_HOST || isManaged || isOn(device);
  }
};

inline Location locate(const void *address) {
  Location location;
  CUpointer_attribute attributes[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                      CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
  void *values[] = {&location.type, &location.isManaged, &location.ordinal};
  driver().cuPointerGetAttributes(3, attributes, values, deviceAddress(address));
  return location;
}

} // namespace urchin::cuda
