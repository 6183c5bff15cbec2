// Atomics on the type T in global and local memory, with each order and scope.
#include "test.h"

#define ATOMIC JOIN(atomic_, T)

TEST {
  BEGIN;
  const size_t localId = get_local_linear_id();
  const T x = OPERAND(char, 1), y = OPERAND(char, 2);

  // Each work-item has a cell to itself, so the old values are certain.
  global ATOMIC *own = (global ATOMIC *)scratch + 1024 + get_global_linear_id();
  atomic_store_explicit(own, x, memory_order_release, memory_scope_device);
  EXACT(atomic_fetch_add_explicit(own, y, memory_order_relaxed, memory_scope_work_group));
  EXACT(atomic_fetch_sub_explicit(own, (T)3, memory_order_acquire, memory_scope_device));
  EXACT(atomic_fetch_min_explicit(own, y, memory_order_release, memory_scope_device));
  EXACT(atomic_fetch_max_explicit(own, x, memory_order_acq_rel, memory_scope_all_svm_devices));
  EXACT(atomic_exchange(own, y));
  T expected = localId % 2 ? x : y;
  EXACT((int)atomic_compare_exchange_strong(own, &expected, (T)9)), EXACT(expected);
#ifndef FLOAT
  EXACT(atomic_fetch_or(own, x)), EXACT(atomic_fetch_and(own, y)), EXACT(atomic_fetch_xor(own, x));
#endif
  EXACT(atomic_load_explicit(own, memory_order_acquire, memory_scope_work_group));

#ifdef FLOAT
  // Subnormals count, whether they are stored, added or the result of a sum.
  const T least = nextafter((T)0, (T)1), normal = least * (sizeof(T) == 4 ? 0x1p23 : 0x1p52);
  const T addends[] = {x * least, 0,         -(T)0, normal * 3, -normal * (T)2.5, y * normal * 0x1p20f,
                       0x1p-100f, -0x1p-100f};
  for (int first = 0; first < 8; ++first)
    for (int second = 0; second < 8; ++second) {
      atomic_store(own, addends[first]);
      EXACT(atomic_fetch_add(own, addends[second])), EXACT(atomic_load(own));
    }
#endif

  // The work-items of a group contend for these.
  local ATOMIC *near = (local ATOMIC *)shared;
  global ATOMIC *far = (global ATOMIC *)scratch + 4 * get_group_id(0);
  if (localId < 4)
    atomic_init(near + localId, 0);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_fetch_add(near, x), atomic_fetch_min(near + 1, x), atomic_fetch_max(near + 2, x);
  atomic_fetch_add(far, y), atomic_fetch_min(far + 1, y), atomic_fetch_max(far + 2, y);
#ifdef FLOAT
  atomic_fetch_add(near + 3, x * least), atomic_fetch_add(far + 3, y * least);
#endif
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
  work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_device);
  EXACT(atomic_load(near + localId % 4)), EXACT(atomic_load(far + localId % 4));

  global int *word = (global int *)(scratch + 65536) + 2 * get_global_linear_id();
  EXACT(atomic_inc(word)), EXACT(atomic_inc(word)), EXACT(atomic_dec(word)), EXACT(*word);
  global atomic_flag *flag = (global atomic_flag *)(word + 1);
  EXACT((int)atomic_flag_test_and_set(flag)), EXACT((int)atomic_flag_test_and_set(flag));
  atomic_flag_clear(flag);
  EXACT((int)atomic_flag_test_and_set(flag));
}
