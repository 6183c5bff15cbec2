// Where a work-item is in its range. A sub-group is a warp.
#pragma once

#include "backends/cuda/translator/builtins/launch.hpp"
#include "backends/cuda/translator/builtins/values.hpp"

namespace urchin::device {

using Triple = Vector<u64, 4>;
using LaneMask = Vector<u32, 4>;

constexpr u32 warp = 32;
constexpr u32 allLanes = ~0u;

inline Triple localId() { return {{threadIdx.x, threadIdx.y, threadIdx.z}}; }
inline Triple groupSize() { return {{blockDim.x, blockDim.y, blockDim.z}}; }
inline u32 localLinearId() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
inline u32 groupLinearSize() { return blockDim.x * blockDim.y * blockDim.z; }

inline void assumeGroupSize(u32 x, u32 y, u32 z) {
  __builtin_assume(blockDim.x == x && blockDim.y == y && blockDim.z == z);
}

inline u32 subGroupId() { return localLinearId() / warp; }
inline u32 subGroupCount() { return (groupLinearSize() + warp - 1) / warp; }
inline u32 subGroupSize() {
  const u32 rest = groupLinearSize() - subGroupId() * warp;
  return rest < warp ? rest : warp;
}
inline u32 subGroupLanes() { return allLanes >> (warp - subGroupSize()); }
inline LaneMask maskOf(u32 lanes) { return {{lanes}}; }
inline u32 lanesBelow() { return (1u << ptx::lane()) - 1; }
inline u32 lanesUpToOwn() { return (2u << ptx::lane()) - 1; }

// A range that is CUDA's grid. It is empty, so passing it to every function costs nothing.
struct PlainRange {
  Triple offset() const { return {}; }
  Triple groups() const { return {{gridDim.x, gridDim.y, gridDim.z}}; }
  Triple group() const { return {{blockIdx.x, blockIdx.y, blockIdx.z}}; }
};

// A range with an offset, or with more work-groups along an axis than a grid can have.
class GeneralRange {
public:
  explicit GeneralRange(const Launch &launch) : launch_(launch), group_(PlainRange().group()) {
    const u64 *groups = launch.groups;
    if (gridDim.x == groups[0] && gridDim.y == groups[1] && gridDim.z == groups[2])
      return;
    const u64 block = blockIdx.x + gridDim.x * (blockIdx.y + u64(gridDim.y) * blockIdx.z);
    group_ = {{block % groups[0], block / groups[0] % groups[1], block / groups[0] / groups[1]}};
  }

  bool isSpareBlock() const { return group_.e[2] >= launch_.groups[2]; }
  u32 dimensions() const { return launch_.dimensions; }
  Triple offset() const { return {{launch_.offset[0], launch_.offset[1], launch_.offset[2]}}; }
  Triple groups() const { return {{launch_.groups[0], launch_.groups[1], launch_.groups[2]}}; }
  Triple group() const { return group_; }

private:
  Launch launch_;
  Triple group_;
};

inline Triple scaledByGroup(Triple a, Triple plus) {
  return {
      {a.e[0] * blockDim.x + plus.e[0], a.e[1] * blockDim.y + plus.e[1], a.e[2] * blockDim.z + plus.e[2]}};
}

template <typename Range>
inline Triple globalSize(Range range) {
  return scaledByGroup(range.groups(), {});
}

template <typename Range>
inline Triple globalId(Range range) {
  const Triple id = scaledByGroup(range.group(), localId()), offset = range.offset();
  return {{id.e[0] + offset.e[0], id.e[1] + offset.e[1], id.e[2] + offset.e[2]}};
}

template <typename Range>
inline u64 globalLinearId(Range range) {
  const Triple id = scaledByGroup(range.group(), localId()), size = globalSize(range);
  return id.e[0] + size.e[0] * (id.e[1] + size.e[1] * id.e[2]);
}

} // namespace urchin::device
