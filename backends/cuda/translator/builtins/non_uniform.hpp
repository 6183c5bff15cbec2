// Operations among those work-items of a sub-group that reach them together, which `lanes` names.
#pragma once

#include "backends/cuda/translator/builtins/groups.hpp"

namespace urchin::device {

// Takes a branch, and narrows `lanes` to those that go the same way.
inline bool diverge(u32 &lanes, bool condition) {
  const u32 taking = __ballot_sync(lanes, condition);
  lanes = condition ? taking : lanes & ~taking;
  return condition;
}

inline u32 lowestLane(u32 lanes) { return __ffs(lanes) - 1; }
inline u32 highestLane(u32 lanes) { return 31 - __clz(lanes); }

// The lanes whose values make up this lane's result.
template <u32 operation>
inline u32 contributors(u32 cluster = warp) {
  if (operation == inclusiveScan)
    return lanesUpToOwn();
  if (operation == exclusiveScan)
    return lanesBelow();
  return allLanes >> (warp - cluster) << ptx::lane() / cluster * cluster;
}

template <typename Operator, u32 operation, typename T>
inline T overLanes(u32 lanes, T value, u32 cluster = warp) {
  if (lanes == subGroupLanes() && operation != clusteredReduction)
    return overSubGroup<Operator, operation>(value);
  T result = Operator::template identity<T>();
  for (u32 rest = lanes; rest; rest &= rest - 1) {
    const T other = shuffle(lanes, value, lowestLane(rest));
    if (contributors<operation>(cluster) >> lowestLane(rest) & 1)
      result = Operator::apply(result, other);
  }
  return result;
}

template <typename T>
inline bool allEqual(u32 lanes, T value) {
  return __ballot_sync(lanes, value == shuffle(lanes, value, lowestLane(lanes))) == lanes;
}

inline u32 rotatedLane(u32 by, u32 cluster = warp) {
  return (ptx::lane() & ~(cluster - 1)) + ((ptx::lane() + by) & (cluster - 1));
}

} // namespace urchin::device
