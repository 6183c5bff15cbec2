// The half_, native_ and fast_ functions, within the 11 bits that OpenCL asks of the first.
#include "test.h"

#define LOOSE (-1.0f / 2048)
#define BOTH(function, ...)                                                                                  \
  NEAR(LOOSE, half_##function(__VA_ARGS__)), NEAR(LOOSE, native_##function(__VA_ARGS__))

TEST {
  BEGIN;
  const float x = OPERAND(char, 0) / 100.0f, y = (OPERAND(uchar, 1) + 1) / 50.0f;
  BOTH(cos, x);
  BOTH(sin, x);
  BOTH(tan, x);
  BOTH(divide, x, y);
  BOTH(recip, y);
  BOTH(exp, x);
  BOTH(exp2, x);
  BOTH(exp10, x);
  BOTH(log, y);
  BOTH(log2, y);
  BOTH(log10, y);
  BOTH(powr, y, x);
  BOTH(rsqrt, y);
  BOTH(sqrt, y);
  NEAR(LOOSE, fast_length((float3)(x, y, 1)));
  NEAR(LOOSE, fast_distance((float2)(x, y), (float2)(y, 3)));
  NEAR3(LOOSE, fast_normalize((float3)(x, y, 1)));
}
