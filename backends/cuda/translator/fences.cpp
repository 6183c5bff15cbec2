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
                               sourceAccess(operands.from(each.op == spv::OpCopyMemory ? 2 : 3)));
    return isAtomic(each.op) && each.result &&
           maySteer(linked.unit(function).module.function(function.id), each.result);
  };
  // Callees mostly come after their callers.
  for (bool grew = true; std::exchange(grew, false);)
    for (auto function = functions.rbegin(); function != functions.rend(); ++function)
      if (!readers.contains(*function) &&
          std::ranges::any_of(linked.unit(*function).module.function(function->id).body,
                              [&](const Instruction &each) { return reads(*function, each); }))
        grew = readers.insert(*function).second;

  return std::ranges::any_of(functions, [&](Symbol function) {
    const Unit &unit = linked.unit(function);
    Flow flow(unit, unit.module.function(function.id));
    return std::ranges::any_of(flow.findLoops(), [&](const Loop &loop) {
      // Code from CUDA spins with a plain load and a fence. A barrier is no use in a loop that writes
      // nothing.
      const auto isFence = [](const Instruction &each) { return each.op == spv::OpMemoryBarrier; };
      return flow.has(loop, std::bind_front(reads, function)) ||
             (flow.has(loop, isFence) && !flow.has(loop, mayWrite));
    });
  });
}

} // namespace urchin::translator
