// Fences and atomics. CUDA's atomics are relaxed, so an order is a fence before or after one.
// Scope and semantics are SPIR-V's numbers. They are nearly always constants, and the branches fold away.
#pragma once

#include "backends/cuda/translator/builtins/operators.hpp"

namespace urchin::device {

enum : u32 { acrossDevices, acrossDevice, acrossWorkGroup, acrossSubGroup, withinWorkItem };
constexpr u32 acquiring = 0x2 | 0x8 | 0x10, releasing = 0x4 | 0x8 | 0x10, sequential = 0x10;

inline void fence(u32 scope, u32 semantics) {
  if (!(semantics & (acquiring | releasing)) || scope == withinWorkItem)
    return;
  if (scope == acrossWorkGroup || scope == acrossSubGroup)
    __threadfence_block();
  else if (scope == acrossDevices)
    __threadfence_system();
  else
    __threadfence();
}

class Ordered {
public:
  Ordered(u32 scope, u32 semantics) : scope_(scope), semantics_(semantics) {
    fence(scope, semantics & releasing);
  }
  ~Ordered() { fence(scope_, semantics_ & acquiring); }

private:
  u32 scope_, semantics_;
};

#define URCHIN_SCOPED(function, ...)                                                                         \
  (scope == acrossDevices  ? function##_system(__VA_ARGS__)                                                  \
   : scope == acrossDevice ? function(__VA_ARGS__)                                                           \
                           : function##_block(__VA_ARGS__))

// Replaces the value by `update` of it, and returns the old one. A narrow value goes with its whole word.
template <typename T, typename Update>
inline T updateInLoop(Pointer address, u32 scope, Update update) {
  using Word = Either<sizeof(T) == 8, u64, u32>;
  using Bits = Unsigned<sizeof(T)>;
  const u32 before = sizeof(T) < 4 ? u64(address) % 4 : 0, shift = 8 * before;
  Word *word = reinterpret_cast<Word *>(address - before);
  for (Word seen = *static_cast<volatile Word *>(word);;) {
    const Bits old = Bits(seen >> shift), wanted = bitCast<Bits>(update(bitCast<T>(old)));
    // An update that changes nothing is only a read, and need not contend.
    if (wanted == old)
      return bitCast<T>(old);
    const Word found = URCHIN_SCOPED(atomicCAS, word, seen, seen ^ Word(old ^ wanted) << shift);
    if (found == seen)
      return bitCast<T>(old);
    seen = found;
  }
}

template <typename T>
inline T atomicLoad(Pointer address, u32 scope, u32 semantics) {
  const Ordered ordered(scope, semantics & sequential ? semantics : semantics & acquiring ? 0x2 : 0);
  return loadVolatile<T, sizeof(T)>(address);
}

template <typename T>
inline void atomicStore(Pointer address, u32 scope, u32 semantics, T value) {
  fence(scope, semantics & releasing);
  storeVolatile<T, sizeof(T)>(address, value);
}

template <typename T>
inline T atomicExchange(Pointer address, u32 scope, u32 semantics, T value) {
  const Ordered ordered(scope, semantics);
  using Bits = Unsigned<sizeof(T)>;
  if constexpr (sizeof(T) < 4)
    return updateInLoop<T>(address, scope, [=](T) { return value; });
  else
    return bitCast<T>(URCHIN_SCOPED(atomicExch, reinterpret_cast<Bits *>(address), bitCast<Bits>(value)));
}

template <typename T>
inline T atomicCompareExchange(Pointer address, u32 scope, u32 semantics, T value, T expected) {
  const Ordered ordered(scope, semantics);
  if constexpr (sizeof(T) < 4)
    return updateInLoop<T>(address, scope, [=](T old) { return old == expected ? value : old; });
  else
    return URCHIN_SCOPED(atomicCAS, reinterpret_cast<T *>(address), expected, value);
}

#define URCHIN_HARDWARE_ATOMIC(Operator, function)                                                           \
  template <typename T>                                                                                      \
  inline T inHardware(Operator, T *address, u32 scope, T value) {                                            \
    return URCHIN_SCOPED(function, address, value);                                                          \
  }
URCHIN_HARDWARE_ATOMIC(Add, atomicAdd)
URCHIN_HARDWARE_ATOMIC(Min, atomicMin)
URCHIN_HARDWARE_ATOMIC(Max, atomicMax)
URCHIN_HARDWARE_ATOMIC(And, atomicAnd)
URCHIN_HARDWARE_ATOMIC(Or, atomicOr)
URCHIN_HARDWARE_ATOMIC(Xor, atomicXor)

template <typename Operator>
constexpr bool hardwareTakesFloats = false;
template <>
inline constexpr bool hardwareTakesFloats<Add> = true;

// In global memory the hardware flushes single-precision subnormals. With an addend of at least this size
// that makes no difference: a subnormal is rounded away beside it, and the sum cannot be one.
constexpr f32 safeAddend = 0x1p-100f;

template <typename Operator, typename T>
inline T atomicUpdate(Pointer address, u32 scope, u32 semantics, T value) {
  const Ordered ordered(scope, semantics);
  if constexpr (sizeof(T) >= 4 && (!isFloat<T> || hardwareTakesFloats<Operator>))
    if (!isFloat<T> || sizeof(T) == 8 || fabsf(f32(value)) >= safeAddend)
      return inHardware(Operator(), reinterpret_cast<T *>(address), scope, value);
  return updateInLoop<T>(address, scope, [=](T old) { return Operator::apply(old, value); });
}

} // namespace urchin::device
