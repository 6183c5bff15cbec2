// Functions that a module calls by a well-known name, and that the built-ins define.
//
// Where SPIR-V has no instruction for one of LLVM's intrinsics, llvm-spirv adds a stand-in that drivers
// replace. Not all stand-ins are right: that of a product with overflow divides by zero and compares the
// wrong factor, and those of funnel shifts shift too far.
#pragma once

#include "backends/common/spirv/module.hpp"

namespace urchin::translator {

enum class Intrinsic { Assert, FunnelLeft, FunnelRight, ProductWithOverflow };

// What an OpFunctionCall calls, if the built-ins define it.
std::optional<Intrinsic> calledIntrinsic(const spirv::Module &module, const spirv::Instruction &call);

// No module defines such an import. One that the built-ins lack too fails only the kernels that call it.
bool isIntrinsic(std::string_view name);

// Each module that needs such a function exports a copy of its own.
bool isStandIn(std::string_view name);

} // namespace urchin::translator
