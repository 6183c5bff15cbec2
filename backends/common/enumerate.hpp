// Listing platforms and devices, and choosing a binary for one.
#pragma once

#include "backends/common/error.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace urchin {

// The handles of a range of pointers, smart pointers or Refs.
template <typename Objects>
auto handlesOf(const Objects &objects) {
  std::vector<decltype((*std::begin(objects))->handle())> handles;
  for (const auto &object : objects)
    handles.push_back(object->handle());
  return handles;
}

// Answers a call such as urDeviceGet: fills as much of `out` as it can, and counts all that there are.
template <typename Handle>
void listHandles(const std::vector<Handle> &all, std::span<Handle> out, uint32_t *count) {
  std::copy_n(all.begin(), std::min(all.size(), out.size()), out.begin());
  if (count)
    *count = static_cast<uint32_t>(all.size());
}

// Whether urDeviceGet with `requested` lists a device of type `actual`.
inline bool selects(ur_device_type_t requested, ur_device_type_t actual) {
  return requested == UR_DEVICE_TYPE_ALL || requested == UR_DEVICE_TYPE_DEFAULT || requested == actual;
}

// The index of the first binary for the best of `targets`, which come best first. Else INVALID_BINARY.
uint32_t selectBinary(std::span<const ur_device_binary_t> binaries,
                      std::initializer_list<std::string_view> targets);

} // namespace urchin
