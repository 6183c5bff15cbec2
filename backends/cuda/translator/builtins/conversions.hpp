// Conversions that saturate, or that round in another direction than C++ does.
#pragma once

#include "backends/cuda/translator/builtins/operators.hpp"

namespace urchin::device {

// SPIR-V's FPRoundingMode.
enum : u32 { toNearest, towardZero, upward, downward };

// The least power of two above every value of an integer type.
template <typename Integer>
constexpr f64 beyond = 2.0 * f64(highest<Integer> / 2 + 1);

template <typename To, typename From>
inline To saturate(From value) {
  if constexpr (isFloat<From>) {
    if (isNan(value))
      return 0;
    return value >= From(beyond<To>) ? highest<To> : value <= From(lowest<To>) ? lowest<To> : To(value);
  } else {
    if (isSigned<From> && i64(value) < 0)
      return i64(value) < i64(lowest<To>) ? lowest<To> : To(value);
    return u64(value) > u64(highest<To>) ? highest<To> : To(value);
  }
}

// Whether a rounded value lies above (1) or below (-1) the exact one.
template <typename From>
inline int roundingError(f64 rounded, From exact) {
  if constexpr (isFloat<From>) {
    return (rounded > exact) - (rounded < exact);
  } else {
    if (rounded >= beyond<From> || rounded < f64(lowest<From>))
      return rounded > 0 ? 1 : -1;
    return (From(rounded) > exact) - (From(rounded) < exact);
  }
}

// Rounds to nearest, and then steps to the neighbour if that went the wrong way.
template <typename To, u32 mode, typename From>
inline To roundTo(From value) {
  using Bits = Unsigned<sizeof(To)>;
  const To nearest = To(value);
  const Bits bits = bitCast<Bits>(nearest);
  const bool negative = asSigned(bits) < 0;
  const int wanted = mode == upward || (mode == towardZero && negative) ? 1 : -1;
  if (mode == toNearest || roundingError(nearest, value) != -wanted)
    return nearest;
  return bitCast<To>(Bits(bits + (negative ? -wanted : wanted)));
}

inline u16 toBfloat16(f32 value) {
  const u32 bits = bitCast<u32>(value);
  return isNan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

inline f32 fromBfloat16(u16 bits) { return bitCast<f32>(u32(bits) << 16); }

} // namespace urchin::device
