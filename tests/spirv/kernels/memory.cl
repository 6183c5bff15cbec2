// Structs, vectors, pointers and variables in every address space.
#include "test.h"

typedef struct {
  char tag;
  float3 position;
  short parts[3];
  double weight;
} Body;

typedef struct __attribute__((packed)) {
  char first;
  int second;
  long third;
} Packed;

constant int primes[] = {2, 3, 5, 7, 11, 13, 0, 0};
constant Body sun = {'s', (float3)(1, 2, 3), {4, 5, 6}, 7.5};
constant int *constant chosenPrimes[] = {&primes[4], primes, 0};
global int counters[4] = {10, 20, 30};
global int *global pointedCounter = &counters[2];
global int *global rows[2][3] = {{0}, {&counters[1], 0, counters}};

__attribute__((noinline)) static Body moved(Body body, int by) {
  body.position += by;
  body.parts[by & 1] = by;
  return body;
}

__attribute__((noinline)) static int whereIs(int *pointer) {
  return *pointer + 100 * (to_global(pointer) != 0) + 200 * (to_local(pointer) != 0) +
         400 * (to_private(pointer) != 0);
}

TEST {
  BEGIN;
  const size_t id = get_global_linear_id(), localId = get_local_linear_id();
  const int n = OPERAND(char, 0);
  const uint index = OPERAND(uchar, 1);
  global uchar *own = scratch + 512 * id;

  const Body before = sun, after = moved(before, n);
  NEAR3(0, after.position), EXACT(after.parts[0]), EXACT(after.parts[1]), EXACT(after.weight),
      EXACT(after.tag);
  EXACT(before.parts[index % 3]);
  *(global Body *)own = after;
  EXACT(((volatile global Body *)own)->parts[2]), EXACT(((volatile global float *)own)[5]);

  global Packed *packed = (global Packed *)(own + 65);
  packed[index % 2] = (Packed){1, OPERAND(int, 0), OPERAND(long, 0)};
  EXACT(packed[0].second), EXACT(packed[1].third), EXACT(own[66 + index % 24]);

  EXACT(primes[index % 8]), EXACT(*chosenPrimes[index % 2]), EXACT(chosenPrimes[index % 3] == 0);
  EXACT(counters[index % 4]), EXACT(*pointedCounter), EXACT(pointedCounter - counters);
  EXACT(rows[index % 2][index % 3] ? *rows[index % 2][index % 3] : -1);

  local int fixed[64];
  local int *given = (local int *)shared;
  int mine = 3, zeros[300] = {0};
  fixed[localId] = n;
  given[localId] = n + 1;
  zeros[index] = n;
  barrier(CLK_LOCAL_MEM_FENCE);
  EXACT(fixed[63 - localId]), EXACT(given[localId ^ 5]), EXACT(zeros[OPERAND(uchar, 2)]), EXACT(zeros[index]);
  EXACT(SPECIFIED(whereIs(&mine), mine + 400)), EXACT(SPECIFIED(whereIs(&counters[1]), counters[1] + 100));
  EXACT(SPECIFIED(whereIs(&fixed[1]), fixed[1] + 200)), EXACT(SPECIFIED(whereIs(&given[2]), given[2] + 200));

  const int16 wide = (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) * n;
  int8 changed = wide.odd;
  changed[index % 8] = -1;
  EXACT(wide[index % 16]), NEAR4(0, changed.hi + changed.lo);
  const uint4 mask = (uint4)(index, index >> 1, index >> 2, 3);
  NEAR4(0, shuffle(wide, mask)), NEAR4(0, shuffle2(wide.lo, changed, mask));

  global int *words = (global int *)(own + 128);
  vstore16(wide, 0, words + 1);
  vstore3(changed.s012, 2, words);
  prefetch(words, 4);
  NEAR4(0, vload4(1, words + 1)), NEAR3(0, vload3(index % 4, words)), NEAR2(0, vload2(index % 3, own + 133));

  global half *halves = (global half *)(own + 256);
  const float4 floats = (float4)(OPERAND(float, 0), OPERAND(float, 1), OPERAND(float, 2), n / 3.0f);
  vstore_half(floats.x, 0, halves);
  vstore_half_rtp(OPERAND(double, 0), 1, halves);
  vstore_half2(floats.zw, 1, halves);
  vstore_half3_rtz(floats.xyw, 2, halves);
  vstorea_half3(floats.wzy, 3, halves);
  vstorea_half4_rtn(floats, 4, halves);
  EXACT(vload_half(1, halves)), NEAR4(0, vload_half4(0, halves)), NEAR3(0, vload_half3(2, halves));
  NEAR3(0, vloada_half3(3, halves)), NEAR4(0, vloada_half4(4, halves));

  global int *groupWords = (global int *)(scratch + 512 * (id - localId) + 384);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  event_t copy = async_work_group_strided_copy(groupWords, fixed, 64, 128, 0);
  wait_group_events(1, &copy);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  EXACT(*(global int *)(own + 384));
  copy = async_work_group_copy(given, groupWords - 63, 16, 0);
  copy = async_work_group_strided_copy(given + 16, groupWords, 48, 128, copy);
  wait_group_events(1, &copy);
  barrier(CLK_LOCAL_MEM_FENCE);
  EXACT(given[localId]);
}
