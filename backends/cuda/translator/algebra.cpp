// What the translator works out about floating-point expressions, where NVRTC cannot.
#include "backends/cuda/translator/function_writer.hpp"

#include <bit>
#include <limits>

namespace urchin::translator {
namespace {

constexpr unsigned deepestExpression = 6;

} // namespace

// Of a scalar float that is not NaN.
float FunctionWriter::lowerBound(Id value, unsigned depth) const {
  constexpr float unknown = -std::numeric_limits<float>::infinity();
  const Instruction &instruction = module_.definition(value);
  if (const std::optional<uint64_t> bits = types_.scalar(value))
    return std::bit_cast<float>(static_cast<uint32_t>(*bits));
  if (depth == deepestExpression)
    return unknown;
  if (instruction.op == spv::OpFMul && instruction.operands[0] == instruction.operands[1])
    return 0;
  if (instruction.op != spv::OpFAdd)
    return unknown;
  // With no negative term, the order in which the sum is rounded cannot take it below the largest.
  const float left = lowerBound(instruction.operands[0], depth + 1),
              right = lowerBound(instruction.operands[1], depth + 1);
  return left >= 0 && right >= 0 ? std::max(left, right) : unknown;
}

bool FunctionWriter::mayReassociate(Id sum) const {
  const Operands *flags = module_.decoration(sum, spv::DecorationFPFastMathMode);
  const uint32_t both =
      spv::FPFastMathModeAllowReassocINTELMask | spv::FPFastMathModeAllowContractFastINTELMask;
  return flags && (((*flags)[0] & both) == both || ((*flags)[0] & spv::FPFastMathModeFastMask));
}

// Whether `value` is a sum of products that nothing else uses.
bool FunctionWriter::collectProducts(Id value, std::vector<Id> &products, unsigned depth) {
  if (uses_.empty())
    for (const Instruction &instruction : function_.body)
      for (const uint32_t word : instruction.operands) // a literal that equals an id only loses a fusion
        ++uses_[word];
  const Instruction &instruction = module_.definition(value);
  if (uses_[value] != 1 || !mayReassociate(value) || depth == deepestExpression)
    return false;
  if (instruction.op == spv::OpFMul) {
    products.push_back(value);
    return true;
  }
  return instruction.op == spv::OpFAdd && collectProducts(instruction.operands[0], products, depth + 1) &&
         collectProducts(instruction.operands[1], products, depth + 1);
}

// In `a*b + c*d + e` one product is left unfused, but not in `e + a*b + c*d`. C++ has no way to allow that.
bool FunctionWriter::fuseSumOfProducts() {
  if (!mayReassociate(current_.result))
    return false;
  for (const size_t side : {0, 1}) {
    std::vector<Id> products;
    if (!collectProducts(current_.operands[side], products, 0) || products.size() < 2)
      continue;
    assignParts([&](uint32_t index) {
      Code sum = part(current_.operands[1 - side], index);
      for (const Id product : products)
        sum += " + " + part(product, index);
      return sum;
    });
    return true;
  }
  return false;
}

} // namespace urchin::translator
