#include "backends/common/spirv/reflection.hpp"

#include <algorithm>

namespace urchin::spirv {
namespace {

// HostAccessINTEL had one number in its draft and has another now. Both are newer than some grammars.
constexpr uint32_t hostAccessDecorations[] = {6147, 6188};

template <typename T, typename Predicate>
const T *firstWhere(const std::vector<T> &items, Predicate predicate) {
  const auto found = std::find_if(items.begin(), items.end(), predicate);
  return found == items.end() ? nullptr : &*found;
}

Parameter describeParameter(const Module &module, const Types &types, const Instruction &parameter) {
  const Type &type = types[parameter.type];
  const auto sizedLike = [](ParameterKind kind, const Type &like) {
    return Parameter{kind, like.size, like.alignment};
  };
  if (type.is(spv::OpTypeImage) || type.is(spv::OpTypeSampledImage))
    return {ParameterKind::Image};
  if (type.is(spv::OpTypeSampler))
    return {ParameterKind::Sampler};
  if (!type.is(spv::OpTypePointer))
    return sizedLike(type.alignment ? ParameterKind::Value : ParameterKind::Other, type);
  if (passedByValue(module, parameter.result))
    return sizedLike(ParameterKind::Value, types[type.element]);
  switch (type.storage) {
  case spv::StorageClassWorkgroup: return sizedLike(ParameterKind::LocalPointer, type);
  case spv::StorageClassUniformConstant: return sizedLike(ParameterKind::ConstantPointer, type);
  default: return sizedLike(ParameterKind::GlobalPointer, type);
  }
}

KernelInterface describeKernel(const Module &module, const Types &types, const EntryPoint &entry) {
  KernelInterface kernel{entry.name};
  for (const Instruction *parameter : module.function(entry.function).parameters)
    kernel.parameters.push_back(describeParameter(module, types, *parameter));
  for (size_t axis = 0; axis < 3; ++axis) {
    if (const auto size = module.mode(entry.function, spv::ExecutionModeLocalSize))
      kernel.requiredWorkGroupSize[axis] = (*size)[axis];
    if (const auto size = module.mode(entry.function, spv::ExecutionModeLocalSizeId))
      kernel.requiredWorkGroupSize[axis] = types.scalar((*size)[axis]).value_or(0);
    if (const auto size = module.mode(entry.function, spv::ExecutionModeMaxWorkgroupSizeINTEL))
      kernel.maxWorkGroupSize[axis] = (*size)[axis];
  }
  if (const auto size = module.mode(entry.function, spv::ExecutionModeSubgroupSize))
    kernel.requiredSubGroupSize = (*size)[0];
  return kernel;
}

void addGlobal(Interface &interface, const Module &module, const Types &types, const Instruction &variable,
               const Instruction *debugName) {
  const std::optional<Linkage> linkage = module.linkage(variable.result);
  if (linkage && linkage->type == spv::LinkageTypeImport)
    return;
  GlobalVariable global{linkage     ? linkage->name
                        : debugName ? debugName->operands.string(1)
                                    : "",
                        hostName(module, variable.result), types[types[variable.type].element].size,
                        variable.result};
  if (!global.name.empty() || !global.hostName.empty())
    interface.globals.push_back(std::move(global));
}

void addSymbol(Interface &interface, const Module &module, Id id) {
  std::optional<Linkage> linkage = module.linkage(id);
  if (linkage && !module.decoration(id, spv::DecorationBuiltIn))
    (linkage->type == spv::LinkageTypeImport ? interface.imports : interface.exports)
        .push_back(std::move(linkage->name));
}

} // namespace

const KernelInterface *Interface::kernel(std::string_view name) const {
  return firstWhere(kernels, [&](const KernelInterface &each) { return each.name == name; });
}

const SpecializationConstant *Interface::constant(uint32_t id) const {
  return firstWhere(constants, [&](const SpecializationConstant &each) { return each.id == id; });
}

const GlobalVariable *Interface::global(std::string_view name) const {
  return firstWhere(globals, [&](const GlobalVariable &each) {
    return !name.empty() && (each.name == name || each.hostName == name);
  });
}

std::string hostName(const Module &module, Id variable) {
  for (const uint32_t kind : hostAccessDecorations)
    if (const Operands *access = module.decoration(variable, kind))
      return access->string(1);
  return {};
}

bool hasAttribute(const Module &module, Id parameter, spv::FunctionParameterAttribute attribute) {
  const std::span<const Decoration> decorations = module.decorations(parameter);
  return std::any_of(decorations.begin(), decorations.end(), [&](const Decoration &each) {
    return each.kind == spv::DecorationFuncParamAttr && each.operands[0] == attribute;
  });
}

bool passedByValue(const Module &module, Id parameter) {
  return hasAttribute(module, parameter, spv::FunctionParameterAttributeByVal);
}

Interface reflect(const Module &module, const Types &types) {
  Interface interface;
  for (const EntryPoint &entry : module.entryPoints())
    interface.kernels.push_back(describeKernel(module, types, entry));
  std::unordered_map<Id, const Instruction *> names; // a module's names come before its variables
  for (const Instruction &instruction : module.declarations()) {
    if (instruction.op == spv::OpName) {
      if (module.definition(instruction.operands[0]).op == spv::OpVariable)
        names[instruction.operands[0]] = &instruction;
    } else if (instruction.op == spv::OpVariable) {
      addSymbol(interface, module, instruction.result);
      if (instruction.operands[0] == spv::StorageClassCrossWorkgroup)
        addGlobal(interface, module, types, instruction, names[instruction.result]);
    } else if (instruction.op >= spv::OpSpecConstantTrue && instruction.op <= spv::OpSpecConstant) {
      if (const Operands *specId = module.decoration(instruction.result, spv::DecorationSpecId))
        interface.constants.push_back({(*specId)[0], types[instruction.type].size});
    }
  }
  for (const Function &function : module.functions())
    addSymbol(interface, module, function.header->result);
  return interface;
}

Interface inspect(const void *bytes, size_t size) {
  const Module module(bytes, size);
  return reflect(module, Types(module));
}

} // namespace urchin::spirv
