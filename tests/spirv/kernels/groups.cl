// Work-group and sub-group operations on the type T. The host runs it with and without a partial sub-group.
#include "test.h"

#define THREE(group, operation, x)                                                                           \
  EXACT(group##_reduce_##operation(x)), EXACT(group##_scan_inclusive_##operation(x)),                        \
      EXACT(group##_scan_exclusive_##operation(x))

__attribute__((intel_reqd_sub_group_size(32))) TEST {
  BEGIN;
  // Sums of these are exact in any order.
  const T x = OPERAND(char, 1) / 16;
  const uint lane = get_sub_group_local_id(), size = get_sub_group_size();

  THREE(work_group, add, x);
  THREE(work_group, min, x);
  THREE(work_group, max, x);
#ifdef NO_BROADCAST
  const T broadcast = 0;
#else
  const T broadcast = work_group_broadcast(x, 37);
#endif
  EXACT(SPECIFIED(broadcast, operand(in - get_local_id(0) + 37, 1, (char)0) / 16));
  EXACT(!work_group_any(x == 3)), EXACT(!work_group_all(x != 5));

  THREE(sub_group, add, x);
  THREE(sub_group, min, x);
  THREE(sub_group, max, x);
  EXACT(sub_group_broadcast(x, 5));
  EXACT(!sub_group_any(x == 3)), EXACT(!sub_group_all(x != 5));

  EXACT(sub_group_shuffle(x, lane * 7 % size));
  EXACT(sub_group_shuffle_xor(x, 3));
  const T up = sub_group_shuffle_up(x, 2), down = sub_group_shuffle_down(x, 3);
  EXACT_IF(lane >= 2, up), EXACT_IF(lane + 3 < size, down);
}
