// What a SPIR-V module shows to the host: its kernels, constants, variables and symbols.
#pragma once

#include "backends/common/spirv/types.hpp"

#include <array>
#include <string_view>

namespace urchin::spirv {

enum class ParameterKind { Value, GlobalPointer, ConstantPointer, LocalPointer, Image, Sampler, Other };

struct Parameter {
  ParameterKind kind;
  size_t size;      // of the value or the pointer; 0 for an opaque type
  size_t alignment; // likewise
};

struct KernelInterface {
  std::string name;
  std::vector<Parameter> parameters;
  // Zero where the module says nothing.
  std::array<size_t, 3> requiredWorkGroupSize{};
  std::array<size_t, 3> maxWorkGroupSize{};
  uint32_t requiredSubGroupSize = 0;
};

struct SpecializationConstant {
  uint32_t id;
  size_t size; // a Boolean takes one byte
};

struct GlobalVariable {
  std::string name;     // its symbol, or else its debug name
  std::string hostName; // from the HostAccessINTEL decoration, which SYCL's device globals have; or empty
  size_t size;
  Id id;
};

struct Interface {
  std::vector<KernelInterface> kernels;
  std::vector<SpecializationConstant> constants;
  std::vector<GlobalVariable> globals;       // named variables in global memory that the module defines
  std::vector<std::string> imports, exports; // functions and variables; built-in variables are no imports

  // Null when there is none.
  const KernelInterface *kernel(std::string_view name) const;
  const SpecializationConstant *constant(uint32_t id) const;
  const GlobalVariable *global(std::string_view nameOrHostName) const;
};

Interface reflect(const Module &module, const Types &types);

// Checks a module and reflects it. Throws INVALID_BINARY with the cause.
Interface inspect(const void *bytes, size_t size);

// The name by which the host reaches a variable, from HostAccessINTEL; empty without that decoration.
std::string hostName(const Module &module, Id variable);

bool hasAttribute(const Module &module, Id parameter, spv::FunctionParameterAttribute attribute);

// Whether a pointer parameter stands for a copy of what it points to.
bool passedByValue(const Module &module, Id parameter);

} // namespace urchin::spirv
