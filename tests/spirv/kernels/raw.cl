// Instructions that OpenCL C has no function for, by the names under which llvm-spirv takes them.
#include "test.h"

#define DECLARE __attribute__((overloadable))
DECLARE int __spirv_SpecConstant(int, int);
DECLARE double __spirv_SpecConstant(int, double);
DECLARE bool __spirv_SpecConstant(int, bool);
DECLARE int __spirv_BitFieldInsert(int, int, int, int);
DECLARE int __spirv_BitFieldSExtract(int, int, int);
DECLARE int __spirv_BitFieldUExtract(int, int, int);
DECLARE float __spirv_ocl_fmax_common(float, float);
DECLARE float __spirv_ocl_fmin_common(float, float);
DECLARE int __spirv_ocl_s_upsample(short, ushort);

typedef unsigned _BitInt(24) Unsigned24;
typedef _BitInt(5) Signed5;

TEST {
  BEGIN;
  const int x = OPERAND(int, 0), y = OPERAND(int, 1);
  // The host sets the constants 1 to 3.
  EXACT(__spirv_SpecConstant(1, 10)), EXACT(__spirv_SpecConstant(2, 2.5)),
      EXACT((int)__spirv_SpecConstant(3, false));
  EXACT(__spirv_SpecConstant(4, 40));

  const int offset = OPERAND(uchar, 1) % 16, count = 1 + OPERAND(uchar, 2) % 16;
  EXACT(__spirv_BitFieldInsert(x, y, offset, count));
  EXACT(__spirv_BitFieldSExtract(x, offset, count)), EXACT(__spirv_BitFieldUExtract(x, offset, count));

  EXACT(__spirv_ocl_fmax_common((float)x, (float)y)), EXACT(__spirv_ocl_fmin_common((float)x, (float)y));
  EXACT(__spirv_ocl_s_upsample((short)x, (ushort)y));

  const Unsigned24 a = x, b = y;
  EXACT((uint)(a * b / (b | 1))), EXACT((uint)(a + b < a)), EXACT((float)(a - b));
  const Signed5 c = x, d = y;
  EXACT((int)(c < d)), EXACT((int)(c / (Signed5)3)), EXACT((long)(c >> 2));
}
