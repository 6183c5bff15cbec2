#include "backends/cuda/translator/linker.hpp"

#include "backends/cuda/translator/intrinsics.hpp"

#include <algorithm>

namespace urchin::translator {
namespace {

template <typename Visit>
void forEachLinkage(const Units &units, Visit visit) {
  for (uint32_t index = 0; index < units.size(); ++index) {
    const spirv::Module &module = units[index]->module;
    const auto offer = [&](Id id) {
      if (const auto linkage = module.linkage(id); linkage && !module.decoration(id, spv::DecorationBuiltIn))
        visit(Symbol{index, id}, *linkage);
    };
    for (const Instruction &instruction : module.declarations())
      if (instruction.op == spv::OpVariable)
        offer(instruction.result);
    for (const spirv::Function &function : module.functions())
      offer(function.header->result);
  }
}

// Compilers leave unused imports behind. A literal that equals the id counts as a use, which is harmless.
bool isUsed(const spirv::Module &module, Id id) {
  for (const spirv::Function &function : module.functions())
    for (const Instruction &instruction : function.body)
      if (std::find(instruction.operands.begin(), instruction.operands.end(), id) !=
          instruction.operands.end())
        return true;
  return false;
}

} // namespace

Unit::Unit(std::span<const uint8_t> il, spirv::Specialization constants)
    : module(il.data(), il.size()), specialization(std::move(constants)), types(module, &specialization),
      interface(reflect(module, types)) {}

std::span<const uint8_t> Unit::il() const {
  return {reinterpret_cast<const uint8_t *>(module.words().data()), module.words().size_bytes()};
}

Linked::Linked(Units units, ur_result_t failure) : units_(std::move(units)) {
  if (units_.size() == 1 && units_[0]->interface.imports.empty())
    return;
  std::string faults;
  // A definition that may be repeated gives way to one that may not.
  for (const uint32_t type : {spv::LinkageTypeExport, spv::LinkageTypeLinkOnceODR})
    forEachLinkage(units_, [&](Symbol symbol, const spirv::Linkage &linkage) {
      if (linkage.type == type && !exports_.try_emplace(linkage.name, symbol).second &&
          type == spv::LinkageTypeExport && !isStandIn(linkage.name))
        faults += concat('\n', linkage.name, " is defined more than once");
    });
  forEachLinkage(units_, [&](Symbol symbol, const spirv::Linkage &linkage) {
    if (!exports_.contains(linkage.name) && !isIntrinsic(linkage.name) &&
        isUsed(unit(symbol).module, symbol.id))
      faults += concat('\n', linkage.name, " is used, but no module defines it");
  });
  if (!faults.empty())
    fail(failure, std::string_view(faults).substr(1));
}

Symbol Linked::resolve(Symbol reference) const {
  const auto linkage = unit(reference).module.linkage(reference.id);
  const auto found = linkage ? exports_.find(linkage->name) : exports_.end();
  return found == exports_.end() ? reference : found->second;
}

std::optional<LinkedKernel> Linked::kernel(std::string_view name) const {
  for (uint32_t index = 0; index < units_.size(); ++index)
    for (const spirv::EntryPoint &entry : units_[index]->module.entryPoints())
      if (entry.name == name)
        return LinkedKernel{{index, entry.function}, units_[index]->interface.kernel(name)};
  return std::nullopt;
}

std::optional<Symbol> Linked::global(std::string_view name) const {
  for (uint32_t index = 0; index < units_.size(); ++index)
    if (const spirv::GlobalVariable *global = units_[index]->interface.global(name))
      return resolve({index, global->id});
  return std::nullopt;
}

Digest Linked::digest() const {
  Digest digest;
  for (const auto &unit : units_) {
    digest.add(unit->il().data(), unit->il().size()).add(unit->specialization.size());
    for (const auto &[id, bits] : unit->specialization)
      digest.add(id).add(bits);
  }
  return digest;
}

void unsupported(const std::string &what) {
  fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, what, " is not supported");
}

} // namespace urchin::translator
