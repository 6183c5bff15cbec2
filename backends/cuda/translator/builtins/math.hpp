// OpenCL.std's floating-point functions, for float and double. Half arguments arrive as floats.
#pragma once

#include "backends/cuda/translator/builtins/operators.hpp"

namespace urchin::device::math {

// CUDA's own are within OpenCL's limits.
#define URCHIN_FROM_CUDA(name)                                                                               \
  template <typename... Rest>                                                                                \
  inline f32 name(f32 x, Rest... rest) {                                                                     \
    return ::name##f(x, rest...);                                                                            \
  }                                                                                                          \
  template <typename... Rest>                                                                                \
  inline f64 name(f64 x, Rest... rest) {                                                                     \
    return ::name(x, rest...);                                                                               \
  }
// clang-format off
URCHIN_FROM_CUDA(acos) URCHIN_FROM_CUDA(acosh) URCHIN_FROM_CUDA(asin) URCHIN_FROM_CUDA(asinh)
URCHIN_FROM_CUDA(atan) URCHIN_FROM_CUDA(atan2) URCHIN_FROM_CUDA(atanh) URCHIN_FROM_CUDA(cbrt)
URCHIN_FROM_CUDA(ceil) URCHIN_FROM_CUDA(copysign) URCHIN_FROM_CUDA(cos) URCHIN_FROM_CUDA(cosh)
URCHIN_FROM_CUDA(cospi) URCHIN_FROM_CUDA(erf) URCHIN_FROM_CUDA(erfc) URCHIN_FROM_CUDA(exp)
URCHIN_FROM_CUDA(exp10) URCHIN_FROM_CUDA(exp2) URCHIN_FROM_CUDA(expm1) URCHIN_FROM_CUDA(fabs)
URCHIN_FROM_CUDA(fdim) URCHIN_FROM_CUDA(floor) URCHIN_FROM_CUDA(fma) URCHIN_FROM_CUDA(fmax)
URCHIN_FROM_CUDA(fmin) URCHIN_FROM_CUDA(fmod) URCHIN_FROM_CUDA(frexp) URCHIN_FROM_CUDA(hypot)
URCHIN_FROM_CUDA(ldexp) URCHIN_FROM_CUDA(lgamma) URCHIN_FROM_CUDA(log) URCHIN_FROM_CUDA(log10)
URCHIN_FROM_CUDA(log1p) URCHIN_FROM_CUDA(log2) URCHIN_FROM_CUDA(logb) URCHIN_FROM_CUDA(nextafter)
URCHIN_FROM_CUDA(pow) URCHIN_FROM_CUDA(remainder) URCHIN_FROM_CUDA(rint) URCHIN_FROM_CUDA(round)
URCHIN_FROM_CUDA(rsqrt) URCHIN_FROM_CUDA(sin) URCHIN_FROM_CUDA(sinh) URCHIN_FROM_CUDA(sinpi)
URCHIN_FROM_CUDA(sqrt) URCHIN_FROM_CUDA(tan) URCHIN_FROM_CUDA(tanh) URCHIN_FROM_CUDA(tgamma)
URCHIN_FROM_CUDA(trunc)

// URCHIN_FORMULA(name, parameters, result)
#define URCHIN_FORMULA(name, parameters, result) template <typename T> inline auto name parameters { return result; }
constexpr f64 pi = 3.14159265358979323846, log2OfE = 1.44269504088896340736, log2Of10 = 3.32192809488736234787;

URCHIN_FORMULA(signBit, (T x), bitCast<Signed<sizeof(T)>>(x) < 0)
URCHIN_FORMULA(isInfinite, (T x), fabs(x) == infinity())
URCHIN_FORMULA(isFinite, (T x), fabs(x) < infinity())
URCHIN_FORMULA(isNormal, (T x), isFinite(x) && fabs(x) >= (sizeof(T) == 2 ? 0x1p-14 : sizeof(T) == 4 ? 0x1p-126 : 0x1p-1022))
URCHIN_FORMULA(isOdd, (T x), fabs(fmod(x, T(2))) == 1)

URCHIN_FORMULA(acospi, (T x), acos(x) / T(pi))
URCHIN_FORMULA(asinpi, (T x), asin(x) / T(pi))
URCHIN_FORMULA(atanpi, (T x), atan(x) / T(pi))
URCHIN_FORMULA(atan2pi, (T y, T x), atan2(y, x) / T(pi))
URCHIN_FORMULA(tanpi, (T x), sinpi(x) / (cospi(x) + T(0)))
URCHIN_FORMULA(ilogb, (T x), x == 0 ? lowest<i32> : isFinite(x) ? i32(logb(x)) : highest<i32>)
URCHIN_FORMULA(mad, (T x, T y, T z), fma(x, y, z))
URCHIN_FORMULA(maxmag, (T x, T y), fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y))
URCHIN_FORMULA(minmag, (T x, T y), fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y))
URCHIN_FORMULA(nan, (T), notANumber())
URCHIN_FORMULA(pown, (T x, i32 n), T(n) == f64(n) ? pow(x, T(n)) : T(pow(f64(x), f64(n))))

