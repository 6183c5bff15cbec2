// Conversions between all scalar types, with each rounding mode and with saturation.
#include "test.h"

#define MODES(convert, x)                                                                                    \
  EXACT(convert(x)), EXACT(convert##_rte(x)), EXACT(convert##_rtz(x)), EXACT(convert##_rtp(x)),              \
      EXACT(convert##_rtn(x))
#define TO_FLOATS(x) MODES(convert_half, x), MODES(convert_float, x), MODES(convert_double, x)
#define SATURATED(x)                                                                                         \
  EXACT(convert_char_sat(x)), EXACT(convert_uchar_sat(x)), EXACT(convert_short_sat(x)),                      \
      EXACT(convert_ushort_sat(x)), EXACT(convert_int_sat(x)), EXACT(convert_uint_sat(x)),                   \
      EXACT(convert_long_sat(x)), EXACT(convert_ulong_sat(x))
#define NAN_AS_ZERO(x) SPECIFIED(x, isnan(x) ? 0 : x)
#define FROM_FLOAT(x)                                                                                        \
  TO_FLOATS(x), SATURATED(NAN_AS_ZERO(x)), MODES(convert_int_sat, NAN_AS_ZERO(x)), MODES(convert_ulong_sat, x)

TEST {
  BEGIN;
  FROM_FLOAT(OPERAND(half, 0));
  FROM_FLOAT(OPERAND(float, 0));
  FROM_FLOAT(OPERAND(double, 0));
  SATURATED(OPERAND(char, 0));
  SATURATED(OPERAND(ushort, 0));
  TO_FLOATS(OPERAND(int, 0)), SATURATED(OPERAND(int, 0));
  TO_FLOATS(OPERAND(uint, 0)), SATURATED(OPERAND(uint, 0));
  TO_FLOATS(OPERAND(long, 0)), SATURATED(OPERAND(long, 0));
  TO_FLOATS(OPERAND(ulong, 0)), SATURATED(OPERAND(ulong, 0));

  const float inRange = OPERAND(short, 0) / 512.0f;
  MODES(convert_char, inRange), MODES(convert_long, inRange), EXACT((uint)fabs(inRange));
  NEAR3(0, convert_short3((char3)(OPERAND(char, 0), OPERAND(char, 1), 3)));
  NEAR2(0, convert_float2_rtp((long2)(OPERAND(long, 0), OPERAND(long, 1))));
  NEAR4(0, as_uchar4(OPERAND(int, 0))), EXACT(as_long((int2)(OPERAND(int, 0), OPERAND(int, 1))));
}
