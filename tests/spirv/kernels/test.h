// The frame of a test in OpenCL C: a kernel whose work-items record results, for the host to compare.
#include "record.h"

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)
#define OVERLOAD __attribute__((overloadable, always_inline)) static

#define DESCRIBE(T, Bits, kind)                                                                              \
  OVERLOAD T operand(global const Input *in, int index, T like) {                                            \
    return as_##T((Bits)in->bits[kind][index]);                                                              \
  }                                                                                                          \
  OVERLOAD Record describe(T value, float tolerance, ushort line) {                                          \
    return (Record){as_##Bits(value), kind, line, tolerance};                                                \
  }
// clang-format off
DESCRIBE(char, uchar, Bits8) DESCRIBE(short, ushort, Bits16) DESCRIBE(int, uint, Bits32) DESCRIBE(long, ulong, Bits64)
DESCRIBE(uchar, uchar, Bits8) DESCRIBE(ushort, ushort, Bits16) DESCRIBE(uint, uint, Bits32) DESCRIBE(ulong, ulong, Bits64)
DESCRIBE(half, ushort, Half) DESCRIBE(float, uint, Single) DESCRIBE(double, ulong, Double)
// clang-format on

// `shared` is four kilobytes of local memory.
#define TEST                                                                                                 \
  kernel void test(global const Input *in, global Record *out, global uchar *scratch, local uchar *shared)
#define BEGIN in += get_global_linear_id(), out += get_global_linear_id() * RecordsPerItem
#define OPERAND(T, index) operand(in, index, (T)0)

// Where Intel's driver departs from OpenCL's specification, it computes what that says instead.
#define SPECIFIED(expression, specified)                                                                     \
  (scratch[ScratchSize - 1] ? (__typeof__(expression))(specified) : (expression))

#define NEAR(tolerance, ...) (*out++ = describe(__VA_ARGS__, tolerance, __LINE__))
#define EXACT(...) NEAR(0, __VA_ARGS__)
// For what OpenCL defines only when `condition` holds.
#define NEAR_IF(condition, tolerance, ...) ((condition) ? NEAR(tolerance, __VA_ARGS__) : EXACT(0))
#define EXACT_IF(condition, ...) NEAR_IF(condition, 0, __VA_ARGS__)
#define NEAR2(tolerance, ...)                                                                                \
  ({                                                                                                         \
    __auto_type v = __VA_ARGS__;                                                                             \
    NEAR(tolerance, v.s0), NEAR(tolerance, v.s1);                                                            \
  })
#define NEAR3(tolerance, ...)                                                                                \
  ({                                                                                                         \
    __auto_type w = __VA_ARGS__;                                                                             \
    NEAR2(tolerance, w), NEAR(tolerance, w.s2);                                                              \
  })
#define NEAR4(tolerance, ...)                                                                                \
  ({                                                                                                         \
    __auto_type u = __VA_ARGS__;                                                                             \
    NEAR3(tolerance, u), NEAR(tolerance, u.s3);                                                              \
  })

#define T2 JOIN(T, 2)
#define T3 JOIN(T, 3)
#define T4 JOIN(T, 4)
