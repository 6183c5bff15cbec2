// Barriers, and operations across a work-group or a sub-group.
#include "backends/cuda/translator/function_writer.hpp"

#include <algorithm>

namespace urchin::translator {
namespace {

struct Combination {
  uint32_t uniformOp, nonUniformOp;
  const char *operation;
  bool isSigned = false;
};

constexpr Combination combinations[] = {
    {spv::OpGroupIAdd, spv::OpGroupNonUniformIAdd, "Add"},
    {spv::OpGroupFAdd, spv::OpGroupNonUniformFAdd, "Add"},
    {spv::OpGroupIMulKHR, spv::OpGroupNonUniformIMul, "Multiply"},
    {spv::OpGroupFMulKHR, spv::OpGroupNonUniformFMul, "Multiply"},
    {spv::OpGroupUMin, spv::OpGroupNonUniformUMin, "Min"},
    {spv::OpGroupSMin, spv::OpGroupNonUniformSMin, "Min", true},
    {spv::OpGroupFMin, spv::OpGroupNonUniformFMin, "Min"},
    {spv::OpGroupUMax, spv::OpGroupNonUniformUMax, "Max"},
    {spv::OpGroupSMax, spv::OpGroupNonUniformSMax, "Max", true},
    {spv::OpGroupFMax, spv::OpGroupNonUniformFMax, "Max"},
    {spv::OpGroupBitwiseAndKHR, spv::OpGroupNonUniformBitwiseAnd, "And"},
    {spv::OpGroupLogicalAndKHR, spv::OpGroupNonUniformLogicalAnd, "And"},
    {spv::OpGroupBitwiseOrKHR, spv::OpGroupNonUniformBitwiseOr, "Or"},
    {spv::OpGroupLogicalOrKHR, spv::OpGroupNonUniformLogicalOr, "Or"},
    {spv::OpGroupBitwiseXorKHR, spv::OpGroupNonUniformBitwiseXor, "Xor"},
    {spv::OpGroupLogicalXorKHR, spv::OpGroupNonUniformLogicalXor, "Xor"},
};

// A scope that is not a constant is checked when a barrier runs.
void checkScope(const spirv::Types &types, Id scope, uint32_t widest) {
  if (types.scalar(scope).value_or(widest) < widest)
    unsupported(widest == spv::ScopeSubgroup ? "a scope wider than a sub-group"
                                             : "a scope wider than a work-group");
}

} // namespace

bool isNonUniform(uint32_t op) {
  return (op >= spv::OpGroupNonUniformElect && op <= spv::OpGroupNonUniformQuadSwap) ||
         op == spv::OpGroupNonUniformRotateKHR ||
         (op >= spv::OpSubgroupShuffleINTEL && op <= spv::OpSubgroupShuffleXorINTEL);
}

bool isCollective(uint32_t op) {
  return op == spv::OpControlBarrier || op == spv::OpControlBarrierWaitINTEL ||
         (op >= spv::OpGroupWaitEvents && op <= spv::OpGroupBroadcast) ||
         std::ranges::count(combinations, op, &Combination::uniformOp) != 0;
}

void FunctionWriter::combine(const char *operation, As as, bool uniform) {
  const Operands &operands = current_.operands;
  checkScope(types_, operands[0], uniform ? spv::ScopeWorkgroup : spv::ScopeSubgroup);
  if (operands[1] > (uniform ? spv::GroupOperationExclusiveScan : spv::GroupOperationClusteredReduce))
    unsupported(concat("the group operation ", operands[1]));
  const Code cluster = operands[1] == spv::GroupOperationClusteredReduce ? argument(3) : Code("warp");
  assignParts([&](uint32_t index) {
    return fill(uniform ? "overGroup<$0, $1>($2, $3)" : "overLanes<$0, $1>(lanes, $3, $4)",
                {operation, operands[1], argument(0), part(operands[2], index, as), cluster});
  });
}

bool FunctionWriter::group() {
  const Operands &operands = current_.operands;
  for (const Combination &each : combinations)
    if (current_.op == each.uniformOp || current_.op == each.nonUniformOp) {
      combine(each.operation, each.isSigned ? As::Signed : As::Bits, current_.op == each.uniformOp);
      return true;
    }
  const auto scope = [&] {
    checkScope(types_, operands[0], spv::ScopeWorkgroup);
    return argument(0);
  };
  const auto blockElement = [&](const Type &scalar, uint32_t index) {
    return fill("<$0, $1>(element<$1>($2, ptx::lane() + $3 * warp)",
                {name(scalar), scalar.size, argument(0), index});
  };
  switch (current_.op) {
  case spv::OpControlBarrier:
  case spv::OpControlBarrierWaitINTEL:
    line("barrier($0, $1, $2);", {scope(), argument(1), argument(2)});
    break;
  case spv::OpControlBarrierArriveINTEL: line("fence($0, $1);", {argument(1), argument(2)}); break;
  case spv::OpGroupAny: assign(fill("anyInGroup($0, $1)", {scope(), argument(1)})); break;
  case spv::OpGroupAll: assign(fill("!anyInGroup($0, !$1)", {scope(), argument(1)})); break;
  case spv::OpGroupBroadcast: {
    std::vector<Code> source;
    for (uint32_t axis = 0; axis < widthOf(typeOf(operands[2])); ++axis)
      source.push_back(part(operands[2], axis));
    assignParts([&](uint32_t index) {
      return fill("broadcast($0, $1, $2)", {scope(), part(operands[1], index, As::Bits), joined(source)});
    });
    break;
  }
  case spv::OpGroupAsyncCopy: {
    // The stride belongs to the side that is in global memory.
    const bool toLocal = typeOf(operands[1]).storage == spv::StorageClassWorkgroup;
    line(toLocal ? "copyAsGroup<$0>($1, $2, 1, $3, $5, $4);" : "copyAsGroup<$0>($1, $2, $5, $3, 1, $4);",
         {name(pointeeOf(operands[1])), scope(), argument(1), argument(2), argument(3), argument(4)});
    assign(argument(5));
    break;
  }
  case spv::OpGroupWaitEvents: line("barrier($0, $0, 0);", {scope()}); break;
  case spv::OpSubgroupBlockReadINTEL:
    assignParts(
        [&](uint32_t index) { return fill("load$0)", {blockElement(scalarOf(resultType()), index)}); });
    break;
  case spv::OpSubgroupBlockWriteINTEL:
    for (uint32_t index = 0; index < widthOf(typeOf(operands[1])); ++index)
      line("store$0, $1);",
           {blockElement(scalarOf(typeOf(operands[1])), index), part(operands[1], index, As::Bits)});
    break;
  default: return false;
  }
  return true;
}

bool FunctionWriter::nonUniform() {
  const Operands &operands = current_.operands;
  if (!isNonUniform(current_.op))
    return false;
  const bool scoped = current_.op < spv::OpSubgroupShuffleINTEL;
  if (scoped)
    checkScope(types_, operands[0], spv::ScopeSubgroup);
  const auto each = [&](std::string_view pattern) { assignEach(pattern, operands.from(scoped), As::Bits); };
  const auto ballot = [&](size_t operand) {
    return fill("($0 & subGroupLanes())", {part(operands[operand], 0)});
  };
  switch (current_.op) {
  case spv::OpGroupNonUniformElect: assign("ptx::lane() == lowestLane(lanes)"); break;
  case spv::OpGroupNonUniformAll: each("__ballot_sync(lanes, !$0) == 0"); break;
  case spv::OpGroupNonUniformAny: each("__ballot_sync(lanes, $0) != 0"); break;
  case spv::OpGroupNonUniformAllEqual:
    assign("true");
    for (uint32_t index = 0; index < widthOf(typeOf(operands[1])); ++index)
      line("$0 &= allEqual(lanes, $1);", {result(), part(operands[1], index)});
    break;
  case spv::OpGroupNonUniformBallot: assign(fill("maskOf(__ballot_sync(lanes, $0))", {argument(1)})); break;
  case spv::OpGroupNonUniformInverseBallot: assign(fill("$0 >> ptx::lane() & 1", {ballot(1)})); break;
  case spv::OpGroupNonUniformBallotBitExtract: assign(fill("$0 >> $1 & 1", {ballot(1), argument(2)})); break;
  case spv::OpGroupNonUniformBallotBitCount:
    assign(fill("__popc($0 & contributors<$1>())", {ballot(2), operands[1]}));
    break;
  case spv::OpGroupNonUniformBallotFindLSB: assign(fill("lowestLane($0)", {ballot(1)})); break;
  case spv::OpGroupNonUniformBallotFindMSB: assign(fill("highestLane($0)", {ballot(1)})); break;
  case spv::OpGroupNonUniformBroadcastFirst: each("shuffle(lanes, $0, lowestLane(lanes))"); break;
  case spv::OpGroupNonUniformBroadcast:
  case spv::OpGroupNonUniformShuffle:
  case spv::OpSubgroupShuffleINTEL: each("shuffle(lanes, $0, $1)"); break;
  case spv::OpGroupNonUniformShuffleXor:
  case spv::OpSubgroupShuffleXorINTEL: each("shuffleXor(lanes, $0, $1)"); break;
  case spv::OpGroupNonUniformShuffleUp: each("shuffle(lanes, $0, ptx::lane() - $1)"); break;
  case spv::OpGroupNonUniformShuffleDown: each("shuffle(lanes, $0, ptx::lane() + $1)"); break;
  case spv::OpSubgroupShuffleUpINTEL: each("shuffleAcross(lanes, $0, $1, ptx::lane() + warp - $2)"); break;
  case spv::OpSubgroupShuffleDownINTEL: each("shuffleAcross(lanes, $0, $1, ptx::lane() + $2)"); break;
  case spv::OpGroupNonUniformRotateKHR:
    each(operands.size() > 3 ? "shuffle(lanes, $0, rotatedLane($1, $2))"
                             : "shuffle(lanes, $0, rotatedLane($1))");
    break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
