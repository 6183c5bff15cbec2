// Operations that every work-item of a sub-group or a work-group reaches. The last sub-group may be partial.
#pragma once

#include "backends/cuda/translator/builtins/atomics.hpp"
#include "backends/cuda/translator/builtins/work_items.hpp"

namespace urchin::device {

// SPIR-V's GroupOperation.
enum : u32 { reduction, inclusiveScan, exclusiveScan, clusteredReduction };

inline void barrier(u32 execution, u32 memory, u32 semantics) {
  // CUDA's barriers order memory among the threads that meet at them, but no further.
  const Ordered ordered(memory, memory < execution ? semantics : 0);
  if (execution == acrossSubGroup)
    __syncwarp(subGroupLanes());
  else if (execution == acrossWorkGroup)
    __syncthreads();
  else if (execution != withinWorkItem)
    __assertfail("a barrier cannot span work-groups", "", 0, "OpControlBarrier", 1);
}

template <typename T, typename Move>
inline T movedInWords(T value, Move move) {
  return bitCast<T>(
      Unsigned<sizeof(T)>(move(Either < sizeof(T) == 8, u64, u32 > (bitCast<Unsigned<sizeof(T)>>(value)))));
}

template <typename T>
inline T shuffle(u32 lanes, T value, u32 from) {
  return movedInWords(value, [=](auto word) { return __shfl_sync(lanes, word, from); });
}

template <typename T>
inline T shuffleXor(u32 lanes, T value, u32 flip) {
  return movedInWords(value, [=](auto word) { return __shfl_xor_sync(lanes, word, flip); });
}

// Reads from `low` and `high` as from one row of 64 lanes.
template <typename T>
inline T shuffleAcross(u32 lanes, T low, T high, u32 from) {
  const T fromLow = shuffle(lanes, low, from), fromHigh = shuffle(lanes, high, from);
  return from < warp ? fromLow : fromHigh;
}

template <typename Operator, typename T>
inline T reduceFullWarp(T value) {
  for (u32 step = warp / 2; step > 0; step /= 2)
    value = Operator::apply(value, shuffleXor(allLanes, value, step));
  return value;
}

template <typename Operator, u32 operation, typename T>
inline T overSubGroup(T value) {
  const u32 lanes = subGroupLanes(), lane = ptx::lane();
  if (operation == reduction && lanes == allLanes)
    return reduceFullWarp<Operator>(value);
  for (u32 step = 1; step < warp; step *= 2) {
    const T below = shuffle(lanes, value, lane >= step ? lane - step : lane);
    if (lane >= step)
      value = Operator::apply(below, value);
  }
  if (operation == inclusiveScan)
    return value;
  if (operation == reduction)
    return shuffle(lanes, value, subGroupSize() - 1);
  const T previous = shuffle(lanes, value, lane ? lane - 1 : 0);
  return lane ? previous : Operator::template identity<T>();
}

// Room for one value from each sub-group. Each use ends with a barrier, after which it is free again.
__shared__ u64 slots[warp];
inline Pointer slot(u32 subGroup) { return addressOf(slots[subGroup]); }

template <typename Operator, u32 operation, typename T>
inline T overWorkGroup(T value) {
  const u32 lane = ptx::lane(), count = subGroupCount();
  const T own = overSubGroup<Operator, operation>(value);
  if (lane == subGroupSize() - 1)
    store<T, 8>(slot(subGroupId()), operation == exclusiveScan ? Operator::apply(own, value) : own);
  __syncthreads();
  T result = Operator::template identity<T>();
  if (operation == reduction && groupLinearSize() % warp == 0) {
    result = reduceFullWarp<Operator>(lane < count ? load<T, 8>(slot(lane)) : result);
  } else {
    for (u32 other = 0; other < (operation == reduction ? count : subGroupId()); ++other)
      result = Operator::apply(result, load<T, 8>(slot(other)));
    if (operation != reduction)
      result = Operator::apply(result, own);
  }
  __syncthreads();
  return result;
}

template <typename Operator, u32 operation, typename T>
inline T overGroup(u32 scope, T value) {
  return scope == acrossSubGroup ? overSubGroup<Operator, operation>(value)
                                 : overWorkGroup<Operator, operation>(value);
}

inline bool anyInGroup(u32 scope, bool value) {
  return scope == acrossSubGroup ? __ballot_sync(subGroupLanes(), value) != 0 : __syncthreads_or(value) != 0;
}

template <typename T>
inline T broadcast(u32 scope, T value, u32 x, u32 y = 0, u32 z = 0) {
  if (scope == acrossSubGroup)
    return shuffle(subGroupLanes(), value, x);
  if (localLinearId() == x + blockDim.x * (y + blockDim.y * z))
    store<T, 8>(slot(0), value);
  __syncthreads();
  value = load<T, 8>(slot(0));
  __syncthreads();
  return value;
}

// The copy is done at once, each work-item taking its share; waiting for it is a barrier.
template <typename T>
inline void copyAsGroup(u32 scope, Pointer to, u64 toStride, Pointer from, u64 fromStride, u64 count) {
  const bool bySubGroup = scope == acrossSubGroup;
  const u32 step = bySubGroup ? subGroupSize() : groupLinearSize();
  for (u64 i = bySubGroup ? ptx::lane() : localLinearId(); i < count; i += step)
    reinterpret_cast<T *>(to)[i * toStride] = reinterpret_cast<T *>(from)[i * fromStride];
}

inline void clearLocalMemory(Pointer memory, u64 size) {
  for (u64 i = localLinearId(); i < size; i += groupLinearSize())
    memory[i] = 0;
  __syncthreads();
}

} // namespace urchin::device
