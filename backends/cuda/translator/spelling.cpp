#include "backends/cuda/translator/spelling.hpp"

#include "backends/common/spirv/grammar.hpp"

#include <bit>

namespace urchin::translator {
namespace {

constexpr uint64_t widestAccess = 16, longestVector = 64;

Code spellScalarType(const Unit &unit, const Type &type) {
  switch (type.op) {
  case spv::OpTypeBool: return "bool";
  case spv::OpTypePointer: return "Pointer";
  case spv::OpTypeEvent: return "u64";
  case spv::OpTypeInt:
    if (type.bits == 0 || type.bits > 64)
      unsupported(concat("an integer of ", type.bits, " bits"));
    return fill("u$0", {8 * type.size});
  case spv::OpTypeFloat:
    // A second operand names an encoding, such as bfloat16.
    if ((type.bits != 16 && type.bits != 32 && type.bits != 64) ||
        unit.module.definition(type.id).operands.size() > 1)
      unsupported(concat("a float of ", type.bits, " bits that is not IEEE's half, single or double"));
    return fill("f$0", {type.bits});
  default: unsupported(spirv::opcodeName(type.op));
  }
}

} // namespace

Code fill(std::string_view pattern, std::span<const Code> parts) {
  Code text;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '$') {
      text += pattern[at];
      continue;
    }
    const auto index = static_cast<size_t>(pattern[++at] - '0');
    if (index >= parts.size())
      spirv::malformed("an instruction has too few operands");
    text += parts[index];
  }
  return text;
}

Code fill(std::string_view pattern, std::initializer_list<Code> parts) {
  return fill(pattern, std::span(parts.begin(), parts.size()));
}

Code joined(const std::vector<Code> &parts) {
  Code text;
  for (const Code &part : parts)
    text.append(text.empty() ? "" : ", ").append(part);
  return text;
}

Code spell(const Unit &unit, const Type &type) {
  switch (type.op) {
  case spv::OpTypeVoid: return "void";
  case spv::OpTypeVector:
    if (type.count == 0 || type.count > longestVector)
      unsupported(concat("a vector of ", type.count, " components"));
    return fill("Vector<$0, $1>",
                {spellScalarType(unit, unit.types[type.element]), std::bit_ceil(type.count)});
  case spv::OpTypeArray:
  case spv::OpTypeStruct:
    if (!type.alignment)
      unsupported("a composite of opaque types, or of a computed length,");
    return spellBytes(type.size, type.alignment);
  default: return spellScalarType(unit, type);
  }
}

Code spellSigned(const Type &type) { return fill("i$0", {8 * type.size}); }

Code spellBytes(uint64_t size, uint64_t alignment) {
  return fill("Bytes<$0, $1>", {size, size ? usefulAlignment(alignment, size) : 1});
}

Code spellScalar(const Unit &unit, const Type &type, uint64_t bits) {
  if (type.bits > 0 && type.bits < 64)
    bits &= (uint64_t{1} << type.bits) - 1;
  return fill(type.is(spv::OpTypeFloat) ? "bitCast<$0>(u$2($1u))" : "$0($1u)",
              {spellScalarType(unit, type), bits, type.bits});
}

Code spellString(std::string_view text) {
  Code literal = "\"";
  for (const unsigned char byte : text) {
    char escape[5];
    std::snprintf(escape, sizeof escape, "\\%03o", byte);
    literal += escape;
  }
  return literal + '"';
}

uint64_t usefulAlignment(uint64_t alignment, uint64_t sizeOrOffset) {
  return uint64_t{1} << std::countr_zero(std::max<uint64_t>(alignment, 1) | sizeOrOffset | widestAccess);
}

} // namespace urchin::translator
