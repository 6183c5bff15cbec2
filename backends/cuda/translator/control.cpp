// Functions, blocks, branches and calls.
#include "backends/common/spirv/grammar.hpp"
#include "backends/cuda/translator/function_writer.hpp"

namespace urchin::translator {

FunctionWriter::FunctionWriter(KernelWriter &kernel, Symbol symbol)
    : kernel_(kernel), symbol_(symbol), unit_(kernel.linked.unit(symbol)), module_(unit_.module),
      types_(unit_.types), function_(module_.function(symbol.id)), flow_(unit_, function_) {
  if (!kernel.needsLanes(symbol))
    return;
  const auto needsLanes = [&](const Instruction &each) { return kernel.needsLanes(symbol, each); };
  if (flow_.meetsEarly(needsLanes) && kernel.askToGather())
    flow_.gatherLanes([&](const Instruction &each) { return kernel.involvesOthers(symbol, each); });
  else
    flow_.trackLanes(needsLanes);
}

Code FunctionWriter::signature() const {
  std::vector<Code> parameters = {"Range range", "u32 lanes"};
  for (const Instruction *parameter : function_.parameters)
    parameters.push_back(fill("$0 v$1", {name(types_[parameter->type]), parameter->result}));
  return fill("$0 $1($2)", {name(types_[function_.header->type]), KernelWriter::functionName(symbol_),
                            joined(parameters)});
}

Code FunctionWriter::body() {
  if (flow_.gathers())
    declarations_ += "  Gathering gathering(lanes);\n";
  for (const Block &block : flow_.blocks()) {
    block_ = &block;
    statements_ += fill("b$0:\n", {block.label});
    if (block.restoresLanes) {
      declarations_ += fill("  u32 parted$0 = 0;\n", {block.label});
      line("if (parted$0) { lanes = parted$0; parted$0 = 0; }", {block.label});
    }
    if (block.gathers)
      line("lanes = gathering.at($0);", {block.rank});
    for (const Instruction &instruction : block.instructions)
      translate(instruction);
  }
  return declarations_ + prologue_ + statements_;
}

// A phi takes its value from a second variable, so that phis which read each other see the old values.
Code FunctionWriter::jump(Id target) {
  Code moves;
  if (const Block &next = flow_.block(target); next.repeatRank && next.rank <= block_->rank)
    moves += fill("gathering.at($0); ", {next.repeatRank});
  for (const Instruction &phi : flow_.block(target).instructions)
    for (size_t at = 0; phi.op == spv::OpPhi && at < phi.operands.size(); at += 2)
      if (phi.operands[at + 1] == block_->label) {
        moves += fill("next$0 = $1; ", {phi.result, value(phi.operands[at])});
        break;
      }
  return fill(moves.empty() ? "goto b$1;" : "{ $0goto b$1; }", {moves, target});
}

Code FunctionWriter::condition(const Code &expression) {
  if (!block_->splitsLanes)
    return expression;
  if (block_->rejoinsAt)
    line("if (!parted$0) parted$0 = lanes;", {block_->rejoinsAt});
  return fill("diverge(lanes, $0)", {expression});
}

void FunctionWriter::branchByCases() {
  const Type &type = typeOf(current_.operands[0]);
  const Id fallback = current_.operands[1];
  std::map<Id, Code> tests;
  for (const Case &each : casesOf(unit_, current_))
    if (each.target != fallback)
      tests[each.target] += fill(block_->splitsLanes ? "$1 == $0 || " : "case $0: ",
                                 {spellScalar(unit_, type, each.value), argument(0)});
  if (block_->splitsLanes) {
    for (const auto &[target, test] : tests)
      line("if ($0) $1", {condition(test + "false"), jump(target)});
  } else {
    line("switch ($0) {", {argument(0)});
    for (const auto &[target, test] : tests)
      line("$0$1", {test, jump(target)});
    line("}", {});
  }
  line("$0", {jump(fallback)});
}

void FunctionWriter::call() {
  if (const auto intrinsic = calledIntrinsic(module_, current_))
    return callIntrinsic(*intrinsic);
  const Symbol callee = kernel_.linked.resolve({symbol_.unit, current_.operands[0]});
  const spirv::Module &calleeModule = kernel_.linked.unit(callee).module;
  const auto &parameters = calleeModule.function(callee.id).parameters;
  if (parameters.size() + 1 != current_.operands.size())
    spirv::malformed("a function with ", parameters.size(), " parameters gets another number of arguments");

  std::vector<Code> arguments = {"range", "lanes"};
  for (size_t index = 0; index < parameters.size(); ++index) {
    const Id given = current_.operands[index + 1];
    arguments.push_back(value(given));
    if (!spirv::passedByValue(calleeModule, parameters[index]->result))
      continue;
    const Unit &calleeUnit = kernel_.linked.unit(callee);
    const Type &type = calleeUnit.types[calleeUnit.types[parameters[index]->type].element];
    const Code copy = fill("copy$0_$1", {current_.result, index}), typeName = spell(calleeUnit, type);
    declarations_ +=
        fill("  alignas($0) $1 $2;\n", {variableAlignment(calleeUnit, *parameters[index]), typeName, copy});
    line("$0 = load<$1, $2>($3);",
         {copy, typeName, usefulAlignment(type.alignment, type.size), value(given)});
    arguments.back() = fill("addressOf($0)", {copy});
  }
  const Code invocation = fill("$0($1)", {KernelWriter::functionName(callee), joined(arguments)});
  if (resultType().is(spv::OpTypeVoid))
    line("$0;", {invocation});
  else
    assign(invocation);
}

bool FunctionWriter::control() {
  const Operands &operands = current_.operands;
  switch (current_.op) {
  case spv::OpPhi:
    declarations_ += fill("  $0 next$1;\n", {name(resultType()), current_.result});
    assign(fill("next$0", {current_.result}));
    break;
  case spv::OpBranch: line("$0", {jump(operands[0])}); break;
  case spv::OpBranchConditional:
    if (operands[1] != operands[2])
      line("if ($0) $1", {condition(argument(0)), jump(operands[1])});
    line("$0", {jump(operands[2])});
    break;
  case spv::OpSwitch: branchByCases(); break;
  case spv::OpReturn: line("return;", {}); break;
  case spv::OpReturnValue: line("return $0;", {argument(0)}); break;
  case spv::OpUnreachable: line("__builtin_unreachable();", {}); break;
  case spv::OpFunctionCall: call(); break;
  case spv::OpAssumeTrueKHR: line("__builtin_assume($0);", {argument(0)}); break;
  // Hints, and debugging information.
  case spv::OpNop:
  case spv::OpLine:
  case spv::OpNoLine:
  case spv::OpLoopMerge:
  case spv::OpSelectionMerge:
  case spv::OpLoopControlINTEL:
  case spv::OpLifetimeStart:
  case spv::OpLifetimeStop:
  case spirv::opSubgroupBlockPrefetch: break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
