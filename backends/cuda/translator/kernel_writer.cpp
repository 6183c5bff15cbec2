#include "backends/cuda/translator/kernel_writer.hpp"

#include "backends/cuda/translator/function_writer.hpp"

#include <algorithm>

namespace urchin::translator {
namespace {

constexpr uint32_t warpSize = 32;
constexpr size_t largestWorkGroup = 1024;

constexpr std::pair<uint32_t, const char *> refusedModes[] = {
    {spv::ExecutionModeRoundingModeRTZ, "RoundingModeRTZ"},
    {spv::ExecutionModeRoundingModeRTPINTEL, "RoundingModeRTPINTEL"},
    {spv::ExecutionModeRoundingModeRTNINTEL, "RoundingModeRTNINTEL"},
    {spv::ExecutionModeDenormFlushToZero, "DenormFlushToZero"},
    {spv::ExecutionModeFloatingPointModeALTINTEL, "FloatingPointModeALTINTEL"},
};

} // namespace

std::string KernelWriter::write() {
  findFunctions();
  checkModes();
  volatility_.emplace(linked, functions_);
  findWhoWaits();
  std::string prototypes, bodies;
  for (const Symbol function : functions_) {
    FunctionWriter writer(*this, function);
    const Code signature =
        fill("template <typename Range>\nstatic $0 $1",
             {function == kernel_.function ? "__forceinline__" : "inline", writer.signature()});
    prototypes += signature + ";\n";
    bodies += fill("\n$0 {\n$1}\n", {signature, writer.body()});
  }
  if (usesBlock_)
    variables_ += fill("__constant__ Pointer $0;\n", {blockSymbol});
  if (skipsWait_)
    variables_ += fill("__constant__ u8 $0;\n", {skippedWaitSymbol});
  return variables_ + prototypes + bodies + (needsDimensions_ ? Code() : entryPoint(false)) +
         entryPoint(true);
}

void KernelWriter::checkModes() const {
  const spirv::Module &module = linked.unit(kernel_.function).module;
  for (const Symbol function : functions_) {
    if (linked.unit(function).module.pointerSize() != 8)
      unsupported("32-bit addressing (OpMemoryModel Physical32)");
    if (linked.unit(function).module.decoration(function.id, spv::DecorationVectorComputeFunctionINTEL))
      unsupported("ESIMD (OpDecorate VectorComputeFunctionINTEL)");
  }
  if (const uint32_t size = kernel_.interface->requiredSubGroupSize; size != 0 && size != warpSize)
    unsupported(concat("a sub-group size other than 32 (OpExecutionMode SubgroupSize ", size, ")"));
  if (const auto sizes = module.mode(kernel_.function.id, spv::ExecutionModeLocalSizeId))
    for (const Id size : *sizes)
      if (module.definition(size).op == spv::OpSpecConstantOp)
        unsupported("a computed work-group size (OpExecutionModeId LocalSizeId)");
  for (const auto &[mode, name] : refusedModes)
    if (module.mode(kernel_.function.id, mode))
      unsupported(concat("OpExecutionMode ", name));
  for (const spirv::EntryPoint &entry : module.entryPoints())
    if (module.mode(entry.function, spv::ExecutionModeInitializer))
      unsupported("a module with a constructor (OpExecutionMode Initializer)");
}

bool KernelWriter::contracts() const {
  return settings.relaxedMath ||
         !linked.unit(kernel_.function).module.mode(kernel_.function.id, spv::ExecutionModeContractionOff);
}

void KernelWriter::findFunctions() {
  callers_ = {{kernel_.function, {}}};
  functions_ = {kernel_.function};
  for (size_t index = 0; index < functions_.size(); ++index) {
    const Symbol caller = functions_[index];
    const spirv::Module &module = linked.unit(caller).module;
    for (const Instruction &instruction : module.function(caller.id).body) {
      observesAddresses_ |= instruction.op == spv::OpConvertPtrToU || instruction.op == spv::OpPtrEqual ||
                            instruction.op == spv::OpPtrNotEqual || instruction.op == spv::OpPtrDiff;
      if (instruction.op != spv::OpFunctionCall || calledIntrinsic(module, instruction))
        continue;
      const Symbol callee = linked.resolve({caller.unit, instruction.operands[0]});
      if (!linked.unit(callee).module.function(callee.id).defined)
        unsupported("OpFunctionCall of " +
                    module.linkage(instruction.operands[0]).value_or(spirv::Linkage{"a declaration"}).name);
      if (!callers_.contains(callee))
        functions_.push_back(callee);
      callers_[callee].push_back(caller);
    }
  }
}

std::set<Symbol> KernelWriter::reaching(const std::function<bool(Symbol, const Instruction &)> &matches) {
  std::vector<Symbol> pending;
  for (const Symbol function : functions_)
    if (std::ranges::any_of(linked.unit(function).module.function(function.id).body,
                            std::bind_front(matches, function)))
      pending.push_back(function);
  std::set<Symbol> found;
  while (!pending.empty()) {
    const Symbol function = pending.back();
    pending.pop_back();
    if (found.insert(function).second)
      pending.insert(pending.end(), callers_[function].begin(), callers_[function].end());
  }
  return found;
}

bool KernelWriter::usesLanes(const Unit &unit, const Instruction &instruction) const {
  return isNonUniform(instruction.op) || mayBeSubGroupFence(unit, instruction) ||
         waitsAtWideFence(unit, instruction);
}

bool KernelWriter::calls(Symbol caller, const Instruction &instruction,
                         const std::set<Symbol> &callees) const {
  return instruction.op == spv::OpFunctionCall &&
         callees.contains(linked.resolve({caller.unit, instruction.operands[0]}));
}

bool KernelWriter::spins() {
  const auto reads = [&](Symbol function, const Instruction &each) {
    return readsFromOthers(linked, *volatility_, function, each);
  };
  const std::set<Symbol> readers = reaching(reads);
  return std::ranges::any_of(functions_, [&](Symbol function) {
    return maySpin(linked.unit(function), function.id, [&](const Instruction &each) {
      return reads(function, each) || calls(function, each, readers);
    });
  });
}

void KernelWriter::findWhoWaits() {
  const auto having = [&](const auto &matches) {
    return reaching(
        [&](Symbol function, const Instruction &each) { return matches(linked.unit(function), each); });
  };
  const bool hasWideFence = !having(mayBeWideSyclBarrier).empty();
  spinsNearFence_ = (hasWideFence || !having(mayBeSubGroupFence).empty()) && spins();
  skipsWait_ = spinsNearFence_ && hasWideFence;
  needLanes_ = having(std::bind_front(&KernelWriter::usesLanes, this));
  haveCollective_ = reaching([](Symbol, const Instruction &each) { return isCollective(each.op); });
}

bool KernelWriter::needsLanes(Symbol function, const Instruction &instruction) const {
  return usesLanes(linked.unit(function), instruction) || calls(function, instruction, needLanes_);
}

bool KernelWriter::involvesOthers(Symbol function, const Instruction &instruction) const {
  return needsLanes(function, instruction) || isCollective(instruction.op) ||
         calls(function, instruction, haveCollective_);
}

Code KernelWriter::addressOf(Symbol variable) {
  variable = linked.resolve(variable);
  if (const auto found = addresses_.find(variable); found != addresses_.end())
    return found->second;
  const Instruction &instruction = linked.definition(variable);
  if (instruction.op != spv::OpVariable)
    spirv::malformed("a variable is linked to a function");
  const Code name = fill("g$0_$1", {variable.unit, variable.id});
  const bool local = instruction.operands[0] == spv::StorageClassWorkgroup;
  return addresses_[variable] = local ? declareLocal(variable, name) : declareStatic(variable, name);
}

Code KernelWriter::declareLocal(Symbol variable, const Code &name) {
  const Unit &unit = linked.unit(variable);
  const Instruction &instruction = linked.definition(variable);
  const Type &type = unit.types[unit.types[instruction.type].element];
  variables_ += fill("alignas($0) __shared__ $1 $2;\n",
                     {variableAlignment(unit, instruction), spellBytes(type.size, type.alignment), name});
  if (instruction.operands.size() > 1 && unit.module.definition(instruction.operands[1]).op != spv::OpUndef) {
    if (!startsAsZeros(linked, variable))
      unsupported("local memory with an initial value other than zero");
    initialization_ += fill("  clearLocalMemory(addressOf($0), $1);\n", {name, type.size});
  }
  return fill("addressOf($0)", {name});
}

Code KernelWriter::declareStatic(Symbol symbol, const Code &name) {
  const StaticData::Variable &variable = data[symbol];
  if (variable.offset) {
    usesBlock_ = true;
    return fill("$0 + $1", {blockSymbol, *variable.offset});
  }
  const uint64_t wordSize = usefulAlignment(variable.alignment, variable.size | 8);
  std::vector<Code> words;
  for (size_t at = 0; at < variable.bytes.size(); at += wordSize) {
    uint64_t word = 0;
    std::memcpy(&word, &variable.bytes[at], std::min<size_t>(wordSize, variable.bytes.size() - at));
    words.push_back(fill("$0u", {word}));
  }
  variables_ += fill("alignas($0) static __device__ const $1 $2 = {{$3}};\n",
                     {variable.alignment, spellBytes(variable.size, wordSize), name, joined(words)});
  return fill("addressOf($0)", {name});
}

Code KernelWriter::entryPoint(bool general) const {
  const Unit &unit = linked.unit(kernel_.function);
  const spirv::KernelInterface &interface = *kernel_.interface;
  std::vector<Code> parameters, arguments = {"range", "subGroupLanes()"};
  for (const Instruction *parameter : unit.module.function(kernel_.function.id).parameters) {
    const Type &type = unit.types[parameter->type];
    const Code name = fill("a$0", {parameters.size()});
    const spirv::ParameterKind kind = interface.parameters[parameters.size()].kind;
    if (kind == spirv::ParameterKind::LocalPointer) {
      parameters.push_back("u32 " + name);
      arguments.push_back("ptx::dynamicLocalMemory() + " + name);
    } else if (kind == spirv::ParameterKind::Value && type.is(spv::OpTypePointer)) {
      const Code bytes = spellBytes(unit.types[type.element].size, variableAlignment(unit, *parameter));
      parameters.push_back(fill("$0 $1", {bytes, name}));
      arguments.push_back(fill("addressOf($0)", {name}));
    } else {
      const bool alone = type.is(spv::OpTypePointer) &&
                         hasAttribute(unit.module, parameter->result, spv::FunctionParameterAttributeNoAlias);
      parameters.push_back(fill(alone ? "$0 __restrict__ $1" : "$0 $1", {spell(unit, type), name}));
      arguments.push_back(name);
    }
  }
  if (general)
    parameters.emplace_back("Launch launch");

  Code bounds, start;
  const auto &[x, y, z] = interface.requiredWorkGroupSize;
  if (x * y * z != 0 && std::max({x, y, z, x * y * z}) <= largestWorkGroup) {
    bounds = fill("__launch_bounds__($0) ", {x * y * z});
    start = fill("  assumeGroupSize($0, $1, $2);\n", {x, y, z});
  }
  start += general ? "  const GeneralRange range(launch);\n  if (range.isSpareBlock()) return;\n"
                   : "  const PlainRange range{};\n";
  return fill("\nextern \"C\" __global__ void $0$1($2) {\n$3$4  $5($6);\n}\n",
              {bounds, general ? generalSymbol(interface.name) : plainSymbol(interface.name),
               joined(parameters), start, initialization_, functionName(kernel_.function),
               joined(arguments)});
}

} // namespace urchin::translator
