// Loops, branches, switches and calls, and the narrow integers that an optimiser makes of them.
#include "test.h"

__attribute__((noinline)) static int collatz(uint n) {
  int steps = 0;
  for (; n > 1 && steps < 200; ++steps)
    n = n % 2 ? 3 * n + 1 : n / 2;
  return steps;
}

TEST {
  BEGIN;
  const uint x = OPERAND(uint, 0), y = OPERAND(uint, 1), rounds = OPERAND(uchar, 2) % 9;
  EXACT(collatz(x));

  // The phis of this loop read each other.
  uint a = x, b = y;
  for (uint round = 0; round < rounds; ++round) {
    const uint old = a;
    a = b;
    b = old;
    EXACT(a);
  }

  switch (x % 8) {
  case 0: EXACT(1); // falls through
  case 1:
  case 5: EXACT(b); break;
  case 7: return;
  default: EXACT(collatz(y));
  }
  switch (OPERAND(long, 0)) {
  case -1: EXACT(2); break;
  case LONG_MAX: EXACT(a); break;
  case 1: EXACT(3), EXACT(4); break;
  }

  // A loop with two ways in.
  uint left = rounds;
  if (y & 1)
    goto inside;
  for (; left > 0; --left) {
    a = a * 31 + 7;
  inside:
    b ^= a >> 3;
    if (left == 0)
      break;
  }
  EXACT(a), EXACT(b);

  uint sum;
  EXACT((int)__builtin_add_overflow(x, y, &sum)), EXACT(sum);
  EXACT((int)__builtin_sub_overflow(x, y, &sum)), EXACT(sum);
  EXACT(__builtin_bitreverse32(x)), EXACT(__builtin_bswap32(y));
  EXACT(__builtin_expect(x, 0));
}
