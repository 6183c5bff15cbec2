// How types, numbers and strings are written in the emitted C++.
#pragma once

#include "backends/cuda/translator/linker.hpp"

#include <initializer_list>

namespace urchin::translator {

// A piece of C++.
struct Code : std::string {
  Code() = default;
  Code(std::string text) : std::string(std::move(text)) {}
  Code(const char *text) : std::string(text) {}
  template <std::integral Number>
  Code(Number number) : std::string(std::to_string(number)) {}
};

// Replaces $0 to $9 in `pattern`.
Code fill(std::string_view pattern, std::span<const Code> parts);
Code fill(std::string_view pattern, std::initializer_list<Code> parts);
Code joined(const std::vector<Code> &parts);

// Throws UNSUPPORTED_FEATURE for an image, a joint matrix and the like.
Code spell(const Unit &unit, const Type &type);
// The signed integer that is as wide as what holds `type`.
Code spellSigned(const Type &type);
// Storage for `size` bytes, of which `alignment` is a divisor.
Code spellBytes(uint64_t size, uint64_t alignment);
Code spellScalar(const Unit &unit, const Type &type, uint64_t bits);
// A string literal, whatever bytes `text` holds.
Code spellString(std::string_view text);

// The alignment that an access can rely on and make use of.
uint64_t usefulAlignment(uint64_t alignment, uint64_t sizeOrOffset);

// Whether an integer is narrower than what holds it. Its spare bits are always zero.
inline bool hasSpareBits(const Type &type) { return type.is(spv::OpTypeInt) && type.bits != 8 * type.size; }

} // namespace urchin::translator
