#include "backends/cuda/translator/fences.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace urchin::translator {
namespace {

bool isAtomic(uint32_t op) {
  return (op >= spv::OpAtomicLoad && op <= spv::OpAtomicXor) || op == spv::OpAtomicFlagTestAndSet ||
         op == spv::OpAtomicFAddEXT || op == spv::OpAtomicFMinEXT || op == spv::OpAtomicFMaxEXT;
}

bool mayWrite(const Instruction &instruction) {
  const uint32_t op = instruction.op;
  return op == spv::OpStore || op == spv::OpCopyMemory || op == spv::OpCopyMemorySized ||
         op == spv::OpFunctionCall || op == spv::OpExtInst || isAtomic(op);
}

// Whether a value may decide a branch. One that is stored, returned or passed on may. A literal that equals
// an id counts as a use, which errs on the safe side.
bool maySteer(const spirv::Function &function, Id value) {
  std::set<Id> derived = {value};
  for (bool grew = true; std::exchange(grew, false);)
    for (const Instruction &each : function.body) {
      const Operands used = each.operands.from(each.op == spv::OpStore ? 1 : 0);
      if (std::ranges::none_of(used.words, [&](Id id) { return derived.contains(id); }))
        continue;
      if (!each.result || each.op == spv::OpFunctionCall)
        return true;
      grew |= derived.insert(each.result).second;
    }
  return false;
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

bool readsFromOthers(const Linked &linked, const Volatility &volatility, Symbol function,
                     const Instruction &instruction) {
  const Operands &operands = instruction.operands;
  if (instruction.op == spv::OpLoad)
    return volatility.covers({function.unit, operands[0]}, operands.from(1));
  if (instruction.op == spv::OpCopyMemory || instruction.op == spv::OpCopyMemorySized)
    return volatility.covers({function.unit, operands[1]},
                             sourceAccess(operands.from(instruction.op == spv::OpCopyMemory ? 2 : 3)));
  return isAtomic(instruction.op) && instruction.result &&
         maySteer(linked.unit(function).module.function(function.id), instruction.result);
}

bool maySpin(const Unit &unit, Id function, const Flow::Predicate &reads) {
  Flow flow(unit, unit.module.function(function));
  return std::ranges::any_of(flow.findLoops(), [&](const Loop &loop) {
    // Code from CUDA spins with a plain load and a fence. A barrier is no use in a loop that writes nothing.
    const auto isFence = [](const Instruction &each) { return each.op == spv::OpMemoryBarrier; };
    return flow.has(loop, reads) || (flow.has(loop, isFence) && !flow.has(loop, mayWrite));
  });
}

} // namespace urchin::translator
