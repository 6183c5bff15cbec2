// Sub-group operations that only some work-items reach, ballots, and Intel's shuffles and block accesses.
#include "test.h"

#define REDUCE(operation, x) EXACT(sub_group_non_uniform_reduce_##operation(x))

__attribute__((noinline)) static uint company(void) { return sub_group_ballot(1).x; }

__attribute__((intel_reqd_sub_group_size(32))) TEST {
  BEGIN;
  const int x = OPERAND(char, 1);
  const uint lane = get_sub_group_local_id(), size = get_sub_group_size(), present = ~0u >> (32 - size);
  EXACT(lane), EXACT(size), EXACT(get_max_sub_group_size());
  EXACT(get_sub_group_id()), EXACT(get_num_sub_groups()), EXACT(get_enqueued_num_sub_groups());
  EXACT(get_sub_group_eq_mask().x), EXACT(get_sub_group_lt_mask().x), EXACT(get_sub_group_le_mask().x);
  EXACT(get_sub_group_gt_mask().x & present), EXACT(get_sub_group_ge_mask().x & present);

  const uint4 odd = sub_group_ballot(x & 1 || lane == 4);
  NEAR2(0, odd), EXACT(!sub_group_inverse_ballot(odd)), EXACT(!sub_group_ballot_bit_extract(odd, lane ^ 1));
  EXACT(sub_group_ballot_bit_count(odd)), EXACT(sub_group_ballot_inclusive_scan(odd));
  EXACT(sub_group_ballot_exclusive_scan(odd)), EXACT(sub_group_ballot_find_lsb(odd));
  EXACT(sub_group_ballot_find_msb(odd));
  EXACT(sub_group_non_uniform_broadcast(x, 3)), EXACT(sub_group_shuffle_xor((char)x, 1));
  EXACT(sub_group_clustered_reduce_add(x, 4)), EXACT(sub_group_clustered_reduce_max(x, 8));

  if (x & 2) {
    EXACT(company()), EXACT(!sub_group_elect()), EXACT(sub_group_broadcast_first(x));
    EXACT(!sub_group_non_uniform_all(x & 2)), EXACT(!sub_group_non_uniform_any(!(x & 2)));
    EXACT(!sub_group_non_uniform_all_equal(x & 2)), EXACT(!sub_group_non_uniform_all_equal(x));
    REDUCE(add, x), REDUCE(add, (float)x), REDUCE(mul, (uint)x | 1), REDUCE(mul, x & 4 ? 2.0f : 0.5f);
    REDUCE(min, x), REDUCE(min, (uint)x), REDUCE(min, (float)x);
    REDUCE(max, x), REDUCE(max, (uint)x), REDUCE(max, (float)x);
    REDUCE(and, x), REDUCE(or, x), REDUCE(xor, x);
    EXACT(sub_group_non_uniform_scan_inclusive_add(x)), EXACT(sub_group_non_uniform_scan_exclusive_min(x));
    EXACT(!sub_group_non_uniform_reduce_logical_and(x != 3)),
        EXACT(!sub_group_non_uniform_reduce_logical_or(x == 3));
    EXACT(!sub_group_non_uniform_reduce_logical_xor(x < 0));
  }
  EXACT(company());
  for (int round = 0; round < (x & 3); ++round)
    EXACT(company());
  switch (lane % 5) {
  case 0:
  case 3: EXACT(sub_group_non_uniform_reduce_add(x)); break;
  case 1: EXACT(company()); break;
  }
  EXACT(company());

  local int *row = (local int *)shared + 32 * get_sub_group_id();
  row[lane] = x;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  EXACT(row[size - 1 - lane]);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);

  // SYCL's barrier for a part of a sub-group is only this fence.
  if (lane & 1) {
    row[lane] = ~x;
    atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, memory_order_seq_cst, memory_scope_sub_group);
    EXACT(row[size - lane]);
  }

  if (get_local_size(0) % 32 != 0)
    return;
  EXACT(intel_sub_group_shuffle(x, 31 - lane)), EXACT(intel_sub_group_shuffle_xor(x, 9));
  EXACT(intel_sub_group_shuffle_down(x, ~x, 5)), EXACT(intel_sub_group_shuffle_up(~x, x, 7));
  global uint *block = (global uint *)scratch + 4 * (get_global_linear_id() - lane);
  intel_sub_group_block_write2(block, (uint2)(x, lane));
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  EXACT(block[63 - lane]), NEAR2(0, intel_sub_group_block_read2(block));
}
