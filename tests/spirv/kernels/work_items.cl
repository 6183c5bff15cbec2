// Where each work-item is in its range.
#include "test.h"

TEST {
  BEGIN;
  for (uint axis = 0; axis < 3; ++axis) {
    EXACT(get_global_id(axis)), EXACT(get_global_size(axis)), EXACT(get_global_offset(axis));
    EXACT(get_local_id(axis)), EXACT(get_local_size(axis)), EXACT(get_enqueued_local_size(axis));
    EXACT(get_group_id(axis)), EXACT(get_num_groups(axis));
  }
  EXACT(get_local_linear_id());
#ifdef DIMENSIONS
  EXACT(get_work_dim());
#endif
}
