// The test kernels as functions for native_cpu.
#pragma once

#include "backends/native_cpu/include/ur_native_cpu.h"

#include <span>
#include <string>

namespace conformance {

// A module's table with its last entry, or nothing if the module has no native form.
std::span<const ur_native_cpu_entry_t> nativeModule(const std::string &name);

} // namespace conformance
