// Uses a function and a variable of exporter.cl.
#include "test.h"

typedef struct {
  int parts[5];
} Five;

int weigh(Five five, int by);
extern global int table[3];

__attribute__((noinline)) static int helper(int x) { return x + 1; }

TEST {
  BEGIN;
  const int n = OPERAND(char, 0);
  const Five five = {{n, 2, 3, 4, helper(n)}};
  EXACT(weigh(five, n & 3)), EXACT(five.parts[n & 3]), EXACT(table[n & 1]);
  // Both modules export a stand-in for this.
  EXACT(__builtin_bswap32(n));
}
