// How SPIR-V's values are held. Integers are unsigned, every pointer is a `Pointer`, and a struct or an
// array is only its bytes, so that the translator alone decides the layout.
#pragma once

#include "backends/cuda/translator/builtins/ptx.hpp"

namespace urchin::device {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using i8 = signed char;
using i16 = short;
using i32 = int;
using i64 = long long;
using f32 = float;
using f64 = double;
using Pointer = char *;

// Arithmetic widens it to float and rounds the result, which for + - * / and sqrt is exact.
struct f16 {
  u16 bits;

  f16() = default;
  explicit f16(f64 value) : bits(ptx::toHalf(value)) {}
  template <typename T>
  explicit f16(T value) : bits(ptx::toHalf(f32(value))) {}
  operator f32() const { return ptx::halfToFloat(bits); }
};

// Three components are held as four. No instruction moves more than 16 bytes, so more alignment is no use.
template <typename T, u32 count>
struct alignas(count * sizeof(T) < 16 ? count * sizeof(T) : 16) Vector {
  T e[count];
};

template <bool first, typename A, typename B>
struct Choice {
  using Type = A;
};
template <typename A, typename B>
struct Choice<false, A, B> {
  using Type = B;
};
template <bool first, typename A, typename B>
using Either = typename Choice<first, A, B>::Type;

template <u64 size>
using Unsigned = Either<size == 1, u8, Either<size == 2, u16, Either<size == 4, u32, u64>>>;
template <u64 size>
using Signed = Either<size == 1, i8, Either<size == 2, i16, Either<size == 4, i32, i64>>>;

template <typename T>
constexpr u32 bitsIn = 8 * sizeof(T);
template <typename T>
constexpr bool isSigned = T(-1) < T(0);
template <typename T>
constexpr T highest = T(~0ull >> (64 - bitsIn<T> + isSigned<T>));
template <typename T>
constexpr T lowest = T(~highest<T>);

// Made of the widest words that the alignment allows, because an array of bytes is copied byte by byte.
template <u64 size, u32 alignment>
struct alignas(alignment) Bytes {
  Unsigned<alignment> words[size ? size / sizeof(Unsigned<alignment>) : 1];
};

template <typename To, typename From>
inline To bitCast(From from) {
  To to;
  memcpy(&to, &from, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to;
}

// Both values are computed first, so that no branch is needed.
template <typename T>
inline T choose(bool first, T a, T b) {
  return first ? a : b;
}

// Indexing by a variable would move the vector from registers to memory.
template <typename T, u32 count>
inline T component(Vector<T, count> vector, u64 index) {
  T chosen = vector.e[0];
  for (u32 other = 1; other < count; ++other)
    chosen = choose(index == other, vector.e[other], chosen);
  return chosen;
}

template <typename T>
inline T selectBits(T zeros, T ones, T mask) {
  using Bits = Unsigned<sizeof(T)>;
  const Bits taken = bitCast<Bits>(mask);
  return bitCast<T>(Bits((bitCast<Bits>(zeros) & ~taken) | (bitCast<Bits>(ones) & taken)));
}

template <typename T>
inline Signed<sizeof(T)> asSigned(T value) {
  return value;
}

// For widths such as 24, which are held in the next wider integer.
template <u32 bits, typename T>
inline Signed<sizeof(T)> signExtend(T value) {
  return i64(u64(value) << (64 - bits)) >> (64 - bits);
}

// Knowing of more alignment than a value needs lets the optimiser merge neighbouring accesses.
template <typename T, u32 alignment>
struct alignas(alignment) Aligned {
  T value;
};

template <typename T, u32 alignment>
inline T load(const char *from) {
  if constexpr (alignment >= alignof(T))
    return reinterpret_cast<const Aligned<T, alignment> *>(from)->value;
  else
    return bitCast<T>(*reinterpret_cast<const Bytes<sizeof(T), alignment> *>(from));
}

template <typename T, u32 alignment>
inline void store(Pointer to, T value) {
  if constexpr (alignment >= alignof(T))
    reinterpret_cast<Aligned<T, alignment> *>(to)->value = value;
  else
    *reinterpret_cast<Bytes<sizeof(T), alignment> *>(to) = bitCast<Bytes<sizeof(T), alignment>>(value);
}

template <typename T, u32 alignment>
inline T loadVolatile(const char *from) {
  Bytes<sizeof(T), alignment> bytes;
  for (u64 i = 0; i < sizeof(bytes) / sizeof(bytes.words[0]); ++i)
    bytes.words[i] = reinterpret_cast<const volatile Unsigned<alignment> *>(from)[i];
  return bitCast<T>(bytes);
}

template <typename T, u32 alignment>
inline void storeVolatile(Pointer to, T value) {
  const auto bytes = bitCast<Bytes<sizeof(T), alignment>>(value);
  for (u64 i = 0; i < sizeof(bytes) / sizeof(bytes.words[0]); ++i)
    reinterpret_cast<volatile Unsigned<alignment> *>(to)[i] = bytes.words[i];
}

template <u32 alignment>
inline void copyBytes(Pointer to, Pointer from, u64 size) {
  using Word = Bytes<alignment, alignment>;
  for (u64 at = 0; at + alignment <= size; at += alignment)
    store<Word, alignment>(to + at, load<Word, alignment>(from + at));
  for (u64 at = size - size % alignment; at < size; ++at)
    to[at] = from[at];
}

inline void copyVolatile(volatile char *to, const volatile char *from, u64 size) {
  for (u64 at = 0; at < size; ++at)
    to[at] = from[at];
}

// Indexing an array, unlike adding a product, tells the optimiser that the product cannot overflow.
template <u64 stride>
inline Pointer element(Pointer base, i64 index) {
  return reinterpret_cast<char(*)[stride]>(base)[index];
}

// As `element`, for an address that may leave its object.
inline Pointer wrapped(Pointer base, u64 bytes) {
  return reinterpret_cast<Pointer>(reinterpret_cast<u64>(base) + bytes);
}

template <typename T>
inline Pointer addressOf(const T &object) {
  return const_cast<Pointer>(reinterpret_cast<const char *>(&object));
}

// OpGenericCastToPtrExplicit.
inline Pointer ifGlobal(Pointer p) { return __isShared(p) || __isLocal(p) ? nullptr : p; }
inline Pointer ifLocal(Pointer p) { return __isShared(p) ? p : nullptr; }
inline Pointer ifPrivate(Pointer p) { return __isLocal(p) ? p : nullptr; }

} // namespace urchin::device
