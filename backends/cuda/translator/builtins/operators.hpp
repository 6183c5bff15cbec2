// The operators of group operations and atomics.
#pragma once

#include "backends/cuda/translator/builtins/values.hpp"

namespace urchin::device {

template <typename T>
constexpr bool isFloat = false;
template <>
inline constexpr bool isFloat<f32> = true;
template <>
inline constexpr bool isFloat<f64> = true;
template <>
inline constexpr bool isFloat<f16> = true;

inline f32 infinity() { return bitCast<f32>(0x7f800000u); }
inline f32 notANumber() { return bitCast<f32>(0x7fc00000u); }

template <typename T>
inline bool isNan(T x) {
  return x != x; // NOLINT(misc-redundant-expression)
}

template <typename T>
inline T positiveLimit() {
  if constexpr (isFloat<T>)
    return T(infinity());
  else
    return highest<T>;
}

template <typename T>
inline T negativeLimit() {
  if constexpr (isFloat<T>)
    return T(-infinity());
  else
    return lowest<T>;
}

#define URCHIN_OPERATOR(Name, neutral, result)                                                               \
  struct Name {                                                                                              \
    template <typename T>                                                                                    \
    static T identity() {                                                                                    \
      return T(neutral);                                                                                     \
    }                                                                                                        \
    template <typename T>                                                                                    \
    static T apply(T a, T b) {                                                                               \
      return T(result);                                                                                      \
    }                                                                                                        \
  };
URCHIN_OPERATOR(Add, 0, a + b)
URCHIN_OPERATOR(Multiply, 1, 1u * a * b)
URCHIN_OPERATOR(Min, positiveLimit<T>(), b < a || isNan(a) ? b : a)
URCHIN_OPERATOR(Max, negativeLimit<T>(), b > a || isNan(a) ? b : a)
URCHIN_OPERATOR(And, ~0ull, a &b)
URCHIN_OPERATOR(Or, 0, a | b)
URCHIN_OPERATOR(Xor, 0, a ^ b)

} // namespace urchin::device
