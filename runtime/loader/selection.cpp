#include "runtime/loader/selection.hpp"

#include "runtime/loader/calls.hpp"

#include <algorithm>

namespace urchin::loader {

Selection::~Selection() {
  for (auto device = partitions_.rbegin(); device != partitions_.rend(); ++device)
    urDeviceRelease(*device);
}

void Selection::visit(ur_device_handle_t device, DevicePlace place) {
  if (selector_.selects(place))
    selected_.push_back({device, place.indices});
  if (!selector_.selectsBelow(place))
    return;
  ur_device_partition_property_t how{UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN};
  how.value.affinity_domain = UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE;
  const ur_device_partition_properties_t properties{UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, nullptr,
                                                    &how, 1};
  const std::vector parts = askHandles<ur_device_handle_t>(urDevicePartition, device, &properties);
  partitions_.insert(partitions_.end(), parts.begin(), parts.end());
  place.indices.push_back(0);
  for (const ur_device_handle_t part : parts) {
    visit(part, place);
    ++place.indices.back();
  }
}

std::vector<SelectedDevice> Selection::handOut(uint32_t capacity) {
  std::vector<SelectedDevice> first(selected_.begin(), selected_.begin() + std::min(capacity, count()));
  for (const SelectedDevice &device : first)
    std::erase(partitions_, device.handle);
  return first;
}

} // namespace urchin::loader
