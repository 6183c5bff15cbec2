#include "backends/level_zero/module.hpp"

namespace urchin::level_zero {
namespace {

std::string takeLog(ze_module_build_log_handle_t handle) {
  const auto log = own(handle, ze().zeModuleBuildLogDestroy);
  return handle ? textOf<size_t>([&](auto... text) { ZE_CALL(zeModuleBuildLogGetString, handle, text...); })
                : "";
}

BuiltModule createModule(const Context &context, const Device &device, const ze_module_desc_t &description) {
  ze_module_handle_t handle = nullptr;
  ze_module_build_log_handle_t log = nullptr;
  BuiltModule built{ze().zeModuleCreate(context.native(), device.native(), &description, &handle, &log)};
  auto module = own(handle, ze().zeModuleDestroy);
  built.log = takeLog(log);
  if (built.result != ZE_RESULT_SUCCESS)
    return built;

  // The driver accepts unresolved imports. Linking the module with itself finds and names them.
  ze_module_properties_t properties{ZE_STRUCTURE_TYPE_MODULE_PROPERTIES};
  ZE_CALL(zeModuleGetProperties, handle, &properties);
  if (properties.flags & ZE_MODULE_PROPERTY_FLAG_IMPORTS) {
    log = nullptr;
    built.result = ze().zeModuleDynamicLink(1, &handle, &log);
    built.log += takeLog(log);
  }
  if (built.result == ZE_RESULT_SUCCESS)
    built.module = std::move(module);
  return built;
}

// A unit's constants as the driver takes them.
struct ConstantTable {
  explicit ConstantTable(const SpirvUnit &unit) {
    for (const auto &[id, value] : unit.constants) {
      ids.push_back(id);
      values.push_back(value.data());
    }
    record = {static_cast<uint32_t>(ids.size()), ids.data(), values.data()};
  }

  std::vector<uint32_t> ids;
  std::vector<const void *> values;
  ze_module_constants_t record;
};

} // namespace

BuiltModule buildModule(const Context &context, const Device &device, std::span<const SpirvUnit> units) {
  std::deque<ConstantTable> tables;
  std::vector<size_t> sizes;
  std::vector<const uint8_t *> inputs;
  std::vector<const char *> options;
  std::vector<const ze_module_constants_t *> constants;
  bool hasConstants = false;
  for (const SpirvUnit &unit : units) {
    sizes.push_back(unit.spirv->size());
    inputs.push_back(unit.spirv->data());
    options.push_back(unit.options.c_str());
    constants.push_back(&tables.emplace_back(unit).record);
    hasConstants |= !unit.constants.empty();
  }
  const ze_module_program_exp_desc_t several{ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC,
                                             nullptr,
                                             static_cast<uint32_t>(units.size()),
                                             sizes.data(),
                                             inputs.data(),
                                             options.data(),
                                             hasConstants ? constants.data() : nullptr};
  if (units.size() > 1 && !device.platform().has(ZE_MODULE_PROGRAM_EXP_NAME))
    return {ZE_RESULT_ERROR_MODULE_LINK_FAILURE, nullptr,
            "the driver cannot link, since it lacks " ZE_MODULE_PROGRAM_EXP_NAME};
  // With several inputs the driver ignores the first one here, but the loader's validation wants it.
  return createModule(context, device,
                      {ZE_STRUCTURE_TYPE_MODULE_DESC, units.size() > 1 ? &several : nullptr,
                       ZE_MODULE_FORMAT_IL_SPIRV, sizes[0], inputs[0], options[0],
                       units[0].constants.empty() ? nullptr : constants[0]});
}

BuiltModule loadModule(const Context &context, const Device &device, const Bytes &binary,
                       const std::string &options) {
  return createModule(context, device,
                      {ZE_STRUCTURE_TYPE_MODULE_DESC, nullptr, ZE_MODULE_FORMAT_NATIVE, binary.size(),
                       binary.data(), options.c_str()});
}

Bytes nativeBinaryOf(ze_module_handle_t module) {
  return listOf<uint8_t, size_t>([&](auto... list) { ZE_CALL(zeModuleGetNativeBinary, module, list...); });
}

std::vector<const char *> kernelNamesOf(ze_module_handle_t module) {
  return listOf<const char *>([&](auto... list) { ZE_CALL(zeModuleGetKernelNames, module, list...); });
}

} // namespace urchin::level_zero
