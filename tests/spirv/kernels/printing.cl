// printf, with a format that would be C++ if it were not kept as data.
#include "test.h"

TEST {
  BEGIN;
  const int n = get_global_size(0) + 299;
  const int status = printf("%d %5i|%-5u|%#x %o %hhd %hu %ld %lX 100%%\n", -n, n, n, n, n, (char)n,
                            (ushort)-n, -1L << 40, 255UL << 40);
  EXACT(SPECIFIED(status, 0));
  printf("%c %s %8s %.2f %e %g\n", 'x', "one", "two", n / 8.0f, n * 1e10, n / 4.0);
  printf("%v4hld %.1v2hlf %v3hhx %v2lu\n", (int4)(1, 2, 3, n), (float2)(n, 0.5f), (uchar3)(1, 171, n),
         (ulong2)(n));
  printf("%v16hld %v16hld %v2hld\n", (int16)(n), (int16)(1), (int2)(2));
  printf("\"); } */ \\ $0 \?\?/ \xc3\xa9\n");
}
