#include "backends/common/work_group.hpp"

#include "backends/common/error.hpp"

#include <algorithm>

namespace urchin {
namespace {

std::string sizeText(const Size3 &size) { return concat(size[0], " x ", size[1], " x ", size[2]); }

// The lower of a device's limit and a kernel's, which is 0 when it has none.
size_t tighter(size_t limit, size_t demand) { return demand != 0 ? std::min(limit, demand) : limit; }

size_t largestDivisor(size_t value, size_t limit) {
  size_t divisor = std::max<size_t>(1, std::min(value, limit));
  while (value % divisor != 0)
    --divisor;
  return divisor;
}

Size3 chooseLocalSize(const Size3 &global, const KernelDemands &demands, const WorkGroupLimits &limits) {
  size_t room = tighter(tighter(limits.maxLinearSize, demands.maxLinearSize), limits.preferredLinearSize);
  Size3 local;
  for (size_t axis = 0; axis < 3; ++axis) {
    local[axis] =
        largestDivisor(global[axis], std::min(room, tighter(limits.maxSize[axis], demands.maxSize[axis])));
    room /= local[axis];
  }
  return local;
}

[[noreturn, gnu::cold]] void refuseLocalSize(const Size3 &local, const std::string &why) {
  fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the work-group size ", sizeText(local), " ", why);
}

void checkLocalSize(const NdRange &range, const KernelDemands &demands, const WorkGroupLimits &limits) {
  const Size3 &local = range.local;
  if (demands.requiredSize[0] != 0 && local != demands.requiredSize)
    refuseLocalSize(local, "is not the kernel's required size " + sizeText(demands.requiredSize));
  for (size_t axis = 0; axis < range.dimensions; ++axis) {
    if (local[axis] == 0 || range.global[axis] % local[axis] != 0)
      refuseLocalSize(local, "does not divide the global size " + sizeText(range.global));
    if (const size_t limit = tighter(limits.maxSize[axis], demands.maxSize[axis]); local[axis] > limit)
      refuseLocalSize(local, concat("is over the limit of ", limit, " in dimension ", axis));
  }
  const size_t limit = tighter(limits.maxLinearSize, demands.maxLinearSize);
  size_t items = 0;
  if (__builtin_mul_overflow(local[0], local[1], &items) || __builtin_mul_overflow(items, local[2], &items) ||
      items > limit)
    refuseLocalSize(local, concat("is over the limit of ", limit, " work-items"));
}

} // namespace

NdRange resolveRange(std::span<const size_t> offset, std::span<const size_t> global,
                     std::span<const size_t> local, const KernelDemands &demands,
                     const WorkGroupLimits &limits) {
  if (global.empty() || global.size() > 3)
    fail(UR_RESULT_ERROR_INVALID_WORK_DIMENSION, "a range has 1 to 3 dimensions, not ", global.size());
  NdRange range;
  range.dimensions = static_cast<uint32_t>(global.size());
  for (size_t axis = 0; axis < global.size(); ++axis) {
    range.global[axis] = global[axis];
    range.offset[axis] = offset.empty() ? 0 : offset[axis];
    if (range.offset[axis] > SIZE_MAX - global[axis])
      fail(UR_RESULT_ERROR_INVALID_VALUE, "offset plus size overflows in dimension ", axis);
  }
  if (range.empty())
    return range;

  if (local.empty() && demands.requiredSize[0] == 0) {
    range.local = chooseLocalSize(range.global, demands, limits);
    return range;
  }
  for (size_t axis = 0; axis < global.size(); ++axis)
    range.local[axis] = local.empty() ? demands.requiredSize[axis] : local[axis];
  checkLocalSize(range, demands, limits);
  return range;
}

} // namespace urchin
