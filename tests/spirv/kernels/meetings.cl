// Sub-group operations where paths meet while another can still bypass them. Each is checked against the
// lanes that the source brings there, so the reference does not depend on how a driver joins paths.
#include "test.h"

#define APART __attribute__((noinline, convergent)) static
#define COMPANY sub_group_ballot(1).x
#define IS_REFERENCE scratch[ScratchSize - 1]

// Its result is opaque to the compiler, and its store keeps the paths apart.
APART bool holds(global int *trail, bool condition) {
  ++*trail;
  return condition;
}

APART uint afterEither(global int *trail, int x) {
  if (holds(trail, x & 1) || holds(trail, x & 2))
    return COMPANY;
  return 0;
}

APART uint afterReturn(global int *trail, int x) {
  for (int round = 0; round < (x & 3); ++round)
    if (holds(trail, x & 4))
      return 0;
  return COMPANY;
}

// Gives the company in the round `wanted`.
APART uint inLoop(global int *trail, int x, int wanted) {
  uint company = 0;
  for (int round = 0; round < 4; ++round) {
    if (holds(trail, x >> round & 1)) {
      if (holds(trail, (x >> 4 & 3) == round))
        break;
      if (holds(trail, x & 64))
        continue;
    }
    const uint seen = COMPANY;
    company = round == wanted ? seen : company;
  }
  return company;
}

APART bool isInRound(int x, int round) {
  const int last = x >> 4 & 3;
  return !(last <= round && x >> last & 1) && !(x >> round & 1 && x & 64);
}

#define CHECK(company, condition)                                                                            \
  {                                                                                                          \
    const bool there = condition;                                                                            \
    const uint all = sub_group_ballot(there).x;                                                              \
    EXACT(IS_REFERENCE ? (there ? all : 0) : company);                                                       \
  }

__attribute__((intel_reqd_sub_group_size(32))) TEST {
  BEGIN;
  const int x = OPERAND(uchar, 1);
  global int *trail = (global int *)scratch + get_global_linear_id();
  CHECK(afterEither(trail, x), x & 3);
  CHECK(afterReturn(trail, x), !(x & 3 && x & 4));
  for (int round = 0; round < 4; ++round)
    CHECK(inLoop(trail, x, round), isInRound(x, round));

  // Operations on the whole group must not run into the lanes that wait to be gathered.
  uint company = 0;
  if (!IS_REFERENCE && (holds(trail, x & 8) || holds(trail, x & 16)))
    company = COMPANY;
  EXACT(sub_group_reduce_add(x)), EXACT(work_group_reduce_add(x));
  CHECK(company, x & 24);
}