URCHIN_FORMULA(fclamp, (T x, T low, T high), fmin(fmax(x, low), high))
URCHIN_FORMULA(fmax_common, (T x, T y), fmax(x, y))
URCHIN_FORMULA(fmin_common, (T x, T y), fmin(x, y))
URCHIN_FORMULA(degrees, (T x), x * T(180 / pi))
URCHIN_FORMULA(radians, (T x), x * T(pi / 180))
URCHIN_FORMULA(mix, (T x, T y, T a), x + (y - x) * a)
URCHIN_FORMULA(step, (T edge, T x), x < edge ? T(0) : T(1))
URCHIN_FORMULA(sign, (T x), isNan(x) ? T(0) : x == 0 ? x : copysign(T(1), x))

// The hardware approximates only in single precision.
URCHIN_FORMULA(native_divide, (T x, T y), sizeof(T) == 4 ? T(ptx::quickDivide(x, y)) : x / y)
URCHIN_FORMULA(native_sqrt, (T x), sizeof(T) == 4 ? T(ptx::quickSqrt(x)) : sqrt(x))
URCHIN_FORMULA(native_rsqrt, (T x), sizeof(T) == 4 ? T(ptx::quickRsqrt(x)) : rsqrt(x))
URCHIN_FORMULA(native_exp2, (T x), sizeof(T) == 4 ? T(ptx::quickExp2(x)) : exp2(x))
URCHIN_FORMULA(native_log2, (T x), sizeof(T) == 4 ? T(ptx::quickLog2(x)) : log2(x))
URCHIN_FORMULA(native_sin, (T x), sizeof(T) == 4 ? T(ptx::quickSin(x)) : sin(x))
URCHIN_FORMULA(native_cos, (T x), sizeof(T) == 4 ? T(ptx::quickCos(x)) : cos(x))
URCHIN_FORMULA(native_tan, (T x), native_divide(native_sin(x), native_cos(x)))
URCHIN_FORMULA(native_recip, (T x), native_divide(T(1), x))
URCHIN_FORMULA(native_exp, (T x), native_exp2(x * T(log2OfE)))
URCHIN_FORMULA(native_exp10, (T x), native_exp2(x * T(log2Of10)))
URCHIN_FORMULA(native_log, (T x), native_log2(x) * T(1 / log2OfE))
URCHIN_FORMULA(native_log10, (T x), native_log2(x) * T(1 / log2Of10))
URCHIN_FORMULA(native_powr, (T x, T y), native_exp2(y * native_log2(x)))
URCHIN_FORMULA(recip, (T x), 1 / x)
URCHIN_FORMULA(divide, (T x, T y), x / y)
// clang-format on

// These are never fused with a neighbouring operation.
inline f32 addApart(f32 x, f32 y) { return __fadd_rn(x, y); }
inline f64 addApart(f64 x, f64 y) { return __dadd_rn(x, y); }
inline f32 multiplyApart(f32 x, f32 y) { return __fmul_rn(x, y); }
inline f64 multiplyApart(f64 x, f64 y) { return __dmul_rn(x, y); }

// The remainder with the sign of the divisor.
template <typename T>
inline T modulo(T x, T y) {
  const T remainder = fmod(x, y);
  return copysign(remainder != 0 && signBit(remainder) != signBit(y) ? remainder + y : remainder, y);
}

template <typename T>
inline T powr(T x, T y) {
  const bool undefined =
      x < 0 || isNan(x) || isNan(y) || (y == 0 && (x == 0 || isInfinite(x))) || (x == 1 && isInfinite(y));
  return undefined ? notANumber() : pow(fabs(x), y);
}

template <typename T>
inline T rootn(T x, i32 n) {
  if (n == 0 || (x < 0 && n % 2 == 0))
    return notANumber();
  const f64 base = fabs(x), exponent = 1.0 / n;
  f64 root = pow(base, exponent);
  // The exponent's rounding error grows with the logarithm of the base.
  if (sizeof(T) == 8 && root != 0 && isFinite(root))
    root += root * (fma(-exponent, f64(n), 1.0) * exponent * log(base));
  return n % 2 ? copysign(T(root), x) : T(root);
}

template <typename T>
inline T smoothstep(T low, T high, T x) {
  const T t = fclamp((x - low) / (high - low), T(0), T(1));
  return t * t * (3 - 2 * t);
}

