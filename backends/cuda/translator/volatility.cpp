#include "backends/cuda/translator/volatility.hpp"

#include "backends/cuda/translator/intrinsics.hpp"

#include <bit>

namespace urchin::translator {

Operands sourceAccess(const Operands &access) {
  const uint32_t withoutOperand = spv::MemoryAccessVolatileMask | spv::MemoryAccessNontemporalMask |
                                  spv::MemoryAccessNonPrivatePointerMask;
  const size_t length = access.size() ? 1 + std::popcount(access[0] & ~withoutOperand) : 0;
  return length < access.size() ? access.from(length) : access;
}

Volatility::Volatility(const Linked &linked, std::span<const Symbol> functions) : linked_(linked) {
  for (uint32_t unit = 0; unit < linked.units().size(); ++unit)
    for (const Instruction &each : linked.units()[unit]->module.declarations()) {
      hasObject_ |= each.op == spv::OpVariable && isDeclared({unit, each.result});
      hasMember_ |= each.op == spv::OpMemberDecorate && each.operands[2] == spv::DecorationVolatile;
    }
  for (const Symbol function : functions)
    scan(function);
}

void Volatility::scan(Symbol function) {
  const spirv::Module &module = linked_.unit(function).module;
  for (const Instruction &each : module.function(function.id).body) {
    hasObject_ |= each.result && isDeclared({function.unit, each.result});
    if (each.op != spv::OpFunctionCall || calledIntrinsic(module, each))
      continue;
    const Symbol callee = linked_.resolve({function.unit, each.operands[0]});
    const auto &parameters = linked_.unit(callee).module.function(callee.id).parameters;
    for (size_t index = 0; index < std::min(parameters.size(), each.operands.size() - 1); ++index)
      arguments_.insert(
          {{callee.unit, parameters[index]->result}, {function.unit, each.operands[index + 1]}});
  }
}

bool Volatility::isDeclared(Symbol object) const {
  return linked_.unit(object).module.decoration(object.id, spv::DecorationVolatile) != nullptr;
}

// Follows the pointer back to every place that it can come from.
bool Volatility::covers(Symbol pointer, const Operands &access) const {
  // No compiler decorates members, so telling them apart would gain nothing.
  if (hasMember_ || (access.size() > 0 && (access[0] & spv::MemoryAccessVolatileMask)))
    return true;
  std::set<Symbol> seen;
  for (std::vector<Symbol> pending = {pointer}; hasObject_ && !pending.empty();) {
    const Symbol next = pending.back();
    pending.pop_back();
    if (!seen.insert(next).second)
      continue;
    if (isDeclared(next))
      return true;
    const Instruction &source = linked_.definition(next);
    const auto follow = [&](size_t operand) { pending.push_back({next.unit, source.operands[operand]}); };
    switch (source.op) {
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain:
    case spv::OpPtrAccessChain:
    case spv::OpInBoundsPtrAccessChain:
    case spv::OpBitcast:
    case spv::OpCopyObject:
    case spv::OpPtrCastToGeneric:
    case spv::OpGenericCastToPtr: follow(0); break;
    case spv::OpSelect: follow(1), follow(2); break;
    case spv::OpPhi:
      for (size_t operand = 0; operand < source.operands.size(); operand += 2)
        follow(operand);
      break;
    case spv::OpFunctionParameter:
      for (auto [argument, end] = arguments_.equal_range(next); argument != end; ++argument)
        pending.push_back(argument->second);
      break;
    case spv::OpVariable: pending.push_back(linked_.resolve(next)); break;
    case spv::OpConstantNull:
    case spv::OpUndef: break;
    default: return true; // one that was loaded or computed may lead anywhere
    }
  }
  return false;
}

} // namespace urchin::translator
