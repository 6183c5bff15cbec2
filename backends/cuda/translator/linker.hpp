// Joins modules by their imports and exports. Nothing is copied or renumbered.
#pragma once

#include "backends/common/spirv/reflection.hpp"
#include "backends/cuda/translator/digest.hpp"

#include <memory>

namespace urchin::translator {

using spirv::Id;
using spirv::Instruction;
using spirv::Operands;
using spirv::Type;

// A module with values for its specialization constants. It is immutable, so programs share it.
struct Unit {
  // Throws INVALID_BINARY.
  explicit Unit(std::span<const uint8_t> il, spirv::Specialization constants = {});
  Unit(const Unit &) = delete;

  std::span<const uint8_t> il() const;

  const spirv::Module module;
  const spirv::Specialization specialization;
  const spirv::Types types;
  const spirv::Interface interface;
};

using Units = std::vector<std::shared_ptr<const Unit>>;

// A function or a variable.
struct Symbol {
  uint32_t unit;
  Id id;

  auto operator<=>(const Symbol &) const = default;
};

struct LinkedKernel {
  Symbol function;
  const spirv::KernelInterface *interface;
};

class Linked {
public:
  // Throws `failure` for a symbol that is used and not defined, or defined twice.
  Linked(Units units, ur_result_t failure);

  const Units &units() const { return units_; }
  const Unit &unit(Symbol symbol) const { return *units_[symbol.unit]; }
  const Instruction &definition(Symbol symbol) const { return unit(symbol).module.definition(symbol.id); }

  // The definition that a reference leads to; the reference itself for a compiler's intrinsic.
  Symbol resolve(Symbol reference) const;
  std::optional<LinkedKernel> kernel(std::string_view name) const;
  std::optional<Symbol> global(std::string_view name) const;
  // Of the modules and their constants.
  Digest digest() const;

private:
  Units units_;
  std::map<std::string, Symbol, std::less<>> exports_;
};

// Fails one kernel, for something that is valid SPIR-V.
[[noreturn]] void unsupported(const std::string &what);

} // namespace urchin::translator
