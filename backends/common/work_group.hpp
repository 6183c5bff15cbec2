// Checks the geometry of a launch, and chooses a work-group size when the caller gives none.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace urchin {

using Size3 = std::array<size_t, 3>;

// What a kernel's source demands of its work-groups. Zeros mean no demand.
struct KernelDemands {
  Size3 requiredSize{};
  Size3 maxSize{};
  size_t maxLinearSize = 0;
  uint32_t subGroupSize = 0;
};

// What a device allows for one kernel.
struct WorkGroupLimits {
  Size3 maxSize{};
  size_t maxLinearSize = 0;
  // A chosen work-group has at most this many work-items; 0 stands for maxLinearSize.
  size_t preferredLinearSize = 0;
};

// A checked launch. Unused dimensions have size 1 and offset 0.
struct NdRange {
  uint32_t dimensions = 1;
  Size3 offset{0, 0, 0}, global{1, 1, 1}, local{1, 1, 1};

  // An empty range runs nothing, but still honours its dependencies.
  bool empty() const { return global[0] == 0 || global[1] == 0 || global[2] == 0; }
  bool hasOffset() const { return (offset[0] | offset[1] | offset[2]) != 0; }
  Size3 groups() const { return {global[0] / local[0], global[1] / local[1], global[2] / local[2]}; }
};

// `offset` and `local` may be empty. Without `local` the required size applies, or else the largest
// divisors of `global` that the limits allow. Fails with INVALID_WORK_DIMENSION, INVALID_WORK_GROUP_SIZE,
// or INVALID_VALUE for a range past SIZE_MAX. Allocates nothing.
NdRange resolveRange(std::span<const size_t> offset, std::span<const size_t> global,
                     std::span<const size_t> local, const KernelDemands &demands,
                     const WorkGroupLimits &limits);

} // namespace urchin
