// OpenCL.std's integer functions, without their s_ and u_ prefixes: the argument's type has the sign.
#pragma once

#include "backends/cuda/translator/builtins/conversions.hpp"

namespace urchin::device::integer {

template <typename T>
inline T min(T x, T y) {
  return y < x ? y : x;
}

template <typename T>
inline T max(T x, T y) {
  return x < y ? y : x;
}

template <typename T>
inline T clamp(T x, T low, T high) {
  return min(max(x, low), high);
}

template <typename T>
inline T abs_diff(T x, T y) {
  return Unsigned<sizeof(T)>(max(x, y)) - Unsigned<sizeof(T)>(min(x, y));
}

template <typename T>
inline T abs(T x) {
  return abs_diff(x, T(0));
}

template <typename T>
inline T add_sat(T x, T y) {
  if (y > 0)
    return x > T(highest<T> - y) ? highest<T> : x + y;
  return x < T(lowest<T> - y) ? lowest<T> : x + y;
}

template <typename T>
inline T sub_sat(T x, T y) {
  if (y > 0)
    return x < T(lowest<T> + y) ? lowest<T> : x - y;
  return x > T(highest<T> + y) ? highest<T> : x - y;
}

template <typename T>
inline T hadd(T x, T y) {
  return (x >> 1) + (y >> 1) + (x & y & 1);
}

template <typename T>
inline T rhadd(T x, T y) {
  return (x >> 1) + (y >> 1) + ((x | y) & 1);
}

template <typename T>
inline T mul_hi(T x, T y) {
  if constexpr (sizeof(T) < 8)
    return Either<isSigned<T>, i64, u64>(x) * y >> bitsIn<T>;
  else
    return isSigned<T> ? T(__mul64hi(x, y)) : T(__umul64hi(x, y));
}

template <typename T>
inline T mad_hi(T x, T y, T z) {
  return u64(mul_hi(x, y)) + u64(z);
}

template <typename T>
inline T mad_sat(T x, T y, T z) {
  if constexpr (sizeof(T) < 8) {
    return saturate<T>(Either<isSigned<T>, i64, u64>(x) * y + z);
  } else {
    const auto signWord = [](u64 low) { return isSigned<T> ? T(i64(low) >> 63) : T(0); };
    const u64 low = u64(x) * u64(y) + u64(z);
    const T high = mul_hi(x, y) + signWord(z) + (low < u64(z));
    return high == signWord(low) ? T(low) : signWord(high) ? lowest<T> : highest<T>;
  }
}

// The arguments fit in 24 bits, and a full multiplication is as fast.
inline u32 mul24(u32 x, u32 y) { return x * y; }
inline u32 mad24(u32 x, u32 y, u32 z) { return x * y + z; }

template <typename T>
inline u64 upsample(T high, T low) {
  return u64(high) << bitsIn<T> | Unsigned<sizeof(T)>(low);
}

template <typename T>
inline T rotate(T x, T by) {
  by %= bitsIn<T>;
  return 1u * x << by | x >> (bitsIn<T> - by) % bitsIn<T>;
}

template <typename T>
inline T clz(T x) {
  return sizeof(T) == 8 ? __clzll(x) : __clz(x) - (32 - bitsIn<T>);
}

template <typename T>
inline T popcount(T x) {
  return sizeof(T) == 8 ? __popcll(x) : __popc(x);
}

template <typename T>
inline T ctz(T x) {
  return popcount(T(~x & (x - 1)));
}

// The rest serves core instructions.

template <typename T>
inline T reverse(T x, u32 bits) {
  return __brevll(x) >> (64 - bits);
}

// Shifts the two as one number, and keeps its upper or its lower half.
template <u32 bits, typename T>
inline T funnelLeft(T high, T low, T by) {
  by %= bits;
  return by ? 1u * high << by | low >> (bits - by) : high;
}

template <u32 bits, typename T>
inline T funnelRight(T high, T low, T by) {
  by %= bits;
  return by ? 1u * high << (bits - by) | low >> by : low;
}

// The remainder with the sign of the divisor.
template <typename T>
inline T modulo(T x, T y) {
  const T remainder = x % y;
  return remainder != 0 && (remainder < 0) != (y < 0) ? remainder + y : remainder;
}

template <typename T>
inline T extractField(T x, u32 offset, u32 count) {
  return count ? Either<isSigned<T>, i64, u64>(u64(x) << (64 - offset - count)) >> (64 - count) : 0;
}

template <typename T>
inline T insertField(T x, T field, u32 offset, u32 count) {
  const u64 mask = count ? ~0ull >> (64 - count) << offset : 0;
  return count ? (x & ~mask) | (u64(field) << offset & mask) : x;
}

} // namespace urchin::device::integer
