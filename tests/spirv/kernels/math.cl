// The floating-point functions of OpenCL.std for the type T, each with OpenCL's limit on its error.
#include "test.h"

#define LIMIT(forHalf, otherwise) (sizeof(T) == 2 ? forHalf : otherwise)
// For functions whose error OpenCL leaves open, or gives in absolute terms.
#define ROUGH (sizeof(T) == 2 ? -1e-2f : sizeof(T) == 4 ? -1e-5f : -1e-13f)

TEST {
  BEGIN;
  const T x = OPERAND(T, 0), y = OPERAND(T, 1), z = OPERAND(T, 2);
  const int n = OPERAND(char, 0);
  // Small values, which no formula overflows on.
  const T a = OPERAND(char, 0) / (T)32, b = OPERAND(char, 1) / (T)32, c = OPERAND(char, 2) / (T)32;

  EXACT(x + y), EXACT(x - y), EXACT(x * y), EXACT(-x);
  NEAR(sizeof(T) == 4 ? 2.5f : 0, x / y);
  EXACT(x == y), EXACT(x != y), EXACT(x < y), EXACT(x <= y), EXACT(x > y), EXACT(x >= y);
  EXACT(!(x < y)), EXACT(!(x <= y)), EXACT(!(x > y)), EXACT(!(x >= y)), EXACT(!islessgreater(x, y));
  EXACT(isnan(x)), EXACT(isinf(x)), EXACT(isfinite(x)), EXACT(isnormal(x)), EXACT(signbit(x));
  EXACT(isordered(x, y)), EXACT(isunordered(x, y)), EXACT(islessgreater(x, y));

  NEAR(LIMIT(2, 4), acos(x));
  NEAR(LIMIT(2, 4), acosh(x));
  NEAR(LIMIT(2, 5), acospi(x));
  NEAR(LIMIT(2, 4), asin(x));
  NEAR(LIMIT(2, 4), asinh(x));
  NEAR(LIMIT(2, 5), asinpi(x));
  NEAR(LIMIT(2, 5), atan(x));
  NEAR(LIMIT(2, 6), atan2(x, y));
  NEAR(LIMIT(2, 6), atan2pi(x, y));
  NEAR(LIMIT(2, 5), atanh(x));
  NEAR(LIMIT(2, 5), atanpi(x));
  NEAR(2, cbrt(x));
  NEAR(LIMIT(2, 4), cos(x));
  NEAR(LIMIT(2, 4), cosh(x));
  NEAR(LIMIT(2, 4), cospi(x));
  NEAR(LIMIT(4, 16), erf(x));
  NEAR(LIMIT(4, 16), erfc(x));
  NEAR(LIMIT(2, 3), exp(x));
  NEAR(LIMIT(2, 3), exp2(x));
  NEAR(LIMIT(2, 3), exp10(x));
  NEAR(LIMIT(2, 3), expm1(x));
  NEAR(LIMIT(2, 4), hypot(x, y));
  NEAR(LIMIT(2, 3), log(x));
  NEAR(LIMIT(2, 3), log2(x));
  NEAR(LIMIT(2, 3), log10(x));
  NEAR(2, log1p(x));
  NEAR(LIMIT(4, 16), pow(x, y));
  NEAR(LIMIT(4, 16), pown(x, n));
  NEAR(LIMIT(4, 16), pown(x, OPERAND(int, 1)));
  NEAR(LIMIT(4, 16), powr(x, y));
  NEAR(LIMIT(4, 16), rootn(x, n));
  NEAR(LIMIT(1, 2), rsqrt(x));
  NEAR(LIMIT(2, 4), sin(x));
  NEAR(LIMIT(2, 4), sinh(x));
  NEAR(LIMIT(2, 4), sinpi(x));
  NEAR(sizeof(T) == 4 ? 3 : 0, sqrt(x));
  NEAR(LIMIT(2, 5), tan(x));
  NEAR(LIMIT(2, 5), tanh(x));
  NEAR(LIMIT(2, 6), tanpi(x));
  NEAR(LIMIT(4, 16), tgamma(x));
  NEAR(ROUGH, lgamma(x));

  EXACT(ceil(x)), EXACT(floor(x)), EXACT(rint(x)), EXACT(round(x)), EXACT(trunc(x));
  EXACT(copysign(x, y)), EXACT(fabs(x)), EXACT(fdim(x, y));
  EXACT_IF(sizeof(T) == 2 || !isnan(x), copysign((T)1, -x));
  EXACT_IF(sizeof(T) == 2 || !isnan(x), copysign((T)1, fabs(x)));
  EXACT(fma(x, y, z));
  EXACT_IF(x != y, fmax(x, y)), EXACT_IF(x != y, fmin(x, y));
  EXACT_IF(x != y, maxmag(x, y)), EXACT_IF(x != y, minmag(x, y));
  EXACT(fmod(x, y));
  EXACT(remainder(x, y));
  EXACT(ilogb(x));
  EXACT(logb(x));
  EXACT(ldexp(x, n)), EXACT(ldexp(x, OPERAND(int, 1)));
  EXACT(nextafter(x, y));
  EXACT(nan(OPERAND(BITS, 0)));
  NEAR(ROUGH, mad(a, b, c));

  T second;
  int whole;
  const T fraction = fract(x, &second);
  EXACT(SPECIFIED(fraction, isnan(x) ? x : isinf(x) || x == 0 ? copysign((T)0, x) : fraction)), EXACT(second);
  EXACT(modf(x, &second)), EXACT(second);
  NEAR(LIMIT(2, 4), sincos(x, &second)), NEAR(LIMIT(2, 4), second);
  EXACT(frexp(x, &whole)), EXACT(whole);
  NEAR(ROUGH, lgamma_r(x, &whole)), EXACT_IF(isfinite(x) && (x > 0 || x != floor(x)), whole);
  EXACT(remquo(x, y, &whole)), EXACT_IF(isfinite(x) && y != 0 && !isnan(y), whole % 128);

  EXACT(clamp(a, min(b, c), max(b, c)));
  NEAR(2, degrees(x));
  NEAR(2, radians(x));
  NEAR(ROUGH, mix(a, b, fabs(c) / 4));
  EXACT(SPECIFIED(step(x, y), y < x ? 0 : 1)), EXACT(sign(x));
  NEAR_IF(a < b, ROUGH, smoothstep(a, b, c));
  EXACT(bitselect(x, y, z)), EXACT(select(x, y, OPERAND(BITS, 0)));

  const T4 p = (T4)(a, b, c, 1), q = (T4)(c, a, 2, b);
  NEAR(ROUGH, dot(p, q)), NEAR(ROUGH, dot(p.xyz, q.xyz));
  NEAR3(ROUGH, cross(p.xyz, q.xyz)), NEAR4(ROUGH, cross(p, q));
  NEAR(4, length(p)), NEAR(4, SPECIFIED(length(a), fabs(a))),
      NEAR(8, SPECIFIED(distance(p.xy, q.xy), hypot(a - c, b - a)));
  NEAR_IF(isfinite(x) && isfinite(y), 4, SPECIFIED(length((T2)(x, y)), hypot(x, y)));
  NEAR4(6, normalize(p));
  const T2 extreme = (T2)(x, y);
  const T2 direction = any(isinf(extreme)) ? copysign((T2)(isinf(x), isinf(y)), extreme) : extreme;
  if (!isnan(x) && !isnan(y))
    NEAR2(ROUGH, SPECIFIED(normalize(extreme), JOIN(convert_, T2)(normalize(convert_double2(direction)))));

  T3 cosines;
  NEAR3(LIMIT(2, 4), sincos(p.xyz, &cosines)), NEAR3(LIMIT(2, 4), cosines);
  NEAR2(0, ldexp(p.xy, n)), NEAR2(0, p.xy < q.xy), NEAR2(0, isnan((T2)(x, y)));
}
