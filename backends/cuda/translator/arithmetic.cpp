// Core instructions that compute a component of the result from the same component of each operand.
#include "backends/cuda/translator/function_writer.hpp"

#include <bit>

namespace urchin::translator {
namespace {

constexpr uint32_t maxErrorDecoration = 6170; // FPMaxErrorDecorationINTEL, which is newer than some grammars

struct Formula {
  uint32_t op;
  const char *pattern;
  bool isSigned = false;
};

// `1u *` keeps a narrow operand from being promoted to int, which could overflow.
constexpr Formula formulas[] = {
    {spv::OpSNegate, "0u - $0"},
    {spv::OpIAdd, "$0 + $1"},
    {spv::OpISub, "$0 - $1"},
    {spv::OpIMul, "1u * $0 * $1"},
    {spv::OpUDiv, "$0 / $1"},
    {spv::OpSDiv, "$0 / $1", true},
    {spv::OpUMod, "$0 % $1"},
    {spv::OpSRem, "$0 % $1", true},
    {spv::OpSMod, "integer::modulo($0, $1)", true},
    {spv::OpShiftLeftLogical, "1u * $0 << $1"},
    {spv::OpShiftRightLogical, "$0 >> $1"},
    {spv::OpShiftRightArithmetic, "$0 >> $1", true},
    {spv::OpBitwiseAnd, "$0 & $1"},
    {spv::OpBitwiseOr, "$0 | $1"},
    {spv::OpBitwiseXor, "$0 ^ $1"},
    {spv::OpNot, "~$0"},
    {spv::OpBitCount, "integer::popcount($0)"},
    {spv::OpBitFieldInsert, "integer::insertField($0, $1, $2, $3)"},
    {spv::OpBitFieldUExtract, "integer::extractField($0, $1, $2)"},
    {spv::OpBitFieldSExtract, "integer::extractField($0, $1, $2)", true},

    {spv::OpFNegate, "-$0"},
    {spv::OpFRem, "math::fmod($0, $1)"},
    {spv::OpFMod, "math::modulo($0, $1)"},
    {spv::OpQuantizeToF16, "math::isNormal(f16($0)) || !(math::fabs($0) < 1) ? f32(f16($0)) : 0 * $0"},

    {spv::OpLogicalAnd, "$0 & $1"},
    {spv::OpLogicalOr, "$0 | $1"},
    {spv::OpLogicalNot, "!$0"},
    {spv::OpLogicalEqual, "$0 == $1"},
    {spv::OpLogicalNotEqual, "$0 != $1"},
    {spv::OpIEqual, "$0 == $1"},
    {spv::OpINotEqual, "$0 != $1"},
    {spv::OpPtrEqual, "$0 == $1"},
    {spv::OpPtrNotEqual, "$0 != $1"},
    {spv::OpULessThan, "$0 < $1"},
    {spv::OpULessThanEqual, "$0 <= $1"},
    {spv::OpUGreaterThan, "$0 > $1"},
    {spv::OpUGreaterThanEqual, "$0 >= $1"},
    {spv::OpSLessThan, "$0 < $1", true},
    {spv::OpSLessThanEqual, "$0 <= $1", true},
    {spv::OpSGreaterThan, "$0 > $1", true},
    {spv::OpSGreaterThanEqual, "$0 >= $1", true},

    {spv::OpFOrdEqual, "$0 == $1"},
    {spv::OpFOrdNotEqual, "($0 < $1) | ($0 > $1)"},
    {spv::OpLessOrGreater, "($0 < $1) | ($0 > $1)"},
    {spv::OpFOrdLessThan, "$0 < $1"},
    {spv::OpFOrdLessThanEqual, "$0 <= $1"},
    {spv::OpFOrdGreaterThan, "$0 > $1"},
    {spv::OpFOrdGreaterThanEqual, "$0 >= $1"},
    {spv::OpFUnordEqual, "!(($0 < $1) | ($0 > $1))"},
    {spv::OpFUnordNotEqual, "$0 != $1"},
    {spv::OpFUnordLessThan, "!($0 >= $1)"},
    {spv::OpFUnordLessThanEqual, "!($0 > $1)"},
    {spv::OpFUnordGreaterThan, "!($0 <= $1)"},
    {spv::OpFUnordGreaterThanEqual, "!($0 < $1)"},
    {spv::OpOrdered, "($0 == $0) & ($1 == $1)"},
    {spv::OpUnordered, "($0 != $0) | ($1 != $1)"},
    {spv::OpIsNan, "$0 != $0"},
    {spv::OpIsInf, "math::isInfinite($0)"},
    {spv::OpIsFinite, "math::isFinite($0)"},
};

// Signed arithmetic tells the optimiser what NoSignedWrap says.
constexpr Formula withoutWrapping[] = {
    {spv::OpIAdd, "$0 + $1"}, {spv::OpISub, "$0 - $1"}, {spv::OpIMul, "$0 * $1"}, {spv::OpSNegate, "-$0"}};

const Formula *findFormula(std::span<const Formula> table, uint32_t op) {
  for (const Formula &formula : table)
    if (formula.op == op)
      return &formula;
  return nullptr;
}

} // namespace

bool FunctionWriter::allows(uint32_t fastMathFlag) const {
  const Operands *flags = decoration(spv::DecorationFPFastMathMode);
  return flags && ((*flags)[0] & (fastMathFlag | spv::FPFastMathModeFastMask));
}

// For division and square roots, which are otherwise correctly rounded.
bool FunctionWriter::mayApproximate() const {
  return !kernel_.settings.exactDivideAndSqrt && !decoration(maxErrorDecoration) &&
         (kernel_.settings.relaxedMath || allows(spv::FPFastMathModeAllowRecipMask));
}

void FunctionWriter::checkAccuracy() const {
  constexpr float loosestOpenclLimit = 16;
  const Operands *limit = decoration(maxErrorDecoration);
  if (limit && std::bit_cast<float>((*limit)[0]) < loosestOpenclLimit)
    unsupported("a demand for accuracy beyond OpenCL's (FPMaxErrorDecorationINTEL)");
}

// Only the core conversions can round in another direction.
void FunctionWriter::checkRounding() const {
  const Operands *mode = decoration(spv::DecorationFPRoundingMode);
  const bool converts = current_.op >= spv::OpConvertFToU && current_.op <= spv::OpFConvert;
  if (mode && (*mode)[0] != spv::FPRoundingModeRTE && !converts)
    unsupported("a rounding mode other than to nearest");
}

// The result is a struct of two halves.
void FunctionWriter::wideArithmetic(std::string_view low, std::string_view high, const Operands &operands,
                                    As as) {
  declareResult();
  for (const uint32_t half : {0, 1}) {
    const Member member = memberOf(types_, resultType(), half);
    const Type &scalar = scalarOf(*member.type);
    if (hasSpareBits(scalar))
      unsupported(concat("an integer of ", scalar.bits, " bits"));
    for (uint32_t index = 0; index < widthOf(*member.type); ++index) {
      const Code x = part(operands[0], index, half ? as : As::Unsigned);
      const Code y = part(operands[1], index, half ? as : As::Unsigned);
      line("store<$0, $1>(addressOf($2) + $3, $4);",
           {name(scalar), scalar.size, result(), member.offset + index * scalar.size,
            fill(half ? high : low, {x, y, name(scalar)})});
    }
  }
}

bool FunctionWriter::arithmetic() {
  const uint32_t op = current_.op;
  const Operands &operands = current_.operands;
  if (const Formula *formula = findFormula(withoutWrapping, op);
      formula && decoration(spv::DecorationNoSignedWrap)) {
    assignEach(formula->pattern, operands, As::Signed);
    return true;
  }
  if (op == spv::OpFNegate && scalarOf(resultType()).bits == 16) {
    assignEach("math::half::negate($0)", operands, As::Bits);
    return true;
  }
  if (const Formula *formula = findFormula(formulas, op)) {
    assignEach(formula->pattern, operands, formula->isSigned ? As::Signed : As::Unsigned);
    return true;
  }

  const auto rounded = [&](std::string_view fusible, std::string_view apart) {
    const bool fuses = !decoration(spv::DecorationNoContraction) &&
                       (kernel_.contracts() || allows(spv::FPFastMathModeAllowContractFastINTELMask));
    assignEach(fuses ? fusible : apart, operands);
  };
  const auto across = [&](const char *pattern, const char *joint) {
    Code text;
    for (uint32_t index = 0; index < widthOf(typeOf(operands[0])); ++index)
      text += (index ? joint : "") +
              fill(pattern, {part(operands[0], index), part(operands[operands.size() - 1], index)});
    assignParts([&](uint32_t) { return text; });
  };
  switch (op) {
  case spv::OpFAdd:
    if (!fuseSumOfProducts())
      rounded("$0 + $1", "math::addApart($0, $1)");
    break;
  case spv::OpFSub: rounded("$0 - $1", "math::addApart($0, -$1)"); break;
  case spv::OpFMul:
  case spv::OpVectorTimesScalar: rounded("$0 * $1", "math::multiplyApart($0, $1)"); break;
  case spv::OpFDiv: {
    const char *pattern = mayApproximate() ? "math::native_divide($0, $1)" : "$0 / $1";
    rounded(pattern, pattern);
    break;
  }
  case spv::OpDot: across("$0 * $1", " + "); break;
  case spv::OpAny: across("$0", " | "); break;
  case spv::OpAll: across("$0", " & "); break;
  case spv::OpIsNormal: assignEach("math::isNormal($0)", operands, As::Bits); break;
  case spv::OpSignBitSet: assignEach("math::signBit($0)", operands, As::Bits); break;
  case spv::OpBitReverse:
    assignParts([&](uint32_t index) {
      return fill("integer::reverse($0, $1)", {part(operands[0], index), scalarOf(resultType()).bits});
    });
    break;
  case spv::OpIAddCarry: wideArithmetic("$0 + $1", "$2($0 + $1) < $0", operands, As::Unsigned); break;
  case spv::OpISubBorrow: wideArithmetic("$0 - $1", "$0 < $1", operands, As::Unsigned); break;
  case spv::OpUMulExtended:
    wideArithmetic("1u * $0 * $1", "integer::mul_hi($0, $1)", operands, As::Unsigned);
    break;
  case spv::OpSMulExtended:
    wideArithmetic("1u * $0 * $1", "integer::mul_hi($0, $1)", operands, As::Signed);
    break;
  case spv::OpSelect:
    if (typeOf(operands[0]).is(spv::OpTypeVector))
      assignEach("$0 ? $1 : $2", operands, As::Bits);
    else
      assign(fill("choose<$0>($1, $2, $3)", {name(resultType()), argument(0), argument(1), argument(2)}));
    break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
