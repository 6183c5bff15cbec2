// Turns SPIR-V or a native binary into a Level Zero module whose imports are all resolved.
#pragma once

#include "backends/level_zero/context.hpp"

namespace urchin::level_zero {

using Bytes = std::vector<uint8_t>;

// Level Zero has no object files, so a compiled program is only what linking will need.
struct SpirvUnit {
  std::shared_ptr<const Bytes> spirv;
  std::string options{};
  std::map<uint32_t, Bytes> constants{};
};

struct BuiltModule {
  ze_result_t result = ZE_RESULT_SUCCESS;
  Owned<ze_module_handle_t> module{}; // null unless it succeeded
  std::string log{};
};

BuiltModule buildModule(const Context &context, const Device &device, std::span<const SpirvUnit> units);
BuiltModule loadModule(const Context &context, const Device &device, const Bytes &binary,
                       const std::string &options);

Bytes nativeBinaryOf(ze_module_handle_t module);
std::vector<const char *> kernelNamesOf(ze_module_handle_t module);

} // namespace urchin::level_zero
