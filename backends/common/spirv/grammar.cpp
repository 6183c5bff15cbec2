#include "backends/common/spirv/grammar.hpp"

#include <array>
#include <cstddef>

namespace urchin::spirv {
namespace {

constexpr Syntax coreRows[] = {
#include "core_grammar.inc"
    {opConvertFToBf16, "OpConvertFToBF16INTEL", "TRi"},
    {opConvertBf16ToF, "OpConvertBF16ToFINTEL", "TRi"},
    {opArithmeticFence, "OpArithmeticFenceEXT", "TRi"},
    {opSubgroupBlockPrefetch, "OpSubgroupBlockPrefetchINTEL", "iiw?"},
};

constexpr Syntax openclRows[] = {
#include "opencl_grammar.inc"
};

template <const auto &rows>
const Syntax *findSyntax(uint32_t opcode) {
  static constexpr uint32_t limit = [] {
    uint32_t largest = 0;
    for (const Syntax &row : rows)
      largest = row.opcode > largest ? row.opcode : largest;
    return largest + 1;
  }();
  // One more than each opcode's row. Of several names for an opcode the first is the official one.
  static constexpr auto positions = [] {
    std::array<uint16_t, limit> table{};
    for (size_t row = std::size(rows); row > 0; --row)
      table[rows[row - 1].opcode] = static_cast<uint16_t>(row);
    return table;
  }();
  return opcode < limit && positions[opcode] ? &rows[positions[opcode] - 1] : nullptr;
}

} // namespace

const Syntax *coreSyntax(uint32_t opcode) { return findSyntax<coreRows>(opcode); }

const Syntax *openclSyntax(uint32_t number) { return findSyntax<openclRows>(number); }

std::string opcodeName(uint32_t opcode) {
  const Syntax *syntax = coreSyntax(opcode);
  return syntax ? syntax->name : "opcode " + std::to_string(opcode);
}

} // namespace urchin::spirv
