// Atomics and fences.
#include "backends/cuda/translator/function_writer.hpp"

namespace urchin::translator {

bool FunctionWriter::atomic() {
  const Operands &operands = current_.operands;
  const auto target = [&] { return joined({argument(0), argument(1), argument(2)}); };
  const auto update = [&](const char *operation, const Code &operand, bool isSigned = false) {
    const Code type = isSigned ? spellSigned(resultType()) : name(resultType());
    assign(fill("atomicUpdate<$0, $1>($2, $1($3))", {operation, type, target(), operand}));
  };
  switch (current_.op) {
  case spv::OpMemoryBarrier:
    line("fence($0, $1);", {argument(0), argument(1)});
    if (mayBeSubGroupFence(unit_, current_))
      line("if ($0 == acrossSubGroup) __syncwarp(lanes);", {argument(0)});
    if (kernel_.waitsAtWideFence(unit_, current_))
      line("if ($0 < acrossSubGroup && $1 == $2) __syncwarp(lanes);",
           {argument(0), argument(1), syclBarrierSemantics});
    break;
  case spv::OpAtomicLoad: assign(fill("atomicLoad<$0>($1)", {name(resultType()), target()})); break;
  case spv::OpAtomicStore:
    line("atomicStore<$0>($1, $2);", {name(typeOf(operands[3])), target(), argument(3)});
    break;
  case spv::OpAtomicExchange:
    assign(fill("atomicExchange<$0>($1, $2)", {name(resultType()), target(), argument(3)}));
    break;
  case spv::OpAtomicCompareExchange:
  case spv::OpAtomicCompareExchangeWeak:
    // One order covers both outcomes.
    assign(fill("atomicCompareExchange<$0>($1 | $2, $3, $4)",
                {name(resultType()), target(), argument(3), argument(4), argument(5)}));
    break;
  case spv::OpAtomicFlagTestAndSet: assign(fill("atomicExchange<u32>($0, 1) != 0", {target()})); break;
  case spv::OpAtomicFlagClear: line("atomicStore<u32>($0, 0);", {target()}); break;
  case spv::OpAtomicIIncrement: update("Add", "1"); break;
  case spv::OpAtomicIDecrement: update("Add", "-1"); break;
  case spv::OpAtomicISub: update("Add", "0u - " + argument(3)); break;
  case spv::OpAtomicIAdd:
  case spv::OpAtomicFAddEXT: update("Add", argument(3)); break;
  case spv::OpAtomicSMin: update("Min", argument(3), true); break;
  case spv::OpAtomicSMax: update("Max", argument(3), true); break;
  case spv::OpAtomicUMin:
  case spv::OpAtomicFMinEXT: update("Min", argument(3)); break;
  case spv::OpAtomicUMax:
  case spv::OpAtomicFMaxEXT: update("Max", argument(3)); break;
  case spv::OpAtomicAnd: update("And", argument(3)); break;
  case spv::OpAtomicOr: update("Or", argument(3)); break;
  case spv::OpAtomicXor: update("Xor", argument(3)); break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
