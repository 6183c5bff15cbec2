/* The suite defines the size for source text, and replaces it in SPIR-V. */
#ifndef REQUIRED_SIZE
#define REQUIRED_SIZE 8
#endif

ATTRIBUTE(intel_reqd_sub_group_size(REQUIRED_SIZE)) KERNEL sub_groups(GLOBAL uint *out) {
  EACH_ITEM { out[GLOBAL_ID(0)] = SUB_GROUP_SIZE; }
}
