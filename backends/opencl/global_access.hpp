// Only Intel's drivers let the host reach a program's variables. For the others, a module gets one more
// kernel for each variable before the driver sees it:
//
//   kernel void NAME(global ulong *address, global uchar *bytes, ulong offset, ulong toWrite, ulong toRead) {
//     *address = (ulong)&variable;
//     memcpy((global uchar *)&variable + offset, bytes, toWrite);
//     memcpy(bytes, (global uchar *)&variable + offset, toRead);
//   }
//
// NAME tells the variable and its size, so it is still found after linking or in a saved binary.
#pragma once

#include "backends/common/spirv/module.hpp"

namespace urchin::opencl {

constexpr std::string_view globalAccessPrefix = "urchin_global_";

// NAME up to the size, which follows in decimal.
std::string globalAccessStem(std::string_view variable);

std::vector<uint32_t> withGlobalAccess(const spirv::Module &module);

} // namespace urchin::opencl
