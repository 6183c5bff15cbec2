// LLVM's intrinsics for which llvm-spirv adds a stand-in to the module.
#include "test.h"

#define TRY(T, bits)                                                                                         \
  {                                                                                                          \
    T left##bits(T, T, T) __asm("llvm.fshl.i" #bits), right##bits(T, T, T) __asm("llvm.fshr.i" #bits);       \
    const T x = OPERAND(T, 0), y = OPERAND(T, 1), z = OPERAND(T, 2);                                         \
    T product;                                                                                               \
    EXACT((int)__builtin_mul_overflow(x, y, &product)), EXACT(product);                                      \
    EXACT(left##bits(x, z, y)), EXACT(right##bits(x, z, y)), EXACT(__builtin_bitreverse##bits(x));           \
  }

uint2 leftOfPair(uint2, uint2, uint2) __asm("llvm.fshl.v2i32");

TEST {
  BEGIN;
  TRY(uchar, 8)
  TRY(ushort, 16)
  TRY(uint, 32)
  TRY(ulong, 64)
  const uint2 pair = (uint2)(OPERAND(uint, 0), OPERAND(uint, 1));
  NEAR2(0, leftOfPair(pair, ~pair, pair.yx));
  int sum;
  EXACT((int)__builtin_add_overflow(OPERAND(int, 0), OPERAND(int, 1), &sum)), EXACT(sum);
  EXACT(__builtin_bswap16(OPERAND(ushort, 0))), EXACT(__builtin_bswap64(OPERAND(ulong, 0)));
}
