// SYCL's barrier for a part of a sub-group, and a lock that has the same fence. Only one is compiled in.
#include "test.h"

__attribute__((overloadable, convergent)) void __spirv_MemoryBarrier(int scope, int semantics);
enum { Device = 1, WorkGroup = 2, SyclSequential = 0x390 };

__attribute__((intel_reqd_sub_group_size(32))) TEST {
  BEGIN;
  const uint lane = get_sub_group_local_id(), size = get_sub_group_size();
  global int *row = (global int *)scratch + get_global_linear_id() - lane;
#ifdef LOCK
  // Lanes that run in step, as Intel's do, would never get past a lock.
  global atomic_int *lock = (global atomic_int *)scratch + 1024;
  if (!scratch[ScratchSize - 1]) {
    while (atomic_exchange_explicit(lock, 1, memory_order_relaxed)) {
    }
    __spirv_MemoryBarrier(Device, SyclSequential);
    row[0] += lane;
    __spirv_MemoryBarrier(Device, SyclSequential);
    atomic_store_explicit(lock, 0, memory_order_relaxed);
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
  EXACT(SPECIFIED(row[0], size * (size - 1) / 2));
#else
  const int x = OPERAND(char, 1);
  if (lane & 1) {
    // The odd lanes take different times to get here.
    for (uint round = 0; round < lane; ++round)
      atomic_add(row + lane, x);
    __spirv_MemoryBarrier(WorkGroup, SyclSequential);
    EXACT(row[size - lane]);
  } else {
    row[lane] = x;
    __spirv_MemoryBarrier(Device, SyclSequential);
    EXACT(row[size - 2 - lane]);
  }
#endif
}
