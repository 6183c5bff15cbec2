// Conversions between numbers, and casts of pointers and bits.
#include "backends/common/spirv/grammar.hpp"
#include "backends/cuda/translator/function_writer.hpp"

namespace urchin::translator {

void FunctionWriter::convert(As from, bool toSigned, bool saturating) {
  const Id source = current_.operands[0];
  const Type &to = scalarOf(resultType());
  const Operands *rounding = decoration(spv::DecorationFPRoundingMode);
  const uint32_t mode = rounding ? (*rounding)[0] : 0;
  if (mode > spv::FPRoundingModeRTN)
    spirv::malformed("there is no rounding mode ", mode);
  saturating |= decoration(spv::DecorationSaturatedConversion) != nullptr;
  if (saturating && hasSpareBits(to))
    unsupported(concat("saturating to ", to.bits, " bits"));

  assignParts([&](uint32_t index) {
    Code text = part(source, index, from);
    if (to.is(spv::OpTypeFloat))
      return mode ? fill("roundTo<$0, $1>($2)", {name(to), mode, text}) : text;
    constexpr const char *roundings[] = {"rint", "trunc", "ceil", "floor"};
    if (rounding && scalarOf(typeOf(source)).is(spv::OpTypeFloat))
      text = fill("math::$0($1)", {roundings[mode], text});
    return fill(saturating ? "saturate<$0>($1)" : "$0($1)", {toSigned ? spellSigned(to) : name(to), text});
  });
}

void FunctionWriter::reinterpret() {
  const Id source = current_.operands[0];
  const Type &from = typeOf(source), &to = resultType();
  const auto isPacked = [&](const Type &type) {
    return type.is(spv::OpTypeVector) && (scalarOf(type).is(spv::OpTypeBool) || hasSpareBits(scalarOf(type)));
  };
  if (from.is(spv::OpTypePointer) && to.is(spv::OpTypePointer)) {
    assign(value(source));
  } else if (!isPacked(from) && !isPacked(to)) {
    const Code bits = fill("bitCast<$0>($1)", {name(to), value(source)});
    if (hasSpareBits(to))
      assignParts([&](uint32_t) { return bits; });
    else
      assign(bits);
  } else if (scalarOf(to).is(spv::OpTypeBool) && from.is(spv::OpTypeInt)) {
    assignParts([&](uint32_t index) { return fill("$0 >> $1 & 1", {value(source), index}); });
  } else if (scalarOf(from).is(spv::OpTypeBool) && to.is(spv::OpTypeInt)) {
    Code bits = "0";
    for (uint32_t index = 0; index < widthOf(from); ++index)
      bits += fill(" | u64($0) << $1", {part(source, index), index});
    assignParts([&](uint32_t) { return bits; });
  } else {
    unsupported("a vector whose components are not whole bytes");
  }
}

bool FunctionWriter::conversion() {
  const Operands &operands = current_.operands;
  switch (current_.op) {
  case spv::OpConvertFToU:
  case spv::OpConvertUToF:
  case spv::OpUConvert:
  case spv::OpFConvert: convert(As::Unsigned, false, false); break;
  case spv::OpConvertFToS:
  case spv::OpConvertSToF:
  case spv::OpSConvert: convert(As::Signed, true, false); break;
  case spv::OpSatConvertSToU: convert(As::Signed, false, true); break;
  case spv::OpSatConvertUToS: convert(As::Unsigned, true, true); break;
  case spirv::opConvertFToBf16: assignEach("toBfloat16($0)", operands); break;
  case spirv::opConvertBf16ToF: assignEach("fromBfloat16($0)", operands); break;
  case spv::OpConvertPtrToU:
  case spv::OpConvertUToPtr: assignEach("u64($0)", operands); break;
  case spv::OpBitcast: reinterpret(); break;
  case spv::OpGenericCastToPtrExplicit:
    assign(fill(operands[1] == spv::StorageClassWorkgroup  ? "ifLocal($0)"
                : operands[1] == spv::StorageClassFunction ? "ifPrivate($0)"
                                                           : "ifGlobal($0)",
                {argument(0)}));
    break;
  case spv::OpGenericPtrMemSemantics:
    assign(fill("ifLocal($0) ? $1 : $2", {argument(0), +spv::MemorySemanticsWorkgroupMemoryMask,
                                          +spv::MemorySemanticsCrossWorkgroupMemoryMask}));
    break;
  // Every pointer is generic, and NVRTC works out which memory it points to.
  case spv::OpPtrCastToGeneric:
  case spv::OpGenericCastToPtr:
  case spv::OpPtrCastToCrossWorkgroupINTEL:
  case spv::OpCrossWorkgroupCastToPtrINTEL:
  case spv::OpCopyObject:
  case spv::OpExpectKHR: assign(argument(0)); break;
  case spirv::opArithmeticFence: assignEach("math::multiplyApart($0, decltype($0)(1))", operands); break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
