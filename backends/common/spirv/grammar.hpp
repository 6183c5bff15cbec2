// The names and operands of instructions, from the grammar files of the spirv-headers package.
#pragma once

#include <cstdint>
#include <string>

namespace urchin::spirv {

// Instructions that icpx emits, and that the grammar in Debian 12 lacks.
constexpr uint32_t opConvertFToBf16 = 6116, opConvertBf16ToF = 6117, opArithmeticFence = 6145,
                   opSubgroupBlockPrefetch = 6221;

struct Syntax {
  uint32_t opcode;
  const char *name;
  // A letter each: T result type, R result, i id, s string, w other word. A `?` or `*` may follow it.
  const char *operands;
};

// Null for an instruction that is newer than the grammar.
const Syntax *coreSyntax(uint32_t opcode);
const Syntax *openclSyntax(uint32_t number);

// "OpIAdd", or "opcode 6116".
std::string opcodeName(uint32_t opcode);

} // namespace urchin::spirv
