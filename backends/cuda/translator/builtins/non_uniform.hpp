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

// Brings together the lanes of one call of a function, as flow.hpp describes. They wait for each other at
// different places in the code, which takes compute capability 7.0.
template <int architecture = ptx::architecture>
class Gathering {
  static_assert(architecture >= 700,
                "a sub-group operation in this control flow needs compute capability 7.0");

public:
  explicit Gathering(u32 lanes) : present_(lanes) {}
  // The lanes that stay in the function learn that this one has left.
  ~Gathering() { __ballot_sync(present_, false); }

  // Waits until no lane is before `rank`, and returns those that are at it.
  u32 at(u32 rank) {
    for (;;) {
      present_ = __ballot_sync(present_, true);
      u32 lowest = 0;
      for (u32 lower = present_; lower; lower = __ballot_sync(present_, rank < lowest))
        lowest = shuffle(present_, rank, lowestLane(lower));
      const u32 going = __ballot_sync(present_, rank == lowest);
      if (rank == lowest)
        return going;
    }
  }

private:
  u32 present_;
};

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
