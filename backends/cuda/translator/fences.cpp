#include "backends/cuda/translator/fences.hpp"

#include "backends/cuda/translator/function_writer.hpp"

#include <algorithm>
#include <utility>

namespace urchin::translator {
namespace {

bool isAtomic(uint32_t op) {
  return (op >= spv::OpAtomicLoad && op <= spv::OpAtomicXor) || op == spv::OpAtomicFlagTestAndSet ||
         op == spv::OpAtomicFAddEXT || op == spv::OpAtomicFMinEXT || op == spv::OpAtomicFMaxEXT;
}

} // namespace

bool mayBeSubGroupFence(const Unit &unit, const Instruction &instruction) {
  return instruction.op == spv::OpMemoryBarrier &&
         unit.types.scalar(instruction.operands[0]).value_or(spv::ScopeSubgroup) == spv::ScopeSubgroup;
}

bool mayBeWideSyclBarrier(const Unit &unit, const Instruction &instruction) {
  return instruction.op == spv::OpMemoryBarrier &&
         unit.types.scalar(instruction.operands[0]).value_or(spv::ScopeDevice) < spv::ScopeSubgroup &&
         unit.types.scalar(instruction.operands[1]).value_or(syclBarrierSemantics) == syclBarrierSemantics;
}

bool maySpin(const Linked &linked, std::span<const Symbol> functions, const Volatility &volatility) {
  std::set<Symbol> readers;
  const auto reads = [&](Symbol function, const Instruction &each) {
    const Operands &operands = each.operands;
    if (each.op == spv::OpFunctionCall)
      return readers.contains(linked.resolve({function.unit, operands[0]}));
    if (each.op == spv::OpLoad)
      return volatility.covers({function.unit, operands[0]}, operands.from(1));
    if (each.op == spv::OpCopyMemory || each.op == spv::OpCopyMemorySized)
      return volatility.covers({function.unit, operands[1]},
                               operands.from(each.op == spv::OpCopyMemory ? 2 : 3));
    return isAtomic(each.op) && each.result &&
           spirv::uses(linked.unit(function).module.function(function.id), each.result);
  };
  // Callees mostly come after their callers.
  for (bool grew = true; std::exchange(grew, false);)
    for (auto function = functions.rbegin(); function != functions.rend(); ++function)
      if (!readers.contains(*function) &&
          std::ranges::any_of(linked.unit(*function).module.function(function->id).body,
                              [&](const Instruction &each) { return reads(*function, each); }))
        grew = readers.insert(*function).second;

  return std::ranges::any_of(readers, [&](Symbol function) {
    const Unit &unit = linked.unit(function);
    return Flow(unit, unit.module.function(function.id)).repeats([&](const Instruction &each) {
      return reads(function, each);
    });
  });
}

} // namespace urchin::translator
