// Operators and the integer functions of OpenCL.std for the type T, whose unsigned form is BITS.
#include "test.h"

TEST {
  BEGIN;
  const T x = OPERAND(T, 0), y = OPERAND(T, 1), z = OPERAND(T, 2);
  const T2 p = (T2)(x, y), q = (T2)(y, z);
  const JOIN(BITS, 2) wrapping = JOIN(as_, JOIN(BITS, 2))(p);
  NEAR2(0, wrapping + wrapping.yx), NEAR2(0, wrapping - wrapping.yx), NEAR2(0, wrapping * wrapping.yx);
  NEAR2(0, p & q), NEAR2(0, p | q), NEAR2(0, p ^ q), NEAR2(0, ~p), NEAR2(0, p << q), NEAR2(0, p >> q);
  EXACT_IF(y != 0 && y != (T)-1, (T)(x / y)), EXACT_IF(z != 0 && z != (T)-1, (T)(x % z));
  NEAR2(0, p < q), NEAR2(0, p <= q), NEAR2(0, p > q), NEAR2(0, p >= q), NEAR2(0, p == q), NEAR2(0, p != q);
  EXACT(any(p < q)), EXACT(all(p < q));

  EXACT(abs(x));
  EXACT(abs_diff(x, y));
  EXACT(add_sat(x, y));
  EXACT(sub_sat(x, y));
  EXACT(hadd(x, y));
  EXACT(rhadd(x, y));
  EXACT(clamp(x, min(y, z), max(y, z)));
  EXACT(clz(x)), EXACT(ctz(x)), EXACT(popcount(x));
  EXACT(mad_hi(x, y, z));
  const T highest = (T)-1 < 0 ? (BITS)-1 / 2 : -1, wrapped = (ulong)x * y + z;
  const double lost = ((double)x * y + z - wrapped) / (double)highest;
  EXACT(SPECIFIED(mad_sat(x, y, z), lost > 0.5 ? highest : lost < -0.5 ? ~highest : wrapped));
  EXACT(mul_hi(x, y));
  EXACT(rotate(x, y));
  EXACT(bitselect(x, y, z)), EXACT(select(x, y, z)), NEAR2(0, select(p, q, q.yx));
#if SIZE < 8
  EXACT(upsample(x, (BITS)y));
#endif
#if SIZE == 4
  EXACT(mul24(x >> 8, y >> 8)), EXACT(mad24(x >> 8, y >> 8, z));
#endif
}
