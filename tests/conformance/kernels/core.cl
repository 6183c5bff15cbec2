/* The kernels that most tests share. Their statements stand in EACH_ITEM, which is a loop on native_cpu. */
KERNEL advance(GLOBAL uint *data, uint amount) {
  EACH_ITEM { data[GLOBAL_ID(0)] = data[GLOBAL_ID(0)] * 3 + amount; }
}

KERNEL toggle(GLOBAL uint *data, uint mask) {
  EACH_ITEM { data[GLOBAL_ID(0)] ^= mask; }
}

KERNEL accumulate(GLOBAL uint *sum, GLOBAL const uint *term) {
  EACH_ITEM { sum[GLOBAL_ID(0)] += term[GLOBAL_ID(0)]; }
}

FUNCTION uint busy(uint state, uint rounds) {
  for (uint pass = 0; pass < rounds; ++pass)
    state = state * state + pass;
  return state;
}

/* One work-item does the work of 64 of `advance`, late. */
KERNEL advance_slowly(GLOBAL volatile uint *data, uint amount, uint rounds) {
  data[64] = busy(amount, rounds);
  for (uint at = 0; at < 64; ++at)
    data[at] = data[at] * 3 + amount;
}

#ifndef RACES_ON_PURPOSE
#define RACES_ON_PURPOSE
#endif

RACES_ON_PURPOSE KERNEL wait_for_host(GLOBAL volatile uint *flags) {
  uint state = 1;
  for (uint poll = 0; poll < 1000000 && flags[0] == 0; ++poll)
    state = busy(state, 1000);
  flags[1] = flags[0];
  flags[2] = state;
}

/* Ten words for each work-item: its visits, global id, group id and local size. */
#define RECORD_IDS(out, x0, y0, z0)                                                                          \
  EACH_ITEM {                                                                                                \
    const uint offset[3] = {x0, y0, z0};                                                                     \
    uint item = 0;                                                                                           \
    for (int d = 2; d >= 0; --d)                                                                             \
      item = item * GLOBAL_SIZE(d) + GROUP_ID(d) * LOCAL_SIZE(d) + LOCAL_ID(d);                              \
    out[item * 10] += 1;                                                                                     \
    for (int d = 0; d < 3; ++d) {                                                                            \
      out[item * 10 + 1 + d] = GLOBAL_ID(d) + offset[d];                                                     \
      out[item * 10 + 4 + d] = GROUP_ID(d);                                                                  \
      out[item * 10 + 7 + d] = LOCAL_SIZE(d);                                                                \
    }                                                                                                        \
  }

KERNEL record_ids(GLOBAL uint *out) { RECORD_IDS(out, 0, 0, 0) }

#ifdef OFFSET_NEEDS_TWIN
typedef struct {
  uint x, y, z;
} Offset;
KERNEL record_ids_with_offset(GLOBAL uint *out, Offset from) { RECORD_IDS(out, from.x, from.y, from.z) }
#endif

typedef struct {
  uchar small;
  ulong large;
  ushort middle;
} Mixed;

KERNEL take_values(GLOBAL uint *out, uchar a, ulong b, ushort c, Mixed mixed, float d) {
  out[0] = a;
  out[1] = (uint)b;
  out[2] = (uint)(b >> 32);
  out[3] = c;
  out[4] = mixed.small;
  out[5] = (uint)(mixed.large >> 32);
  out[6] = mixed.middle;
  out[7] = FLOAT_BITS(d);
}

typedef struct {
  uint words[16];
} Block;

KERNEL take_block(Block block, GLOBAL uint *out) {
  for (uint at = 0; at < 16; ++at)
    out[at] = block.words[at];
}

/* Each area has `words` for each work-item, which then sums those of its neighbour. */
KERNEL use_local(LOCAL_PARAMETER(first), GLOBAL uint *out, LOCAL_PARAMETER(second), uint words) {
  EACH_ITEM {
    for (uint at = 0; at < words; ++at) {
      LOCAL_AREA(first)[LOCAL_ID(0) * words + at] = GLOBAL_ID(0);
      LOCAL_AREA(second)[LOCAL_ID(0) * words + at] = GLOBAL_ID(0) << 16;
    }
  }
  BARRIER;
  EACH_ITEM {
    const uint neighbour = LOCAL_ID(0) ^ 1;
    uint sum = 0;
    for (uint at = 0; at < words; ++at)
      sum += LOCAL_AREA(first)[neighbour * words + at] + LOCAL_AREA(second)[neighbour * words + at];
    out[GLOBAL_ID(0)] = sum;
  }
}

KERNEL follow_pointer(GLOBAL const ulong *table) {
  EACH_ITEM { ((GLOBAL uint *)table[0])[GLOBAL_ID(0)] += 1; }
}

KERNEL is_null(GLOBAL uint *out, GLOBAL uint *pointer) { out[0] = pointer ? 1 : 2; }

#define RECORD_LOCAL_SIZE(out)                                                                               \
  EACH_ITEM {                                                                                                \
    if (GLOBAL_ID(0) + GLOBAL_ID(1) + GLOBAL_ID(2) == 0)                                                     \
      for (uint d = 0; d < 3; ++d)                                                                           \
        out[d] = LOCAL_SIZE(d);                                                                              \
  }

/* clang-format off */
ATTRIBUTE(reqd_work_group_size(4, 1, 1)) KERNEL required_1d(GLOBAL uint *out) { RECORD_LOCAL_SIZE(out) }
ATTRIBUTE(reqd_work_group_size(4, 2, 1)) KERNEL required_2d(GLOBAL uint *out) { RECORD_LOCAL_SIZE(out) }
ATTRIBUTE(reqd_work_group_size(8, 4, 2)) KERNEL required_3d(GLOBAL uint *out) { RECORD_LOCAL_SIZE(out) }
ATTRIBUTE(work_group_size_hint(8, 1, 1)) KERNEL hinted(GLOBAL uint *out) { RECORD_LOCAL_SIZE(out) }
/* Its maximum sizes are in the metadata. */
KERNEL bounded(GLOBAL uint *out) { RECORD_LOCAL_SIZE(out) }
/* clang-format on */
