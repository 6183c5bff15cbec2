#include "backends/opencl/global_access.hpp"

#include "backends/common/spirv/reflection.hpp"

#include <cstring>

namespace urchin::opencl {
namespace {

using spirv::Id;
using Code = std::vector<uint32_t>;

void emit(Code &code, spv::Op op, const Code &operands) {
  code.push_back(static_cast<uint32_t>(operands.size() + 1) << spv::WordCountShift | op);
  code.insert(code.end(), operands.begin(), operands.end());
}

// What is added to each section of a module.
class Additions {
public:
  explicit Additions(const spirv::Module &module) : module_(module), bound_(module.bound()) {
    emit(capabilities_, spv::OpCapability, {spv::CapabilityInt8});
    emit(capabilities_, spv::OpCapability, {spv::CapabilityInt64});
    void_ = type(spv::OpTypeVoid, {});
    long_ = type(spv::OpTypeInt, {64, 0});
    longPointer_ = type(spv::OpTypePointer, {spv::StorageClassCrossWorkgroup, long_});
    bytePointer_ = type(spv::OpTypePointer, {spv::StorageClassCrossWorkgroup, type(spv::OpTypeInt, {8, 0})});
    signature_ = type(spv::OpTypeFunction, {void_, longPointer_, bytePointer_, long_, long_, long_});
  }

  void addKernel(const std::string &name, Id variable) {
    const Id kernel = value(spv::OpFunction, void_, {spv::FunctionControlMaskNone, signature_});
    const auto parameter = [this](Id ofType) { return value(spv::OpFunctionParameter, ofType, {}); };
    const Id address = parameter(longPointer_), bytes = parameter(bytePointer_), offset = parameter(long_),
             toWrite = parameter(long_), toRead = parameter(long_);
    emit(functions_, spv::OpLabel, {bound_++});
    const Id start = value(spv::OpConvertPtrToU, long_, {variable});
    emit(functions_, spv::OpStore, {address, start});
    const Id part = value(spv::OpConvertUToPtr, bytePointer_, {value(spv::OpIAdd, long_, {start, offset})});
    emit(functions_, spv::OpCopyMemorySized, {part, bytes, toWrite});
    emit(functions_, spv::OpCopyMemorySized, {bytes, part, toRead});
    emit(functions_, spv::OpReturn, {});
    emit(functions_, spv::OpFunctionEnd, {});

    Code entry{spv::ExecutionModelKernel, kernel};
    entry.resize(3 + name.size() / 4);
    std::memcpy(&entry[2], name.data(), name.size());
    // From SPIR-V 1.4 on, an entry point lists every variable that it uses.
    if (module_.words()[1] >= 0x10400)
      entry.push_back(variable);
    emit(entryPoints_, spv::OpEntryPoint, entry);
  }

  Code merged() const {
    constexpr size_t headerSize = 5, boundIndex = 3;
    const spirv::Words words = module_.words();
    Code code(words.begin(), words.begin() + headerSize);
    code[boundIndex] = bound_;
    const auto append = [&code](spirv::Words more) { code.insert(code.end(), more.begin(), more.end()); };
    append(capabilities_);
    size_t at = headerSize;
    for (const spirv::Instruction &declaration : module_.declarations()) {
      const size_t size = words[at] >> spv::WordCountShift;
      append(words.subspan(at, size));
      at += size;
      if (declaration.op == spv::OpMemoryModel)
        append(entryPoints_);
    }
    append(types_);
    append(words.subspan(at));
    append(functions_);
    return code;
  }

private:
  // A module may declare each type only once.
  Id type(spv::Op op, Code operands) {
    for (const spirv::Instruction &known : module_.declarations())
      if (known.op == op &&
          std::equal(operands.begin(), operands.end(), known.operands.begin(), known.operands.end()))
        return known.result;
    operands.insert(operands.begin(), bound_);
    emit(types_, op, operands);
    return bound_++;
  }

  Id value(spv::Op op, Id ofType, Code operands) {
    operands.insert(operands.begin(), {ofType, bound_});
    emit(functions_, op, operands);
    return bound_++;
  }

  const spirv::Module &module_;
  Id bound_;
  Id void_, long_, longPointer_, bytePointer_, signature_;
  Code capabilities_, entryPoints_, types_, functions_;
};

bool hasGlobals(const spirv::Module &module) {
  const auto declarations = module.declarations();
  return std::any_of(declarations.begin(), declarations.end(), [](const spirv::Instruction &declaration) {
    return declaration.op == spv::OpVariable && declaration.operands[0] == spv::StorageClassCrossWorkgroup;
  });
}

} // namespace

// Drivers use a kernel's name as a symbol and as a file name, so the variable's name is hashed (FNV-1a).
std::string globalAccessStem(std::string_view variable) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char character : variable)
    hash = (hash ^ static_cast<uint8_t>(character)) * 0x100000001b3;
  return concat(globalAccessPrefix, hash, '_');
}

std::vector<uint32_t> withGlobalAccess(const spirv::Module &module) {
  std::optional<Additions> additions;
  if (hasGlobals(module))
    for (const spirv::GlobalVariable &variable : spirv::reflect(module, spirv::Types(module)).globals) {
      // Several modules of one program may define a variable that is not plainly exported.
      const auto linkage = module.linkage(variable.id);
      if (variable.hostName.empty() && (!linkage || linkage->type != spv::LinkageTypeExport))
        continue;
      if (!additions)
        additions.emplace(module);
      const std::string &name = variable.hostName.empty() ? variable.name : variable.hostName;
      additions->addKernel(concat(globalAccessStem(name), variable.size), variable.id);
    }
  return additions ? additions->merged() : Code(module.words().begin(), module.words().end());
}

} // namespace urchin::opencl