template <typename T>
inline T fract(T x, T *whole) {
  *whole = floor(x);
  if (x == 0 || !isFinite(x))
    return isNan(x) ? x : copysign(T(0), x);
  return fmin(x - *whole, T(sizeof(T) == 4 ? 0x1.fffffep-1 : 0x1.fffffffffffffp-1));
}

template <typename T>
inline T modf(T x, T *whole) {
  *whole = trunc(x);
  return copysign(isInfinite(x) ? T(0) : x - *whole, x);
}

template <typename T>
inline T sincos(T x, T *cosine) {
  *cosine = cos(x);
  return sin(x);
}

template <typename T>
inline T lgamma_r(T x, i32 *sign) {
  *sign = x <= 0 && x == floor(x) ? 0 : x < 0 && isOdd(floor(x)) ? -1 : 1;
  return lgamma(x);
}

// CUDA's gives three bits of the quotient, where OpenCL asks for seven.
template <typename T>
inline T remquo(T x, T y, i32 *quotient) {
  const T divisor = fabs(y), reduced = fmod(fabs(x), 128 * divisor);
  const T multiple = rint(reduced / divisor - remainder(reduced, divisor) / divisor);
  const i32 bits = isNan(multiple) ? 0 : i32(multiple) % 128;
  *quotient = signBit(x) == signBit(y) ? bits : -bits;
  return remainder(x, y);
}

// Where computing in float and rounding would be wrong.
namespace half {

inline f64 fma(f64 x, f64 y, f64 z) { return math::fma(x, y, z); }

// Widening a NaN loses its sign.
inline f16 copysign(f16 x, f16 y) { return bitCast<f16>(u16((x.bits & 0x7fff) | (y.bits & 0x8000))); }
inline f16 fabs(f16 x) { return bitCast<f16>(u16(x.bits & 0x7fff)); }
inline f16 negate(f16 x) { return bitCast<f16>(u16(x.bits ^ 0x8000)); }

inline f32 fract(f32 x, f32 *whole) {
  const f32 part = math::fract(x, whole);
  return part > 0x1.ffcp-1f ? 0x1.ffcp-1f : part;
}

inline f32 nextafter(f32 x, f32 y) {
  if (isNan(x) || isNan(y) || x == y)
    return isNan(x) ? x : y;
  if (x == 0)
    return math::copysign(0x1p-24f, y);
  return bitCast<f16>(u16(f16(x).bits + ((x < y) == (x > 0) ? 1 : -1)));
}

} // namespace half

// Geometric functions take every point as four coordinates, of which the unused are zero.
template <typename T>
using Point = Vector<T, 4>;

template <typename T>
inline T squaredLength(Point<T> p) {
  return p.e[0] * p.e[0] + p.e[1] * p.e[1] + p.e[2] * p.e[2] + p.e[3] * p.e[3];
}

template <typename T>
inline Point<T> scaled(Point<T> p, T by) {
  return {{p.e[0] * by, p.e[1] * by, p.e[2] * by, p.e[3] * by}};
}

// A power of two that keeps the squares from overflowing or vanishing.
template <typename T>
inline T safeScale(Point<T> p) {
  const T large = T(sizeof(T) == 4 ? 0x1p90 : 0x1p600), squared = squaredLength(p);
  return isInfinite(squared) ? 1 / large : squared < 1 / large ? large : 1;
}

template <typename T>
inline Point<T> difference(Point<T> p, Point<T> q) {
  return {{p.e[0] - q.e[0], p.e[1] - q.e[1], p.e[2] - q.e[2], p.e[3] - q.e[3]}};
}

template <typename T>
inline T length(Point<T> p) {
  const T scale = safeScale(p);
  return sqrt(squaredLength(scaled(p, scale))) / scale;
}

template <typename T>
inline Point<T> normalize(Point<T> p) {
  p = scaled(p, safeScale(p));
  if (isInfinite(squaredLength(p)))
    for (T &x : p.e)
      x = copysign(T(isInfinite(x)), x);
  return squaredLength(p) == 0 ? p : scaled(p, rsqrt(squaredLength(p)));
}

template <typename T>
inline Point<T> cross(Point<T> p, Point<T> q) {
  return {{p.e[1] * q.e[2] - p.e[2] * q.e[1], p.e[2] * q.e[0] - p.e[0] * q.e[2],
           p.e[0] * q.e[1] - p.e[1] * q.e[0]}};
}

// clang-format off
URCHIN_FORMULA(distance, (Point<T> p, Point<T> q), length(difference(p, q)))
URCHIN_FORMULA(fast_length, (Point<T> p), native_sqrt(squaredLength(p)))
URCHIN_FORMULA(fast_distance, (Point<T> p, Point<T> q), fast_length(difference(p, q)))
URCHIN_FORMULA(fast_normalize, (Point<T> p), squaredLength(p) == 0 ? p : scaled(p, rsqrt(squaredLength(p))))
// clang-format on

} // namespace urchin::device::math
